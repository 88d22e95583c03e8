"""The move bar on the smallest phones, speaking as someone, and the feed's blocks."""

import re

from playwright.sync_api import expect

from support.browser.screens import button, dialog, feed_line, move, say, violations
from support.edgetable import SHEET

UPRIGHT, SIDEWAYS = (320, 568), (740, 340)


def assert_in_sight(page, *names, dice_of=None):
    """Without scrolling, and with most of an upright phone left for the dice."""
    for width, height in SIDEWAYS, UPRIGHT:
        page.set_viewport_size({"width": width, "height": height})
        for name in names:
            expect(button(move(page), name, exact=False).first).to_be_in_viewport(ratio=0.99)
        if dice_of:
            expect(page.locator(".play-row", has_text=dice_of).locator(".die").nth(6)).to_be_in_viewport(ratio=0.9)
        assert move(page).evaluate("bar => bar.scrollHeight <= bar.clientHeight")
    assert move(page).bounding_box()["height"] <= 0.4 * UPRIGHT[1]


def test_a_first_challenge_on_the_smallest_phone_is_explained_and_reads_as_one_block(screens):
    room = screens.open("edge")
    gm, ana, ben = (screens.puppet(room, name) for name in (None, "Ana", "Ben"))
    ann, bo = (
        each("character.create", name=name, spread=[4, 3, 2, 1], **SHEET)["character"]
        for each, name in ((ana, "Ann"), (ben, "Bo"))
    )
    gm("card.play", kind="conflict", title="The feud")
    on = {"challenge": gm("challenge.open", title="The vault")["challenge"]}
    phone, laptop = screens.table(ana.token, UPRIGHT), screens.table(gm.token)
    assert_in_sight(phone, "Style", "Roll")

    gm("hand.sit_out", **on, hand="gm")
    ana("hand.roll", **on, hand=ann, attributes=["role", "edge"], faces=[6, 6, 6, 5, 5, 1, 1])
    ben("hand.roll", **on, hand=bo, attributes=["goal"], faces=[6, 2])
    expect(move(phone)).to_contain_text("Cancelling spares you telling a failure, but costs a 6")
    assert_in_sight(phone, "Keep every die", "Cancel 2 failures", dice_of="Ann")
    button(phone, "Keep every die", exact=False).click()
    button(phone, "Go last", exact=False).click()
    expect(move(phone)).to_contain_text("Waiting for Bo")
    ben("die.spend", **on, hand=bo, die=0, use="give", target=ann, text="She *leaps*")
    expect(move(phone).locator(".edge-veto em")).to_have_text("leaps")
    assert_in_sight(phone, "Veto", "Tell 1", "Give a 6", dice_of="will conclude")
    button(phone, "Let it stand").click()

    button(phone, "Stuck? Get a prompt").click()
    expect(phone.locator(".edge-prompt")).to_contain_text(re.compile(f"“{SHEET['role']}”.*“The feud”"))
    button(phone, "Another prompt").click()
    expect(phone.locator(".edge-prompt")).to_contain_text(SHEET["edge"])
    assert violations(phone, ".move") == []
    ana("die.spend", **on, hand=ann, die=0, also=[1, 2, 3, 4, 5, 6])
    phone.get_by_label("The last word is yours").fill("We row away.")
    assert_in_sight(phone, "Conclude")
    gm("challenge.abandon", **on)
    phone.reload()
    button(phone, "Tell it anyway").click()
    expect(laptop.locator(".line-speech")).to_contain_text(re.compile("Ann.*We row away."))
    expect(phone.get_by_role("region", name="Your unsent conclusion")).to_have_count(0)

    block = laptop.locator(".line-in-block")
    expect(laptop.locator(".line-block-start")).to_contain_text("The vault")
    expect(block.filter(has_text="abandoned")).to_have_count(1)
    expect(laptop.locator(".line-in-block.line-quiet")).to_have_count(1)
    expect(feed_line(laptop, "keeps every die")).to_have_count(0)
    block.locator(".line-fold").click()
    expect(feed_line(laptop, "keeps every die")).to_have_count(1)


def test_the_storyguide_speaks_as_an_npc_and_a_party_s_call_is_one_block(screens):
    room = screens.open("storypath")
    gm, ana, ben = (screens.puppet(room, name) for name in (None, "Ana", "Ben"))
    party = [each("character.adopt", ready_made=id)["character"] for each, id in ((ana, "pell"), (ben, "oko"))]
    spy = gm("character.create", name="Mother Vell", kind="quick", hidden=True)["character"]
    guide, phone = screens.table(gm.token), screens.table(ana.token, UPRIGHT)
    button(guide, "Speak as…").click()
    button(dialog(guide), "Mother Vell", exact=False).click()
    expect(button(guide, "Speaking as Mother Vell")).to_be_visible()
    say(guide, "You are late.")
    expect(guide.locator(".line-speech")).to_contain_text(re.compile("Mother Vell.*You are late."))
    assert [(each["name"], each["character"]) for each in ana.documents("voice")] == [("Mother Vell", None)]
    assert violations(guide, ".feed") == []
    button(guide, "Show their portrait").click()
    button(guide, "Yes, do it").click()
    expect(button(guide, "Yes, do it")).to_have_count(0)
    assert ana.documents("voice")[0]["character"] == spy
    button(guide, "Speak as myself").click()
    expect(button(guide, "Speak as…")).to_be_visible()
    say(guide, "Back in five")
    expect(guide.locator(".line-chat")).to_contain_text("Back in five")

    gm("action.call", characters=party, skill="Larceny", attribute="dexterity", complications=[{"rating": 2}])
    assert_in_sight(phone, "Roll 8 dice")
    first, second = (action["id"] for action in gm.documents("action"))
    ben("action.roll", action=second)
    ana("action.roll", action=first, faces=[8, 9, 10, 1, 2, 3, 4, 5])
    assert_in_sight(phone, "Buy off", dice_of="Pell")
    ana("action.commit", action=first)
    expect(guide.locator(".line-in-block.line-outcome").last).to_contain_text("Pell")
    expect(guide.locator(".line-in-block.line-roll")).to_have_count(2)
    expect(guide.locator(".line-block-start")).to_contain_text("asks Pell Quickwater and Mother Oko")
