"""Importing what Foundry and Roll20 export."""

import json

import pytest

from roundtale_rules import Refused
from roundtale_rules.files.sheet_file import read_sheet
from support.files.importing import Imported, as_bytes
from support.files.tabletops import ACCURSED, ADVERSARY, EXPORTS, JOURNAL, ROLL20_CHARACTER, TABLE, roll20
from support.playtable import PlayTable


@pytest.fixture
def table():
    return PlayTable("storypath")


@pytest.mark.parametrize("game", ["storypath", "edge", "free"])
def test_secrets_reach_the_gm_alone_in_every_game(game):
    table = PlayTable(game)
    table.seat("Ana")
    table.plant("SECRET", table.host)
    made = Imported(table, "world.json", EXPORTS)
    assert "SECRET" not in made.public_text
    assert table.host.ask("binder.search", text="SECRET")["total"] == 7


def test_a_journal_becomes_a_note_for_each_page(table):
    made = Imported(table, "fvtt-JournalEntry-mill.json", JOURNAL)
    assert [title for _, title in made.titles] == ["Yard", "Cellar", "Loft"]
    assert made["Yard"].text == "## Café\n\nA **2\\*3** yard. [[Cellar|Steps]] [[/r 2d6]]\n\nFound"
    assert (made["Cellar"].text, made["Loft"].text) == ("", "*Dust* [[Mo]]")
    assert made.skipped == [("Deed", "This page is a “pdf”. Only a journal's text and pictures can be imported.")]


@pytest.mark.parametrize(
    "html",
    [
        "<ul><li>Open {0}</li></ul>",
        "<table><tr><td>Open {0}</td></tr></table>",
        "<h1>Open {0}</h1>",
        "<pre><code>Open {0}</code></pre>",
        "<p>Open 5%%</p><div><div>{0}</div></div><p>%%</p>",
        '<section class="secret revealed">Open {0}</section>',
        '<blockquote><a href="https://example.org">Open {0}</a></blockquote>',
    ],
)
def test_a_secret_section_is_withheld_wherever_it_stands(table, html):
    secret = (
        '<section class="secret">SECRET %%<h2>SECRET</h2><section class="secret revealed">SECRET</section></section>'
    )
    page = Imported(table, "a.json", {"name": "A", "content": html.format(secret), "pages": []})["A"]
    assert ("Open" in page.text, page.text.count("SECRET"), page.source.count("SECRET")) == (True, 0, 3)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_pack_has_a_document_on_each_line_and_the_last_counts(table, ending):
    lines = [{"_id": "a", "name": "Old", "content": "x"}, {"_id": "b", "name": "Gone", "content": "x"}]
    lines += [{"_id": "a", "name": "New", "content": "x"}, {"_id": "b", "$$deleted": True}]
    made = Imported(table, "pack.db", ending.join([*map(json.dumps, lines), '{"cut']))
    assert (made.titles, made.skipped) == ([("handout", "New")], [("pack, line 5", "That file is cut short.")])


def test_a_roll_table_keeps_its_ranges_and_never_rolls_past_them(table):
    made = Imported(table, "finds.json", TABLE)
    for face in (3, 4, 6):
        table.host("random_table.roll", table=made["Finds"].id, dice=[face])
    rolls = [(roll["notation"], roll["result"]) for roll in table.public.entries("roll")]
    assert (made.made[0].rows, rolls) == (3, [("1d6", "A | B"), ("1d6", "Rare finds"), ("1d6", "Rope: Wet")])
    weighted = Imported(table, "a.json", {"name": "A", "results": [{"text": "x", "weight": 3}, {"text": "y"}]})
    assert weighted["A"].text.endswith("| 1-3 | x |\n| 4 | y |")


