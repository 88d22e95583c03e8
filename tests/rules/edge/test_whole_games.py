"""Random whole games and the demo. `PlayTable` itself checks, at every step, that each offer is accepted."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundtale_rules.edge import EDGE
from roundtale_rules.table.people.seats import Seat
from support.edgetable import EdgeTable
from support.playtable import LONGEST_CAPTION, PlayTable, filled, fits, play_demo

OWN = {
    str(command.__struct_config__.tag)
    for command in EDGE.commands.types
    if command.__module__.startswith("roundtale_rules.edge")
}
PLAYED = OWN | {"step.undo", "character.assign", "seat.remove", "seat.promote"}
# These cut a game short, or tell nothing new the second time.
RARE = {"challenge.abandon", "seat.remove", "character.retire", "character.create", "character.adopt"}
HOUSE_RULES = ["cap_attributes", "approve_tags", "gm_breaks_ties", "dictate_for_characters"]


class RandomGame:
    def __init__(self, seed, players, house_rules):
        self.table = EdgeTable(*["Ana", "Ben", "Cy"][:players], seed=seed, **house_rules)
        self.chance = random.Random(seed)
        self.seen = []
        self.before = {}
        self.concluded = 0
        # Undo stops at a roll, so this abandoned one keeps random undos from removing the set-up.
        self.table.open("Ana")
        self.table["Ana"]("hand.roll", **self.table.pool("Ana", 1))
        self.play(self.table.gm, "challenge.abandon", {"challenge": self.table.id})

    def state(self):
        return {key: each for key, each in self.table.room.documents.items() if not key.startswith("past_step")}

    def move(self):
        seats = [seat.id for seat in self.table.room.all(Seat)]
        offers = [(seat, offer) for seat in seats for offer in self.table.offers(seat) if offer["type"] in PLAYED]
        self.seen += [(offer["type"], filled(offer, self.chance)) for _, offer in offers if offer["type"] in OWN]
        self.check_unoffered(self.chance.choice(seats), offers)
        awaited = self.awaited(offers)
        if awaited and self.chance.random() < 0.6:
            seat, offer = self.chance.choice(awaited)
        else:
            weights = [0.2 if offer["type"] in RARE else 1 + 4 * ("challenge" in offer["args"]) for _, offer in offers]
            [(seat, offer)] = self.chance.choices(offers, weights)
        self.play(seat, offer["type"], filled(offer, self.chance))

    def awaited(self, offers):
        """The moves that the table waits for. While a challenge is open there always is one."""
        if not self.table.challenge:
            return [(seat, offer) for seat, offer in offers if offer["type"] == "challenge.open"]
        waited = [(seat, offer) for seat, offer in offers if offer["urgent"] and "challenge" in offer["args"]]
        # A hand whose every attribute is struck can only sit out.
        waited = waited or [(seat, offer) for seat, offer in offers if offer["type"] == "hand.sit_out"]
        assert waited, f"nobody can move in {self.table.phase}"
        return waited

    def check_unoffered(self, seat, offers):
        """What was once offered to anyone is refused unless this seat is offered it now."""
        for type, fields in self.chance.choices(self.seen[-200:], k=12):
            if not any(fits(offer, type, fields) for holder, offer in offers if holder == seat):
                assert self.table.would_accept(seat, type, fields), f"{type} {fields} was accepted unoffered"

    def play(self, seat, type, fields):
        before, challenge, known = self.state(), self.table.challenge, set(self.table.room.documents)
        self.table.command(seat, type, **fields)
        for key in self.table.room.documents.keys() - known:
            self.before[key] = before
        if type == "step.undo":
            assert self.state() == self.before[f"past_step:{fields['step']}"]
        elif type == "seat.remove":
            # Undo does not reverse a removal, so the expected earlier states include it.
            changed = {key for key, each in before.items() if self.state().get(key) != each}
            for past in self.before.values():
                for key in changed:
                    past.pop(key, None)
                past |= {key: each for key, each in self.state().items() if key in changed}
        elif type == "challenge.conclude":
            self.check_spent_once(challenge)

    def check_spent_once(self, challenge):
        self.concluded += 1
        narrations = [
            entry for entry in self.table.public.entries("narration") if entry["challenge"] == challenge["id"]
        ]
        undone = {
            entry["revises"] for entry in self.table.public.entries("revision") if entry["text"].startswith("Undone")
        }
        for hand in challenge["hands"]:
            own = [entry for entry in narrations if (entry["character"] or "gm") == hand["id"]]
            told = Counter(die["face"] for entry in own if entry["id"] not in undone for die in entry["dice"])
            gone = ("neutral", "cancelled", "discarded")
            assert told == Counter(die["face"] for die in hand["dice"] if die["fate"] not in gone)


@settings(max_examples=30)
@given(st.integers(0, 2**32), st.integers(1, 3), st.fixed_dictionaries(dict.fromkeys(HOUSE_RULES, st.booleans())))
def test_random_games_keep_every_invariant_and_reach_conclusions(seed, players, house_rules):
    game = RandomGame(seed, players, house_rules)
    for _ in range(600):
        game.move()
        if game.concluded == 2:
            return
    pytest.fail("600 moves did not conclude two challenges")


@pytest.mark.parametrize("seed", range(12))
def test_the_demo_shows_rolls_handoffs_and_a_conclusion_whatever_the_dice(seed):
    table = PlayTable("edge", seed)
    assert max(map(len, play_demo(table, EDGE.demo))) <= LONGEST_CAPTION
    kinds = Counter(entry["kind"] for entry in table.entries())
    assert (kinds["roll"], kinds["conclusion"]) == (4, 1)
    assert kinds["handoff"] >= 2
    assert all(entry["said"] for entry in table.public.entries("narration"))
