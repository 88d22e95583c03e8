from fractions import Fraction

import icepool
import pytest


@pytest.mark.parametrize("double_nines", [False, True])
def test_the_odds_equal_icepool_exactly_for_pools_of_0_to_20(game, double_nines):
    die = icepool.Die([0] * 7 + [1, 2 if double_nines else 1, 2])
    for dice in range(21):
        for enhancement in 0, 2:
            total = (dice @ die).map(lambda hits, more=enhancement: hits and hits + more)
            for difficulty in range(1, 2 * dice + 4):
                odds = game.ana.ask(
                    "pool.odds", dice=dice, double_nines=double_nines, enhancement=enhancement, difficulty=difficulty
                )
                assert Fraction(odds["exact"]) == total.probability(">=", difficulty)
            assert odds["hits"] == [float(total.probability(hits)) for hits in range(total.max_outcome() + 1)]


@pytest.mark.parametrize(
    ("dice", "double_nines", "chances"),
    [(3, False, [65.7, 36.3, 13.2]), (6, False, [88.2351, 68.0667, 43.5765]), (6, True, [88.2351, 78.1509, 54.381])],
)
def test_the_worked_chances(game, dice, double_nines, chances):
    answers = [game.ana.ask("pool.odds", dice=dice, double_nines=double_nines, difficulty=at) for at in (1, 2, 3)]
    assert [round(100 * answer["chance"], 4) for answer in answers] == chances


def test_the_odds_of_a_call_count_its_enhancement_and_complications(game):
    game.edit(skills={"Larceny": 2}, enhancements=[{"name": "Picks", "skill": "Larceny"}])
    action = game.call(3, 1)
    odds = game.ana.ask("action.odds", action=action)
    assert (odds["dice"], odds["enhancements"], odds["chance"], odds["clean"]) == (3, ["Picks"], 0.363, 0.132)
    assert game.ana.ask("action.odds", action=action, enhancements=[])["chance"] == 0.132
