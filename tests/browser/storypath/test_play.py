"""Storypath in the browser. Where a test needs particular faces, they are typed in as physical dice."""

import re

import pytest
from playwright.sync_api import expect

from support.browser.legibility import assert_legible
from support.browser.screens import PHONE, button, dialog, move, panel, place, press, tool, violations


class Party:
    """A Storyguide, with Ana as Pell and Ben as Mother Oko, in a session that began with 2 Momentum."""

    def __init__(self, screens):
        self.room = screens.open("storypath")
        self.guide, self.ana, self.ben = (screens.puppet(self.room, name) for name in (None, "Ana", "Ben"))
        self.pell = self.ana("character.adopt", ready_made="pell")["character"]
        self.oko = self.ben("character.adopt", ready_made="oko")["character"]
        self.guide("session.start")

    def call(self, **terms):
        """Four dice for Pell, with no Enhancement."""
        call = {"characters": [self.pell], "skill": "Persuasion", "attribute": "presence"} | terms
        return self.guide("action.call", **call)["action"]


@pytest.fixture
def party(screens):
    return Party(screens)


def pool(page, points):
    expect(page.get_by_role("img", name=f"Momentum {points}", exact=True).first).to_be_attached()


def faces(page, within):
    return page.locator(f"{within} .die-number").all_text_contents()


def test_a_storyguide_two_players_a_tv_and_an_overlay_agree_on_an_action(screens):
    room = screens.open("storypath")
    guide, ana, ben = screens.table(room["token"]), screens.join(room, "Ana", PHONE), screens.join(room, "Ben")
    tv, overlay = screens.tv(room, (960, 540)), screens.overlay(room, size=(800, 450))
    button(ana, "Play Pell Quickwater").click()
    button(ben, "Play Mother Oko").click()
    expect(button(place(guide, "Cast"), "Mother Oko", exact=False)).to_be_visible()
    button(guide, "Start session 1").click()
    button(guide, "Begin").click()
    button(guide, "Call for a roll").click()
    # With the tap that opened it, a call with a Complication takes four.
    expect(button(dialog(guide), "More options")).to_be_visible()
    assert dialog(guide).locator(".dialog-body button").count() <= 14
    for name in "Larceny + Dexterity", "Moderate 2", "Pell Quickwater 8 dice · 94%":
        button(dialog(guide), name).click()

    expect(move(ana)).to_contain_text("94%")
    button(ana, "Roll 8 dice").click()
    # A Complication leaves a choice whatever the dice show.
    way = move(ana).locator(".sp-commit").first
    result = way.locator(".sp-commit-outcome").inner_text().partition(" · ")[0]
    way.click()

    expect(ana.locator(".sp-result")).to_have_text(result)
    record = screens.puppet(room)
    [roll], [momentum] = record.entries("roll"), record.documents("momentum")
    thrown = [str(die["face"]) for die in roll["dice"]]
    for page in guide, ana, ben, tv:
        expect(page.locator(".sp-result")).to_have_text(result)
        assert faces(page, ".sp-card") == thrown
    expect(overlay.locator(".roll-result")).to_contain_text(result)
    assert faces(overlay, ".roll-card") == thrown
    for page in guide, ana, ben, tv, overlay:
        pool(page, momentum["pool"])


def test_a_roll_is_called_rolled_and_finished_by_keyboard_alone(screens, party):
    guide, ana = screens.table(party.guide.token), screens.table(party.ana.token)
    press(guide, button(guide, "Call for a roll"))
    for name in "Another Skill or Attribute", "Pilot", "Dexterity", "Moderate 2", "Pell Quickwater":
        press(guide, button(dialog(guide), name, exact=False))
    press(guide, button(guide, "Call for a roll"))
    expect(button(dialog(guide), "Pilot + Dexterity")).to_be_visible()
    guide.keyboard.press("Escape")
    press(ana, move(ana).get_by_role("button", name=re.compile(r"^Roll \d+ dice")))
    press(ana, move(ana).locator(".sp-commit").first)
    expect(guide.locator(".sp-result")).to_be_visible()


