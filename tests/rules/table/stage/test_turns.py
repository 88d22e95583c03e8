import pytest

from roundtale_rules.core import Change
from roundtale_rules.table.stage.spotlight import Spotlight
from roundtale_rules.table.stage.turns import MOST_TURNS


@pytest.fixture
def turns(gm, ann, ben, ferryman):
    gm("turn.add", subjects=[ann.seat, ferryman, ben.seat], name="Rats")
    ids = [turn["id"] for turn in gm.document("turn_list")["turns"]]
    gm("turn.give", turn=ids[0])
    return ids


def finish(player):
    [offer] = player.offers("turn.finish")
    player("turn.finish", **offer["args"])


def order(table):
    spotlight = table.public.document("spotlight")
    return [spotlight["name"], *(speaker["name"] for speaker in spotlight["upcoming"])]


def test_turns_go_round_and_each_is_a_handoff(table, gm, ann, ben, turns):
    assert order(table) == ["Ann", "The ferryman", "Ben", "Rats"]
    assert table.public.document("spotlight")["led_by"] is None
    for player in (ann, gm, ben, gm):
        finish(player)
    handoffs = [(entry["name"], entry["to"]) for entry in table.public.entries("handoff")]
    assert handoffs[1:] == [("The ferryman", gm.seat), ("Ben", ben.seat), ("Rats", gm.seat), ("Ann", ann.seat)]
    assert table.public.document("turn_list")["round"] == 2


def test_a_late_tap_or_another_player_ends_nobodys_turn(gm, ann, ben, turns):
    assert ben.refused("turn.finish", turn=turns[0], round=1).code == "not_your_turn"
    assert ben.refused("turn.give", turn=turns[2]).code == "forbidden"
    finish(ann)
    assert gm.refused("turn.finish", turn=turns[0], round=1).code == "too_late"


def test_a_player_takes_back_the_end_of_their_turn(table, ann, turns):
    finish(ann)
    ann.undo()
    assert order(table)[0] == "Ann"
    assert table.public.document("turn_list")["current"] == turns[0]


def test_rearranging_changes_the_order_to_come_and_removing_the_current_turn_moves_on(table, gm, turns):
    gm("turn.move", turn=turns[3], place=1)
    assert order(table) == ["Ann", "Rats", "The ferryman", "Ben"]
    gm("turn.remove", turn=turns[0])
    assert order(table) == ["Rats", "The ferryman", "Ben"]
    gm("turn.clear")
    assert order(table) == [None]


def test_those_who_have_left_are_skipped(table, gm, ann, ben, ferryman, turns):
    gm("card.retire", card=ferryman)
    gm("seat.remove", seat=ben.seat)
    assert order(table) == ["Ann", "Rats"]
    gm("seat.remove", seat=ann.seat)
    finish(gm)
    assert order(table) == ["Rats"]


@pytest.mark.parametrize("stored", ['"leader": "challenge"', '"led_by": "the challenge"'], ids=["today", "1.0.0"])
def test_the_list_waits_while_a_game_leads_the_spotlight(table, gm, ann, turns, stored):
    led = table.room.game.read_document(f'{{"type": "spotlight", {stored}}}')
    table._apply(Change({"spotlight": led}, [], [], table.room.clock, {}))
    assert ann.refused("turn.finish", turn=turns[0], round=1).code == "wrong_phase"
    assert gm.refused("turn.give", turn=turns[1]).code == "wrong_phase"
    assert gm.refused("spotlight.pass", seat=ann.seat).message == "For now the challenge decides who speaks."
    gm("turn.clear")
    assert table.room.one(Spotlight) == led


def test_a_nearly_full_list_still_offers_everyone(gm, ann, ben):
    for _ in range(MOST_TURNS - 1):
        gm("turn.add", name="A cultist")
    field = gm.offers("turn.add")[0]["fields"]["subjects"]
    assert (field["options"], field["max"]) == ([gm.seat, ann.seat, ben.seat], 1)
