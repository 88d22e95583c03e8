"""A table at each of its limits can be restored, and a backup edited past them cannot."""

import random

import pytest
from msgspec import json

from roundtale_rules import LocalTable, RandomDice, Refused
from roundtale_rules.core import Room
from roundtale_rules.edge import EDGE
from roundtale_rules.edge.limits import MOST_CHARACTERS, MOST_DICE, MOST_TAG_DICE
from roundtale_rules.files.backup import decide_restore, documents_to_back_up
from roundtale_rules.files.backup_lines import BackupLineReader
from support.edgetable import CHARACTER_DICE, SHEET, EdgeTable

DICE = RandomDice(random.Random(0))


def assert_restores(table):
    documents, lines = documents_to_back_up(table._room), BackupLineReader(EDGE, DICE)
    room = Room(EDGE, "new", [lines.document(json.encode(each)) for each in documents])
    decide_restore(room, "hash", DICE, table.now)
    assert documents_to_back_up(room) == documents


class FullTable(LocalTable):
    """As many characters as a table holds, without `PlayTable`'s checks, which would take minutes."""

    def __init__(self):
        super().__init__("edge", DICE)
        self.ids = [self.create() for _ in range(MOST_CHARACTERS)]

    def __call__(self, type, **fields):
        return self.command(self.gm, type, **fields)

    def create(self):
        return self("character.create", name="Mo", **SHEET)["character"]


def test_the_hands_of_retired_characters_count_towards_a_full_challenge():
    table = FullTable()
    challenge = table("challenge.open")["challenge"]
    table("character.retire", character=table.ids[0])
    latecomer = table.create()
    assert "challenge.join" not in [offer["type"] for offer in table.offers(table.gm)]
    with pytest.raises(Refused, match="Join the next one"):
        table("challenge.join", challenge=challenge, hand=latecomer)
    assert_restores(table)


def test_the_archive_brings_nobody_back_to_a_full_table():
    table = FullTable()
    table("character.retire", character=table.ids[0])
    table.create()
    [archived] = [entry for entry in table.entries(table.gm) if entry["kind"] == "archived"]
    with pytest.raises(Refused) as refusal:
        table("archive.restore", entry=archived["id"])
    assert refusal.value.code == "room_full"


def test_a_challenge_with_over_a_thousand_narrations_open_to_a_veto_restores():
    table = FullTable()
    givers, receiver = table.ids[:34], table.ids[-1]
    table("character.assign", character=receiver, seat=table.join("Ana"))
    on = {"challenge": table("challenge.open", characters=givers)["challenge"]}
    table("hand.sit_out", **on, hand="gm")
    sixes = MOST_DICE - 1
    for id in givers:
        table("tag.set", character=id, count=MOST_TAG_DICE)
        table("hand.roll", **on, hand=id, attributes=[*CHARACTER_DICE], tag_dice=MOST_TAG_DICE, faces=[6] * sixes)
    table("order.choose", **on, goes="first")
    order = table.documents()["challenge"]["phase"]["order"]
    for die in range(sixes):
        for id in order:
            table("die.spend", **on, hand=id, die=die, use="give", target=receiver)
    assert sum(len(hand["vetoable"]) for hand in table.documents()["challenge"]["hands"]) > 1_000
    assert_restores(table)


def test_the_largest_hoard_of_tag_dice_restores():
    table = EdgeTable("Ana", approve_tags=True)
    ana = {"character": table.ids["Ana"]}
    for _ in range(MOST_TAG_DICE):
        table["Ana"]("tag.claim", **ana)
    table.host("tag.set", **ana, count=MOST_TAG_DICE)
    table.open("Ana")
    table.roll("Ana", "5 " * MOST_TAG_DICE, tag_dice=MOST_TAG_DICE)
    table.host("tag.set", **ana, count=MOST_TAG_DICE)
    for _ in range(MOST_TAG_DICE):
        table.host("tag.answer", **ana, accept=True)
    table.host("challenge.abandon", challenge=table.id)
    assert table.tag_dice("Ana") == 3 * MOST_TAG_DICE
    assert_restores(table)


@pytest.mark.parametrize(("field", "longest"), [("name", 60), ("style", 60), ("goal", 200), ("tag", 200)])
def test_letters_that_unicode_would_split_do_not_take_a_sheet_past_its_limits(field, longest):
    table = EdgeTable()
    table.host("character.create", **{"name": "Mo", **SHEET, field: "\N{DEVANAGARI LETTER QA}" * longest})
    assert_restores(table)


@pytest.mark.parametrize(("attribute", "dice"), [("genre", 10**9), ("purpose", 0), ("style", 2)])
def test_a_backup_cannot_give_the_setting_dice_that_play_could_not(attribute, dice):
    setting = EdgeTable().public.document("edge_setting") | {attribute: {"phrase": "", "dice": dice}}
    with pytest.raises(Refused):
        BackupLineReader(EDGE, DICE).document(json.encode(setting))
