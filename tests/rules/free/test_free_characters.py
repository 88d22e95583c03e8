"""Simple characters at a free table."""

import json

import pytest
from msgspec import to_builtins

from roundtale_rules.core.viewer import ANY_PLAYER
from roundtale_rules.files.sheet_file import read_sheet, write_sheet
from support.playtable import PlayTable

SHEET = {
    "name": "Mo",
    "fields": [{"name": "Class", "text": "Thief"}],
    "counters": [{"name": "Hit points", "value": 7, "most": 9}, {"name": "Gold", "value": 120, "most": None}],
    "rolls": [{"name": "Stab", "text": "1d6+2"}, {"name": "Sneak", "text": "/gmr 1d20"}],
}


@pytest.fixture
def table():
    return PlayTable("free")


@pytest.fixture
def ann(table):
    return table.seat("Ann")


@pytest.fixture
def mo(ann):
    return ann("character.create", **SHEET)["character"]


def sheet(seat, id):
    return {name: seat.document(f"character:{id}")[name] for name in SHEET}


def test_a_character_speaks_and_rolls_under_its_name_and_the_public_sees_only_the_stage(table, ann, mo):
    ann("chat.say", text="/me bows")
    ann("chat.say", text="/ic Evening")
    ann("character.roll", character=mo, roll="stab", dice=[3])
    table.host("character.roll", character=mo, roll="Stab", dice=[1])
    ann("character.roll", character=mo, roll="Sneak", dice=[20])
    assert [entry["text"] for entry in table.public.entries()] == [
        "Mo bows",
        "Mo: Evening",
        "Mo rolls 1d6+2 for Stab: 5",
        "Mo (by Gem) rolls 1d6+2 for Stab: 3",
    ]
    assert table.host.entries("roll")[-1]["mode"] == "secret"
    glimpse = {"type": "character_glimpse", "id": mo, "name": "Mo", "seat": ann.seat}
    assert table.public.document(f"character:{mo}") == glimpse | {"counters": SHEET["counters"][:1]}


def test_counters_keep_their_bounds_and_survive_an_edit_made_meanwhile(table, ann, mo):
    table.host("character.count", character=mo, counter="Hit points", by=5)
    table.host("character.count", character=mo, counter="Gold", by=-500)
    table.host.undo()
    edited = [SHEET["counters"][0] | {"most": 12}, SHEET["counters"][1], {"name": "Luck", "value": 5, "most": 3}]
    ann("character.edit", character=mo, counters=edited, was={"counters": SHEET["counters"]})
    assert [(each["value"], each["most"]) for each in sheet(ann, mo)["counters"]] == [(9, 12), (120, None), (3, 3)]
    ben = table.seat("Ben")
    assert ben.refused("character.count", character=mo, counter="Gold", by=-1).code == "forbidden"
    assert ben.refused("character.roll", character=mo, roll="Stab").code == "forbidden"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rolls": [{"name": "Stab", "text": "1d"}]}, "In the roll “Stab”"),
        ({"rolls": [{"name": "Stab", "text": "/w Gem hi"}]}, "The roll “Stab” needs dice"),
        ({"fields": [{"name": "Class"}, {"name": "class"}]}, "“class” is in one list twice"),
        ({"counters": [{"name": " "}]}, "A name for each"),
        ({"counters": [{"name": "Luck", "value": -1}]}, "A counter's number"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_cause(ann, fields, cause):
    assert cause in ann.refused("character.create", name="Mo", **fields).message


def test_a_sheet_file_comes_back_whole_and_may_be_written_by_hand(table, ann, mo):
    by_hand = {"Name": "Mo", "fields": {"Class": "Thief"}, "counters": {"Hit points": {"value": "7", "most": 9}}}
    by_hand["counters"]["Gold"], by_hand["rolls"] = 120, {"Stab": "1d6+2", "Sneak": "/gmr 1d20"}
    for data in write_sheet(table.room, mo, ANY_PLAYER).data, json.dumps(by_hand).encode():
        command, unrecognised = read_sheet(table.room, data)
        fields = to_builtins(command)
        assert (sheet(ann, ann(fields.pop("type"), **fields)["character"]), unrecognised) == (SHEET, [])
