import pytest
from playwright.sync_api import expect

from support.browser.screens import PHONE, button, choose_file, dialog, move, panel, place, press, tool, violations
from support.files.pictures import halves, phone_photo, saved

# A ping soon fades, so the page notes the last one: who, and where in tenths of the scene.
NOTE_PINGS = """new MutationObserver(() => {
    for (const {textContent, style} of document.querySelectorAll(".ping")) {
        const tenths = [style.left, style.top].map(part => Math.round(parseFloat(part) / 10));
        document.body.dataset.ping = `${textContent} at ${tenths.join(", ")}`;
    }
}).observe(document.body, {childList: true, subtree: true})"""


@pytest.fixture
def room(screens):
    return screens.open("free")


@pytest.fixture
def gm(screens, room):
    return screens.puppet(room)


@pytest.fixture
def ann(screens, room):
    return screens.puppet(room, "Ann")


def new_page(page, kind):
    button(place(page, "Binder"), "New").click()
    button(panel(page), kind).click()
    return panel(page)


def write(form, title, **texts):
    form.get_by_label("Title").fill(title)
    for label, text in texts.items():
        form.get_by_label(label, exact=True).fill(text)
    button(form, "Save").click()


def within(element, x=0.5, y=0.5):
    box = element.bounding_box()
    return {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}


def expect_at(element, x, y):
    """To within 2% of the scene."""
    element.page.wait_for_function(
        "([{style}, x, y]) => Math.hypot(parseFloat(style.left) - x, parseFloat(style.top) - y) < 2",
        arg=[element.element_handle(), x, y],
    )


def test_the_gm_prepares_a_scene_with_a_photo_unseen_and_then_shows_it(screens, gm, ann):
    page, phone = screens.table(gm.token), screens.table(ann.token, PHONE)
    scenes = new_page(page, "Scene")
    write(scenes, "<b>The docks</b>", Text="Fog. {{7*7}}")
    button(scenes, "More").click()
    expect(scenes).to_contain_text("The room holds 100 MB")
    choose_file(button(scenes, "Add a picture"), phone_photo()[:-200])
    expect(scenes.get_by_role("alert")).to_contain_text("cut short")
    choose_file(button(scenes, "Add a picture"), phone_photo())
    expect(scenes.locator(".scene-picture")).to_have_js_property("naturalHeight", 120)
    button(scenes, "Ann").click()
    expect(scenes.locator(".token")).to_have_count(1)
    assert violations(page) == []
    assert "docks" not in phone.content()

    button(scenes, "Show").click()
    scene = phone.locator(".stage-root")
    expect(scene.get_by_role("heading")).to_have_text("<b>The docks</b>")
    expect(scene).to_contain_text("Fog. {{7*7}}")
    expect(scene.locator(".scene-picture")).to_have_js_property("naturalHeight", 120)
    expect(button(scene.locator(".stage-map"), "Ann")).to_be_visible()
    assert violations(phone) == []

    phone.set_viewport_size({"width": 740, "height": 340})
    button(scene, "<b>The docks</b>").tap()
    expect(panel(phone)).to_contain_text("Fog. {{7*7}}")


def test_tokens_move_by_mouse_keyboard_and_touch_and_pings_reach_the_others(screens, gm, ann):
    scene = gm("scene.prepare", title="The docks")["scene"]
    gm("scene.show", scene=scene)
    gm("scene_token.place", scene=scene, subject=gm.seat, x=1000, y=1000)
    page, phone = screens.table(gm.token), screens.table(ann.token, PHONE)
    button(phone, "Tokens").tap()
    button(dialog(phone), "Ann").tap()
    button(phone, "Close").tap()
    board, her_board = page.locator(".scene-board"), phone.locator(".scene-board")
    token, hers = button(board, "Ann"), button(her_board, "Ann")
    expect(phone.locator(".token")).to_have_count(2)
    expect(phone.locator(".token.movable")).to_have_count(1)

    token.hover()
    page.mouse.down()
    page.mouse.move(**within(board, 0.2, 0.3), steps=3)
    page.mouse.up()
    expect_at(hers, 20, 30)

    for key in ["ArrowRight"] * 4 + ["Shift+ArrowDown"]:
        token.press(key)
    expect_at(hers, 30, 40)

    finger = phone.context.new_cdp_session(phone)
    path = [within(hers), within(her_board), within(her_board, 0.7, 0.6)]
    for type, points in [("touchStart", path[:1]), ("touchMove", path[1:2]), ("touchMove", path[2:]), ("touchEnd", [])]:
        finger.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})
    expect_at(token, 70, 60)

    token.click()
    page.mouse.click(**within(board, 0.1, 0.8))
    expect_at(hers, 10, 80)

    page.evaluate(NOTE_PINGS)
    phone.evaluate(NOTE_PINGS)
    phone.touchscreen.tap(**within(her_board, 0.8, 0.3))
    expect(page.locator("body")).to_have_attribute("data-ping", "Ann at 8, 3")
    press(page, button(page, "Ping a spot", exact=False))
    expect(phone.locator("body")).to_have_attribute("data-ping", "Gem at 5, 5")
    assert violations(phone) == []


