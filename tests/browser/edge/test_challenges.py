"""Whole challenges of Edge of the Story, as people play them."""

import re

from playwright.sync_api import expect

from support.browser.edgescreens import board, hands, phrase, type_in
from support.browser.screens import PHONE, button, move, place, press, violations


def test_a_gm_two_players_a_tv_and_an_overlay_play_a_challenge_and_agree(screens):
    room = screens.open("edge")
    gm, ana, ben = screens.table(room["token"]), screens.join(room, "Ana", PHONE), screens.join(room, "Ben")
    tv, overlay = screens.tv(room, (960, 540)), screens.overlay(room, size=(800, 450))
    button(gm, "The Drowned Mile", exact=False).click()
    button(ana, "Vesper Quill", exact=False).click()
    button(ben, "Otto Brandt", exact=False).click()
    expect(button(place(gm, "Cast"), "Otto Brandt", exact=False)).to_be_visible()
    button(gm, "Open a challenge").click()
    gm.get_by_label("What is at stake?").fill("The pump house")
    button(gm, "Call for dice").click()

    def all_show(*dice):
        for page in (gm, ana, ben, tv):
            for row, faces in enumerate(dice):
                held = hands(page).nth(row).locator(".die:not(.die-dim)")
                expect(held).to_have_count(len(faces))
                assert "".join(die.get_attribute("aria-label")[0] for die in held.all()) == faces

    def all_name(speaker):
        for page in (gm, ana, ben):
            expect(page.locator(".spotlight-name")).to_have_text(speaker)
        expect(tv.locator(".stage-speaker h3")).to_have_text(speaker)
        expect(overlay.locator(".rt-narrator-name")).to_have_text(speaker)

    type_in(ana, "Edge", "6651")
    expect(overlay.locator(".rt-roll")).to_contain_text("3 successes, 1 failure")
    type_in(ben, "Goal", "53")
    type_in(gm, "Purpose", "1")
    all_show("6651", "5", "1")
    expect(button(ana, "Cancel 1 failure", exact=False)).to_contain_text("You lead")
    assert violations(ana) == []
    button(ana, "Cancel 1 failure", exact=False).click()
    button(ana, "Go first", exact=False).click()
    all_name("Vesper Quill")

    ana.get_by_label("What happens?").fill("Otto <b>sings</b>.")
    ana.reload()
    expect(ana.get_by_label("What happens?")).to_have_value("Otto <b>sings</b>.")
    button(ana, "Give a 6").click()
    button(move(ana), "Otto Brandt").click()
    all_name("Otto Brandt")
    all_show("5", "5", "1")
    expect(tv.locator(".subtitle")).to_contain_text("Otto <b>sings</b>.")
    assert violations(ben) == []
    button(move(ben), "Veto").click()
    for page in (gm, ana, tv):
        expect(board(page)).to_contain_text("Vetoed")
        expect(page.locator(".stage-root")).not_to_contain_text("sings")

    button(ben, "Tell 5, success").click()
    all_name("Gem")
    button(gm, "Tell 1, failure").click()
    button(ana, "Tell 5, success").click()
    ana.get_by_label("The last word is yours").fill("The ledger is ours.")
    button(ana, "Leads to…").click()
    button(ana, "+ Conflict").click()
    ana.get_by_label("The card's title").fill("Vane wants it back")
    button(ana, "Conclude").click()
    for page in (gm, ana, ben, tv):
        expect(page.locator(".stage-root")).to_contain_text("The ledger is ours.")
        expect(page.locator(".card-conflict").first).to_contain_text("Vane wants it back")
    all_name("Gem")


def test_a_challenge_is_played_by_keyboard_alone_whatever_the_dice(screens):
    room = screens.open("edge")
    watcher = screens.puppet(room)
    gm, ana = screens.table(room["token"]), screens.join(room, "Ana")
    press(ana, button(ana, "Teo Marsh", exact=False))
    press(gm, button(gm, "Open a challenge"))
    gm.keyboard.type("The morgue\n")
    for page, name, size in ((ana, "Goal", 4), (gm, "Genre", 3)):
        press(page, phrase(page, name), "Space")
        press(page, button(page, f"Roll {size} dice"))
        expect(phrase(page, name)).to_be_hidden()
    assert [len(roll["dice"]) for roll in watcher.entries("roll")] == [4, 3]
    onward = {"cancelling": "Keep every die", "choosing": "Go last", "narrating": r"Tell \d", "concluding": "Conclude"}
    while challenges := watcher.documents("challenge"):
        [challenge] = challenges
        phase = challenge["phase"]
        hand = phase.get("hand") or next(hand["id"] for hand in challenge["hands"] if hand["state"] == "rolled")
        page = gm if hand == "gm" else ana
        expect(board(page)).to_have_attribute("data-phase", phase["name"])
        control = move(page).get_by_role("button", name=re.compile(onward[phase["name"]])).last
        pressed = control.element_handle()
        press(page, control)
        pressed.wait_for_element_state("hidden")
    kept = sum(die["mark"] != "neutral" for roll in watcher.entries("roll") for die in roll["dice"])
    assert (len(watcher.entries("narration")), len(watcher.entries("conclusion"))) == (kept, 1)


def test_a_tally_and_the_next_phase_wait_for_tumbling_dice(screens):
    screens.motion = True
    room = screens.open("edge")
    gm, ana = screens.puppet(room), screens.puppet(room, "Ana")
    hand = ana("character.adopt", ready_made="vesper")["character"]
    challenge = gm("challenge.open")["challenge"]
    gm("hand.sit_out", challenge=challenge, hand="gm")
    page = screens.table(ana.token, PHONE)
    page.evaluate(
        """() => { window.seen = new Set(); new MutationObserver(() => {
            const part = (selector) => document.querySelector(selector);
            if (part('.edge-hand .die-tumbling')) seen.add([part('.play').dataset.phase,
                part('.edge-hand .edge-status').textContent, Boolean(part('.edge-spendable'))].join());
        }).observe(document.body, {subtree: true, childList: true, attributes: true}) }"""
    )
    ana("hand.roll", challenge=challenge, hand=hand, attributes=["style"], faces=[5])
    expect(button(page, "Tell 5", exact=False)).to_be_visible()
    assert page.evaluate("[...seen]") == ["rolling,rolling…,false"]