def test_a_player_suggests_a_pair_types_in_dice_and_places_each_hit(screens, party):
    guide, ana = screens.table(party.guide.token), screens.table(party.ana.token, PHONE)
    party.call(complications=[{"name": "the dog", "rating": 2}])
    button(ana, "Another pair").click()
    button(dialog(ana), "Culture 1").click()
    button(ana, "Suggest Culture + Presence").click()
    button(guide, "Allow it").click()
    expect(button(ana, "Roll 3 dice")).to_be_visible()
    button(ana, "Fog or darkness +2").click()
    assert violations(ana) == []
    button(ana, "Dice").click()
    ana.get_by_label("Real dice").fill("0 8 3")
    button(ana, "Use these faces").click()
    expect(ana.locator(".sp-sum")).to_have_text("3 hits + 2 Enhancement against 1")
    button(ana, "Spend one by one").click()
    for name in "+1 hit −1 Momentum", "Buy off “the dog” 2", "Open the way 1–3", "Bolster 1", "Lift a hit from Bolster":
        button(ana.get_by_role("main"), name).click()
    expect(guide.get_by_role("img", name="Spare: 2 of 2")).to_be_visible()
    assert violations(ana) == violations(guide) == []
    button(ana, "Finish as placed", exact=False).click()
    expect(guide.locator(".sp-detail")).to_contain_text("1 hit from Momentum. Bought off “the dog”. Open the way 1.")
    pool(guide, 1)


def test_the_storyguide_changes_terms_acts_for_a_player_tells_what_changes_and_voids(screens, party):
    guide = screens.table(party.guide.token)
    party.ana("action.roll", action=party.call(), faces=[10, 1, 1, 1])
    button(guide, "Change terms").click()
    for name in "4", "Minor 1", "Set these terms":
        button(dialog(guide), name).click()
    expect(guide.locator(".sp-sum")).to_have_text("2 hits against 4")
    expect(guide.get_by_role("img", name="Complication: 0 of 1")).to_be_visible()
    button(guide, "Act for them").click()
    button(guide, "Let it all go wrong", exact=False).click()
    pool(guide, 4)
    guide.get_by_label("What changes?").fill("The bell")
    second = party.call(label="Run")
    party.ana("action.roll", action=second, faces=[1, 1, 1, 1])
    party.ana("action.commit", action=second)
    pool(guide, 5)
    guide.keyboard.type(" rings.")
    button(guide, "Tell it").click()
    button(guide.locator(".line-outcome").first, "Star, caption and more").click()
    button(guide.locator(".line-outcome").first, "Void").click()
    party.guide("scene.show", scene=party.guide("scene.prepare", title="The quay")["scene"])
    expect(guide.locator(".stage-root")).to_contain_text("The quay")
    button(dialog(guide), "Yes, do it").click()
    pool(guide, 3)
    assert guide.locator(".line-revision .line-note").last.evaluate("line => line.scrollWidth <= line.clientWidth")
    assert party.ben.entries("twist")[0]["said"] == "The bell rings."


def test_the_second_of_two_who_take_one_character_at_once_may_choose_again(screens):
    room = screens.open("storypath")
    ana, ben = screens.puppet(room, "Ana"), screens.join(room, "Ben", PHONE)
    # Ben's tap is held back until Ana's has arrived.
    ben.evaluate("""() => {
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (data) {
            if (String(data).includes('character.adopt')) window.release = () => send.call(this, data);
            else send.call(this, data);
        };
    }""")
    button(ben, "Play Mother Oko").tap()
    ana("character.adopt", ready_made="oko")
    ben.evaluate("release()")
    expect(ben.get_by_text("Ana chose Mother Oko just before you.")).to_be_visible()
    button(ben, "Choose again").tap()
    expect(ben.get_by_text("Ana has one")).to_be_visible()


def test_a_player_s_result_stays_in_sight_while_others_finish_the_same_call(screens, party):
    others = [party.guide("character.create", name=f"Guard {number}")["character"] for number in range(4)]
    ana = screens.table(party.ana.token, PHONE)
    party.call(characters=[*others, party.pell], complications=[{"name": "the dog", "rating": 2}])
    button(ana, "Roll 4 dice").click()
    move(ana).locator(".sp-commit").first.click()
    expect(ana.locator(".sp-result")).to_be_in_viewport()