def test_a_handout_goes_to_one_player_who_then_gets_a_portrait(screens, room, gm, ann):
    ben = screens.puppet(room, "Ben")
    page, phone = screens.table(gm.token), screens.table(ann.token, PHONE)
    handouts = new_page(page, "Note or handout")
    write(handouts, "A letter", Text="Trust no one.")
    button(handouts, "More").click()
    choose_file(button(handouts, "Add a picture"), saved(halves(), "PNG"))
    button(handouts, "Ann").click()
    button(phone, "A handout for you", exact=False).tap()
    letter = panel(phone, "A letter")
    expect(letter).to_contain_text("Trust no one.")
    expect(letter.get_by_role("img", name="A letter")).to_have_js_property("naturalWidth", 120)
    assert ben.documents("handout") == []
    assert violations(page) == []
    button(handouts, "Only me").click()
    expect(letter).to_be_hidden()

    place(phone, "Cast")
    button(phone, "Ann (you)").tap()
    choose_file(button(phone, "Add a portrait"), phone_photo())
    expect(place(page, "Cast").locator(".people .avatar img")).to_have_js_property("naturalWidth", 80)


def test_clocks_and_counters_tick_and_a_secret_one_waits_to_be_revealed(screens, gm, ann):
    page, phone = screens.table(gm.token), screens.table(ann.token, PHONE)
    form = tool(page, "New clock")
    form.get_by_label("What it tracks").fill("Alarm")
    button(form, "4").click()
    form.get_by_role("switch", name="Only I see it").click()
    button(form, "Start it").click()
    button(page.get_by_role("main"), "0 of 4 Alarm").click()
    button(page, "Alarm: forward").dblclick()

    form = tool(phone, "New clock")
    form.get_by_label("What it tracks").fill("Coin")
    button(form, "A counter").tap()
    form.get_by_label("Count", exact=True).fill("30")
    button(form, "Start it").tap()
    button(phone, "Table").tap()
    button(phone.get_by_role("main"), "Coin", exact=False).tap()
    button(phone, "Coin: back").tap()
    expect(page.locator(".dial-count")).to_have_text("29")
    button(phone, "Table").tap()
    expect(phone.locator(".stage-side-item")).to_have_count(1)

    page.get_by_role("switch", name="Only I see it").click()
    button(page, "Save").click()
    expect(phone.get_by_role("img", name="2 of 4")).to_be_visible()
    assert violations(phone) == []


def test_the_turn_list_drives_the_spotlight_in_a_storypath_fight(screens):
    room = screens.open("storypath")
    ann = screens.puppet(room, "Ann")
    ann("character.create", name="Vera")
    page, phone = screens.table(room["token"]), screens.table(ann.token, PHONE)
    turns = tool(page, "Turns")
    turns.get_by_label("Or anyone else").fill("The cultists")
    button(turns, "Add").click()
    button(turns, "Vera").click()
    button(turns, "Vera: earlier").click()
    expect(turns.get_by_role("listitem").first).to_contain_text("Vera")
    assert violations(page) == []
    button(turns, "Start round 1").click()
    button(phone, "End the turn").tap()
    expect(phone.locator(".spotlight-name")).to_have_text("The cultists")
    button(page, "End the turn").click()
    expect(page.get_by_role("region", name="Turn list")).to_contain_text("Round 2")
    expect(move(phone)).to_contain_text("Round 2", use_inner_text=True, ignore_case=True)


def test_the_x_card_covers_even_an_open_panel_and_typing_does_not_lift_it(screens, gm, ann):
    page, phone = screens.table(gm.token), screens.table(ann.token, PHONE)
    safety = tool(phone, "Safety")
    safety.get_by_label("A new line").fill("Spiders")
    button(safety, "Add the line").tap()
    button(safety, "Close").tap()
    safety = tool(page, "Safety")
    expect(safety.get_by_role("listitem")).to_have_text("Spiders")
    safety.get_by_label("A new veil").fill("Half typ")

    button(phone, "X-card").tap()
    cover = page.get_by_role("dialog", name="The game has stopped")
    expect(cover).to_contain_text("The X-card is on the table")
    for key in ("Space", "Enter", "Escape", "Escape", "Escape"):
        page.keyboard.press(key)
    expect(cover.locator(".safety-cover")).to_be_in_viewport(ratio=1)
    assert gm.documents("safety")[0]["call"] == "x_card"
    assert violations(page) == []
    press(page, button(page, "We are ready to carry on"))
    press(page, button(page, "Yes, everyone is ready"))
    expect(safety.get_by_label("A new veil")).to_have_value("Half typ")
    expect(safety.get_by_label("A new veil")).to_be_focused()

    button(phone, "Pause the game").tap()
    expect(cover).to_contain_text("The game is paused")


def test_a_text_that_is_pasted_past_its_limit_is_refused_whole_and_not_cut_short(screens):
    page = screens.table(screens.open("free")["token"])
    button(place(page, "Cast"), "Gem", exact=False).first.click()
    name = page.get_by_label("Your name")
    name.fill("")
    page.keyboard.insert_text("N" * 61)
    name.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("at most 60 characters")
    expect(name).to_have_value("N" * 61)
