"""Seeded random fights. The table itself checks views, secrets and that every offer is accepted."""

import random
from collections import Counter

import pytest
from msgspec import json

from roundtale_rules.core import Room
from support.fighting import Brawl, unaccounted_harm
from support.playtable import filled, plain

UNDOING = ("step.undo", "step.void", "step.redo")
FIGHTING = ("fight.attack", "fight.pass", "fight.initiative", "action.commit", "action.place")
OTHERS = ("fight.", "status.", "harm.mark", "adversary.duplicate", "action.void", "character.retire")


def restart(table):
    """Replaces the room with one that is read from its JSON, as a server's is after a restart."""
    old, game = table.room, table.room.game
    table._room = Room(game, old.name, map(game.read_document, map(json.encode, old.documents.values())), old.clock)
    table.room.entries = {id: entry and game.read_entry(json.encode(entry)) for id, entry in old.entries.items()}


def check(brawl):
    assert brawl.ana.offers("step.void") == brawl.ben.offers("step.void") == []
    documents = plain(list(brawl.table.room.documents.values()))
    assert unaccounted_harm(documents, brawl.guide.entries()) == {}
    for sheet in brawl.guide.documents("character"):
        armour, injuries, out = brawl.harm(sheet["id"])
        assert armour == min(sheet["armour"], armour + injuries)
        assert out == (injuries == sheet["injury_boxes"])
        if brawl.fight and brawl.fight["current"] == sheet["id"]:
            assert not (out or brawl.fighter(sheet["id"])["fled"])


def play(brawl, chance, done):
    seats, draw = (brawl.guide, brawl.ana, brawl.ben), chance.random()
    outcomes = [entry for entry in brawl.guide.entries("outcome") if not entry["struck"]]
    kinds = UNDOING if draw < 0.33 else OTHERS if draw < 0.42 else FIGHTING
    if draw < 0.05:
        done["restart"] += 1
        restart(brawl.table)
    elif draw < 0.13 and outcomes:
        done["outcome.void"] += 1
        brawl.guide("outcome.void", entry=chance.choice(outcomes)["id"])
    elif brawl.fight is None:
        brawl.guide("fight.start", foes=[{"template": chance.choice(["guard", "brute"])}], roll=draw < 0.8)
    elif moves := [(seat, offer) for seat in seats for offer in seat.offers() if offer["type"].startswith(kinds)]:
        seat, offer = chance.choices(moves, [6 if offer["urgent"] else 1 for _, offer in moves])[0]
        seat(offer["type"], **filled(offer, chance))
        done[offer["type"]] += 1


@pytest.mark.parametrize("seed", range(4))
def test_harm_is_the_sum_of_the_unstruck_injuries(new_game, seed):
    brawl, chance, done = Brawl(new_game(seed)), random.Random(seed), Counter()
    brawl.game.edit(armour=2)
    brawl.start()
    for _ in range(130):
        play(brawl, chance, done)
        check(brawl)
    assert {"restart", "outcome.void", "step.undo", "step.void", "fight.pass"} <= done.keys()
    assert {entry["struck"] for entry in brawl.guide.entries("injury")} == {True, False}


@pytest.mark.parametrize("seed", range(4))
def test_the_storyguide_walks_a_whole_fight_back_and_forward_again(new_game, seed):
    brawl, chance, done = Brawl(new_game(seed)), random.Random(seed), Counter()
    before, start = brawl.state(), len(brawl.guide.entries())
    brawl.guide("fight.start", foes=[{"template": "guard", "count": 2}], roll=seed > 0)
    for _ in range(40):
        play(brawl, chance, done)
    after, steps = brawl.state(), 0
    rolls = [entry["id"] for entry in brawl.guide.entries()[start:] if entry["kind"] == "roll"]
    assert done["fight.attack"]

    while brawl.state() != before:
        assert brawl.take_back()
        check(brawl)
        steps += 1
    assert [entry["id"] for entry in brawl.public.entries("roll") if entry["struck"]] == rolls
    restart(brawl.table)
    for _ in range(steps):
        brawl.redo()
        check(brawl)
    assert brawl.state() == after
