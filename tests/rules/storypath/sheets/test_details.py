import json

import pytest

from roundtale_rules.files.sheet_file import read_sheet, write_sheet
from roundtale_rules.table.people.seats import gm_seat
from support.playtable import plain

THIEF = {"name": "Cutpurse", "kind": "Profession", "skills": ["Larceny", "Athletics", "Empathy"], "major": True}
WHOLE = {
    "paths": [THIEF],
    "edges": [{"name": "Light fingers", "dots": 2, "enhancement": 1, "skill": "Larceny"}],
    "bonds": [{"name": "Marla", "rating": 2, "negative": True}],
    "contacts": [{"name": "Marla", "rating": 3, "path": "Cutpurse", "tags": "fence"}],
    "aspirations": [{"name": "Repay the river", "long_term": True}],
    "equipment": [{"name": "Mail", "kind": "armour", "value": 2, "equipped": False}],
    "extras": [{"name": "Torment", "text": "Greed"}],
    "experience": 7,
}


def applying(game, **terms):
    terms = {"character": game.vera, "skill": "Larceny", "attribute": "cunning"} | terms
    return {each["source"]: each["on"] for each in game.ana.ask("action.preview", **terms)["modifiers"]}


def exported(game, character):
    return json.loads(write_sheet(game.table.room, character, gm_seat(game.table.room).viewer).data)


def imported(game, fields):
    command, unrecognised = read_sheet(game.table.room, json.dumps(fields).encode())
    fields = plain(command)
    return game.ana(fields.pop("type"), **fields)["character"], [each.name for each in unrecognised]


def test_the_best_equipped_item_that_suits_a_roll_applies_unasked(game):
    picks = {"name": "Picks", "skill": "Larceny"}
    game.edit(
        equipment=[
            picks,
            picks | {"name": "Fine picks", "value": 2},
            picks | {"name": "Lost picks", "value": 3, "equipped": False},
            {"name": "Sword", "kind": "weapon"},
            {"name": "Bandages", "skill": "Medicine"},
        ]
    )
    assert applying(game) == {"Picks": False, "Fine picks": True, "Sword": False}
    assert game.action(game.roll("8", 1))["tally"]["total"] == 3
    assert applying(game, skill="Close Combat", against={"opponent": game.bram, "contest": "attack"}) == {"Sword": True}


def test_only_equipped_armour_counts_and_paths_give_path_skills(game):
    worn = {"name": "Helm", "kind": "armour"}
    game.edit(paths=[THIEF], armour=1, equipment=[*WHOLE["equipment"], worn])
    sheet = game.table.room.documents[f"character:{game.vera}"]
    assert (sheet.armour_boxes, sheet.path_skills) == (2, {"Larceny", "Athletics", "Empathy"})


def test_an_edge_brings_its_enhancement_and_its_complication(game):
    game.edit(edges=[{"name": "Notorious", "enhancement": 2, "complication": 1, "skill": "Larceny"}])
    action = game.action(game.roll("8", 1))
    assert (action["tally"]["total"], action["complications"]) == (3, [{"name": "Notorious", "rating": 1}])


def use_bond(game, **terms):
    action = game.call(1, 1, **terms)
    game.ana("action.roll", action=action, switches={"Marla": True}, dice=[8])
    return action


def test_a_bond_is_used_as_often_as_its_rating_and_comes_back_with_a_void_or_a_new_session(game):
    game.edit(bonds=WHOLE["bonds"])
    assert applying(game) == {"Marla": False}
    first, second = use_bond(game), use_bond(game)
    assert game.action(first)["tally"]["total"] == 3
    assert applying(game) == {}
    game.guide("action.void", action=second)
    assert applying(game) == {"Marla": False}
    game.guide.undo()
    assert game.action(use_bond(game))["tally"]["total"] == 1
    game.guide("session.start", open_rolls="commit")
    assert applying(game) == {"Marla": False}