def test_momentum_buys_facts_evidence_and_arts_and_the_ledger_lists_each(screens, party):
    guide, ana = screens.table(party.guide.token), screens.table(party.ana.token, PHONE)
    for label, ask in ("Establish a fact", "Propose −1"), ("Find evidence", "Ask −1"):
        button(ana, "Momentum", exact=False).click()
        ana.get_by_label(label).fill("The guard is my cousin")
        button(ana, ask).click()
        expect(dialog(ana)).to_have_count(0)
    button(guide, "Make it true").click()
    guide.get_by_label("What do they find?").fill("A wet glove")
    guide.get_by_label("Any details").fill("Still warm.")
    button(guide, "Supply it").click()
    expect(ana.locator(".card-face")).to_contain_text(["A wet glove", "The guard is my cousin"])
    assert party.ben.documents("card")[-1]["text"] == "Still warm."
    button(ana, "Momentum 0").click()
    button(ana, "Use Put It on My Tab").click()
    screens.puppet(party.room, "Cy")
    button(guide, "Add 1 Momentum").click()
    button(guide, "Momentum 3").click()
    button(guide, "Set the pool: more").click()
    guide.get_by_label("Because").fill("a fine speech")
    button(guide, "Set").click()
    expect(dialog(guide).locator(".sp-momentum-line")).to_contain_text(
        ["a fine speech · now 4", "joined", "Put It on My Tab", "evidence", "fact", "a new session"]
    )
    assert violations(guide) == []


def test_a_player_builds_a_sheet_and_rolls_from_its_dots_in_secret(screens, party):
    cy = screens.join(party.room, "Cy", PHONE)
    expect(button(cy, "Play Tamsin Ash")).to_be_visible()
    assert violations(cy) == []
    button(cy, "Build my own").click()
    cy.get_by_label("Name", exact=True).fill("Wren")
    cy.get_by_role("radio", name="Might 3").check()
    cy.get_by_role("radio", name="Athletics 2").check()
    button(cy, "Counter").click()
    cy.get_by_label("Name", exact=True).last.fill("Strain")
    assert violations(cy) == []
    button(cy, "Save").click()
    button(cy, "Roll as Wren").click()
    button(cy, "Strain, of 5: more").click()
    for name in "Might 3 dots", "Athletics 2 dots":
        button(cy, name, exact=False).click()
    expect(cy.get_by_role("region", name="Your pool")).to_contain_text("83%")
    button(dialog(cy), "More").click()
    cy.get_by_role("switch", name="Secret").click()
    assert violations(cy) == []
    cy.get_by_label("Real dice").fill("11234")
    button(cy, "Use these faces").click()
    button(cy, "Accept the failure", exact=False).click()
    expect(cy.locator(".sp-gain")).to_have_text("+1 Momentum once revealed")
    assert party.ben.entries("roll") == []
    button(cy.get_by_role("main"), "Reveal").click()
    pool(cy, 3)
    assert party.ben.documents("character")[-1]["counters"] == [{"name": "Strain", "value": 1, "most": 5}]


def test_a_quick_character_resists_under_a_house_rule(screens, party):
    guide = screens.table(party.guide.token)
    settings = tool(guide, "Settings")
    button(settings, "1 Enhancement").click()
    button(guide, "Edit Skills and Tricks").click()
    guide.get_by_role("textbox", name="Skills").fill("Haggling, Fishing")
    button(guide, "Save").click()
    expect(settings).to_be_visible()
    button(place(guide, "Cast"), "Add a character").click()
    button(guide, "Quick character").click()
    guide.get_by_label("Name", exact=True).first.fill("The Toll Keeper")
    button(guide, "Pool").click()
    guide.get_by_label("Name", exact=True).last.fill("Action")
    button(guide, "Save").click()
    expect(dialog(guide).get_by_role("alert")).to_contain_text("“Action” is there twice")
    button(guide, "Remove this Pool").last.click()
    button(guide, "Save").click()
    button(guide, "Call for a roll").click()
    button(guide, "More options").click()
    button(guide.get_by_role("group", name="Who rolls"), "Mother Oko").click()
    for name in "Haggling", "Presence 4":
        button(dialog(guide), name).click()
    button(guide.get_by_role("group", name="Against"), "The Toll Keeper").click()
    for name in "Opposed", "Social":
        button(dialog(guide), name).click()
    guide.get_by_role("switch", name="rolls to resist").click()
    assert violations(guide) == []
    button(guide, "Call").click()
    button(move(guide), "Dice").click()
    guide.get_by_label("Real dice").fill("8,8,9,1,1")
    button(guide, "Use these faces").click()
    expect(guide.locator(".sp-live .sp-sum")).to_have_text(["Needs 3 hits"])
    assert [action["advantage"] for action in party.ben.documents("action")] == [1]


