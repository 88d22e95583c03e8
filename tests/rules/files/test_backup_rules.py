"""Whatever play can make of a room, a backup can restore."""

import random

import pytest
from msgspec import json

from roundtale_rules import LocalTable, RandomDice
from roundtale_rules.core import Document, Room
from roundtale_rules.games import GAMES
from roundtale_rules.table.backup import documents_to_back_up, reopening
from roundtale_rules.table.backup_lines import Lines
from roundtale_rules.table.seats import Seat
from support.playtable import CHRISTMAS_NOON, PlayTable, filled


def move(table, chance):
    """Any offer, with its texts as long as they may be."""
    seats = [seat.id for seat in table._room.all(Seat)]
    offers = [(seat, offer) for seat in seats for offer in table.offers(seat) if offer["type"] != "seat.remove"]
    [(seat, offer)] = chance.choices(offers, [40 if offer["urgent"] else 1 for _, offer in offers])
    if (fields := filled(offer, chance)) is not None:
        for name, field in offer["fields"].items():
            if field["kind"] == "text":
                fields[name] = f"{chance.random()}".ljust(field["max"], "w")[-field["max"] :]
        table.command(seat, offer["type"], **fields)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_every_state_of_a_random_game_restores_as_it_was(game, seed):
    chance = random.Random(seed)
    dice = RandomDice(chance)
    table = LocalTable(game, dice, now=CHRISTMAS_NOON)
    table.join("Ana"), table.join("Ben")
    lines = Lines(GAMES[game], dice)
    for number in range(300):
        move(table, chance)
        if number % 10 == 0:
            documents = documents_to_back_up(table._room)
            room = Room(GAMES[game], "new", [lines.document(json.encode(each)) for each in documents])
            reopening(room, "hash", dice, table.now)
            assert documents_to_back_up(room) == documents
    entries = list(table._room.entries.values())
    assert [lines.entry(json.encode(entry)) for entry in entries] == entries


def test_a_document_that_nobody_sees_is_either_marked_for_backups_or_known_to_be_left_out():
    left_out = {
        kind.__struct_config__.tag
        for game in GAMES.values()
        for kind in game.documents.types
        if kind.seen_by is Document.seen_by and not (kind in game.bounds and game.bounds[kind].unseen)
    }
    assert left_out == {"credential", "past_step"}


def test_a_sheet_with_one_skill_in_two_spellings_is_restored_as_it_was():
    gm = PlayTable("storypath").host
    gm("character.create", name="Vera", skills={"Close Combat": 2, "Close-Combat": 3})
    [sheet] = gm.documents("character")
    assert Lines(gm.table.room.game, gm.table.script).document(json.encode(sheet)).skills == sheet["skills"]
