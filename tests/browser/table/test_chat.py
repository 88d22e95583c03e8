"""Chat, free dice and the feed, as people use them."""

import pytest
from playwright.sync_api import expect

from support.browser.screens import PHONE, button, chat_box, dialog, feed_line, press, say, tab, violations


def on_phone(screens, token):
    page = screens.table(token, PHONE)
    tab(page, "Feed").click()
    return page


@pytest.mark.parametrize("game", ["edge", "storypath", "free"])
def test_a_roll_shows_every_die_and_its_reading_and_a_bad_one_stays_in_the_box(screens, game):
    room = screens.open(game)
    gm, page = screens.puppet(room), screens.table(room["token"])
    say(page, "/r 4d6k3 # Strength")
    roll = feed_line(page, "Strength")
    expect(roll).to_contain_text("4 six-sided dice, keep the highest 3")
    expect(roll.locator(".die")).to_have_count(4)
    expect(roll.locator(".die-dropped")).to_have_count(1)
    expect(roll.locator(".dice-line-result")).to_have_text(str(gm.entries("roll")[0]["total"]))
    say(page, "/r 2d6+")
    expect(page.locator(".chat-box").get_by_role("alert")).to_contain_text("character 4")
    expect(chat_box(page)).to_have_value("/r 2d6+")
    chat_box(page).fill("")
    for key, text in (("ArrowUp", "/r 2d6+"), ("ArrowUp", "/r 4d6k3 # Strength"), ("ArrowDown", "/r 2d6+")):
        chat_box(page).press(key)
        expect(chat_box(page)).to_have_value(text)
    say(page, "/r 40d10>8")
    button(page, "Show all 40 dice").click()
    expect(feed_line(page, "40 dice, count 8 or more").locator(".die")).to_have_count(40)
    expect(page.locator(".dice-line-hint")).to_have_count(int(game == "storypath"))


def test_secrets_are_marked_and_the_gm_reveals_and_voids(screens):
    room = screens.open("free")
    ann = screens.puppet(room, "Ann")
    gm, ben = screens.table(room["token"]), screens.table(screens.puppet(room, "Ben").token)
    for text in ("/gmr 1d20 # parsnip", "/br 1d20 # turnip", "/w gm swede [[1d4]]", "done"):
        ann("chat.say", text=text)
    expect(feed_line(ben, "done")).to_be_visible()
    assert not any(word in ben.content() for word in ("parsnip", "turnip", "swede"))
    expect(feed_line(gm, "turnip")).to_contain_text("Blind")
    expect(feed_line(gm, "swede")).to_contain_text("Whisper to Gem")
    assert violations(gm) == []
    button(feed_line(gm, "parsnip"), "Reveal").click()
    expect(feed_line(ben, "parsnip").first).to_contain_text("revealed")
    press(gm, button(feed_line(gm, "parsnip").first, "Star, caption and more"))
    button(gm, "Void").click()
    button(gm, "Yes, do it").click()
    expect(ben.locator(".line-struck")).to_contain_text("void")


def test_formatting_links_and_inline_rolls_never_become_markup(screens):
    room = screens.open("free")
    page = screens.table(room["token"])
    say(page, "**hit [[1d1+6]]** *so* `2*3` ~~no~~ see https://example.test/a_b.")
    said = page.locator(".line-chat").first
    expect(said.locator("strong .inline-roll")).to_have_text("7")
    expect(said.locator("em, code, s")).to_have_text(["so", "2*3", "no"])
    expect(said.get_by_role("link")).to_have_attribute("href", "https://example.test/a_b")
    hostile = "<script>x</script> {{7*7}} 2*3*4 [safe](https://example.test) javascript:x"
    say(page, hostile)
    expect(feed_line(page, "safe").locator(".line-text")).to_have_text(hostile)
    expect(feed_line(page, "safe").locator(".line-text *")).to_have_count(0)


def test_an_ambiguous_whisper_offers_each_person_and_only_plain_chat_shows_as_typing(screens):
    room = screens.open("free")
    ann, marie = screens.puppet(room, "Ann"), screens.puppet(room, "Ann Marie")
    page, watcher = on_phone(screens, room["token"]), screens.table(ann.token)
    say(page, "/w Ann Marie is lying")
    expect(page.locator(".whisper-choice")).to_contain_text(["To Ann: Marie is lying", "To Ann Marie: is lying"])
    page.locator(".whisper-choice").last.tap()
    expect(chat_box(page)).to_have_value("")
    assert ([entry["said"] for entry in marie.entries("whisper")], ann.entries("whisper")) == (["is lying"], [])
    assert not any("typing" in packet for packet in ann.connection.received)
    chat_box(page).fill("Well")
    expect(watcher.locator(".chat-typing")).to_have_text("Gem is typing…")
    button(page, "Chat commands").tap()
    assert violations(page) == []
    button(dialog(page), "Ann Marie").tap()
    expect(chat_box(page)).to_have_value('/w "Ann Marie" ')


