import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import to_builtins

from roundtale_rules import Refused
from roundtale_rules.core import PUBLIC
from roundtale_rules.files.sheet_file import read_emblem, read_sheet, write_sheet
from roundtale_rules.storypath.sheets.ready_made import READY_MADE
from roundtale_rules.table.people.seats import Seat
from support.edgetable import SHEET
from support.playtable import PlayTable

VERA = {
    "name": "Véra",
    "attributes": {"might": 3, "cunning": 2},
    "skills": {"Close Combat": 4, "Pilot": 1},
    "enhancements": [{"name": "Sabre", "value": 2, "skill": "Close Combat"}],
    "double_nines": [{"name": "Ace"}],
    "advantages": [{"name": "Quick", "arena": "speed", "stacks": True}],
    "defense": 2,
}
CLEAN = json.dumps(VERA, ensure_ascii=False, indent=2)


def exported(table, character):
    return write_sheet(table.room, character, table.room.need(Seat, table.gm).viewer).data


def imported(game, file):
    """The character's file once it has been through a new table, and what was not recognised."""
    table = PlayTable(game)
    data = file if isinstance(file, bytes) else json.dumps(file).encode()
    command, unrecognised = read_sheet(table.room, data)
    fields = json.loads(json.dumps(to_builtins(command)))
    character = table.host(fields.pop("type"), **fields)["character"]
    table.host("emblem.choose", subject=character, emblem=read_emblem(table.room, data))
    return exported(table, character), to_builtins(unrecognised)


@pytest.mark.parametrize(
    ("game", "type", "fields"),
    [
        *(("storypath", "character.adopt", {"ready_made": name}) for name in READY_MADE),
        (
            "storypath",
            "character.create",
            {"name": "Ghoul", "kind": "quick", "pools": [{"name": "Claw"}], "hidden": True},
        ),
        ("storypath", "character.create", {"name": "Wall", "kind": "set_piece", "defense": 0}),
        ("edge", "character.create", {"name": "Mo", "spread": [1, 2, 3, 4], **SHEET}),
    ],
)
def test_a_sheet_comes_back_from_its_file_as_it_was(game, type, fields):
    table = PlayTable(game)
    file = exported(table, table.host(type, **fields)["character"])
    assert list(json.loads(file).items())[:3] == [("roundtale", "sheet"), ("format", 1), ("game", game)]
    assert table.gm.encode() not in file
    assert imported(game, file) == (file, [])


@pytest.mark.parametrize("kind", ["full", "quick", "set_piece"])
def test_injury_boxes_and_armour_are_in_a_file_only_if_they_are_not_the_usual_ones(kind):
    table = PlayTable("storypath")
    usual = table.host("character.create", name="Usual", kind=kind)["character"]
    assert not {"injury_boxes", "armour"} & json.loads(exported(table, usual)).keys()
    for boxes in set(range(1, 9)) - {table.host.document(f"character:{usual}")["injury_boxes"]}:
        made = table.host("character.create", name=f"With {boxes}", kind=kind, injury_boxes=boxes)["character"]
        assert json.loads(exported(table, made))["injury_boxes"] == boxes


@pytest.mark.parametrize(
    "file",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        *(CLEAN.replace("Close Combat", name).encode() for name in ("close-combat", "closeCombat", " CLOSE_COMBAT")),
        CLEAN.replace("\n", " // a note\r\n").replace('"defense": 2', '"Defence": "2", /* raised */').encode(),
        CLEAN.replace(": 4", ': "●●●●○"').replace(": 3", ': " 3.0 "').replace(": 1", ": 1.0").encode(),
        CLEAN.replace("double_nines", "doubleNines").replace("speed", "Speed").replace("true", '"Yes"').encode(),
        f"```json\n{CLEAN}\n```\n".encode(),
        [VERA],
        {"game": "Storypath Ultra", "format": "1", "character": VERA},
        VERA | {"notes": None, "arts": "", "integrity": "", "double_nines": ["Ace"]},
        VERA | {"attributes": {"Physical": {"Might": 3}}, "Cunning": "2"},
        VERA | {"skills": [{"name": "close combat", "dots": "4"}, {"Name": "pilot", "Value": 1}]},
        VERA | {"skills": {"Close Combat": 4}, "pilot": 1},
    ],
)
def test_a_sheet_as_people_have_it_reads_the_same_as_the_clean_one(file):
    clean, _ = imported("storypath", CLEAN.encode())
    assert json.loads(clean)["skills"] == VERA["skills"]
    assert imported("storypath", file) == (clean, [])


