"""The kit and the offers agree with what the commands accept."""

import pytest
from msgspec import json

from roundtale_rules.files.sheet_file import read_sheet

# For each bound, a command at that size.
SIZED = {
    "name": lambda n: ("character.create", {"name": "x" * n}),
    "phrase": lambda n: ("character.create", {"concept": "x" * n}),
    "prose": lambda n: ("character.create", {"notes": "x" * n}),
    "effect": lambda n: ("character.create", {"arts": [{"name": "A", "text": "x" * n}]}),
    "attribute": lambda n: ("character.create", {"attributes": {"might": n}}),
    "skill": lambda n: ("character.create", {"skills": {"Pilot": n}}),
    "pool": lambda n: ("character.create", {"kind": "quick", "pools": [{"name": "A", "dice": n}]}),
    "rating": lambda n: ("action.call", {"complications": [{"rating": n}]}),
    "points": lambda n: ("character.create", {"arts": [{"name": "A", "cost": n}]}),
    "counter": lambda n: ("character.create", {"counters": [{"name": "A", "most": n}]}),
    "traits": lambda n: ("character.create", {"arts": [{"name": str(at)} for at in range(n)]}),
    "difficulty": lambda n: ("action.call", {"difficulty": n}),
    "complications": lambda n: ("action.call", {"complications": [{"rating": 1}] * n}),
    "bonuses": lambda n: ("action.call", {"bonuses": [{"name": str(at)} for at in range(n)]}),
    "bonus_dice": lambda n: ("action.call", {"bonus_dice": n}),
    "limit": lambda n: ("rules.configure", {"total_limit": n}),
}


@pytest.mark.parametrize("bound", SIZED)
def test_a_bound_is_the_last_size_that_is_accepted(game, bound):
    most = game.ana.ask("storypath.kit")["bounds"][bound]["max"]
    (type, fitting), (_, beyond) = SIZED[bound](most), SIZED[bound](most + 1)
    needed = {"character.create": {"name": "Wren"}, "action.call": {"characters": [game.vera], "attribute": "might"}}
    game.guide(type, **needed.get(type, {}) | fitting)
    assert game.guide.refused(type, **needed.get(type, {}) | beyond).code in ("too_long", "out_of_range")


def test_the_bound_on_dice_is_the_largest_pool_that_play_can_make(game):
    most = {name: bound["max"] for name, bound in game.ana.ask("storypath.kit")["bounds"].items()}
    assert most["dice"] == max(most["pool"], most["attribute"] + most["skill"]) + most["bonus_dice"]


@pytest.mark.parametrize("kind", ["full", "quick", "set_piece"])
def test_a_new_sheet_is_its_blank(game, kind):
    made = game.guide.document(f"character:{game.npc(kind)}")
    assert made | {"id": "", "name": "", "seat": None} == game.ana.ask("storypath.kit")["blanks"][kind]


def test_an_outcome_names_the_entry_that_began_its_action(game):
    game.ana("action.commit", action=game.roll("1"))
    own = game.ana("action.start", character=game.vera, attribute="might", dice=[1])
    game.ana("action.commit", action=own["action"])
    hare = game.npc(name="Hare", advantages=[{"name": "Fast", "arena": "speed", "value": 3}])
    game.ana("action.start", character=game.vera, attribute="might", against={"opponent": hare, "arena": "speed"})
    texts = {entry["id"]: entry["text"] for entry in game.public.entries()}
    assert [texts[outcome["began"]] for outcome in game.public.entries("outcome")] == [
        "Gem asks Vera for Larceny + Cunning, difficulty 1.",
        texts[own["roll"]],
        "Vera acts with Might, against Hare: Advantage decides, with no roll.",
    ]


def test_each_spend_on_offer_costs_what_it_says(game):
    game.set_pool(3)
    game.roll("8", 9)
    for label, cost in ("+1 hit", 1), ("Rescue", 1):
        [offer] = [offer for offer in game.ana.offers("action.spend") if offer["label"] == label]
        before = game.pool
        game.ana("action.spend", **offer["args"])
        assert before - game.pool == offer["cost"] == cost


def test_a_sheet_file_may_give_pools_as_dice_by_name(game):
    command, _ = read_sheet(game.table.room, b'{"name": "Ghoul", "kind": "quick", "Pools": {"Claw": "7"}}')
    assert json.decode(json.encode(command))["pools"] == [{"name": "Claw", "dice": 7}]


def test_reveal_and_void_are_offered_for_exactly_the_outcomes_that_take_them(game):
    for secret, then in (False, None), (False, "void"), (True, None), (True, "void"), (True, "reveal"):
        outcome = game.ana("action.commit", action=game.roll("1", secret=secret))["outcome"]
        if then:
            game.guide(f"outcome.{then}", entry=outcome)
    for seat in game.guide, game.ana, game.ben:
        seat.check_entry_offers()
