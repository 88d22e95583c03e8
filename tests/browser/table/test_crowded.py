"""With 10 players, 40-character names and 15 dice, a seat sees its dice and its next move without scrolling."""

import re

from playwright.sync_api import expect

from support.browser.screens import LAPTOP, button, move, place
from support.browser.sight import out_of_sight, resize
from support.edgetable import SHEET

SIZES = [(320, 568), (375, 553), (740, 340), LAPTOP]
NAMES = [f"{number} Wilhelmina Montgomery-Featherstonehaugh"[:40] for number in range(10)]
TITLE = "The long night of the drowned pump house"


def seat_ten(screens, game, **sheet):
    room = screens.open(game, TITLE, NAMES[0].replace("0", "G"))
    gm, players = screens.puppet(room), [screens.puppet(room, name) for name in NAMES]
    ids = [seat("character.create", name=name, **sheet)["character"] for seat, name in zip(players, NAMES, strict=True)]
    gm("scene.show", scene=gm("scene.prepare", title=TITLE, text="Fog, and a bell. " * 20)["scene"])
    gm("card.play", kind="conflict", title=TITLE)
    return gm, players, ids


def assert_in_sight(page, words, rolled=True):
    """`words` names the next move. Each control beside it, and the last player's dice, must be in sight too."""
    next_move = move(page).get_by_role("button", name=re.compile(words)).first
    for size in SIZES:
        resize(page, size)
        expect(next_move).to_be_visible()
        faces = page.get_by_role("article", name=NAMES[-1]).locator(".die")
        assert out_of_sight(move(page).locator("button, textarea")) == [], (words, size)
        assert not rolled or (faces.count(), out_of_sight(faces)) == (15, []), (words, size)
        assert out_of_sight(page.locator(".bar button, .tab")) == [], (words, size)
    return next_move


def test_edge_keeps_the_dice_and_each_next_move_in_sight(screens):
    gm, players, ids = seat_ten(screens, "edge", **SHEET)
    me, hand = players[-1], ids[-1]
    gm("tag.set", character=hand, count=4)
    on = {"challenge": gm("challenge.open", title=TITLE)["challenge"]}
    page = screens.table(me.token, SIZES[0])
    pool = {"attributes": ["role", "edge", "goal", "stuff", "style"], "tag_dice": 4}
    me("hand.declare", **on, hand=hand, **pool)
    assert_in_sight(page, "Roll 15 dice", rolled=False)

    for seat, other in zip(players[:-1], ids, strict=False):
        seat("hand.roll", **on, hand=other, attributes=["style"], faces=[5])
    gm("hand.sit_out", **on, hand="gm")
    me("hand.roll", **on, hand=hand, **pool, faces=[6] * 5 + [5] * 6 + [1] * 4)
    assert_in_sight(page, "Keep every die").click()
    assert_in_sight(page, "Go first").click()
    assert_in_sight(page, "Give a 6").click()
    assert out_of_sight(move(page).locator("button")) == []
    resize(page, SIZES[0])
    label = page.locator(".spotlight .eyebrow")
    expect(label).to_have_text("You have the story", use_inner_text=True)
    assert label.evaluate("label => label.scrollWidth <= label.clientWidth")
    # A line that clipped upwards would cut the tone mark off a capital such as Ễ.
    expect(label).to_have_css("overflow-y", "visible")


def test_storypath_keeps_the_dice_and_each_next_move_in_sight(screens):
    gm, players, ids = seat_ten(screens, "storypath", attributes={"might": 5})
    gm("session.start")
    complications = [{"name": "the rotten floor gives way under you all", "rating": 2}]
    terms = {"attribute": "might", "bonus_dice": 10, "difficulty": 3, "label": TITLE, "complications": complications}
    gm("action.call", characters=ids, **terms)
    page = screens.table(players[-1].token, SIZES[0])
    assert_in_sight(page, "Roll 15 dice", rolled=False)

    for seat, action in zip(players, gm.documents("action"), strict=True):
        seat("action.roll", action=action["id"], faces=[10, 9, 8, 8] + [2] * 11)
    assert_in_sight(page, "Success").click()
    assert_in_sight(page, "Roll as")

    guide = screens.table(gm.token)
    expect(button(place(guide, "Cast"), NAMES[0], exact=False).first).to_be_visible()
    assert out_of_sight(guide.locator(".bar button, .tab, .side-panel, .move button, .feed")) == []