def test_an_accursed_becomes_a_whole_character_and_one_undo_takes_it_back(table):
    before = table.documents(table.gm)
    made = Imported(table, "mara.json", ACCURSED)
    mara = made["Mara"]
    assert (mara.attributes["might"], mara.attributes["resolve"], mara.skills) == (4, 1, {"Close Combat": 3})
    assert (mara.experience, mara.entanglement, mara.curse_dice, mara.notes) == (6, 2, 3, "Born at sea.")
    assert (mara.path_skills, mara.armour_boxes, mara.edges[0].dots) == ({"Close Combat"}, 1, 2)
    assert [(each.name, each.value, each.equipped) for each in mara.equipment[1:]] == [
        ("Knife", 2, False),
        ("Knife (3)", 1, True),
    ]
    assert [(each.name, each.long_term) for each in mara.aspirations] == [("Find Jo", False), ("Rest", True)]
    assert table.host.document(f"harm:{mara.id}")["injuries"] == 2
    assert made["Mara (notes)"].source.count("Cold.") == 100
    assert made.skipped == [("Mara: Cunning", "It was 7, and a sheet holds 1 to 5, so it is now 5.")]
    table.host.undo()
    assert table.documents(table.gm) == before


def test_an_adversary_gets_its_templates_numbers_and_is_hidden(table):
    table.seat("Ana")
    table.plant("Hound", table.host)
    hound = Imported(table, "hound.json", ADVERSARY)["Hound"]
    assert ([pool.dice for pool in hound.pools], hound.defense, hound.injury_boxes, hound.armour) == (
        [9, 6, 4],
        3,
        5,
        1,
    )
    assert hound.notes == "Drive: Feed\nHowl: All flee."


@pytest.mark.parametrize("file", [ROLL20_CHARACTER, {"schema_version": 2, **ROLL20_CHARACTER["character"]}])
def test_a_roll20_character(table, file):
    ines = Imported(table, "ines.json", file)["Ines"]
    assert (ines.attributes["cunning"], ines.skills) == (3, {"Close Combat": 2, "Ranged Combat": 1})
    assert (ines.concept, ines.notes, ines.path_skills) == ("Courier", "Café 龍 🎲", {"Close Combat"})
    assert [(edge.name, edge.dots) for edge in ines.edges] == [("First", 3), ("Second", 1)]
    assert (ines.equipment[0].tags, ines.aspirations[0].name) == ("Fast", "Get home")


def test_roll20_adversaries_and_characters_of_other_games(table):
    ghoul = Imported(table, "a.json", roll20("Ghoul", primary="7", desperation=3, addefense="2"))["Ghoul"]
    assert ([pool.dice for pool in ghoul.pools], ghoul.defense, ghoul.hidden) == ([7, 3], 2, True)
    knight = Imported(table, "a.json", roll20("Knight", bio="Tall", strength=16, dexterity=12, athletics=4))
    assert (knight.titles, knight["Knight"].text) == ([("npc", "Knight")], "Tall")
    assert "not for Storypath" in knight.skipped[0][1]
    with pytest.raises(Refused, match="no name, no story"):
        Imported(table, "Empty.json", roll20("", wounds=8))


@pytest.mark.parametrize(("file", "dots"), [(ACCURSED, 3), (ROLL20_CHARACTER, 2)])
def test_a_player_imports_one_as_a_sheet_without_its_secrets(table, file, dots):
    command, unrecognised = read_sheet(table.room, as_bytes(file))
    assert command.skills["Close Combat"] == dots
    assert "SECRET" not in repr(command)
    assert "GM notes" in [each.name for each in unrecognised]


def test_a_number_that_cannot_be_read_is_reported(table):
    rows = [{"range": [1, 4], "text": "x"}, {"range": [None, 6], "text": "y"}]
    made = Imported(table, "a.json", [{"formula": "1d6", "results": rows}, roll20("Mo", cunning="n/a")])
    assert [reason[:22] for _, reason in made.skipped] == ["The range of row 2 is ", "“n/a” is not a whole n"]
