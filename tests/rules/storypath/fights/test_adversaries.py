import json
from pathlib import Path

import pytest

from roundtale_rules.storypath.fights.status_list import DEFAULT_STATUSES
from roundtale_rules.storypath.fights.templates import TEMPLATES
from support.processes import ROOT


def names(game):
    return [sheet["name"] for sheet in game.guide.documents("character") if sheet["kind"] != "full"]


@pytest.mark.parametrize(("primary", "pools"), [(6, [6, 4, 3]), (9, [9, 7, 4]), (12, [12, 10, 6])])
def test_three_pools_come_from_one_number(game, primary, pools):
    made = game.guide("adversary.create", name="Wight", primary=primary)["character"]
    assert [pool["dice"] for pool in game.guide.document(f"character:{made}")["pools"]] == pools


def test_a_call_finds_the_pool_for_its_skill(game):
    made = game.guide("adversary.create", template="duellist")["character"]
    skills = "Close Combat", "Culture", "Medicine"
    assert [game.guide.ask("action.preview", character=made, skill=skill)["dice"] for skill in skills] == [9, 7, 4]


def test_every_template_makes_a_sheet_that_an_edit_accepts_and_has_an_emblem(game):
    icons = json.loads(Path(ROOT, "client/node_modules/@iconify-json/game-icons/icons.json").read_bytes())["icons"]
    assert len(TEMPLATES) == 12
    assert {each.emblem for each in (*TEMPLATES.values(), *DEFAULT_STATUSES)} <= icons.keys()
    for template in TEMPLATES:
        made = game.guide("adversary.create", template=template)["character"]
        sheet = game.guide.document(f"character:{made}")
        game.guide("character.edit", character=made, **{field: sheet[field] for field in ("pools", "enhancements")})
        assert game.guide.document(f"character:{made}") == sheet


def test_copies_are_numbered_and_unhurt_and_skip_no_number_for_someone_hidden(game):
    first = game.guide("adversary.create", template="thug", count=2)["character"]
    game.guide("harm.mark", character=first)
    game.guide("adversary.create", template="thug", hidden=True)
    copy = game.guide("adversary.duplicate", character=first, count=2)["character"]
    assert names(game) == ["Thug 1", "Thug 2", "Thug 3", "Thug 3", "Thug 4"]
    assert (game.guide.document(f"harm:{copy}"), game.public.document(f"emblem:{copy}")["icon"]) == (
        None,
        "brass-knuckles",
    )
    assert game.guide.refused("adversary.duplicate", character=game.vera).code == "forbidden"


def test_an_encounter_is_secret_until_it_starts_and_its_fallen_are_put_away(game):
    for word in "Ambush", "Toll man", "Captain":
        game.table.plant(word, game.guide)
    captain = game.npc(name="Captain", hidden=True)
    foes = [{"template": "thug", "name": "Toll man", "count": 3}]
    encounter = game.guide("encounter.save", title="Ambush", foes=foes, characters=[captain])["encounter"]
    game.table.forget_secrets()
    game.table.plant("Ambush", game.guide)
    game.guide("fight.start", encounter=encounter)
    fighters = {each["name"]: each["character"] for each in game.public.document("fight")["fighters"]}
    assert list(fighters) == ["Vera", "Bram", "Captain", "Toll man 1", "Toll man 2", "Toll man 3"]
    for name in "Captain", "Toll man 1":
        game.guide("harm.mark", character=fighters[name], damage=9)
    game.guide("fight.flee", character=fighters["Toll man 2"])
    game.guide("fight.end")
    assert names(game) == ["Captain", "Toll man 3"]
    game.guide.undo()
    assert game.guide.document(f"harm:{fighters['Toll man 1']}")["taken_out"]