def test_a_phone_rolls_and_saves_by_tapping(screens):
    room = screens.open("free")
    gm, page = screens.puppet(room), on_phone(screens, room["token"])
    for name in ("Dice", "6-sided die", "+1", "6-sided die", "20-sided die", "+1", "Secret", "Roll"):
        button(page, name).tap()
    expect(feed_line(page, "2d6+1d20+2")).to_contain_text("Secret")
    assert violations(page) == []
    button(page, "Save…").tap()
    dialog(page).get_by_label("Name").fill("Axe")
    for name in ("Save this roll", "Dice", "Axe"):
        button(page, name).tap()
    expect(feed_line(page, "Axe")).to_be_visible()
    assert [(roll["notation"], roll["mode"]) for roll in gm.entries("roll")] == [("2d6+1d20+2", "secret")] * 2
    for name in ("Dice", "Save…", "Delete Axe"):
        button(page, name).tap()
    expect(button(page, "Axe")).to_have_count(0)


def test_a_phone_types_in_real_dice_unless_the_gm_has_turned_that_off(screens):
    room = screens.open("free")
    gm, page = screens.puppet(room), on_phone(screens, room["token"])
    for name in ("Dice", "10-sided die", "10-sided die", "Real dice"):
        button(page, name).tap()
    faces = page.get_by_label("The faces you rolled")
    faces.fill("0")
    faces.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("another face, of a d10")
    faces.fill("0, 7")
    assert violations(page) == []
    button(page, "Enter").tap()
    expect(feed_line(page, "typed in")).to_contain_text("17")
    gm("room.configure", physical_dice=False)
    expect(button(page, "Real dice")).to_have_count(0)


def test_history_loads_on_scrolling_in_a_bounded_page_and_can_be_searched(screens):
    room = screens.open("free")
    gm = screens.puppet(room)
    for number in range(160):
        gm("chat.say", text=f"Line {number}. [[1]]")
    page = screens.table(room["token"])
    scroller = page.get_by_role("region", name="What has happened")
    expect(feed_line(page, "Line 159.")).to_be_in_viewport()
    for oldest in range(135, 0, -25):
        scroller.evaluate("box => box.scrollTop = 0")
        expect(feed_line(page, f"Line {max(oldest - 25, 0)}.")).to_be_attached()
        expect(feed_line(page, f"Line {oldest}.")).to_be_in_viewport()
    assert page.locator(".line").count() == 200
    gm("chat.say", text="News")
    scroller.evaluate("box => box.scrollTop = box.scrollHeight")
    expect(feed_line(page, "Line 124.")).to_be_attached()
    button(page, "Latest").click()
    expect(feed_line(page, "News")).to_be_in_viewport()
    button(page, "Search the feed").click()
    page.get_by_label("Words to find").fill("LINE 107.")
    expect(page.locator(".line")).to_have_count(1)
    page.get_by_title("Show this in the feed").click()
    expect(feed_line(page, "Line 106.")).to_be_in_viewport()


def test_a_long_run_of_other_peoples_secrets_does_not_hide_what_came_before(screens):
    room = screens.open("free")
    gm, ann = screens.puppet(room), screens.puppet(room, "Ann")
    gm("chat.say", text="Long ago")
    for _ in range(16):
        gm("chat.say", text="/w gm " + "[[1]]" * 20)
    expect(feed_line(screens.table(ann.token), "Long ago")).to_be_visible()


def test_ten_quick_rolls_all_land_and_half_typed_text_survives_them_and_a_refresh(screens):
    screens.motion = True
    room = screens.open("free")
    page = screens.table(room["token"])
    for number in range(10):
        say(page, f"/r 1d1+{number}")
    chat_box(page).fill("Half a thou")
    expect(page.locator(".line .dice-line-result")).to_have_text([str(number + 1) for number in range(10)])
    expect(page.locator(".line").last).to_be_in_viewport()
    expect(chat_box(page)).to_be_focused()
    page.reload()
    expect(chat_box(page)).to_have_value("Half a thou")
