"""Two people edit the same things over slow links, and nothing is lost."""

import random
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from support.browser.screens import PHONE, button, dialog, press, tool, violations
from support.browser.slowlink import SlowLink

HARM = {"name": "Harm", "value": 0, "most": 40}


@pytest.fixture
def new_link(screens):
    with ExitStack() as links:
        yield lambda seed=0: links.enter_context(closing(SlowLink(screens, seed)))


def field(page, label):
    return dialog(page).get_by_label(label, exact=True).first


def number(page, label):
    return page.get_by_role("group", name=label, exact=True).get_by_role("status")


def conflict(page):
    return page.get_by_role("alert").filter(has_text="Someone else changed")


def tap(target, times):
    for _ in range(times):
        target.click()


def edit_at_once(rng, links, pages, labels, opener, lap, besides=lambda page: None):
    """Both open an editor, write in a field and save, unaware of each other. Returns what the fields must then hold."""
    written = {page: (rng.choice(labels), f"Lap {lap}, Mörkö {at}") for at, page in enumerate(pages)}
    for page, (label, text) in written.items():
        button(dialog(page), opener).click()
        field(page, label).fill(text)
    with links[0].held(), links[1].held():
        for page in pages:
            besides(page)
            button(page, "Save").click()
    for page in pages:
        expect(button(dialog(page), opener).or_(conflict(page))).to_be_visible()
    expected = dict(written.values())
    asked = [page for page in pages if conflict(page).is_visible()]
    assert len(asked) == 2 - len(expected)
    for page in asked:
        label, mine = written[page]
        [theirs] = [text for _, text in written.values() if text != mine]
        expect(conflict(page).locator("blockquote")).to_have_text(theirs)
        expect(field(page, label)).to_have_value(mine)
        answer, expected[label] = rng.choice([("Keep mine", mine), ("Use theirs", theirs)])
        button(page, answer).click()
        expect(button(dialog(page), opener)).to_be_visible()
    return expected


def test_two_people_editing_one_sheet_and_one_card_lose_nothing(screens, new_link):
    rng = random.Random(0)
    room = screens.open("storypath")
    gm, ana = screens.puppet(room), screens.puppet(room, "Ana")
    ana("character.create", name="Vera", counters=[HARM])
    gm("card.play", kind="extra", title="The ferryman")
    links = [new_link(1), new_link(2)]
    pages = [links[0].table(gm.token), links[1].table(ana.token)]
    unrated = rng.sample(gm.documents("storypath_rules")[0]["skills"], 8)
    texts, skills, counters, harm = {"Concept": "", "Notes": ""}, {}, ["Harm"], 0
    laps = []

    def rate_and_add_a_counter(page):
        skills[skill := unrated.pop()] = rng.randint(1, 5)
        page.get_by_role("radio", name=f"{skill} {skills[skill]}").check()
        counters.append(f"Debt {len(counters)}")
        button(page, "Counter").click()
        dialog(page).get_by_label("Name", exact=True).last.fill(counters[-1])

    for page in pages:
        tool(page, "Vera")
    for lap in range(3):
        # The marks are still on their way when the editors open.
        for page in pages:
            tap(button(page, "Harm, of 40: more"), taps := rng.randint(1, 5))
            harm += taps
        laps.append(edit_at_once(rng, links, pages, [*texts], "Edit", lap, rate_and_add_a_counter))
        texts |= laps[-1]
        for page in pages:
            expect(number(page, "Harm, of 40")).to_have_text(str(harm))
        [sheet] = gm.documents("character")
        assert ({"Concept": sheet["concept"], "Notes": sheet["notes"]}, sheet["skills"]) == (texts, skills)
        assert sorted(counter["name"] for counter in sheet["counters"]) == sorted(counters)

    texts = {"Title": "The ferryman", "More about it": ""}
    for page in pages:
        page.keyboard.press("Escape")
        tool(page, "The ferryman")
    for lap in range(3):
        laps.append(edit_at_once(rng, links, pages, [*texts], "Reword", lap))
        texts |= laps[-1]
        assert [{"Title": card["title"], "More about it": card["text"]} for card in gm.documents("card")] == [texts]
        for page in pages:
            expect(dialog(page)).to_contain_text(texts["Title"])
            expect(dialog(page)).to_contain_text(texts["More about it"])
    assert {len(fields) for fields in laps} == {1, 2}, "the seed must give both a conflict and a merge"


