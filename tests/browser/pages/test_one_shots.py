"""Each one-shot, from the home page to the credits, with no dialog."""

import re

from playwright.sync_api import expect

from support.browser.edgescreens import phrase
from support.browser.screens import PHONE, button, move, panel, place, tab, violations

WATCH = """window.taps = window.dialogs = 0;
    addEventListener('pointerdown', () => window.taps++, true);
    new MutationObserver(() => { window.dialogs += document.querySelectorAll('dialog[open]').length })
        .observe(document.body, {subtree: true, childList: true, attributeFilter: ['open']})"""

# Punctuation after a button that is free to start a line.
LOOSE_STOPS = """all => all.filter(each => each.firstElementChild)
    .map(each => each.nextSibling?.textContent ?? '').filter(text => /^[.,]/.test(text))"""


class Evening:
    """A GM's laptop, a TV and a player's phone. `state` is the GM's seat with no browser, to read the room with."""

    def __init__(self, screens, title):
        self.gm, self.tv = gm, tv = screens.page("/"), screens.page("/tv", (960, 540))
        gm.evaluate(WATCH)
        expect(tv.locator(".tv-code")).to_have_text(re.compile(r"[A-Z]{3} [A-Z]{3}"))
        button(gm, title, exact=False).click()
        gm.get_by_label("The code on the TV").click()
        gm.keyboard.type(tv.locator(".tv-code").inner_text())
        button(gm, "Pair").click()
        expect(tv.locator(".stage-scene-text")).to_be_visible()
        assert gm.evaluate("taps") == 3
        assert violations(gm) == []

        self.state = screens.puppet(gm.evaluate("JSON.parse(localStorage['roundtale:rooms'])[0]"))
        self.player = screens.join(
            {"invite": gm.get_by_label("Invitation link").input_value().split("/")[-1]}, "Ana", PHONE
        )
        self.player.evaluate(WATCH)
        emblems = {
            each["emblem"]
            for each in screens.wait(self.state.connection.ask("binder.list"))["outlines"]
            if "emblem" in each
        }
        assert emblems
        assert emblems <= set(screens.wait(screens.api.get("/assets/emblem-names.txt")).decode().split())

    def play(self, scenes, **cues):
        """Follows the notes' links from scene to scene. `cues` plays each of the game's own, by the name of its box."""
        gm = self.gm
        button(gm, "Open your notes").click()
        page = panel(gm, "Start here")
        for number, title in enumerate(scenes):
            if number:
                button(page, f"Show: {title}").first.click()
            else:
                page.get_by_role("link", name=title).first.click()
            page = panel(gm, title)
            expect(self.tv.get_by_role("heading", name=title)).to_be_visible()
            expect(page.locator(".gm-side").first).to_be_visible()
            expect(tab(gm, "Room")).to_have_attribute("aria-pressed", "false")
            assert page.locator(".play-inline").evaluate_all(LOOSE_STOPS) == []
            for box in page.locator(".gm-side").all():
                kind = box.locator(".eyebrow").first.text_content().strip().lower()
                if kind in cues:
                    cues[kind](box)
                else:
                    self._tap_through(box)
        scrolled = page.locator(".dialog-body").first.evaluate("body => body.scrollTop")
        button(gm, "Speak as…").click()
        panel(gm, "Speak as").locator(".voice-list button").first.click()
        expect(page).to_be_visible()
        assert page.locator(".dialog-body").first.evaluate("body => body.scrollTop") == scrolled
        assert "First time" not in self.player.content() + self.tv.content()
        button(place(gm, "Show"), "End session", exact=False).click()
        button(panel(gm, "End session"), re.compile("^End (the )?session")).click()
        expect(self.tv.locator(".title-card")).to_contain_text("Ana")
        assert [page.evaluate("dialogs") for page in (gm, self.player)] == [0, 0]

    def _tap_through(self, box):
        for name in box.locator(".play-button").evaluate_all(
            "all => all.map(each => each.ariaLabel ?? each.innerText)"
        ):
            if name.startswith("Show"):
                continue
            button(box, name).click()
            if name.startswith("Read out"):
                expect(self.tv.locator(".subtitle")).to_contain_text(box.locator("p").first.text_content()[:30])
            elif name.startswith("Reveal"):
                expect(button(box, name)).to_be_hidden()


