import pytest

from roundtale_rules import Refused


def test_one_command_makes_a_whole_sheet_from_plain_fields(game):
    for model in game.ana.ask("storypath.kit")["characters"].values():
        fields = {name: value for name, value in model.items() if name not in ("type", "id", "seat")}
        made = game.ana("character.create", **fields)["character"]
        assert game.ben.document(f"character:{made}") == model | {"id": made, "seat": game.ana.seat}


def test_the_four_ready_mades_are_evenly_built_from_the_rooms_skills(game):
    sheets = game.ana.ask("storypath.kit")["characters"].values()
    skills = game.ana.document("storypath_rules")["skills"]
    assert [(sum(sheet["attributes"].values()), sum(sheet["skills"].values())) for sheet in sheets] == [(24, 14)] * 4
    assert {skill for sheet in sheets for skill in sheet["skills"]} == set(skills)


def test_two_players_may_take_the_same_ready_made(game):
    game.ana("character.adopt", ready_made="oko")
    assert (
        game.ben.document("character:" + game.ben("character.adopt", ready_made="oko")["character"])["name"]
        == "Mother Oko (2)"
    )


def test_the_public_sees_only_a_glimpse_of_a_sheet(game):
    game.table.plant("diary", game.guide, game.ana, game.ben)
    game.edit(notes="my diary")
    assert game.public.document(f"character:{game.vera}")["type"] == "character_glimpse"
    assert game.ben.refused("character.edit", character=game.vera, name="Mine").code == "forbidden"


def test_a_quick_character_keeps_its_numbers_from_players(game):
    game.table.plant("Tantrum", game.guide)
    ogre = game.npc(pools={"Smash": 2, "Tantrum": 9}, defense=4)
    assert set(game.ana.document(f"character:{ogre}")) == {"type", "id", "kind", "name", "concept", "seat"}
    attack = {"opponent": ogre, "contest": "attack"}
    assert game.ana.ask("action.preview", character=game.vera, attribute="might", against=attack)["difficulty"] is None
    assert game.guide.ask("action.preview", character=game.vera, attribute="might", against=attack)["difficulty"] == 4
    with pytest.raises(Refused, match="cannot see the numbers"):
        game.ana.ask("action.odds", action=game.call(who=ogre))
    assert game.guide.refused("character.assign", character=ogre, seat=game.ana.seat).code == "forbidden"
    game.guide("character.retire", character=ogre)


def test_a_hidden_character_is_unknown_until_it_takes_part_in_an_open_roll(game):
    traitor = game.npc(name="Traitor", hidden=True)
    game.guide("action.start", character=traitor, secret=True, dice=[1] * 5)
    against = {"opponent": traitor}
    assert game.ana.refused("action.start", character=game.vera, attribute="might", against=against).code == "not_found"
    assert "Traitor" not in str([game.table.documents(game.ana.seat), game.ana.entries(), game.ana.offers()])
    game.call(against=against)
    assert game.public.document(f"character:{traitor}")["name"] == "Traitor"


def test_an_edit_keeps_the_dots_that_it_leaves_out_and_logs_counters(game):
    game.edit(skills={"Pilot": 2, "Science": 1}, attributes={"might": 4})
    game.edit(skills={"Science": 0}, attributes={"resolve": 2}, counters=[{"name": "Injuries", "value": 1}])
    sheet = game.ana.document(f"character:{game.vera}")
    assert (sheet["skills"], sheet["attributes"]["might"], sheet["defense"]) == ({"Pilot": 2}, 4, 1)
    assert game.ben.entries()[-1]["text"] == "Ana changed Vera’s sheet: Injuries 1."


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"name": " "}, "empty_text"),
        ({"attributes": {"might": 6}}, "out_of_range"),
        ({"attributes": {"luck": 2}}, "malformed"),
        ({"pools": [{"name": "Smash"}]}, "malformed"),
        ({"tricks": [{"name": "Odd", "cost": 3, "most": 2}]}, "out_of_range"),
        ({"arts": [{"name": "Twin"}, {"name": "twin"}]}, "malformed"),
        ({"counters": [{"name": "Injuries", "value": 6}]}, "out_of_range"),
        ({"kind": "quick"}, "forbidden"),
    ],
)
def test_a_bad_sheet_is_refused(game, fields, code):
    assert game.ana.refused("character.create", **{"name": "Wren", **fields}).code == code


@pytest.mark.parametrize("field", ["pools", "enhancements", "advantages", "double_nines", "arts", "tricks", "counters"])
def test_two_traits_of_one_name_are_refused_and_never_merged(game, field):
    twins = [{"name": "Twin"} | ({"arena": "speed"} if field == "advantages" else {})] * 2
    kind = "quick" if field == "pools" else "full"
    assert (
        "“Twin” is there twice" in game.guide.refused("character.create", name="W", kind=kind, **{field: twins}).message
    )


def test_a_skill_cannot_come_onto_a_sheet_in_a_second_spelling(game):
    game.edit(skills={"Pilot": 2})
    assert "twice" in game.ana.refused("character.edit", character=game.vera, skills={"pilot": 3}).message
    game.edit(skills={"Pilot": 0, "pilot": 3})
    assert game.ana.document(f"character:{game.vera}")["skills"] == {"pilot": 3}


def test_a_sheets_trick_stands_in_for_the_rooms_however_it_is_capitalised(game):
    game.edit(tricks=[{"name": "leave no trace"}])
    assert [trick["cost"] for trick in game.action(game.roll("10"))["throw"]["tricks"]] == [1, 1, 1]


@pytest.mark.parametrize(
    ("fields", "counters"), [({}, ["Injuries", "Favours owed"]), ({"injury_counter": False}, ["Favours owed"])]
)
def test_a_ready_made_character_has_an_injuries_counter_unless_it_is_declined(game, fields, counters):
    pell = game.ana("character.adopt", ready_made="pell", **fields)["character"]
    assert [each["name"] for each in game.ana.document(f"character:{pell}")["counters"]] == counters