def test_an_edge_sheet_may_give_its_dice_in_several_ways():
    dice = {"role": 4, "edge": 3, "goal": 2, "stuff": 1}
    flat = {"name": "Mo", **SHEET}
    nested = flat | {name: {"Phrase": SHEET[name], "Dice": str(number)} for name, number in dice.items()}
    file, _ = imported("edge", nested)
    assert json.loads(file)["role"] == {"phrase": SHEET["role"], "dice": 4}
    assert imported("edge", flat | {"spread": ["4", 3, 2, 1]}) == (file, [])
    assert imported("edge", flat | {f"{name}Dice": number for name, number in dice.items()}) == (file, [])


def test_what_is_not_recognised_is_listed():
    extra = {"hair": "red", "seat": "x", "attributes": {"luck": 2}, "skills": {"Hacking": 2}}
    file, unrecognised = imported("storypath", VERA | extra | {"arts": [{"name": "Glow", "range": 3}]})
    assert {each["name"]: each["kept"] for each in unrecognised} == {
        **dict.fromkeys(("hair", "seat", "attributes.luck", "arts.range"), False),
        "skills.Hacking": True,
    }
    assert json.loads(file)["skills"] == {"Hacking": 2}


@pytest.mark.parametrize(
    ("game", "file", "code", "cause"),
    [
        ("storypath", b" ", "bad_sheet", "empty"),
        ("storypath", CLEAN.encode()[:60], "bad_sheet", "cut short"),
        ("storypath", b"\x89PNG\r\n", "bad_sheet", "not a sheet"),
        ("storypath", b"PK\x03\x04", "bad_sheet", "home page"),
        ("storypath", b'{\n"name" "V"}', "bad_sheet", "line 2"),
        ("storypath", b'{"name": "\\ud800"}', "bad_sheet", "damaged"),
        ("storypath", b"[" * 100_000, "bad_sheet", "nested too deeply"),
        ("storypath", {"version": 3}, "bad_sheet", "no “name”"),
        ("storypath", [VERA, VERA], "bad_sheet", "one character"),
        ("storypath", VERA | {"format": 2}, "newer_format", "newer version"),
        ("storypath", VERA | {"game": "edge"}, "bad_sheet", "this table plays Storypath"),
        ("storypath", VERA | {"skills": {"Pilot": 1, "pilot": 2}}, "bad_sheet", "twice"),
        ("storypath", VERA | {"skills": {"Pilot": 6}}, "out_of_range", "at most 5"),
        ("storypath", VERA | {"defense": "1.5"}, "malformed", "Defense must be a whole number"),
        ("edge", {"name": "Mo", **SHEET, "role_dice": 4}, "bad_sheet", "“edge” needs its “dice”"),
        ("edge", {"name": "Mo", **SHEET, "spread": [4, 4, 4, 4]}, "out_of_range", "exactly 10"),
        ("free", VERA | {"game": "storypath"}, "bad_sheet", "this table plays Free table"),
    ],
    ids=lambda value: value if isinstance(value, str) else "file",
)
def test_a_bad_sheet_is_refused_with_its_cause(game, file, code, cause):
    with pytest.raises(Refused, match=cause) as refusal:
        imported(game, file)
    assert refusal.value.code == code


def test_only_those_who_see_all_of_a_sheet_get_its_file():
    table = PlayTable("storypath")
    ana = table.room.need(Seat, table.seat("Ana").seat).viewer
    for viewer, fields, code in (
        (ana, {"kind": "quick"}, "forbidden"),
        (ana, {"kind": "quick", "hidden": True}, "not_found"),
        (PUBLIC, {}, "forbidden"),
    ):
        with pytest.raises(Refused) as refusal:
            write_sheet(table.room, table.host("character.create", name="Ghoul", **fields)["character"], viewer)
        assert refusal.value.code == code


NAMES = st.sampled_from([*VERA, *SHEET, "kind", "pools", "spread", "dice", "phrase", "value", "skill", "might", "data"])
LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3) | NAMES
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(NAMES, inner), max_leaves=6)
ROOMS = {game: PlayTable(game).room for game in ("edge", "storypath")}


@settings(max_examples=150)
@given(st.sampled_from(sorted(ROOMS)), st.dictionaries(NAMES, VALUES, max_size=3))
def test_any_json_gives_the_games_own_command_or_a_refusal(game, fields):
    try:
        command, _ = read_sheet(ROOMS[game], json.dumps({"name": "Mo"} | fields).encode())
    except Refused as refusal:
        assert refusal.message.endswith(".")
    else:
        assert type(command) is ROOMS[game].game.sheet_format.command
