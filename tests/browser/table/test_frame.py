"""What a phone can reach at the table, and what pages say while the server is unreachable."""

import re

from playwright.sync_api import expect

from support.browser.screens import PHONE, button, tool, violations


def test_a_phone_is_told_what_undo_takes_back_and_has_the_x_card_over_every_panel(screens):
    room = screens.open("free")
    gm = screens.puppet(room)
    gm("card.play", kind="extra", title="A ferryman who owes everyone, and remembers every debt")
    phone = screens.table(gm.token, PHONE)
    expect(tool(phone, "Turns")).to_be_focused()
    assert violations(phone) == []
    button(phone, "X-card").tap()
    button(phone, "We are ready to carry on").tap()
    button(phone, "Yes, everyone is ready").tap()
    button(phone, "Close").tap()

    button(phone, "Undo").tap()
    expect(phone.get_by_role("dialog", name="Undo this?")).to_contain_text("A ferryman")
    button(phone, "Take it back").tap()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert gm.documents("card") == []

    button(phone, "Table").tap()
    button(phone, "Throw a die of 20 sides").tap()
    expect(phone.locator(".play-row")).to_contain_text("1d20")
    phone.goto(screens.url)
    expect(button(phone, "Open the table")).to_be_in_viewport(ratio=1)


def test_a_page_that_cannot_reach_the_server_says_so_and_goes_on_when_it_can(screens):
    room = screens.open("free")
    page = screens.page("/healthz")
    page.add_init_script("""const Real = WebSocket;
        window.WebSocket = function (url) {
            return new Real(window.reachable ? url : url.replace("socket.io", "nowhere"));
        }""")
    for path, ready in {
        f"/t/{room['room']}#{room['token']}": ".table",
        f"/tv#{room['feed']}": ".tv",
        f"/overlay/{room['feed']}": ".rt-third",
    }.items():
        page.goto(screens.url + path)
        if path.startswith("/overlay"):
            # It speaks only to someone who moves a pointer over it.
            expect(page).to_have_title(re.compile("^The server does not answer"))
            page.mouse.move(200, 200, steps=5)
        expect(page.get_by_text("The server does not answer")).to_be_visible()
        page.evaluate("window.reachable = true")
        expect(page.locator(ready)).to_be_attached()
        expect(page.get_by_text("The server does not answer")).to_have_count(0)

    page.evaluate("localStorage.clear()")
    page.route("**/api/invites/*", lambda route: route.abort(), times=1)
    page.goto(f"{screens.url}/r/{room['invite']}")
    expect(page.get_by_role("status")).to_contain_text("keeps trying")
    expect(button(page, "Take a seat")).to_be_visible()
