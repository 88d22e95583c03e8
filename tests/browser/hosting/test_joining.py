"""From the home page to a seat, and the door."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from roundtale_rules.games import GAMES
from support.browser.screens import PHONE, Screens, button, dialog, place, tab, tool, violations
from support.processes import ServerProcess


def test_a_gm_opens_a_table_and_a_player_joins_by_its_link(screens):
    gm = screens.page("/")
    assert not gm.evaluate("isSecureContext")
    gm.get_by_text("Free table").click()
    gm.get_by_label("Title").fill("D&D / 100% #1? <script>")
    gm.get_by_label("Your name").fill("Gem")
    button(gm, "Open the table").click()
    expect(gm.get_by_text("Anyone on this Wi-Fi can open it.")).to_be_visible()
    expect(gm.get_by_role("img", name="QR code of the invitation").locator("path")).not_to_have_attribute("d", "")
    button(gm, "Copy").click()
    expect(button(gm, "Copied")).to_be_visible()
    invite = gm.get_by_label("Invitation link").input_value().rpartition("/")[2]
    button(gm, "Close").click()

    ann = screens.join({"invite": invite}, "O'Neil 龍", PHONE)
    expect(ann.get_by_role("heading", level=1)).to_have_text("D&D / 100% #1? <script>")
    expect(ann).to_have_url(re.compile(r"/t/[a-z0-9]+$"))
    expect(place(gm, "Cast").locator(".person:not(.away)")).to_have_count(2)

    ann.goto(f"{screens.url}/r/{invite}")
    expect(ann.locator(".table")).to_be_visible()
    ann.goto(screens.url)
    expect(gm.locator(".person.away")).to_contain_text("O'Neil 龍")
    ann.get_by_role("link", name="as O'Neil 龍").click()
    expect(gm.locator(".person:not(.away)")).to_have_count(2)
    expect(gm.locator(".person")).to_have_count(2)


def test_a_loopback_address_is_never_handed_out_as_if_friends_could_use_it(screens):
    screens.url = screens.server.url
    invite = tool(screens.table(screens.open("free")["token"]), "Invite")
    expect(invite).to_contain_text("Only this computer can open it.")
    expect(invite).to_contain_text("--lan")
    expect(invite.get_by_role("img")).to_have_count(0)


def test_knocking_claiming_an_old_seat_and_being_removed(screens):
    room = screens.open("free")
    gm = screens.table(room["token"])
    button(tool(gm, "Invite"), "Knock").click()
    expect(button(gm, "Knock")).to_have_attribute("aria-pressed", "true")
    button(gm, "Close").click()

    ann = screens.page(f"/r/{room['invite']}", PHONE)
    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Knock").click()
    expect(ann.get_by_role("heading")).to_have_text("You have knocked")
    button(gm, "Let in").click()
    expect(ann.locator(".table")).to_be_visible()

    forgetful = screens.page(f"/r/{room['invite']}")
    button(forgetful, "Ann").click()
    expect(gm.get_by_text("Someone asks for the seat of Ann")).to_be_visible()
    button(gm, "Let in").click()
    expect(place(forgetful, "Cast").locator(".person", has_text="Ann")).to_contain_text("(you)")

    place(gm, "Cast").locator(".person", has_text="Ann").click()
    button(gm, "Remove from the table").click()
    button(gm, "Yes, do it").click()
    for page in (ann, forgetful):
        expect(page.get_by_text("You no longer have a seat at this table.")).to_be_visible()


def test_a_seat_moves_to_another_device_and_the_gms_seat_to_another_person(screens):
    room = screens.open("free")
    gm, ann = screens.table(room["token"]), screens.join(room, "Ann")
    place(ann, "Cast").locator(".person", has_text="Ann").click()
    button(ann, "Use this seat on another device").click()
    link = ann.get_by_role("textbox", name="Link to this seat").input_value()
    phone = screens.page(link.removeprefix(screens.url), PHONE)
    expect(phone).to_have_url(link.partition("#")[0])

    place(gm, "Cast").locator(".person", has_text="Ann").click()
    button(gm, "Make GM").click()
    button(gm, "Yes, do it").click()
    expect(tool(phone, "Invite").get_by_label("Invitation link")).to_be_visible()
    expect(tab(gm, "Journal")).to_be_visible()
    expect(button(place(gm, "Room"), "Invite", exact=False)).to_have_count(0)


def test_a_replaced_invitation_a_locked_door_and_a_deleted_room_each_say_so(screens):
    room = screens.open("free")
    gm, ann = screens.table(room["token"]), screens.join(room, "Ann")
    invite = tool(gm, "Invite")
    button(invite, "Replace the link").click()
    button(invite, "Yes, do it").click()
    expect(invite.get_by_label("Invitation link")).not_to_have_value(re.compile(room["invite"]))
    late = screens.page(f"/r/{room['invite']}")
    expect(late.get_by_text("This invitation is not valid any more.")).to_be_visible()
    button(invite, "Locked").click()
    expect(invite).to_contain_text("Nobody new gets in.")
    late.goto(invite.get_by_label("Invitation link").input_value())
    expect(late.get_by_text("The door is locked.")).to_be_visible()
    late.get_by_label("Your name").fill("A stranger")
    button(late, "Ask for my seat").click()
    expect(late.get_by_role("alert")).to_be_visible()
    button(invite, "Open").click()
    expect(button(late, "Take a seat")).to_be_visible()
    expect(late.get_by_role("alert")).to_have_count(0)
    button(gm, "Close").click()

    button(tool(gm, "Settings"), "Delete this room").click()
    button(gm, "Delete it for good").click()
    expect(button(gm, "Open the table")).to_be_visible()
    expect(ann.get_by_text("There is no such room")).to_be_visible()


def test_the_spotlight_cards_and_undo(screens):
    room = screens.open("free")
    gm, ann = screens.table(room["token"]), screens.join(room, "Ann", PHONE)
    ann.locator(".spotlight").click()
    button(ann, "Ask for the spotlight").click()
    expect(gm.locator(".spotlight")).to_contain_text("Asking: Ann")
    gm.locator(".spotlight").click()
    button(dialog(gm), "Ann").click()
    expect(ann).to_have_title(re.compile("^● Your move"))
    expect(ann.locator("[aria-live]", has_text="Ann has the story")).to_be_attached()

    button(ann, "Bring in a card").click()
    button(ann, "Conflict").click()
    ann.get_by_label("Title").fill("The flood")
    ann.reload()
    button(ann, "Bring in a card").click()
    button(ann, "Bring it in").dblclick()
    expect(gm.locator(".card-conflict")).to_have_text("ConflictThe flood", use_inner_text=False, ignore_case=True)
    expect(ann.locator(".card-face")).to_have_count(1)
    gm.locator(".card-face").click()
    button(gm, "Retire").click()
    expect(ann.locator(".card-face")).to_have_count(0)
    expect(button(gm, "Undo")).to_have_attribute("title", "Undo: Gem put “The flood” away.")
    button(gm, "Undo").click()
    expect(ann.locator(".card-face")).to_have_count(1)


def test_a_gm_who_opens_a_players_link_is_asked_before_losing_their_own_seat(screens):
    room = screens.open("free")
    page, ann = screens.table(room["token"]), screens.puppet(room, "Ann")
    for choice, name in (("Stay as Gem", "Gem"), ("Use the link", "Ann")):
        page.wait_for_function("() => localStorage['roundtale:rooms']?.includes('Gem')")
        page.goto(screens.url)
        page.goto(f"{screens.url}/t/{room['room']}#{ann.token}")
        button(page, choice).click()
        expect(place(page, "Cast").locator(".person", has_text="(you)")).to_contain_text(name)


def test_a_host_key_in_any_script_opens_a_table(browser, tmp_path):
    with ServerProcess(tmp_path, "--host-key", "Mörkö 龍") as server, closing(Screens(browser, server)) as screens:
        page = screens.page("/")
        page.get_by_label("Your name").fill("Gem")
        page.get_by_label("Host key").fill("龍")
        button(page, "Open the table").click()
        expect(page.get_by_role("alert")).to_contain_text("host key")
        page.get_by_label("Host key").fill("Mörkö 龍")
        button(page, "Open the table").click()
        expect(page.locator(".table")).to_be_visible()


def test_someone_who_types_their_old_name_is_asked_and_their_knock_is_in_the_gms_view_on_any_tab(screens):
    room = screens.open("free")
    ann, gm = screens.puppet(room, "Ann Marie"), screens.table(room["token"], PHONE)
    button(gm, "Feed").tap()
    page = screens.page(f"/r/{room['invite']}", PHONE)
    page.get_by_label("Your name").fill("ann marie ")
    button(page, "Take a seat").tap()
    assert violations(page) == []
    button(page, "Yes, ask for my seat").tap()
    expect(button(page, "Stop waiting")).to_be_visible()
    expect(button(gm, "Let in")).to_be_in_viewport()
    expect(gm).to_have_title(re.compile("Your move"))
    button(gm, "Let in").tap()
    place(page, "Cast")
    button(page.locator(".people"), "Gem", exact=False).tap()
    page.get_by_label("Only Gem sees this").fill("It is me")
    button(page, "Whisper").tap()
    expect(gm.locator(".line-whisper")).to_contain_text("It is me")
    assert [whisper["by"] for whisper in ann.entries("whisper")] == [ann.seat]

    button(tool(page, "Settings"), "This is not my seat").tap()
    button(page, "Forget it on this device").tap()
    expect(button(page, "Open the table")).to_be_visible()
    page.goto(f"{screens.url}/r/{room['invite']}")
    button(page, "Take a seat").tap()
    button(page, "No, I am new here").tap()
    expect(place(page, "Cast")).to_contain_text("ann marie (2)")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_door_uses_the_games_own_words_and_a_knock_goes_when_its_maker_stops_waiting(screens, game):
    room = screens.open(game.name)
    screens.puppet(room, "Ann")
    gm = screens.table(room["token"])
    page = screens.page(f"/r/{room['invite']}", PHONE)
    expect(page.get_by_text(f"invites you · {game.title}")).to_be_visible()
    button(page, "Ann").tap()
    expect(page.get_by_role("status")).to_contain_text(f"Waiting for the {game.gm_title} to")
    expect(button(gm, "Let in")).to_be_visible()
    button(page, "Stop waiting").tap()
    expect(button(page, "Open the table")).to_be_visible()
    expect(button(gm, "Let in")).to_be_hidden()
