"""What players keep and come back to: the journal, their place in the feed, their own lines and their characters."""

from playwright.sync_api import expect

from support.browser.screens import PHONE, button, feed_line, move, panel, place, say, tool, violations


def test_two_write_one_page_at_once_and_a_private_note_stays_private(screens):
    room = screens.open("free")
    gm, ben = screens.puppet(room), screens.puppet(room, "Ben")
    gm("card.play", kind="extra", title="The ferryman")
    id = ben("page.create", kind="journal_page", title="Suspects", text="Marta lies.")["page"]
    page = screens.join(room, "Ann", PHONE)
    journal = place(page, "Journal")
    expect(journal.get_by_role("region", name="People")).to_contain_text("The ferryman")
    button(journal, "Suspects", exact=False).tap()
    button(panel(page), "Edit").tap()
    page.get_by_role("textbox", name="Text").fill("Marta lies often.")
    ben("page.edit", page=id, text="Marta Voss lies.")
    button(page, "Save").tap()
    page.get_by_label("Add a line").fill("So does Jo.")
    button(page, "Add").tap()
    expect(panel(page).locator(".markdown p")).to_have_text(["Marta Voss lies often.", "So does Jo."])
    assert violations(page) == []

    button(page, "Back to Journal").tap()
    button(journal, "Write a private note").tap()
    expect(panel(page)).to_contain_text("Only your seat can read this.")
    page.get_by_label("Title").fill("TRAITOR")
    button(page, "Save").tap()
    with page.expect_download() as saved:
        button(panel(page, "TRAITOR"), "Download").tap()
    assert saved.value.path().read_text().startswith("# TRAITOR")
    assert gm.documents("private_note") == ben.documents("private_note") == []

    mention = tool(page, "Discord mention")
    expect(mention).to_contain_text("does not post to Discord yet")
    mention.get_by_label("Your Discord user ID").fill("123456789012345678")
    button(mention, "Mention me").tap()
    expect(mention).to_contain_text("Mentions are on")


def test_a_player_comes_back_to_the_first_unread_line_and_edits_their_own(screens):
    room = screens.open("free")
    gm, ann = screens.puppet(room), screens.puppet(room, "Ann")
    gm("chat.say", text="Read before")
    # As from another device.
    ann("feed.mark_read", entry=ann.entries("chat")[0]["id"])
    gm("chat.say", text="/w Ann You are followed")
    for number in range(70):
        gm("chat.say", text=f"Line {number}")
    page = screens.table(ann.token)
    since = panel(page, "Since you were here")
    expect(since).to_contain_text("71 new lines")
    expect(since.locator(".line")).to_contain_text(["You are followed"])
    assert violations(page) == []
    button(since, "Read it all").click()
    expect(page.locator(".feed-unread + .line")).to_contain_text("You are followed")
    expect(page.locator(".feed-unread")).to_be_in_viewport()

    say(page, "Im bak")
    button(feed_line(page, "Im bak"), "Star, caption and more").click()
    button(page, "Edit").click()
    page.get_by_label("Your line").fill("I am back")
    page.keyboard.press("Enter")
    expect(feed_line(page, "I am back")).to_contain_text("(edited)")

    # A short absence only marks the line.
    address = page.url
    page.goto("about:blank")
    gm("chat.say", text="One more")
    page.goto(address)
    expect(page.locator(".feed-unread + .line")).to_contain_text("One more")
    gm("chat.say", text="And on")
    expect(feed_line(page, "And on")).to_be_in_viewport()
    expect(since).to_have_count(0)


def test_a_free_character_is_built_shown_and_played(screens):
    room = screens.open("free")
    page, tv = screens.join(room, "Ann"), screens.tv(room)
    button(place(page, "Cast"), "Add a character").click()
    page.get_by_label("Name", exact=True).fill("Mo")
    button(page, "Add a counter").click()
    page.keyboard.type("Luck")
    page.get_by_label("Now").fill("3")
    page.get_by_label("Out of").fill("5")
    button(page, "Add a roll").click()
    page.keyboard.type("Stab")
    page.get_by_label("Dice for Stab").fill("1d")
    button(page, "Bring to the table").click()
    expect(panel(page).get_by_role("alert")).to_contain_text("In the roll “Stab”")
    assert violations(page) == []
    page.get_by_label("Dice for Stab").fill("1d1+2")
    button(page, "Bring to the table").click()
    button(panel(page, "Mo"), "Luck: less").click()
    expect(tv.locator(".cast-member", has_text="Mo")).to_contain_text("Luck 2/5")
    assert violations(page) == []
    gm = screens.puppet(room)
    gm("emblem.choose", subject=gm.documents("character")[0]["id"], emblem="owl")
    button(move(page), "Stab").click()
    expect(page.locator(".line-roll").last).to_contain_text("Mo")
    expect(page.locator(".play-chat .avatar .emblem")).to_be_visible()
