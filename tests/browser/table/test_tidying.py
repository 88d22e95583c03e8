from playwright.sync_api import expect

from support.browser.screens import PHONE, button, place, press, tool, violations


def test_a_gm_clears_up_after_a_seat_and_changes_their_mind(screens):
    room = screens.open("storypath")
    gm, ana, bot = screens.puppet(room), screens.puppet(room, "Ana"), screens.puppet(room, "A looping oracle bot")
    ana("card.play", kind="extra", title="The ferryman")
    gm("scene.prepare", title="The crypt")
    for number in range(60):
        bot("card.play", kind="conflict", title=f"Omen {number}: " + "a long and dreadful portent " * 4)

    laptop = screens.table(room["token"])
    button(place(laptop, "Cast"), "A looping oracle bot", exact=False).click()
    button(laptop, "Put away all they made").click()
    button(laptop, "Yes, do it").click()
    expect(button(laptop, "Put away all they made")).to_have_count(0)
    assert [card["title"] for card in ana.documents("card")] == ["The ferryman"]
    gm("seat.remove", seat=bot.seat)

    page = screens.table(room["token"], PHONE)
    story = tool(page, "Story")
    button(story, "Put away").tap()
    button(story, "Bring all back").tap()
    expect(story.get_by_role("listitem")).to_have_count(0)
    button(story, "Tidy up").tap()
    button(story, "A looping oracle bot (left)").tap()
    button(story, "Select all 60").tap()
    press(page, story.get_by_role("checkbox", name="Omen 59"), "Space")
    assert violations(page) == []
    button(story, "Put 59 away").tap()
    expect(story.get_by_role("status")).to_contain_text("59 things")
    expect(story.get_by_role("checkbox")).to_have_count(3)