def test_the_outcome_and_momentum_wait_for_tumbling_dice(screens, party):
    screens.motion = True
    party.guide("momentum.adjust", pool=0, reason="so that the failure commits itself")
    for character in party.pell, party.oko:
        party.guide("character.edit", character=character, arts=[])
    ben = screens.table(party.ben.token)
    ben.evaluate(
        """() => { window.seen = new Set(); new MutationObserver(() => {
            const has = (selector) => Boolean(document.querySelector(selector));
            if (has('.sp-card .die-tumbling')) seen.add(`${has('.sp-result')} ${has('[aria-label="Momentum 1"]')}`);
        }).observe(document.body, {subtree: true, childList: true, attributes: true}) }"""
    )
    party.ana("action.roll", action=party.call(), faces=[1, 2, 3, 4])
    expect(ben.locator(".sp-result")).to_have_text("Failure")
    pool(ben, 1)
    assert ben.evaluate("[...seen]") == ["false false"]


def test_the_tv_fits_any_number_of_rolls_with_long_names_and_labels(screens):
    room = screens.open("storypath")
    guide, tv = screens.puppet(room), screens.tv(room, (1280, 720))
    guide("spotlight.pass", seat=guide.seat)
    guide("card.play", kind="conflict", title="The river rises")
    complications = [{"name": "the rotten floor gives way under them", "rating": 2}] * 2
    terms = {"attribute": "might", "bonus_dice": 9, "complications": complications}
    for count in range(1, 11):
        character = guide("character.create", name=f"{count} Wilhelmina Montgomery-Featherstonehaugh"[:40])["character"]
        action = guide("action.call", characters=[character], label=f"Hold door {count} " * 9, **terms)["action"]
        guide("action.roll", action=action, faces=[10, 10, 9, 8, 1, 2, 3, 4, 5, 6])
        if count % 2 == 0:
            guide("action.commit", action=action, bolster=1)
        expect(tv.locator(".sp-result")).to_have_count(count // 2)
        expect(tv.locator(".sp-sum")).to_have_text(["6 hits against 1"] * count)
        assert_legible(tv)


def test_the_storyguide_makes_characters_for_a_player_and_weighs_a_difficulty(screens, party):
    guide = screens.table(party.guide.token, PHONE)
    place(guide, "Cast")
    for way in "Give to Ben: Tamsin Ash", "Build for Ben":
        button(guide, "Add a character").click()
        for name in "Ben", way:
            button(dialog(guide), name).click()
    guide.get_by_label("Name", exact=True).fill("Wren")
    button(guide, "Save").click()
    expect(panel(guide, "Cast")).to_be_visible()
    bens = [sheet["name"] for sheet in party.ana.documents("character") if sheet["seat"] == party.ben.seat]
    assert bens == ["Mother Oko", "Tamsin Ash", "Wren"]
    odds = tool(guide, "Odds")
    button(odds, "Difficulty: more").click()
    expect(odds).to_contain_text("68%")
    assert violations(guide) == []


def test_an_overlay_gives_a_roll_with_no_difficulty_one_total(screens, party):
    overlay = screens.overlay(party.room, size=(800, 450))
    action = party.call(difficulty=None, bonuses=[{"name": "Ready", "value": 1}])
    party.ana("action.roll", action=action, faces=[8, 1, 1, 1])
    if party.ana.documents("action"):
        party.ana("action.commit", action=action)
    expect(overlay.locator(".roll-result")).to_have_text("2 hits (1 + 1 Enhancement)")
