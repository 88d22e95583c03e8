"""The binder: writing, arranging and playing pages beside the stage."""

from playwright.sync_api import expect

from support.browser.screens import PHONE, button, feed_line, panel, place, tab, tool, violations

HARBOUR = """## Low tide
Mud, and **tar**. <img src=x onerror=alert(1)> %%The keeper did it.%%

> [!read]
> A lantern swings on the last boat.

> [!secret]
> [[Marta Voss]] dropped [[A brass key]] and [[A torn sleeve]]. Roll on [[Flotsam]].

> [!roll] Search: Enigmas + Cunning, difficulty 2

> [!clock] The tide, 6 segments
"""


def write(gm, kind, title, text="", **fields):
    return gm("page.create", kind=kind, title=title, text=text, **fields)["page"]


def titles(binder):
    return binder.locator(".binder-title")


def test_a_scene_is_played_from_its_page_and_only_its_public_side_reaches_a_player(screens):
    room = screens.open("storypath")
    gm, ann = screens.puppet(room), screens.puppet(room, "Ann")
    ann("character.create", name="Vera")
    gm("momentum.adjust", pool=1, reason="a start")
    for kind, title in [
        ("npc", "Marta Voss"),
        ("clue", "A brass key"),
        ("clue", "A torn sleeve"),
        ("clue", "Elsewhere"),
    ]:
        write(gm, kind, title, "Seen. %%The keeper did it.%%")
    write(gm, "random_table", "Flotsam", "1. A shoe")
    write(gm, "scene", "The harbour", HARBOUR)
    write(gm, "handout", "A letter", "Come *alone*.")
    page, phone = screens.table(gm.token), screens.table(ann.token, PHONE)
    stage = phone.locator(".stage-root")

    # Changing scene takes two taps.
    tab(page, "Binder").click()
    button(page, "Show: The harbour").click()
    expect(stage.locator("strong")).to_have_text("tar")
    expect(stage).to_contain_text("<img src=x onerror=alert(1)>")

    # So does showing a handout.
    button(panel(page), "Close").click()
    tab(page, "Binder").click()
    button(page, "Show: A letter").click()
    expect(stage.locator(".stage-handout em")).to_have_text("alone")

    titles(page).get_by_text("The harbour").click()
    scene = panel(page, "The harbour")
    expect(scene.locator(".gm-side-inline")).to_contain_text("The keeper did it.")
    assert violations(page) == []
    for name in (
        "Read out",
        "Reveal: Marta Voss",
        "Reveal: A brass key",
        "Roll: Flotsam",
        "Start the clock",
        "Call Vera",
    ):
        button(scene, name, exact=False).click()
    expect(feed_line(page, "A lantern swings on the last boat.")).to_be_visible()
    expect(button(scene, "Tick", exact=False)).to_be_visible()
    expect(button(phone, "Roll", exact=False).first).to_be_visible()
    assert [(call["label"], call["difficulty"]) for call in ann.documents("action")] == [("Search", 2)]
    assert ann.entries("roll")[0]["result"] == "A shoe"

    ann("evidence.request")
    clues = page.get_by_role("group", name="Unfound clues in this scene").get_by_role("button")
    expect(clues).to_have_text(["A torn sleeve"])
    clues.click()
    expect(scene.get_by_text("Revealed")).to_have_count(3)

    scene.get_by_role("link", name="A brass key").click()
    expect(panel(page, "A brass key").get_by_role("navigation", name="Linked from")).to_contain_text("The harbour")
    button(page, "Back to The harbour").click()
    expect(scene).to_be_visible()

    journal = place(phone, "Journal")
    expect(titles(journal)).to_have_text(["A torn sleeve", "A brass key", "Marta Voss", "A letter", "The harbour"])
    titles(journal).nth(2).tap()
    expect(panel(phone, "Marta Voss")).to_contain_text("Seen.")
    assert "keeper" not in phone.content()
    assert violations(phone) == []


