"""Whatever play can make of a room, a backup can restore."""

import random

import pytest
from msgspec import Raw, json

from roundtale_rules import LocalTable, RandomDice, Refused
from roundtale_rules.common import TABLE
from roundtale_rules.core import Game, Item, Part, Room
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.files.backup import decide_restore, documents_to_back_up
from roundtale_rules.files.backup_lines import BackupLineReader
from roundtale_rules.games import GAMES
from roundtale_rules.table.people.authorship import MOST_AUTHORSHIPS
from roundtale_rules.table.people.seats import Seat
from roundtale_rules.table.prep.handouts import Handout
from roundtale_rules.table.story.archive import Archived
from support.playtable import CHRISTMAS_NOON, PlayTable, filled
from support.references import undeclared_references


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
    lines = BackupLineReader(GAMES[game], dice)
    for number in range(300):
        move(table, chance)
        assert undeclared_references(table._room) == set()
        if number % 10 == 0:
            documents = documents_to_back_up(table._room)
            room = Room(GAMES[game], "new", [lines.document(json.encode(each)) for each in documents])
            decide_restore(room, "hash", dice, table.now)
            assert documents_to_back_up(room) == documents
    entries = list(table._room.entries.values())
    assert [lines.entry(json.encode(entry)) for entry in entries] == entries


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_document_type_declares_its_limit_and_whether_it_is_backed_up(game):
    assert set(game.documents.types) == set(game.specs)
    assert [
        spec.tag for spec in game.specs.values() if spec.backed_up and issubclass(spec.kind, Item) and not spec.most
    ] == []
    assert sum(spec.most for spec in game.specs.values() if spec.retiring) <= MOST_AUTHORSHIPS


def test_an_undeclared_reference_is_noticed(monkeypatch):
    table = PlayTable("free")
    table.seat("Ana")("handout.write", title="Mine")
    monkeypatch.setattr(table.room.game.specs[Handout], "refers_to", {})
    assert undeclared_references(table.room) == {"handout.author names a seat"}


def test_a_type_can_declare_texts_longer_than_prose():
    class Page(Item, frozen=True, kw_only=True, tag="page"):
        text: str

    game = Game("binder", "Binder", TABLE, Part(Page, DocumentSpec(Page, backed_up=True, most=9, longest=200_000)))
    lines, page = BackupLineReader(game, None), Page(id="a", text="龍" * 200_000)
    archived = Archived(id=1, text="Put away", name="A page", document=Raw(json.encode(page)))
    assert (lines.document(json.encode(page)), lines.entry(json.encode(archived))) == (page, archived)
    with pytest.raises(Refused, match="200000 characters"):
        lines.document(json.encode(Page(id="a", text="龍" * 200_001)))


def test_a_sheet_with_one_skill_in_two_spellings_is_restored_as_it_was():
    gm = PlayTable("storypath").host
    gm("character.create", name="Vera", skills={"Close Combat": 2, "Close-Combat": 3})
    [sheet] = gm.documents("character")
    assert BackupLineReader(gm.table.room.game, gm.table.script).document(json.encode(sheet)).skills == sheet["skills"]
