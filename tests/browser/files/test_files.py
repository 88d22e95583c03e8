import json

import pytest
from playwright.sync_api import expect

from support.browser.screens import PHONE, button, choose_file, dialog, panel, place, tool, violations
from support.discord import SECRET, MockDiscord
from support.edgetable import SHEET
from support.processes import ServerProcess


@pytest.fixture(scope="module")
def discord():
    with MockDiscord() as mock:
        yield mock


@pytest.fixture(scope="module")
def server(tmp_path_factory, discord):
    with ServerProcess(tmp_path_factory.mktemp("server"), "--webhook-host", discord.host) as process:
        yield process


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_a_gm_downloads_a_backup_and_restores_it_and_a_player_claims_their_seat(screens):
    room = screens.open("free")
    ana = screens.puppet(room, "Ana")
    ana("card.play", kind="conflict", title="The vault is flooding")
    old = screens.table(room["token"])
    name, data = downloaded(old, button(tool(old, "Settings"), "Download a backup"))
    assert name.startswith("The Lantern Job - backup 20")

    gm = screens.page("/", PHONE)
    choose_file(button(gm, "Restore a backup"), data[:-40], name)
    expect(gm.get_by_role("alert")).to_contain_text("cut short")
    expect(gm.get_by_role("alert")).to_be_in_viewport()
    assert violations(gm) == []
    choose_file(button(gm, "Restore a backup"), data, name)
    invitation = panel(gm, "Invite")
    invite = invitation.get_by_role("textbox").first.input_value().rpartition("/")[2]
    assert invite != room["invite"]
    button(invitation, "Close").click()

    notes = gm.get_by_role("region", name="Restored from a backup")
    expect(notes).to_contain_text("saved rolls and the whispers")
    button(notes, "Got it").click()
    expect(notes).to_have_count(0)

    player = screens.page(f"/r/{invite}")
    button(player, "Ana").click()
    button(gm, "Let in").click()
    expect(button(player, "The vault is flooding", exact=False).first).to_be_visible()


def test_a_gm_connects_discord_and_sees_its_status(screens, discord):
    room = screens.open("free")
    page, ana = screens.table(room["token"]), screens.puppet(room, "Ana")
    section = tool(page, "TV & stream").get_by_role("region", name="Discord")
    section.get_by_label("Webhook URL").fill("my channel")
    button(section, "Connect").click()
    expect(section.get_by_role("alert")).to_contain_text("not the address of a webhook")
    section.get_by_label("Webhook URL").fill(discord.url)
    button(section, "Connect").click()
    expect(section).to_contain_text("Posting to Discord")
    ana("chat.say", text="/me bows")
    expect(section).to_contain_text("2 messages posted")
    assert discord.messages[-1] == "🔹 Ana bows"

    discord.script.append((404, {}))
    ana("chat.say", text="/me leaves")
    expect(section.get_by_role("status")).to_contain_text("It was deleted")
    expect(section.get_by_label("Webhook URL")).to_have_value("")
    assert SECRET not in page.content()
    assert violations(page) == []
    button(section, "Disconnect").click()
    expect(section).to_contain_text("Whispers and secrets stay here")


@pytest.mark.parametrize(
    ("game", "fields", "adding"),
    [
        ("edge", SHEET, "New character"),
        ("storypath", {"skills": {"Close Combat": 3}}, "Add a character"),
    ],
)
def test_a_player_exports_a_sheet_and_imports_it_at_another_table(screens, game, fields, adding):
    ana = screens.puppet(screens.open(game), "Ana")
    ana("character.create", name="Zoë", **fields)
    page = screens.table(ana.token)
    button(place(page, "Cast"), "Zoë", exact=False).click()
    sheet = panel(page, "Zoë")
    name, data = downloaded(page, button(sheet, "Export"))
    assert name == "Zoë - sheet.json"
    # Paper is narrower than a laptop, so the table under the sheet turns into a phone's.
    page.set_viewport_size({"width": 700, "height": 990})
    expect(sheet).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator(".bar")).to_be_hidden()
    expect(button(sheet, "Export")).to_be_hidden()
    expect(sheet.get_by_role("heading", name="Zoë")).to_be_visible()

    ben = screens.puppet(screens.open(game), "Ben")
    page = screens.table(ben.token)
    button(place(page, "Cast"), adding).click()
    control = button(dialog(page), "Import a sheet")
    choose_file(control, data[:-20], name)
    expect(dialog(page).get_by_role("alert")).to_contain_text("cut short")
    choose_file(control, json.dumps(json.loads(data) | {"<b>hair</b>": "red"}).encode("utf-16"), name)
    report = panel(page, "Zoë is at the table")
    expect(report.get_by_role("list", name="Left out")).to_have_text("<b>hair</b>")
    assert violations(page) == []
    button(report, "Done").click()
    [old], [new] = ana.documents("character"), ben.documents("character")
    assert new == old | {"id": new["id"], "seat": ben.seat}
