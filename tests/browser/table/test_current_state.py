"""Every screen shows what is true now, and each choice that the rules give is in reach."""

import pytest
from playwright.sync_api import expect

from support.browser.screens import PHONE, button, dialog, feed_line, move, tool, violations
from support.edgetable import SHEET

SMALL_TV = (960, 540)


class Fight:
    """A Storypath session with no Momentum: Ana's Pell has four dice, and the Ogre has Defense 3."""

    def __init__(self, screens):
        self.room = screens.open("storypath")
        self.guide, self.ana = screens.puppet(self.room), screens.puppet(self.room, "Ana")
        self.pell = self.ana("character.adopt", ready_made="pell")["character"]
        self.ana("character.edit", character=self.pell, arts=[])
        pools = [{"name": "Bash", "dice": 6}, {"name": "Athletics", "dice": 3}]
        self.ogre = self.guide("character.create", kind="quick", name="Ogre", pools=pools, defense=3)["character"]
        self.guide("session.start")
        self.guide("momentum.adjust", pool=0, reason="spent")

    def roll(self, *faces, **terms):
        call = self.guide("action.call", characters=[self.pell], skill="Persuasion", attribute="presence", **terms)
        self.ana("action.roll", action=call["action"], faces=faces)


@pytest.fixture
def fight(screens):
    return Fight(screens)


def show(gm, title):
    gm("handout.show", handout=gm("handout.write", title=title)["handout"], audience="public")


def test_a_roll_shows_its_whole_sum_and_its_target_and_the_turn_follows_its_holder(screens, fight):
    guide, ana = fight.guide, screens.table(fight.ana.token, PHONE)
    tv, overlay = screens.tv(fight.room, SMALL_TV), screens.overlay(fight.room, "?hold=600", (800, 450))
    against = {"opponent": fight.ogre, "contest": "attack"}
    fight.roll(8, 1, 1, 1, label="Stab", against=against, bonuses=[{"name": "Help", "value": 2}])
    expect(overlay.locator(".roll-result")).to_have_text("3 hits (1 + 2 Enhancement) · Success")
    for card in (
        overlay.locator(".roll-card"),
        tv.locator(".sp-done"),
        ana.locator(".sp-done"),
        ana.locator(".sp-outcome-line"),
    ):
        expect(card).to_contain_text("attacks Ogre")

    guide("turn.add", subjects=[fight.pell, fight.ogre])
    guide("turn.give", turn=guide.documents("turn_list")[0]["turns"][0]["id"])
    expect(ana.locator(".spotlight-name")).to_have_text("Pell Quickwater")
    fight.ana("character.edit", character=fight.pell, name="Vesna")
    guide("character.edit", character=fight.ogre, name="Troll")
    for speaker in (
        ana.locator(".spotlight-name"),
        tv.locator(".stage-speaker h3"),
        overlay.locator(".rt-narrator-name"),
    ):
        expect(speaker).to_have_text("Vesna")
    expect(tv.locator(".stage-upcoming")).to_contain_text("Troll")
    guide("character.retire", character=fight.ogre)
    expect(tv.locator(".stage-head")).not_to_contain_text("Troll")

    fight.ana("character.edit", character=fight.pell, arts=[{"name": "Luck", "grant": 2}])
    fight.roll(1, 1, 1, 1)
    button(ana, "Vesna: Luck +2").click()
    button(move(ana), "Rescue it", exact=False).click()
    expect(overlay.locator(".roll-result").last).to_contain_text("Rescued · Success")


def test_a_roll_form_sends_what_it_shows_and_starts_afresh_once_closed(screens, fight):
    guide = screens.table(fight.guide.token)
    form = dialog(guide)
    who, secret = form.get_by_role("group", name="Who rolls"), form.get_by_role("switch", name="Secret")
    button(guide, "Call for a roll").click()
    form.get_by_label("What for").fill("Smash the door")
    button(form, "More options").click()
    button(form, "Athletics", exact=False).click()
    button(who, "Pell Quickwater").click()
    button(who, "Ogre").click()
    expect(button(form, "Bash 6")).to_have_attribute("aria-pressed", "true")
    button(form, "Call").click()
    expect(form).to_have_count(0)
    assert [action["reading"] for action in fight.guide.documents("action")] == ["Bash"]

    button(guide, "Call for a roll").click()
    expect(form.get_by_label("What for")).to_have_value("")
    form.get_by_label("What for").fill("Climb")
    button(form, "Close").click()
    button(guide, "Call for a roll").click()
    button(form, "More options").click()
    button(who, "Pell Quickwater").click()
    button(who, "Ogre").click()
    opponent = form.get_by_role("group", name="Against")
    button(opponent, "Pell Quickwater").click()
    secret.check()
    guide.reload()
    button(guide, "Call for a roll").click()
    expect(form.get_by_label("What for")).to_have_value("Climb")
    expect(secret).to_be_checked()
    guide.keyboard.press("Escape")
    button(guide, "Call for a roll").click()
    button(form, "More options").click()
    expect(button(who, "Ogre")).to_have_attribute("aria-pressed", "false")
    expect(form.get_by_label("What for")).to_have_value("")
    expect(secret).not_to_be_checked()
    expect(opponent.get_by_role("button", pressed=True)).to_have_count(0)
    button(form, "Close").click()

    for _ in range(2):
        tool(guide, "Ogre")
        button(form, "Bash", exact=False).click()
        button(form, "More").click()
        expect(secret).not_to_be_checked()
        expect(opponent.get_by_role("button", pressed=True)).to_have_count(0)
        secret.check()
        button(opponent, "Pell Quickwater").click()
        button(form, "Close").click()


