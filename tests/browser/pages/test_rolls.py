"""A roll as a moment on the stage. The page's clock is stopped, so each test decides when dice come to rest."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from support.browser.legibility import assert_legible
from support.browser.screens import move
from support.edgetable import SHEET

HD, SMALLEST_PHONES = (1280, 720), ((320, 568), (740, 340))
TUMBLE, BEAT = 900, 2000
RECORD = """() => {
    window.played = [];
    const note = (name, { effect }) => played.push({
        name, ends: effect.getComputedTiming().endTime, properties: effect.getKeyframes().flatMap(Object.keys)});
    const seen = new WeakSet();
    new MutationObserver(() => {
        for (const animation of document.getAnimations()) {
            const target = animation.effect.target;
            if (seen.has(animation) || !target.closest('.play, .play-token')) continue;
            seen.add(animation);
            note(animation.animationName ?? animation.transitionProperty ?? target.className.trim(), animation);
        }
    }).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""
CHEAP = {"transform", "opacity", "offset", "computedOffset", "easing", "composite"}


def stopped(page):
    now = datetime.now(UTC)
    page.clock.install(time=now)
    page.clock.pause_at(now + timedelta(minutes=1))
    page.evaluate(RECORD)
    return page


def played(page):
    """The names of the animations begun since the last call. Each must be short, and need no painting."""
    animations = page.evaluate("played.splice(0)")
    for animation in animations:
        assert animation["ends"] < 2000, animation
        assert set(animation["properties"]) <= CHEAP, animation
    return [animation["name"] for animation in animations]


def land(page, dice):
    expect(page.locator(".play .die-tumbling")).to_have_count(dice)
    page.clock.run_for(TUMBLE)
    expect(page.locator(".play .die-tumbling")).to_have_count(0)
    page.clock.run_for(200)


class Storypath:
    def __init__(self, screens):
        self.room = screens.open("storypath")
        self.gm, self.ana = screens.puppet(self.room), screens.puppet(self.room, "Ana")
        self.pell = self.ana("character.adopt", ready_made="pell")["character"]
        self.gm("session.start")
        self.gm("momentum.adjust", pool=4, reason="a good start")

    def call(self, **terms):
        """Four dice against 3, with 2 Enhancement and a Complication."""
        usual = {"difficulty": 3, "bonuses": [{"name": "Help", "value": 2}], "complications": [{"rating": 1}]}
        pair = {"characters": [self.pell], "skill": "Persuasion", "attribute": "presence"}
        return self.gm("action.call", **pair | usual | terms)["action"]


def test_each_outcome_has_its_beat_once_and_reduced_motion_has_none(screens):
    game = Storypath(screens)
    still = screens.tv(game.room, HD)
    still.evaluate(RECORD)
    screens.motion = True
    tv = stopped(screens.tv(game.room, HD))

    def roll(*faces):
        action = game.call()
        expect(tv.locator(".sp-live")).to_contain_text("Needs 3 hits")
        tv.clock.run_for(5100)
        game.ana("action.roll", action=action, faces=faces)
        land(tv, 4)
        return action

    def commit(action, result, **choices):
        played(tv)
        game.ana("action.commit", action=action, **choices)
        expect(tv.locator(".sp-result")).to_have_text(result)
        tv.clock.run_for(200)
        return played(tv)

    action = roll(10, 1, 2, 3)
    expect(tv.locator(".sp-sum")).to_have_text("2 hits + 2 Enhancement against 3")
    landing = played(tv)
    assert (landing.count("tumble"), landing.count("play-token"), landing.count("play-stamp")) == (4, 4, 1)
    assert {"play-stamp", "sp-rays", "sp-jump"} <= set(commit(action, "Extraordinary success", buy_off=[0]))

    game.gm("spotlight.pass", seat=game.ana.seat)
    expect(tv.locator(".stage-speaker")).to_be_visible()
    tv.clock.run_for(BEAT)
    expect(tv.locator(".sp-result")).to_have_text("Extraordinary success")
    tv.clock.run_for(3000)
    expect(tv.locator(".play")).to_have_count(0)
    assert played(tv) == []

    disaster = commit(roll(1, 2, 3, 4), "Disaster", disaster=True)
    assert {"play-shake", "sp-fall", "play-flash"} <= set(disaster)
    assert disaster.count("play-token sp-coin") == 2
    expect(tv.locator(".momentum-pool")).to_have_text("4")
    tv.clock.run_for(BEAT)
    expect(tv.locator(".momentum-pool")).to_have_text("6")

    rescue = commit(roll(1, 2, 3, 4), "Success with consequence", rescue=True)
    assert (rescue.count("sp-ring"), rescue.count("play-token sp-coin")) == (1, 3)
    for page in tv, still:
        expect(page.locator(".sp-sum").last).to_have_text("No hits against 3, rescued")
    assert played(still) == []


def test_quick_chat_rolls_in_a_challenge_each_land_and_a_veto_is_stamped_unless_undone(screens):
    room = screens.open("edge")
    gm, ana, ben = (screens.puppet(room, name) for name in (None, "Ana", "Ben"))
    vera = ana("character.create", name="Vera", **SHEET)["character"]
    otto = ben("character.create", name="Otto", **SHEET)["character"]
    on = {"challenge": gm("challenge.open")["challenge"]}
    for hand in otto, "gm":
        gm("hand.sit_out", **on, hand=hand)
    screens.motion = True
    tv = stopped(screens.tv(room, HD))
    for number in range(4):
        gm("chat.say", text=f"/r 1d1+{number}")
    ana("hand.roll", **on, hand=vera, attributes=["edge"], faces=[6, 5, 2])
    land(tv, 2 + 3)
    expect(tv.locator(".play-total")).to_have_text(["1", "2"])
    expect(tv.locator(".edge-hand .die")).to_have_count(3)
    tv.clock.run_for(1200)
    land(tv, 2)
    expect(tv.locator(".play-total")).to_have_text(["3", "4"])
    assert played(tv).count("tumble") == 7

    ana("die.spend", **on, hand=vera, die=0, use="give", target=otto, text="Otto sings.")
    expect(tv.locator(".edge-told")).to_have_text("Vera tells a stunning success for Otto")
    ben("narration.veto", **on, entry=gm.entries("narration")[0]["id"])
    expect(tv.locator(".edge-vetoed")).to_contain_text("Otto refuses the 6 that Vera told")
    assert {"edge-told", "edge-knocked", "play-stamp"} <= set(played(tv))
    assert_legible(tv, within=".play")
    for left in 1, 0:
        gm("step.undo", **gm.offers("step.undo")[0]["args"])
        expect(tv.locator(".edge-told")).to_have_count(left)
        expect(tv.locator(".edge-vetoed")).to_have_count(0)


def test_the_smallest_phones_keep_fifteen_dice_and_the_next_move_in_sight_among_other_rolls(screens):
    game = Storypath(screens)
    guards = [game.gm("character.create", name=f"Guard {number}")["character"] for number in range(5)]
    game.ana("character.edit", character=game.pell, name="Wilhelmina Featherstonehaugh, Marchwoman")
    game.call(characters=[*guards, game.pell], skill="Larceny", attribute="dexterity", bonus_dice=7)
    [action] = [each["id"] for each in game.gm.documents("action") if each["character"] == game.pell]
    phones = [screens.table(game.ana.token, size) for size in SMALLEST_PHONES]
    game.ana("action.roll", action=action, faces=[10, 8, 8] + [2] * 12)
    for phone in phones:
        row = phone.locator(".play").get_by_role("article", name="Wilhelmina")
        expect(row.locator(".die")).to_have_count(15)
        for part in row.locator(".dice"), row.locator(".sp-sum"), move(phone).locator(".sp-commit").first:
            expect(part).to_be_in_viewport(ratio=0.99)
        assert row.locator(".die").first.bounding_box()["width"] >= 32


def test_rolls_that_do_not_fit_the_tv_are_paged_from_the_newest(screens):
    room = screens.open("storypath")
    gm = screens.puppet(room)
    guards = [gm("character.create", name=f"Guard {number}")["character"] for number in range(10)]
    for label in "Hold", "Run":
        gm("action.call", characters=guards, attribute="might", label=label)
    gm("action.roll", action=gm.documents("action")[-1]["id"])
    tv = stopped(screens.tv(room, HD))
    gm("action.call", characters=guards[:1], attribute="might", label="Hide")
    expect(tv.locator(".play")).to_contain_text("Hide")
    expect(tv.locator(".play-page")).to_have_text("2 of 2")
    tv.clock.run_for(7200)
    expect(tv.locator(".play-page")).to_have_text("1 of 2")
    tv.clock.resume()
    assert_legible(tv, within=".play")
