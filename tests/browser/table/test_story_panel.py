"""Stars, captions and the Story panel."""

from playwright.sync_api import expect

from support.browser.screens import PHONE, button, tool, violations


def test_marked_moments_open_the_next_session_and_join_the_download(screens):
    room = screens.open("free", title="D&D / 100% #1? 龍")
    gm, ann = screens.puppet(room), screens.puppet(room, "Ann")
    gm("session.start")
    ann("chat.say", text="/r 1d20 # Athletics")
    ann("chat.say", text="/me burns the bridge")
    ann("chat.say", text="We ride at *dawn*")
    gm("card.play", kind="conflict", title="The feud")
    gm("session.start")
    ann("chat.say", text="/me 's eye wakes")
    page = screens.table(room["token"], timezone_id="America/Los_Angeles")
    phone, tv = screens.table(ann.token, PHONE), screens.tv(room)
    expect(page.locator(".line-emote .line-text")).to_have_text(["Ann burns the bridge", "Ann's eye wakes"])
    button(page.locator(".line-emote").first, "Star, caption and more").click()
    button(page, "Star").click()
    expect(page.get_by_role("img", name="Starred")).to_be_visible()
    button(page.locator(".line-roll"), "Star, caption and more").click()
    button(page, "Caption").click()
    page.get_by_label("What happened here?").fill("She clears <b>the gap</b>")
    button(page, "Keep the caption").click()
    button(page, "Search the feed").click()
    button(page, "Only starred and captioned").click()
    expect(page.locator(".line")).to_contain_text(["burns the bridge", "She clears <b>the gap</b>"])
    expect(page.locator(".line")).to_have_count(2)

    ann("moment.star", entry=ann.entries("chat")[0]["id"])
    story = tool(page, "Story")
    button(story, "Session 1").click()
    for name, ending in (("Markdown", "md"), ("Page to read or print", "html")):
        with page.expect_download() as saving, page.expect_request("**/export?*") as asking:
            button(story, name).click()
        assert saving.value.suggested_filename == f"D&D 100% #1 龍 - Session 1.{ending}"
        text = saving.value.path().read_text(encoding="utf-8")
        assert ("She clears &lt;b&gt;" in text, "We ride" in text, "wakes" in text) == (True, True, False)
        assert "time_zone=America%2FLos_Angeles" in asking.value.url
    assert violations(page) == []

    button(story, "Previously on…").click()
    story.get_by_role("switch", name="burns the bridge").click()
    expect(story.get_by_role("switch", name="We ride at dawn")).to_contain_text("the TV and the stream do not")
    button(story, "Show it to everyone").click()
    recap = phone.get_by_role("region", name="Recap")
    expect(recap.get_by_role("listitem")).to_have_text(["She clears <b>the gap</b>", "Ann: We ride at dawn"])
    expect(recap).to_contain_text("The feud")
    expect(tv.locator(".stage-recap")).to_contain_text("She clears")
    expect(tv.locator(".stage-recap")).not_to_contain_text("We ride")
    assert violations(phone) == []
    gm("chat.void", entry=gm.entries("roll")[0]["id"])
    for shown in (recap, tv.locator(".stage-recap")):
        expect(shown).not_to_contain_text("She clears")
    button(page, "On with the story").click()
    expect(recap).to_have_count(0)


def test_a_phone_charts_the_dice_and_brings_back_what_was_put_away(screens):
    room = screens.open("free")
    ann = screens.puppet(room, "Ann")
    for text in ("/r 60d6", "/r 2d20", "/gmr 9d8"):
        ann("chat.say", text=text)
    ann("card.retire", card=ann("card.play", kind="extra", title="The ferryman", text="Owes everyone.")["card"])
    page = screens.table(ann.token, PHONE)
    story = tool(page, "Story")
    expect(button(story, "Previously on…")).to_have_count(0)
    button(story, "Are the dice fair?").tap()
    expect(story.locator("figcaption b")).to_have_text(["d6, 60 thrown", "d20, 2 thrown"])
    sixes = sum(die["face"] == 6 for die in ann.entries("roll")[0]["dice"])
    expect(story.locator(".tally-bars span").nth(5)).to_have_attribute("data-count", str(sixes))
    expect(story.locator(".tally").last).to_contain_text("Too few to tell")
    assert violations(page) == []
    button(story, "Put away").tap()
    expect(story.get_by_role("listitem")).to_contain_text("Owes everyone.")
    button(story, "Bring back").tap()
    expect(story.get_by_role("listitem")).to_have_count(0)
    assert [card["title"] for card in ann.documents("card")] == ["The ferryman"]
