"""A fight in the browser, with its taps counted."""

from playwright.sync_api import expect

from support.browser.screens import button, dialog, feed_line, move, panel, tool, violations
from support.browser.sight import out_of_sight, resize

SMALL_PHONE = (320, 568)
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"


def fighter(page, name):
    return page.get_by_role("region", name="The fight").get_by_role("button", name=name)


def taps(page):
    """Since this was last asked."""
    return page.evaluate("[window.taps, window.taps = 0][0]")


def attack(page, guide, target):
    """Attacks until a die hits, and takes the first way to finish. Returns the taps of that last attack."""
    while True:
        taps(page)
        fighter(page, target).click()
        button(move(page), "Roll", exact=False).filter(has_text="dice").click()
        expect(move(page).locator(".fight-picked")).to_have_count(0)
        if guide.entries("roll")[-1]["total"]:
            break
        if open_rolls := guide.documents("action"):
            guide("action.void", action=open_rolls[0]["id"])
        else:
            guide("outcome.void", entry=guide.entries("outcome")[-1]["id"])
    way = move(page).locator(".sp-commit").first
    expect(way).to_contain_text("damage")
    assert out_of_sight(page.locator(".sp-card .die, .sp-commit")) == []
    way.click()
    expect(way).to_be_hidden()
    return taps(page)


def test_three_fight_three_in_a_few_taps(screens):
    room = screens.open("storypath")
    guide, ana, ben, cy = (screens.puppet(room, name) for name in (None, "Ana", "Ben", "Cy"))
    isolde, pell, _ = (
        player("character.adopt", ready_made=name)["character"]
        for player, name in ((ana, "isolde"), (ben, "pell"), (cy, "oko"))
    )
    guide("session.start")
    laptop, phone = screens.table(room["token"]), screens.table(ana.token, SMALL_PHONE)
    for page in laptop, phone:
        page.evaluate(COUNT_TAPS)

    button(laptop, "Fight").click()
    button(panel(laptop), "Add Guard", exact=False).click(click_count=3)
    button(panel(laptop), "Start the fight").click()
    expect(fighter(phone, "Guard")).to_have_count(3)
    assert taps(laptop) == 5
    expect(button(phone, "Undo")).to_be_hidden()
    button(laptop, "Undo").click()
    expect(dialog(laptop)).to_contain_text("A fight begins")
    button(dialog(laptop), "Take it back").click()
    expect(fighter(phone, "Guard")).to_have_count(0)
    expect(laptop.locator(".dice-line .badge", has_text="void")).to_have_count(6)
    expect(feed_line(laptop, "Voided:")).to_have_count(1)
    button(laptop, "Redo").click()
    expect(fighter(phone, "Guard")).to_have_count(3)
    assert [roll["struck"] for roll in guide.entries("roll")] == [False] * 6
    [fight] = guide.documents("fight")
    ids = {each["name"]: each["character"] for each in fight["fighters"]}
    waiting = "Guard 3" if fight["current"] == ids["Guard 2"] else "Guard 2"
    if fight["current"] != isolde:
        guide("fight.pass", to=isolde)
    expect(move(phone)).to_contain_text("Isolde Varr’s turn")
    assert violations(phone) == []
    assert out_of_sight(phone.locator(".fighter, .fight-targets .button, .fight-end-turn")) == []
    cut = "names => names.filter(name => name.scrollWidth > name.clientWidth).map(name => name.textContent)"
    assert phone.locator(".fighter-stem").evaluate_all(cut) == []
    resize(phone, (390, 844))
    expect(phone.locator(".stage-compact .fight-round")).to_be_in_viewport(ratio=1)
    assert out_of_sight(phone.locator(".fight-round, .fighter")) == []
    resize(phone, SMALL_PHONE)
    guide("character.edit", character=isolde, name="Dame Isolde Varr of the Eastern Gate")
    expect(move(phone)).to_contain_text("Eastern Gate’s turn")
    assert out_of_sight(move(phone).get_by_text("Whom do you attack?")) == []
    guide("character.edit", character=isolde, name="Isolde Varr")

    assert attack(phone, guide, "Guard 1") == 3
    [injury] = guide.entries("injury")
    assert injury["character"] == ids["Guard 1"]
    expect(phone.locator(".sp-card")).to_contain_text(injury["text"])
    expect(feed_line(laptop, "Enhancement: The gate’s iron bar 2")).to_be_visible()
    expect(fighter(laptop, "Guard 1").get_by_role("img", name="1 of 1 armour")).to_be_visible()
    button(phone, f"{waiting} is next").click()
    expect(fighter(phone, "Guard 1").locator(".harm-bar")).not_to_have_accessible_name("Unhurt")
    expect(fighter(phone, "Guard").locator(".harm-box")).to_have_count(0)

    # With Defense 1 and no Dodge, any hit leaves a Trick to choose.
    guide("character.edit", character=pell, defense=1)
    guide("fight.overrule", character=pell, dodge=0)
    assert attack(laptop, guide, "Pell Quickwater") == 3
    expect(fighter(phone, "Pell").get_by_role("img", name="injury boxes")).not_to_have_accessible_name(
        "0 of 7 injury boxes"
    )

    resize(phone, (390, 844))
    fighter(phone, "Isolde Varr").click()
    button(phone, "More about Isolde Varr").click()
    button(panel(phone), "Roll Defense").click()
    expect(panel(phone)).to_be_hidden()
    button(phone, "More about Isolde Varr").click()
    expect(panel(phone)).to_contain_text(f"Dodge adds {guide.entries('roll')[-1]['total']} to")
    button(panel(phone), "Close").click()

    fighter(laptop, "Mother Oko").click()
    button(move(laptop), "Terrified").click()
    expect(fighter(laptop, "Mother Oko")).to_contain_text("Terrified")
    assert taps(laptop) == 2
    assert violations(laptop) == []

    button(laptop, "More about Mother Oko").click()
    button(panel(laptop), "Flee").click()
    expect(fighter(laptop, "Mother Oko")).to_contain_text("Fled")
    button(tool(laptop, "Fight"), "End the fight").click()
    expect(phone.get_by_role("region", name="The fight")).to_be_hidden()
    guide("fight.configure", enabled=False)
    expect(button(laptop, "Fight")).to_be_hidden()
