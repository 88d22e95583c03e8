"""Places where someone could be left with no way on."""

from playwright.sync_api import expect

from support.browser.screens import FULL_HD, PHONE, button, tool, violations
from support.edgetable import SHEET

# As on iOS: it resumes only while a gesture's event is being handled.
_STRICT_AUDIO = """
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; this.pretended = "suspended"; }
  get state() { return this.pretended; }
  async resume() { if (["touchend", "click", "keydown"].includes(window.event?.type)) this.pretended = "running"; }
};
"""


def test_a_locked_door_takes_a_returning_players_name_and_notices_being_opened(screens):
    room = screens.open("free")
    gm, zoe = screens.puppet(room), screens.puppet(room, "Zoë")
    gm("room.configure", door="locked")
    stranger = screens.page(f"/r/{room['invite']}", PHONE)
    stranger.get_by_label("Your name").fill("Ben")
    button(stranger, "Ask for my seat").tap()
    expect(stranger.get_by_text("Nobody called “Ben” has a seat here.")).to_be_visible()
    assert violations(stranger) == []

    returning = screens.page(f"/r/{room['invite']}", PHONE)
    returning.get_by_label("Your name").fill("zoe")
    button(returning, "Ask for my seat").tap()
    expect(returning.get_by_role("heading")).to_have_text("You have knocked")
    [knock] = gm.documents("knock")
    assert knock["claims"] == zoe.seat
    gm("knock.answer", knock=knock["id"], accept=True)
    expect(returning.locator(".table")).to_be_visible()

    gm("room.configure", door="open")
    button(stranger, "Take a seat").tap()
    expect(stranger.locator(".table")).to_be_visible()
    assert [seat["name"] for seat in gm.documents("seat")] == ["Gem", "Zoë", "Ben"]


def test_the_gm_gets_a_link_to_keep_and_is_warned_before_forgetting_their_seat(screens):
    gm = screens.page("/")
    gm.get_by_text("Free table").click()
    gm.get_by_label("Your name").fill("Gem")
    button(gm, "Open the table").click()
    button(gm, "Show my own link").click()
    link = gm.get_by_label("Your own link").input_value()
    assert violations(gm) == []

    gm.goto(screens.url)
    gm.locator(".my-tables").get_by_role("button").click()
    expect(gm.get_by_role("alert")).to_contain_text("You are this table’s only")
    assert violations(gm) == []
    button(gm, "Forget my seat").click()
    assert gm.evaluate("JSON.stringify(localStorage)").count(link.partition("#")[2]) == 0
    elsewhere = screens.page(link.removeprefix(screens.url))
    expect(tool(elsewhere, "Invite")).to_contain_text("The door")


def test_a_mistyped_address_and_a_script_that_fails_leave_words_on_the_screen(screens):
    room = screens.open("free")
    page = screens.page("/tables/mine", FULL_HD)
    expect(page.get_by_role("heading")).to_have_text("There is nothing at this address")
    expect(page.get_by_role("main")).to_have_css("text-align", "center")
    expect(page.locator("main img")).to_have_css("width", "56px")
    assert violations(page) == []
    page.goto(f"{screens.url}/r/{room['invite']}/")
    page.get_by_label("Your name").fill("Ann")
    button(page, "Take a seat").click()
    expect(page.locator(".table")).to_be_visible()
    assert page.evaluate("document.querySelector('link[rel=icon]').href") == f"{screens.url}/assets/icon.svg"
    expect(page.locator(".not-started")).to_have_count(0)

    page.route("**/assets/*.js", lambda route: route.abort())
    page.goto(f"{screens.url}/tv")
    expect(page.get_by_role("heading")).to_have_text("Roundtale has not started yet")


def test_a_tap_starts_sound_and_resumes_it_after_an_interruption(screens):
    room = screens.open("free")
    phone = screens.table(room["token"], PHONE)
    phone.add_init_script(_STRICT_AUDIO)
    phone.reload()
    expect(phone.locator(".table")).to_be_visible()
    for _ in range(2):
        phone.get_by_role("main").tap()
        assert phone.evaluate("audio.state") == "running"
        phone.evaluate("audio.pretended = 'interrupted'")


def test_characters_on_one_seat_have_their_own_colours_and_the_tv_agrees(screens):
    room = screens.open("edge")
    gm = screens.puppet(room)
    cast = [gm("character.create", name=name, spread=[4, 3, 2, 1], **SHEET)["character"] for name in "ABC"]
    gm("challenge.open", title="The vault", characters=cast)
    colours = []
    for page in screens.table(gm.token), screens.tv(room):
        expect(page.locator(".edge-hand")).to_have_count(4)
        read = "all => all.map(each => getComputedStyle(each).getPropertyValue('--seat'))"
        colours.append(page.locator(".edge-hand").evaluate_all(read))
        assert page.locator(".edge-hand .avatar").evaluate_all(read) == colours[-1]
    assert len(set(colours[0])) == 4
    assert colours[0] == colours[1]
