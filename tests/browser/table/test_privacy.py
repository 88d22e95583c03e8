"""What is private says so before it goes public, and what is X-carded can be taken down."""

from playwright.sync_api import expect

from support.browser.screens import PHONE, button, dialog, feed_line, violations


def open_tools(page, text):
    line = feed_line(page, text)
    line.hover()
    button(line, "Star, caption and more").click()
    return line


def test_an_x_card_survives_a_lost_connection_and_a_stray_tap_and_the_line_comes_down(screens):
    room = screens.open("free")
    gm, ana = screens.puppet(room), screens.puppet(room, "Ana")
    ana("chat.say", text=f"/me drops SPIDERS at {screens.url}/r/{room['invite']}")
    gm("chat.say", text="/gmr 1d20")
    page, tv = screens.table(gm.token), screens.tv(room, (960, 540))
    expect(tv.locator(".tv")).to_contain_text("SPIDERS at (private link hidden)")
    gm("chat.say", text="/gmr 1d20")
    gm("chat.say", text="/r 1d6")
    expect(page.locator(".play-row")).to_have_count(2)
    expect(page.locator(".play-row", has_text="secret")).to_contain_text("1d20")

    sockets, stalled, online = [], [], True

    def route(socket):
        if online:
            sockets.append(socket)
            socket.connect_to_server()
        else:
            # A mock closes with no error event, so the page would wait out its 20 seconds before it tried again.
            stalled.append(socket)

    phone = screens.table(ana.token, PHONE)
    phone.route_web_socket("**/socket.io/**", route)
    phone.reload()
    die = button(phone, "Throw a die of 20 sides")
    button(phone, "Table").tap()
    expect(die).to_be_enabled()
    online = False
    sockets[-1].close()
    expect(die).to_be_disabled()
    button(phone, "X-card").tap()
    expect(phone.get_by_text("The game will stop as soon as")).to_be_visible()
    online = True
    for socket in stalled:
        route(socket)
    button(phone, "We are ready to carry on").dblclick()
    assert gm.documents("safety")[0]["call"] == "x_card"
    button(page, "We are ready to carry on").click()
    button(page, "Yes, everyone is ready").click()

    line = open_tools(page, "SPIDERS")
    button(line, "Remove").click()
    button(line, "Yes, do it").click()
    expect(page.get_by_text("A line by Ana was removed.")).to_be_visible()
    for each in (page, tv, phone):
        expect(each.locator("body")).not_to_contain_text("SPIDERS")


def test_storypath_says_first_what_would_show_a_secret_roll_or_a_hidden_character(screens):
    room = screens.open("storypath")
    guide, ana = screens.puppet(room), screens.puppet(room, "Ana")
    pell = ana("character.adopt", ready_made="pell")["character"]
    guide("session.start")
    guide("momentum.adjust", pool=4, reason="a good start")
    guide("character.create", kind="quick", name="The Lurker", hidden=True)
    page, phone = screens.table(guide.token), screens.table(ana.token, PHONE)
    button(page, "Call for a roll").click()
    form = dialog(page)
    for name in "Persuasion + Presence", "More options":
        button(form, name, exact=False).click()
    button(form.get_by_role("group", name="Against"), "The Lurker").click()
    expect(form).to_contain_text("This roll shows The Lurker to everyone.")
    form.get_by_role("switch", name="Secret").click()
    expect(form).not_to_contain_text("This roll shows")
    button(form, "Call").click()
    expect(phone.get_by_role("main")).to_contain_text("someone unseen")

    [action] = ana.documents("action")
    assert action["character"] == pell
    guide("action.amend", action=action["id"], difficulty=2)
    ana("action.roll", action=action["id"], faces=[8, 2, 2, 2])
    button(phone, "Spend one by one").tap()
    for name in "Push through", "Rescue", "+1 hit":
        phone.get_by_role("button").filter(has_text=name).last.tap()
        expect(phone.get_by_role("alert")).to_contain_text("shows this secret roll to everyone")
        button(phone, "Cancel").tap()
    assert guide.documents("action")[0]["secret"]
    button(phone, "+1 hit", exact=False).tap()
    assert violations(phone) == []
    button(phone, "Yes, do it").tap()
    expect(button(phone, "Take back a hit", exact=False)).to_be_visible()
    assert not guide.documents("action")[0]["secret"]
    assert "Lurker" not in phone.content()
