"""The table's frame: the docked panel, the named places, Find, and what arrives out of sight."""

from playwright.sync_api import expect

from support.browser.screens import (
    LAPTOP,
    PHONE,
    button,
    chat_box,
    dialog,
    move,
    panel,
    place,
    press,
    tab,
    tool,
    violations,
)


def has_dot(page, title):
    return expect(tab(page, title).locator(".tab-dot"))


def stage_share(page):
    box = page.get_by_role("main").bounding_box()
    return box["width"] * box["height"] / (LAPTOP[0] * LAPTOP[1])


def test_the_stage_has_most_of_a_laptop_and_a_sheet_docks_beside_it(screens):
    room = screens.open("storypath")
    gm, ana = screens.puppet(room), screens.puppet(room, "Ana")
    pell = ana("character.adopt", ready_made="pell")["character"]
    page = screens.table(ana.token)
    expect(button(page, "Roll as Pell Quickwater")).to_be_visible()
    expect(page.locator(".tab")).to_have_text(["Feed", "Journal", "Cast", "Room", "Find"])
    assert stage_share(page) >= 0.6

    tab(page, "Feed").click()
    expect(chat_box(page)).to_be_hidden()
    assert stage_share(page) >= 0.75
    has_dot(page, "Feed").to_have_count(0)
    gm("chat.say", text="Are you there?")
    has_dot(page, "Feed").to_be_visible()
    tab(page, "Feed").click()
    has_dot(page, "Feed").to_have_count(0)

    member = button(place(page, "Cast"), "Pell Quickwater", exact=False)
    press(page, member)
    expect(panel(page, "Pell Quickwater")).to_be_focused()
    expect(page.get_by_role("dialog")).to_have_count(0)
    gm("action.call", characters=[pell], skill="Persuasion", attribute="presence")
    expect(button(move(page), "Roll 4 dice", exact=False)).to_be_in_viewport(ratio=1)
    expect(chat_box(page)).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(member).to_be_focused()
    page.locator(".spotlight").click()
    expect(page.locator(".side-panel")).to_have_count(1)
    expect(tab(page, "Cast")).to_have_attribute("aria-pressed", "false")


def test_an_npc_is_revealed_in_two_taps_or_through_find_which_keeps_secrets(screens):
    room = screens.open("storypath")
    gm, ana = screens.puppet(room), screens.puppet(room, "Ana")
    for name in "The Lurker", "Zoë Vex":
        gm("character.create", kind="quick", name=name, hidden=True)
    gm("session.start")
    guide, player = screens.table(gm.token, PHONE), screens.table(ana.token)
    player.keyboard.press("Control+k")
    player.get_by_role("combobox").fill("lurk")
    expect(dialog(player).get_by_role("status")).to_contain_text("Nothing")

    tab(guide, "Cast").tap()
    button(guide, "Reveal The Lurker").tap()
    expect(button(guide, "Reveal The Lurker")).to_have_count(0)
    assert [sheet["name"] for sheet in ana.documents("character_glimpse")] == ["The Lurker"]

    button(panel(guide), "Find").tap()
    guide.get_by_role("combobox").fill("zoe")
    expect(guide.get_by_role("option")).to_contain_text(["Zoë Vex", "Reveal Zoë Vex"])
    assert violations(guide, "dialog") == []
    guide.keyboard.press("ArrowDown")
    guide.keyboard.press("Enter")
    expect(guide.get_by_role("main")).to_be_visible()
    assert len(ana.documents("character_glimpse")) == 2


def test_a_phone_is_told_of_what_arrives_out_of_sight(screens):
    room = screens.open("storypath")
    gm, ana, ben = (screens.puppet(room, name) for name in (None, "Ana", "Ben"))
    pell = ana("character.adopt", ready_made="pell")["character"]
    oko = ben("character.create", name="Oko", arts=[{"name": "Luck", "grant": 2}])["character"]
    gm("session.start")
    page = screens.table(ana.token, (320, 568))
    told = page.locator(".arrival")

    def follow(words):
        expect(told).to_contain_text(words)
        expect(told).to_be_in_viewport(ratio=1)
        told.get_by_role("button").first.click()
        expect(told).to_have_count(0)

    request = ana("evidence.request", text="Who was here?")["request"]
    gm("evidence.supply", request=request, title="A wet glove", text="Still warm.")
    follow("A wet glove")
    expect(panel(page, "A wet glove")).to_contain_text("Still warm.")

    has_dot(page, "Table").to_have_count(0)
    gm("scene.show", scene=gm("scene.prepare", title="The docks")["scene"])
    has_dot(page, "Table").to_be_visible()
    follow("The docks")
    expect(page.get_by_role("heading", name="The docks")).to_be_in_viewport()

    ben("art.use", character=oko, art="Luck")
    follow("Oko uses Luck")
    expect(page.locator(".line", has_text="Oko uses Luck")).to_be_in_viewport()

    gm("recap.open", entries=[])
    follow("Previously on")
    expect(page.get_by_role("region", name="Recap").get_by_role("heading").first).to_be_in_viewport()
    gm("recap.close")

    tool(page, "Settings")
    terms = {"difficulty": 2, "secret": True}
    action = gm("action.call", characters=[pell], skill="Persuasion", attribute="presence", **terms)["action"]
    expect(told).to_contain_text("Your move")
    ana("action.roll", action=action, faces=[8, 1, 2, 3])
    expect(page.get_by_role("main").locator(".die").first).to_be_in_viewport(ratio=1)

    # A question goes when its warning does.
    button(page, "Spend one by one").click()
    more = button(page, "+1 hit", exact=False)
    more.click()
    expect(page.get_by_role("alert")).to_contain_text("shows this secret roll")
    gm("action.reveal", action=action)
    expect(button(page, "Yes, do it")).to_have_count(0)
    expect(more).to_be_visible()
