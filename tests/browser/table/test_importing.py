"""Dropping files on the table, the report, and exporting the adventure."""

from playwright.sync_api import expect

from support.browser.screens import PHONE, button, choose_file, panel, place, tool, violations
from support.files.importing import as_bytes, manual_adventure, unzipped, zipped
from support.files.pictures import halves, saved

TITLE = "Import and export"


def drop(page, paths):
    """As from the desktop. Only Chromium's own drag events can carry a folder."""
    session = page.context.new_cdp_session(page)
    drag = {"x": 400, "y": 300, "data": {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}}

    # The table listens once that part of it has loaded, so the files are moved over it until it answers.
    for _ in range(200):
        session.send("Input.dispatchDragEvent", {"type": "dragEnter", **drag})
        session.send("Input.dispatchDragEvent", {"type": "dragOver", **drag})
        if page.get_by_text("Drop to add to the binder").count():
            break
        page.wait_for_timeout(100)
    expect(page.get_by_text("Drop to add to the binder")).to_be_visible()
    session.send("Input.dispatchDragEvent", {"type": "drop", **drag})


def test_a_dropped_folder_is_reported_undone_and_played(screens, tmp_path):
    files = {
        "Act 1/Café.md": "## Scene: The café\n![[café.png]]\nRain. %%A trap.%%",
        "art/café.png": saved(halves(), "PNG"),
        "Rules.pdf": "%PDF",
    }
    for path, content in files.items():
        (file := tmp_path / "Vault" / path).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(as_bytes(content))
    gm = screens.puppet(screens.open("free"))
    page = screens.table(gm.token)

    drop(page, [tmp_path / "Vault"])
    report = panel(page, TITLE)
    expect(report.get_by_role("list", name="Added")).to_have_text("The caféScene")
    expect(report.get_by_role("region", name="Left out")).to_contain_text("Rules.pdfA PDF cannot be imported")
    assert violations(page) == []
    button(report, "Undo the import").click()
    expect(report).to_contain_text("The import was taken back")
    assert gm.documents("scene") == []

    button(page, "Redo").click()
    button(report, "Open the binder").click()
    button(page, "Show: The café").click()
    expect(page.locator(".stage-root")).to_contain_text("Rain.")
    [scene] = gm.documents("scene")
    assert (scene["text"], bool(scene["picture"])) == ("Rain.", True)

    drop(page, [tmp_path / "Vault/Rules.pdf"])
    expect(report.get_by_role("alert")).to_contain_text("A PDF cannot be imported")
    with page.expect_download() as download:
        button(report, "Export the adventure").click()
    assert "Vault/Act 1/The café.md" in unzipped(download.value.path().read_bytes())


def test_an_adventure_chosen_on_a_phone_offers_its_characters_to_a_player(screens):
    room = screens.open("storypath")
    page, ann = screens.table(room["token"], PHONE), screens.join(room, "Ann")
    expect(button(ann, "Play Isolde Varr")).to_be_visible()

    button(place(page, "Binder"), TITLE, exact=False).first.click()
    choose_file(button(page, "Choose files"), zipped(manual_adventure()), "bell.zip")
    expect(panel(page, TITLE)).to_contain_text("6 things were added")
    assert violations(page) == []
    expect(button(ann, "Play Isolde Varr")).to_have_count(0)
    button(ann, "Play Wren").click()
    expect(ann.locator(".stage-root")).to_contain_text("Wren")

    npc = tool(page, "Marta Voss")
    button(npc, "More").click()
    button(npc, "Emblem").click()
    page.get_by_label("Search 4,000 emblems").fill("owl")
    button(page, "Owl").click()
    expect(panel(page, "Marta Voss")).to_be_visible()
    assert screens.puppet(room).documents("npc")[0]["emblem"] == "owl"
