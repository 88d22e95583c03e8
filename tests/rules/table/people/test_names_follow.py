"""What is renamed or put away changes in every document that copies it."""

import pytest
from msgspec import json

from support.edgetable import EdgeTable
from support.playtable import PlayTable


class Fight:
    """Ana's Vera has the turn. Then come an Ogre, an Extra, and Ben's seat."""

    def __init__(self):
        self.table = PlayTable("storypath")
        self.gm, self.ana, self.ben = self.table.host, self.table.seat("Ana"), self.table.seat("Ben")
        self.vera = self.ana("character.create", name="Vera")["character"]
        self.ogre = self.gm("character.create", kind="quick", name="Ogre")["character"]
        self.rats = self.gm("card.play", kind="extra", title="Rats")["card"]
        self.gm("turn.add", subjects=[self.vera, self.ogre, self.rats, self.ben.seat])
        self.gm("turn.give", turn=self.gm.document("turn_list")["turns"][0]["id"])

    @property
    def speakers(self):
        spotlight = self.table.public.document("spotlight")
        return [spotlight["name"], *(speaker["name"] for speaker in spotlight["upcoming"])]

    @property
    def turns(self):
        return [turn["name"] for turn in self.table.public.document("turn_list")["turns"]]

    @property
    def handoffs(self):
        return [entry["name"] for entry in self.table.public.entries("handoff")]


@pytest.fixture
def fight():
    return Fight()


def documents_as_json(player):
    return json.encode(player.table.documents(player.seat)).decode()


def test_a_new_name_reaches_the_spotlight_and_the_turn_list_with_no_handoff(fight):
    fight.ana("character.edit", character=fight.vera, name="Vesna")
    fight.gm("character.edit", character=fight.ogre, name="Troll")
    fight.gm("card.edit", card=fight.rats, title="Mice")
    fight.ben("seat.rename", name="Bo")
    assert fight.speakers == fight.turns == ["Vesna", "Troll", "Mice", "Bo"]
    assert fight.handoffs == ["Vera"]


def test_whoever_is_put_away_leaves_the_turns_until_that_is_undone(fight):
    fight.gm("card.retire", card=fight.rats)
    assert fight.speakers == fight.turns == ["Vera", "Ogre", "Ben"]
    fight.ana("character.retire", character=fight.vera)
    assert fight.speakers == fight.turns == ["Ogre", "Ben"]
    assert fight.handoffs == ["Vera", "Ogre"]
    fight.ana.undo()
    fight.gm.undo()
    assert fight.speakers == fight.turns == ["Vera", "Ogre", "Rats", "Ben"]


def test_removing_the_last_of_a_round_during_their_turn_starts_the_next_with_one_handoff(fight):
    fight.gm("turn.give", turn=fight.gm.document("turn_list")["turns"][3]["id"])
    fight.gm("seat.remove", seat=fight.ben.seat)
    assert (fight.handoffs, fight.gm.document("turn_list")["round"]) == (["Vera", "Ben", "Vera"], 2)


def test_the_turn_follows_a_character_to_another_seat(fight):
    fight.gm("character.assign", character=fight.vera, seat=fight.ben.seat)
    assert fight.gm.document("spotlight")["seat"] == fight.ben.seat


def test_a_spotlight_passed_by_hand_follows_its_holder_and_stays_when_the_turn_moves(fight):
    fight.gm("spotlight.pass", seat=fight.gm.seat)
    fight.gm("seat.rename", name="Gemma")
    fight.ana("character.retire", character=fight.vera)
    assert (fight.speakers, fight.turns) == (["Gemma"], ["Ogre", "Rats", "Ben"])
    fight.gm("turn.clear")
    bram = fight.ben("character.create", name="Bram")["character"]
    fight.gm("spotlight.pass", seat=fight.ben.seat)
    fight.ben("character.retire", character=bram)
    assert fight.speakers == [None]


def test_an_undo_does_not_bring_back_an_old_name(fight):
    fight.ana("turn.finish", **fight.ana.offers("turn.finish")[0]["args"])
    fight.ben("seat.rename", name="Bo")
    fight.ana.undo()
    assert fight.speakers == fight.turns == ["Vera", "Ogre", "Rats", "Bo"]


def test_the_new_name_of_a_character_who_was_hidden_again_reaches_no_player(fight):
    fight.gm("action.call", characters=[fight.ogre])
    fight.gm("action.call", characters=[fight.vera], attribute="might", against={"opponent": fight.ogre})
    fight.gm("character.edit", character=fight.ogre, hidden=True)
    fight.table.plant("Dragon", fight.gm)
    fight.gm("character.edit", character=fight.ogre, name="Dragon")
    assert fight.turns[1] == "Ogre"


def test_rolls_questions_and_requests_follow_new_names(fight):
    gm, ana = fight.gm, fight.ana
    failed = gm("action.call", characters=[fight.vera], attribute="might")["action"]
    ana("action.roll", action=failed, dice=[1])
    ana("fact.propose", text="The door is open")
    against = {"opponent": fight.ogre, "contest": "opposed", "resist": {}}
    gm("action.call", characters=[fight.vera], attribute="might", against=against)
    assert [len(gm.documents(type)) for type in ("twist", "momentum_request", "action")] == [1, 1, 2]
    ana("character.edit", character=fight.vera, name="Vesna")
    ana("seat.rename", name="Annie")
    gm("character.edit", character=fight.ogre, name="Troll", pools=[{"name": "Club", "dice": 5}])
    assert [old for old in ("Vera", "Ogre", '"Action"') if old in documents_as_json(gm)] == []
    assert gm.documents("momentum_request")[0]["name"] == "Annie"


def test_the_gms_hand_in_a_challenge_follows_their_name():
    table = EdgeTable("Ana")
    table.deal(Ana="2", GM="5")
    table.host("seat.rename", name="Morgan")
    assert (table.hand("GM")["name"], table.public.document("spotlight")["name"]) == ("Morgan", "Morgan")
