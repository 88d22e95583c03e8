"""Placing an overlay's widgets, and what the placed widgets show."""

from playwright.sync_api import expect

from support.browser.screens import button, tool, violations

HD = (1280, 720)


def test_the_builder_places_widgets_by_dragging_and_by_keys_and_remembers_them(screens):
    room = screens.open("free")
    screens.puppet(room)("chat.say", text="/me lights the lamp")
    gm = screens.table(room["token"])
    with gm.context.expect_page() as opened:
        button(tool(gm, "TV & stream"), "Build an overlay").click()
    builder = opened.value
    gm.close()
    link, ticker = builder.get_by_label("Overlay link"), builder.frame_locator("iframe").locator(".rt-ticker")
    for choice in ("Story ticker", "Top right", "150%"):
        button(builder, choice).click()
    address = f"{screens.url}/overlay/{room['feed']}"
    stacked = f"{address}?widgets=dice,momentum,narrator,ticker&position=top-right&scale=1.5"
    expect(link).to_have_value(stacked)
    expect(builder.frame_locator("iframe").locator(".rt-top-right .rt-ticker")).to_have_text("Gem lights the lamp")
    assert room["feed"] not in builder.url

    handle = button(builder, "Move Story ticker")
    handle.hover()
    builder.mouse.down()
    builder.mouse.move(1, 767, steps=3)
    builder.mouse.up()
    expect(link).to_have_value(stacked.replace("&scale", "&place=ticker:0:100&scale"))
    handle.press("Shift+ArrowRight")
    builder.get_by_label("Size").fill("2")
    placed = stacked.replace("&scale", "&place=ticker:10:100:2&scale")
    expect(link).to_have_value(placed)
    assert violations(builder) == []

    button(builder, "The whole stage").click()
    expect(link).to_have_value(f"{address}?widgets=stage")
    expect(builder.frame_locator("iframe").locator(".rt-stage .subtitles")).to_contain_text("lights the lamp")
    builder.reload()
    button(builder, "Over your video").click()
    expect(link).to_have_value(placed)
    expect(ticker).to_be_visible()
    handle.click()
    button(builder, "Put back").click()
    expect(link).to_have_value(stacked)

    builder.goto(placed)
    expect(builder.locator(".rt-ticker")).to_be_in_viewport(ratio=0.99)
    box = builder.locator(".overlay-placed").bounding_box()
    assert (round(box["x"]), round(box["y"] + box["height"])) == (round((1366 - box["width"]) / 10), 768)


def test_a_roll_waits_for_its_outcome_the_blow_lands_and_a_dead_link_shows_nothing(screens):
    room = screens.open("storypath", title="Łódź")
    gm, ann = screens.puppet(room), screens.puppet(room, "Ann")
    isolde = ann("character.adopt", ready_made="isolde")["character"]
    widgets = "dice,momentum,narrator,order,ticker,clocks,cast,fight,titles"
    overlay = screens.overlay(room, f"?widgets={widgets}&hold=1&place=dice:100:0,fight:50:100,cast:x:0", HD)
    expect(overlay.locator(".rt-overlay > .rt-cast")).to_have_text("Isolde Varr")

    gm("fight.start", characters=[isolde], foes=[{"template": "brute", "name": "The Ogre"}], roll=True)
    expect(overlay.locator(".rt-fight .fighter")).to_have_count(2)
    ogre = next(each["character"] for each in gm.documents("fight")[0]["fighters"] if each["side"] == "foes")
    gm("chat.say", text="/r 1d6 # First")
    expect(overlay.locator(".rt-roll")).to_contain_text("First")
    ann("fight.attack", character=isolde, target=ogre, faces=[10] * 8)
    attack = overlay.locator(".rt-roll", has_text="The Ogre")
    expect(attack).to_be_visible()
    # This roll takes the one place, and when its time is up the attack is still waiting.
    gm("chat.say", text="/r 1d6 # Second")
    expect(attack).to_have_count(0)
    expect(attack).to_be_visible()
    overlay.evaluate("""() => {
        const note = () => document.querySelectorAll('.roll-outcome, .fighter-blow').forEach(
            each => document.documentElement.classList.add(`saw-${each.classList[0]}`));
        new MutationObserver(note).observe(document.body, {childList: true, subtree: true});
    }""")
    ann("action.commit", **ann.offers("action.commit")[0]["args"])
    expect(overlay.locator("html.saw-roll-outcome.saw-fighter-blow")).to_be_attached()
    expect(attack).to_have_count(0)

    gm("title_card.show", kind="break", title="Tea", seconds=300)
    expect(overlay.locator(".rt-titles")).to_contain_text("Tea")
    gm("poll.open", question="Which way?", options=["The ford", "The pass", "The mine", "Home"])
    both = screens.overlay(room, "?widgets=titles,poll", HD)
    card, poll = (both.locator(box).bounding_box() for box in (".rt-titles", ".rt-poll"))
    assert card["y"] + card["height"] <= poll["y"]
    screens.wait(screens.api.request("DELETE", f"/api/rooms/{room['room']}", token=room["token"]))
    expect(overlay.locator(".rt-widget")).to_have_count(0)
    overlay.reload()
    expect(overlay).not_to_have_title("Roundtale")
    expect(overlay.locator(".rt-widget")).to_have_count(0)
    overlay.mouse.move(200, 200, steps=3)
    expect(overlay.locator(".rt-problem")).to_have_text(overlay.title())