def test_a_bond_used_in_secret_is_not_seen_by_other_players(game):
    game.edit(bonds=WHOLE["bonds"])
    use_bond(game, secret=True)
    assert (len(game.guide.documents("sheet_uses")), game.ben.documents("sheet_uses")) == (1, [])


def test_calling_on_a_contact_again_has_a_growing_complication(game):
    game.edit(paths=[THIEF], contacts=WHOLE["contacts"], bonds=WHOLE["bonds"])
    call = {"character": game.vera, "contact": "Marla", "skill": "Empathy", "attribute": "presence"}
    actions = [game.action(game.ana("contact.invoke", **call)["action"]) for _ in range(4)]
    assert [[each["rating"] for each in action["complications"]] for action in actions] == [[], [1], [3], [3]]
    game.ana("action.roll", action=actions[0]["id"], dice=[8])
    rolled = game.action(actions[0]["id"])
    assert (rolled["difficulty"], rolled["tally"]["total"]) == (0, 3), "the Bond with her adds its rating"
    refusal = game.ana.refused("contact.invoke", **call | {"skill": "Pilot"})
    assert refusal.message == "Calling on Marla takes Larceny, Athletics or Empathy."
    assert game.ben.refused("contact.invoke", **call).code == "forbidden"


def test_a_contact_acting_alone_rolls_eight_dice_with_their_rating(game):
    game.edit(contacts=WHOLE["contacts"])
    sent = game.ana("contact.send", character=game.vera, contact="Marla", difficulty=2, dice=[8, 1, 2, 3, 4, 5, 6, 7])
    assert game.action(sent["action"])["tally"]["total"] == 4


def test_a_whole_character_survives_export_and_import(game):
    game.edit(**WHOLE)
    file = exported(game, game.vera)
    copy, unrecognised = imported(game, file)
    assert unrecognised == []
    assert game.ana.document(f"character:{copy}") == game.ana.document(f"character:{game.vera}") | {"id": copy}


def test_a_sheet_that_uses_none_of_it_exports_none_of_it(game):
    assert exported(game, game.vera).keys().isdisjoint({*WHOLE, "entanglement", "curse_dice"})


@pytest.mark.parametrize(
    "fields",
    [
        {"equipment": "a rope, " * 20},
        {"experience": "lots"},
        {"bonds": {"Marla": {"trust": 3}}},
        {"edges": ["Quick", "quick"]},
        {"kind": "quick", "contacts": ["Marla"]},
        {"curse_dice": 9},
    ],
)
def test_another_tools_field_that_does_not_fit_is_reported_and_the_rest_is_imported(game, fields):
    _, unrecognised = read_sheet(game.table.room, json.dumps({"name": "Old", **fields}).encode())
    assert [*fields][-1] in [each.name for each in unrecognised]


def test_an_import_spells_path_skills_as_the_table_does(game):
    copy, _ = imported(game, {"name": "Old", "Paths": [{"name": "Knight", "skills": ["close-combat"]}]})
    assert game.ana.document(f"character:{copy}")["paths"][0]["skills"] == ["Close Combat"]


def test_the_history_lists_each_change_and_drops_what_is_undone(game):
    game.edit(skills={"Larceny": 2}, attributes={"might": 3}, equipment=WHOLE["equipment"], notes="A long tale")
    game.edit(equipment=[WHOLE["equipment"][0] | {"equipped": True}])
    game.ben("character.edit", character=game.bram, concept="Someone else")
    game.edit(name="Vee")
    game.ana.undo()
    history = game.ben.ask("character.history", character=game.vera)["entries"]
    assert [entry["details"] for entry in history] == [
        [],
        ["Notes changed", "Might: 1 → 3", "Larceny: 0 → 2", "Equipment: added “Mail”"],
        ["Equipped “Mail”"],
    ]


def test_players_get_no_history_of_an_opponent(game):
    ogre = game.npc()
    game.guide("character.edit", character=ogre, defense=4)
    assert game.guide.ask("character.history", character=ogre)["entries"][-1]["details"] == ["Defense: 1 → 4"]
    assert game.ana.ask("character.history", character=ogre)["entries"] == []