def test_the_handout_shown_last_has_the_tv_between_rolls(screens, fight):
    gm, tv = fight.guide, screens.tv(fight.room, SMALL_TV)
    tv.clock.install()
    on_tv = tv.locator(".stage-handout h2")
    one = gm("handout.write", title="One")["handout"]
    show(gm, "Two")
    fight.roll(8, 1, 1, 1)
    expect(tv.locator(".sp-result")).to_have_text("Success")
    tv.clock.fast_forward("00:20")
    expect(on_tv).to_have_text("Two")
    gm("action.call", characters=[fight.ogre])
    expect(tv.locator(".sp-live")).to_be_visible()
    gm("handout.show", handout=one, audience="public")
    expect(on_tv).to_have_text("One")
    remote = tool(screens.table(gm.token), "TV & stream")
    expect(remote).to_contain_text("“One” is on show")
    expect(remote).to_contain_text("“Two” is public, but not on the TV")
    gm("tv.show", showing="cards")
    expect(remote).to_contain_text("“One” is public, but not on the TV")


def test_a_veto_stays_in_sight_on_a_phone_and_concluding_asks_first(screens):
    room = screens.open("edge")
    gm, ana, ben = (screens.puppet(room, name) for name in (None, "Ana", "Ben"))
    vera = ana("character.create", name="Vera", **SHEET)["character"]
    otto = ben("character.create", name="Otto", **SHEET)["character"]
    on = {"challenge": gm("challenge.open")["challenge"]}
    for hand in otto, "gm":
        gm("hand.sit_out", **on, hand=hand)
    attributes = ["role", "edge", "goal", "stuff"]
    ana("hand.roll", **on, hand=vera, attributes=attributes, faces=[6, 6, 5, 5, 5, 2, 2, 2, 2, 2])
    for die, text in enumerate(("Otto sings.", "Otto dances.")):
        ana("die.spend", **on, hand=vera, die=die, use="give", target=otto, text=text)
    for die in 2, 3, 4:
        ana("die.spend", **on, hand=vera, die=die)
    concluder, phone, tv = screens.table(ana.token, PHONE), screens.table(ben.token, PHONE), screens.tv(room, SMALL_TV)
    button(concluder, "Conclude").click()
    expect(move(concluder).get_by_role("alert")).to_contain_text("Otto may still veto a 6")
    expect(move(phone)).to_contain_text("Otto dances.")
    expect(button(move(phone), "Veto")).to_be_in_viewport(ratio=1)
    assert violations(phone) == violations(concluder) == []
    button(concluder, "Cancel").click()
    button(move(phone), "Veto").click()
    expect(move(phone)).to_contain_text("Otto sings.")
    button(move(phone), "Let it stand").click()
    expect(concluder.get_by_text("Otto lets the 6 stand.").first).to_be_attached()
    assert [told["struck"] for told in gm.entries("narration")[:2]] == [False, True]
    button(concluder, "Conclude").click()
    expect(tv.locator(".edge-ending")).to_be_visible()
    show(gm, "The map")
    expect(tv.locator(".stage-handout h2")).to_have_text("The map")


def test_a_gm_who_plays_both_characters_is_offered_the_veto_and_a_tipped_die_leaves_the_pool(screens):
    room = screens.open("edge")
    gm, page = screens.puppet(room), screens.table(room["token"])
    vera, otto = (gm("character.create", name=name, **SHEET)["character"] for name in ("Vera", "Otto"))
    gm("tag.set", character=vera, count=2)
    on = {"challenge": gm("challenge.open")["challenge"]}
    gm("hand.declare", **on, hand=vera, tag_dice=2)
    expect(button(page, "Roll 2 dice")).to_be_visible()
    gm("tag.tip", character=vera)
    expect(button(page, "Roll 1 die")).to_be_visible()
    expect(page.locator(".edge-pool").first).to_have_text("1 Tag")
    for hand in otto, "gm":
        gm("hand.sit_out", **on, hand=hand)
    gm("hand.roll", **on, hand=vera, faces=[6], tag_dice=1)
    gm("die.spend", **on, hand=vera, die=0, use="give", target=otto)
    button(move(page), "Veto").click()
    expect(button(move(page), "Veto")).to_have_count(0)
    assert gm.entries("narration")[0]["struck"]


def test_an_old_line_follows_its_writers_emblem_and_its_star(screens):
    room = screens.open("free")
    gm, ann = screens.puppet(room), screens.puppet(room, "Ann")
    page = screens.table(ann.token)
    ann("chat.say", text="First words")
    gm("chat.say", text="A later line")
    expect(feed_line(page, "A later line")).to_be_visible()
    line = feed_line(page, "First words")
    expect(line.locator(".emblem")).to_have_count(0)
    ann("emblem.choose", subject=ann.seat, emblem="gorilla")
    expect(line.locator(".emblem")).to_be_attached()
    gm("moment.star", entry=ann.entries("chat")[0]["id"])
    expect(line.get_by_role("img", name="Starred")).to_be_visible()
