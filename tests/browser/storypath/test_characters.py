"""A character's life: built on a phone, played, rewarded and advanced."""

from playwright.sync_api import expect

from support.browser.screens import PHONE, button, panel, tool, violations


def test_a_character_is_built_on_a_phone_earns_experience_and_advances(screens):
    room = screens.open("storypath")
    guide, ana = screens.puppet(room), screens.puppet(room, "Ana")
    guide("rules.configure", path_kinds=["Profession"], extra_fields=["Torment"])
    guide("advancement.configure", approval=True, skill_price=2)
    phone = screens.table(ana.token, PHONE)
    button(phone, "Build step by step").click()
    builder = panel(phone)
    builder.get_by_label("Name", exact=True).fill("Vera")
    builder.get_by_label("Torment").fill("Greed")
    button(builder, "Next").click()
    builder.get_by_label("Profession").fill("Cutpurse")
    button(builder, "Larceny").click()
    button(builder, "Next").click()
    builder.get_by_label("Cunning 4").check()
    expect(builder.get_by_text("7 dots left")).to_be_visible()
    phone.reload()
    button(phone, "Build step by step").click()
    expect(builder.get_by_label("Cunning 4")).to_be_checked()
    button(builder, "Next").click()
    builder.get_by_label("Larceny 3").check()
    expect(builder.get_by_text("All dots placed")).to_be_visible()
    button(builder, "Next").click()
    button(builder, "Equipment").click()
    builder.get_by_label("Name", exact=True).fill("Picks")
    builder.get_by_label("Applies").select_option("Larceny")
    assert violations(phone) == []
    button(builder, "Next").click()
    button(builder, "Next").click()
    button(builder, "Aspiration").click()
    expect(builder.get_by_label("What you hope to see happen")).to_be_focused()
    builder.get_by_label("What you hope to see happen").fill("Rob the mint")
    button(builder, "Next").click()
    expect(builder.get_by_text("7 dots left")).to_be_visible()
    button(builder, "Join the story").click()
    expect(button(phone, "Join the story")).to_be_hidden()
    [vera] = ana.documents("character")
    assert (vera["paths"][0]["skills"], vera["extras"]) == (["Larceny"], [{"name": "Torment", "text": "Greed"}])

    sheet = tool(phone, "Vera")
    button(sheet, "Larceny", exact=False).click()
    button(sheet, "Cunning", exact=False).click()
    expect(sheet.get_by_role("region", name="Your pool")).to_contain_text("+1 Enhancement")
    button(sheet, "Equipment").click()
    button(sheet, "Stow Picks").click()
    expect(button(sheet, "Equip Picks")).to_be_visible()
    button(sheet, "Story").click()
    button(sheet, "Fulfilled: Rob the mint").click()
    expect(button(sheet, "Fulfilled: Rob the mint")).to_have_attribute("aria-pressed", "true")
    assert violations(phone) == []
    phone.emulate_media(media="print")
    for words in ("Larceny", "Picks", "Cutpurse", "Greed"):
        expect(sheet.get_by_text(words).first).to_be_visible()
    phone.emulate_media(media="screen")

    laptop = screens.table(room["token"])
    ending = tool(laptop, "End session")
    expect(ending.get_by_label("Rob the mint")).to_be_checked()
    expect(ending.get_by_role("region", name="Vera")).to_contain_text("+2 experience")
    assert violations(laptop) == []
    ending.get_by_role("switch", name="Roll the credits").click()
    button(ending, "End the session").click()

    button(sheet, "Spend it").click()
    phone.set_viewport_size({"width": 320, "height": 568})
    names = phone.locator(".sp-advance .grow")
    heights = [names.get_by_text(name).bounding_box()["height"] for name in ("Pilot", "Technology")]
    assert heights[0] == heights[1]
    button(phone, "Ask for 2: Larceny 4").click()
    button(laptop, "Approve").click()
    expect(button(phone, "Ask for 2: Larceny 5")).to_be_disabled()
    button(phone, "Back to Vera").click()
    button(sheet, "History").click()
    expect(panel(phone, "History")).to_contain_text("Larceny: 3 → 4")


def test_ending_a_session_puts_its_starred_moments_in_the_credits(screens):
    room = screens.open("edge")
    screens.puppet(room, "Ana")("chat.say", text="/me leaps the gap")
    ending = tool(screens.table(room["token"]), "End session")
    button(ending, "Ana leaps the gap").click()
    expect(button(ending, "Ana leaps the gap")).to_have_attribute("aria-pressed", "true")
    button(ending, "End the session").click()
    expect(ending).to_be_hidden()
    [credits] = screens.puppet(room).documents("title_card")
    assert [moment["text"] for moment in credits["moments"]] == ["Ana leaps the gap"]