def test_wednesday_is_late(screens):
    evening = Evening(screens, "Wednesday Is Late")
    gm, ana = evening.gm, evening.player
    button(ana, "Kit Sparrow", exact=False).click()
    expect(gm.locator(".stage-root")).to_contain_text("Kit Sparrow")

    def challenge(box):
        button(box, "Open the challenge", exact=False).click()
        expect(ana.locator(".edge-hand").last).to_contain_text("GM")
        assert ana.locator(".edge-hand").last.inner_text().count("GM") == 1
        for page in ana, gm:
            phrase(page, "Style").click()
            button(move(page), re.compile("^Roll 1 di")).click()
            expect(phrase(page, "Style")).to_be_hidden()
        onward = {"choosing": "Go last", "narrating": r"Tell \d", "concluding": "Conclude"}
        while challenges := evening.state.documents("challenge"):
            phase = challenges[0]["phase"]
            page = gm if challenges[0]["waiting_for"] == ["gm"] else ana
            control = button(move(page), re.compile(onward[phase["name"]])).last.element_handle()
            control.click()
            control.wait_for_element_state("hidden")
        expect(button(gm, "Open a challenge")).to_be_visible()

    scenes = ["The Dead Letter Office", "Lamplighter Street", "Slack water", "The night mail"]
    evening.play([*scenes, "The house at the top of the line", "Morning"], challenge=challenge)
    assert len(evening.state.entries("conclusion")) == 5
    evening.state("title_card.hide")
    button(gm.locator(".stage-root"), "Morning").click()
    expect(gm.locator(".stage-narrow .cast-name").first).to_have_text("Kit Sparrow")
    assert len(evening.state.documents("card")) == 12
    assert [clock["value"] for clock in evening.state.documents("clock")] == [4]


def test_the_dragon_we_killed(screens):
    evening = Evening(screens, "The Dragon We Killed")
    gm, ana, state = evening.gm, evening.player, evening.state
    button(ana, "Play Sir Bertrand Hale").click()
    button(gm, "Start session", exact=False).click()
    button(gm, "Begin").click()
    button(gm.locator(".stage-root"), "The Slayers’ Arms", exact=False).click()
    expect(panel(gm, "The Slayers’ Arms")).to_be_visible()
    expect(button(gm, "Start session", exact=False)).to_be_hidden()
    for opener in "Call for a roll", "Fight", "End session", "Bring in a card", "Spotlight", "Sir Bertrand Hale":
        button(gm.locator(".bar, .stage, .move"), opener, exact=False).first.click()
        expect(button(panel(gm), "Back to The Slayers’ Arms")).to_be_visible()
        expect(gm.locator(".side-panel")).to_have_count(2)
    button(panel(gm), "Close").click()
    expect(panel(gm, "The Slayers’ Arms")).to_be_visible()
    button(place(gm, "Room"), "Before you begin", exact=False).click()

    def roll_and_finish():
        throw = button(move(ana), "Roll", exact=False).filter(has_text=re.compile(r"\d+ di"))
        throw.click()
        expect(throw).to_be_hidden()
        # With nothing to choose, a roll commits itself.
        if state.documents("action"):
            move(ana).locator(".sp-commit").first.click()
        expect(button(move(ana), "Roll as Sir Bertrand Hale")).to_be_visible()

    rolled_in = set()

    def roll(box):
        """The first of each scene: many of the others are alternatives."""
        if (scene := panel(gm).get_attribute("aria-label")) not in rolled_in:
            rolled_in.add(scene)
            button(box, "Call Sir Bertrand Hale", exact=False).click()
            roll_and_finish()

    def fight(box):
        if not state.documents("fight"):
            button(box, "Start the fight", exact=False).click()
            expect(evening.tv.get_by_role("region", name="The fight")).to_contain_text("Captain Teague")
            return
        button(box, "Bring in", exact=False).click()
        ana.get_by_role("region", name="The fight").get_by_role("button", name="Hound").click()
        roll_and_finish()
        button(box, "End the fight", exact=False).click()
        expect(evening.tv.get_by_role("region", name="The fight")).to_be_hidden()

    scenes = ["The Slayers’ Arms", "The boat in the oak", "A cold camp", "The Stair", "Under the mountain"]
    evening.play([*scenes, "The feast", "Low water"], roll=roll, fight=fight)
    assert len(state.entries("outcome")) > len(rolled_in) == 6
    assert len(state.documents("card")) == 8
    state("title_card.hide")
    expect(evening.tv.locator(".stage-side-list")).not_to_contain_text("Reeve Osk")
    button(gm, "met earlier", exact=False).click()
    button(gm.locator(".stage"), "Reeve Osk", exact=False).click()
    expect(panel(gm, "Reeve Osk")).to_be_visible()
