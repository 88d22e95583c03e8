"""A poll, a cheer and a suggestion, across the GM's table, a phone, the TV and an overlay."""

import re

from playwright.sync_api import expect

from support.browser.screens import LAPTOP, PHONE, button, feed_line, panel, place, press, tool, violations
from support.browser.sight import out_of_sight, resize
from support.files.pictures import halves, saved

SHEET = {"role": "Driver", "edge": "Cold", "goal": "Out", "stuff": "A car", "style": "Dry", "tag": "Hums"}


def test_spectators_vote_cheer_and_suggest(screens):
    room = screens.open("edge")
    gm = screens.puppet(room)
    ann = screens.puppet(room, "Ann")
    ann("character.create", name="Mo", spread=[4, 3, 2, 1], **SHEET)
    for title in "The ford", "The pass":
        gm("page.create", kind="scene", title=title)
    text = "The road **forks**. %%On to [[The ford]] or [[The pass]].%%"
    gm("scene.show", scene=gm("page.create", kind="scene", title="Crossroads", text=text)["page"])
    table, tv = screens.table(room["token"]), screens.tv(room, (1280, 720))
    overlay = screens.overlay(room, "?widgets=poll,cheers,spectators,ticker", (1280, 720))

    settings = tool(table, "Spectators")
    button(settings, "Open the spectators' page").click()
    for name in "Show the code", "Cheers":
        settings.get_by_role("switch", name=name).click()
    for screen in tv, overlay:
        expect(screen.locator(".watch-code .qr path")).to_have_attribute("d", re.compile("^M0 0"))
    button(settings, "Copy").click()
    expect(button(settings, "Copied")).to_be_visible()
    button(settings, "Close").focus()
    expect(button(settings, "Copy")).to_be_visible()
    phone = screens.page(f"/w/{tv.locator('.watch-code-link b').inner_text()}", PHONE)
    expect(phone.locator(".watch-stage strong")).to_have_text("forks")
    expect(settings).to_contain_text("1 watching")

    button(place(table, "Show"), "This scene").click()
    expect(panel(table).get_by_label("Option 2", exact=True)).to_have_value("The pass")
    button(panel(table), "Ask").click()
    button(phone, "The ford", exact=False).click()
    press(phone, button(phone, "The pass", exact=False))
    for screen in phone, tv, overlay:
        expect(screen.locator(".poll-share")).to_have_text(["0%", "100%"])
        assert len({share.bounding_box()["height"] for share in screen.locator(".poll-share").all()}) == 1
    player = screens.table(ann.token, PHONE)
    player.locator(".poll-line summary").click()
    expect(player.locator(".poll-line").get_by_text("100%")).to_be_visible()
    expect(table.locator(".poll-line")).to_be_hidden()
    assert violations(player, ".notices") == violations(table, ".notices") == []
    phone.reload()
    expect(button(phone, "The pass", exact=False)).to_have_attribute("aria-pressed", "true")
    assert violations(phone) == []
    button(table, "Close the poll").click()
    for screen in phone, tv, overlay:
        expect(screen.locator(".poll-winner")).to_contain_text("The pass")
    expect(player.locator(".poll-line summary")).to_have_text("Poll resultThe pass")
    player.close()
    button(table, "Show that scene").click()
    expect(phone.locator(".watch-story li").first).to_have_text("Scene: The pass")

    tie = gm("poll.open", question="Who knocks?", options=["The wind, " * 7 + "the wind", "The law"])["poll"]
    gm("poll.close", poll=tie)
    expect(button(table, "The law")).to_be_visible()
    resize(table, PHONE)
    button(table, "Table").click()
    assert out_of_sight(table.locator(".poll-tied button")) == []
    resize(table, LAPTOP)
    button(table, "The law").click()
    expect(tv.locator(".poll-winner")).to_contain_text("The law")
    expect(tv.locator(".subtitle-other")).to_have_count(0)
    expect(button(table, "Make it a card")).to_be_visible()
    expect(feed_line(table, "who chose “The law”")).to_have_count(1)
    button(table, "Done").click()

    gm("clock.start", title="The tide", segments=6)
    expect(phone.get_by_text("In play: 1")).to_be_visible()
    gm("cheers.start", goal=1)
    button(phone, "Mo 0 of 1 cheers").click()
    for screen in tv, overlay:
        expect(screen.locator(".meter").get_by_role("img", name="1 of 1 cheers")).to_be_visible()
    assert gm.documents("character")[0]["tag_dice"] == 0
    button(table, "Give a Tag die").click()
    expect(phone.get_by_text("Cheering starts again in 10 min.")).to_be_visible()
    assert gm.documents("character")[0]["tag_dice"] == 1

    button(tool(table, "Spectators"), "Suggestions").click()
    inbox = panel(table, "Suggestions")
    button(inbox, "A name").click()
    for text in "<b>Parsnip</b>", "Old Tam":
        phone.get_by_label("Give us a name").fill(text)
        button(phone, "Send").click()
        expect(inbox.locator("li")).to_have_text([text])
        for screen in tv, overlay:
            expect(screen.get_by_text("Give us a name")).to_be_visible()
            expect(screen.locator("body")).not_to_contain_text(text)
    button(inbox, "Old Tam").click()
    button(inbox, "Show it").click()
    for screen, where in (phone, ".watch-story"), (tv, ".subtitles"), (overlay, ".rt-ticker"):
        expect(screen.locator(where)).to_contain_text("Old Tam")

    links = tool(table, "Remote control")
    links.get_by_label("A new link that will").select_option("title_card")
    button(links, "Make the link").click()
    remote = screens.page(links.get_by_label("Title card: Break").input_value().removeprefix(screens.url))
    assert gm.documents("title_card") == []
    button(remote, "Press it").click()
    expect(tv.locator(".title-card")).to_be_visible()

    button(tool(table, "Spectators"), "Close the page").click()
    expect(button(table, "Yes, do it")).to_be_in_viewport(ratio=0.9)
    button(table, "Yes, do it").click()
    expect(phone.get_by_role("heading", name="This page is closed")).to_be_visible()
    phone.reload()
    expect(phone.get_by_text("Ask the GM for the current link.")).to_be_visible()
    for screen in tv, overlay:
        expect(screen.locator(".watch-code")).to_have_count(0)


def test_the_smallest_phone_shows_a_whole_title_dice_over_a_map_and_a_fights_sides(screens):
    room = screens.open("storypath", "The Gates of Ashenmere")
    gm = screens.puppet(room)
    screens.puppet(room, "Ann")("character.adopt", ready_made="pell")
    gm("session.start", players=2)
    phone = screens.page(f"/watch/{gm('spectators.open')['key']}", (320, 568))
    expect(phone.get_by_role("img", name="Momentum 2")).to_be_visible()
    phone.evaluate("document.fonts.ready")
    assert phone.locator(".stage-title .paged").evaluate("title => title.scrollWidth <= title.clientWidth + 1")
    gm("fight.start")
    expect(phone.locator(".stage-sides")).to_contain_text("Pell")
    scene = gm("scene.prepare", title="The bridge")["scene"]
    upload = f"/api/rooms/{room['room']}/pictures?target=scene:{scene}"
    screens.wait(screens.api.request("POST", upload, token=gm.token, data=saved(halves(), "PNG")))
    gm("scene.mark_map", scene=scene)
    gm("scene.show", scene=scene)
    expect(phone.locator(".stage-map")).to_be_visible()
    gm("chat.say", text="/r 4d6")
    expect(phone.locator(".stage-play").get_by_role("img").last).to_be_in_viewport(ratio=0.99)