def test_a_tasks_box_stands_in_place_of_its_bullet(screens):
    gm = screens.puppet(screens.open("free"))
    write(gm, "handout", "Chores", "- [ ] Warn the town\n- [x] Find the horn\n- Rest")
    items = tool(screens.table(gm.token), "Chores").locator(".markdown li")
    expect(items).to_have_text(["☐ Warn the town", "☑ Find the horn", "Rest"])
    assert items.evaluate_all("all => all.map(li => getComputedStyle(li).listStyleType)") == ["none", "none", "disc"]


def test_pages_are_written_found_and_arranged(screens):
    gm = screens.puppet(screens.open("free"))
    old = gm("handout.write", title="Old", text="# Not a *heading*")["handout"]
    write(gm, "clue", "Émile’s ring", "It is engraved inside.")
    long = write(gm, "handout", "Long", "word " * 20_000)
    page = screens.table(gm.token)
    binder = place(page, "Binder")
    button(binder, "New").click()
    button(binder, "Folder").click()
    page.keyboard.type("Act one\n")
    button(binder, "Add to Act one").click()
    button(binder, "Scene").click()
    expect(page.get_by_label("Title")).to_be_focused()
    page.keyboard.type("The quay")
    text = page.get_by_role("textbox", name="Text")
    text.press_sequentially("Find [[Émi")
    expect(button(panel(page), "Émile’s ring")).to_be_visible()
    text.press("Tab")
    button(page, "Make it secret").click()
    page.keyboard.type("Forged")
    expect(text).to_have_value("Find [[Émile’s ring]]\n\n> [!secret]\n> Forged\n\n")
    assert violations(page) == []
    for mode, words in ("Preview", "Forged"), ("As players", "Find Émile’s ring"):
        button(page, mode).click()
        expect(page.get_by_role("region", name="Preview").locator("p").last).to_have_text(words)
    button(page, "Save").click()
    button(panel(page, "The quay"), "Back to Binder").click()

    binder.get_by_role("searchbox").fill("emile's ENGRAV")
    expect(titles(binder)).to_have_text(["Émile’s ring"])
    binder.get_by_role("searchbox").fill("")
    rows = binder.get_by_role("listitem")
    rows.filter(has_text="Old").drag_to(rows.filter(has_text="Act one"))
    expect(titles(binder)).to_have_text(["Émile’s ring", "Long", "Act one", "The quay", "Old"])
    binder.locator(f"[data-id='{old}']").press("Alt+ArrowUp")
    expect(titles(binder)).to_have_text(["Émile’s ring", "Long", "Act one", "Old", "The quay"])
    expect(binder.locator(f"[data-id='{old}']")).to_be_focused()
    page.keyboard.press("Enter")
    expect(panel(page, "Old").locator(".markdown")).to_have_text("# Not a *heading*")
    button(page, "Back to Binder").click()

    button(binder, "Select").click()
    binder.get_by_role("checkbox", name="Act one").check()
    button(binder, "Duplicate").click()
    expect(titles(binder)).to_have_count(8)
    for name in "Act one (copy)", "Émile’s ring":
        binder.get_by_role("checkbox", name=name).check()
    assert violations(page) == []
    button(binder, "Put away").click()
    button(binder, "Yes, do it").click()
    expect(titles(binder)).to_have_text(["Long", "Act one", "Old", "The quay", "Act one (copy)"])
    button(binder, "Select").click()

    titles(binder).first.click()
    button(panel(page, "Long"), "Edit").click()
    # Three bytes each, like Chinese, which takes Chromium many seconds to lay out on a machine with no font for it.
    text.evaluate("box => { box.value = '€ '.repeat(99_999) + 'ab'; box.dispatchEvent(new Event('input')); }")
    gm("page.edit", page=long, text="Changed on another device")
    button(page, "Save").click()
    button(page, "Keep mine").click()
    expect(button(panel(page, "Long"), "Edit")).to_be_visible()
    assert {len(handout["text"]) for handout in gm.documents("handout") if handout["id"] == long} == {200_000}