def test_a_phone_keeps_marks_made_meanwhile_takes_its_own_skill_and_counts_every_tap(screens, new_link):
    room = screens.open("storypath")
    gm, ana = screens.puppet(room), screens.puppet(room, "Ana")
    vera = ana("character.create", name="Vera", counters=[HARM])["character"]
    link = new_link()
    page = link.table(ana.token, PHONE)
    button(page, "Roll as Vera").click()
    button(dialog(page), "Edit").click()
    field(page, "Notes").fill("Owes the ferryman")
    field(page, "Out of").fill("9")
    field(page, "Another Skill").fill("Falconry")
    page.keyboard.press("Enter")
    page.get_by_role("radio", name="Falconry 3").check()
    gm("character.edit", character=vera, counters=[HARM | {"value": 2}], notes="Is followed")
    button(page, "Save").click()
    expect(conflict(page)).to_contain_text("Is followed")
    assert violations(page) == []
    field(page, "Notes").fill("Is followed, and owes the ferryman")
    button(page, "Keep mine").click()
    expect(number(page, "Harm, of 9")).to_have_text("2")
    expect(button(page, "Falconry 3 dots", exact=False)).to_be_visible()
    assert gm.documents("character")[0]["notes"] == "Is followed, and owes the ferryman"
    with link.held():
        tap(button(page, "Harm, of 9: more"), 5)
    expect(number(page, "Harm, of 9")).to_have_text("7")
    page.keyboard.press("Escape")

    gm("momentum.adjust", pool=5, reason="A good start")
    action = gm("action.call", characters=[vera], skill="Falconry", attribute="cunning", difficulty=2)["action"]
    ana("action.roll", action=action, faces=[8, 2, 2, 2])
    button(page, "Spend one by one").click()
    more = button(page, "+1 hit", exact=False)
    expect(more).to_be_visible()
    with link.held():
        tap(more, 2)
    expect(page.get_by_role("img", name="Momentum 3", exact=True).first).to_be_attached()


def test_an_old_setting_line_an_edge_sheet_and_a_saved_roll_overwrite_nothing(screens, new_link):
    room = screens.open("edge")
    gm, ana = screens.puppet(room), screens.puppet(room, "Ana")
    otto = ana("character.adopt", ready_made="otto")["character"]
    link = new_link()
    page = link.table(gm.token)

    tool(page, "The setting")
    field(page, "Genre").fill("Wet noir")
    ana("setting.word", attribute="genre", phrase="Space opera")
    field(page, "Genre").blur()
    expect(conflict(page)).to_contain_text("Space opera")
    assert violations(page) == []
    page.reload()
    tool(page, "The setting")
    expect(field(page, "Genre")).to_have_value("Wet noir")
    press(page, button(page, "Use theirs"))
    expect(field(page, "Genre")).to_have_value("Space opera")
    assert gm.documents("edge_setting")[0]["genre"]["phrase"] == "Space opera"
    page.keyboard.press("Escape")

    tool(page, "Otto Brandt")
    with link.held():
        tap(button(page, "Tag dice: more"), 5)
    expect(number(page, "Tag dice")).to_have_text("5")
    button(page, "Edit").click()
    field(page, "Role").fill("A cook")
    expect(button(page, "Save")).to_be_enabled()
    with link.held():
        ana("character.edit", character=otto, goal="Stay")
        button(page, "Save").click()
    expect(button(page, "Edit")).to_be_visible()
    [sheet] = gm.documents("character")
    assert (sheet["role"]["phrase"], sheet["goal"]["phrase"], sheet["tag_dice"]) == ("A cook", "Stay", 5)
    page.keyboard.press("Escape")

    gm("saved_roll.set", name="Axe", text="2d6")
    for name in "Dice", "20-sided die", "Save…":
        button(page, name).click()
    field(page, "Name").fill("Axe")
    button(page, "Save this roll").click()
    expect(dialog(page).get_by_role("alert")).to_contain_text("2d6")
    button(page, "Replace it").click()
    expect(dialog(page)).to_have_count(0)
    assert [roll["text"] for roll in gm.documents("saved_rolls")[0]["rolls"]] == ["/r 1d20 # Axe"]
