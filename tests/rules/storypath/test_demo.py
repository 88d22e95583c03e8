import random

import pytest

from roundtale_rules import LocalTable, RandomDice
from roundtale_rules.storypath import STORYPATH
from support.playtable import LONGEST_CAPTION, PlayTable, play_demo


class LoadedDice(RandomDice):
    def __init__(self, face):
        super().__init__(random.Random(0))
        self.face = face

    def roll(self, sides):
        return self.face


def check_demo(table):
    captions = play_demo(table, STORYPATH.demo)
    entries = table.entries()
    kinds = [entry["kind"] for entry in entries]
    changes = [entry["change"] for entry in entries if entry["kind"] == "momentum"][1:]
    attacks = [entry for entry in entries if entry["kind"] == "outcome" and entry["blow"]]
    assert kinds.count("outcome") - len(attacks) == 4
    assert 2 <= len(attacks) <= 4
    assert kinds.count("injury") == sum(bool(attack["blow"]["damage"]) for attack in attacks)
    assert kinds.count("handoff") >= 8 + len(attacks)
    assert max(map(len, captions)) <= LONGEST_CAPTION
    assert min(changes) < 0 < max(changes)
    sheets = [each for key, each in table.documents(table.gm).items() if key.startswith("character:")]
    assert sheets
    assert "Injuries" not in [counter["name"] for sheet in sheets for counter in sheet["counters"]]
    assert not [key for key in table.documents(table.gm) if key.startswith(("action:", "twist:")) or key == "fight"]


def test_the_demo_passes_every_check_of_the_table():
    for seed in range(5):
        check_demo(PlayTable("storypath", seed))


def test_the_demo_plays_through_with_many_seeds():
    for seed in range(20):
        check_demo(LocalTable("storypath", RandomDice(random.Random(seed))))


@pytest.mark.parametrize("face", [1, 8, 10])
def test_the_demo_plays_through_with_the_worst_and_best_dice(face):
    check_demo(LocalTable("storypath", LoadedDice(face)))
