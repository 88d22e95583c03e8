"""From hits, terms and choices to an outcome, at each boundary."""

import pytest

from roundtale_rules import Refused
from roundtale_rules.storypath.actions.action import Action, Complication, Opposition, Pair, Spending, Tally, Throw
from roundtale_rules.storypath.actions.tally import (
    advantage_gap,
    compute_tally,
    limited_enhancement,
    momentum_limit,
    shortfall,
    unplaced,
)
from roundtale_rules.storypath.sheets.traits import Enhancement, Trick

TRICKS = (Trick(name="Trip", cost=2, most=3),)


def roll(hits, difficulty, *ratings, gear=(), gap=None, rescue_without_hit=True, **fields):
    limits = {"source_limit": 3, "total_limit": 5, "rescue_without_hit": rescue_without_hit}
    return Action(
        **{"id": "a", "character": "c", "name": "Vera", "seat": "s", "spends": True, "earns": True} | fields,
        pair=Pair(),
        reading="",
        difficulty=difficulty,
        complications=tuple(Complication(rating=rating) for rating in ratings),
        bonuses=tuple(Enhancement(name=name, value=value) for name, value in gear),
        opposition=None if gap is None else Opposition(name="Ogre", contest="against", arena="power", gap=gap),
        throw=Throw(hits=hits, tricks=TRICKS, **limits),
    )


def tallied(action, disaster=False, **choices):
    return compute_tally(action, Spending(**{"tricks": (0,)} | choices), **{"disaster": True} if disaster else {})


@pytest.mark.parametrize(
    ("gear", "counts", "room"),
    [
        ([], 0, 3),
        ([("a", 4)], 3, 2),
        ([("a", 1), ("A", 1)], 2, 3),
        ([("a", 2), ("A", 2)], 3, 2),
        ([("a", 3), ("b", 3)], 5, 0),
    ],
)
def test_sources_of_one_name_are_one_source_and_momentum_gets_the_room_that_is_left(gear, counts, room):
    action = roll(1, 1, gear=gear)
    assert (limited_enhancement(action), momentum_limit(action)) == (counts, room)


def test_there_is_no_room_for_momentum_without_a_hit_or_the_right_to_spend():
    assert [momentum_limit(action) for action in (roll(0, 1), roll(1, 1, spends=False))] == [0, 0]


def test_the_shortfall_counts_enhancement_only_after_a_hit():
    assert shortfall(roll(1, 9, gear=[("a", 2)], advantage=4)) == 2
    assert [shortfall(roll(0, difficulty, gear=[("a", 2)])) for difficulty in (0, 3)] == [1, 3]
    assert shortfall(roll(2, 0)) == -2


def test_without_an_opponent_there_is_no_gap_and_new_terms_take_back_only_what_was_placed():
    assert advantage_gap(roll(1, 1)) == 0
    assert unplaced(Spending(momentum=1, buy_off=(0,), tricks=(2, 1), bolster=1)) == Spending(momentum=1, tricks=(0, 0))


@pytest.mark.parametrize(
    ("action", "choices", "outcome", "numbers"),
    [
        (roll(2, 2), {}, "success", {"total": 2, "paid": 2}),
        (roll(0, 0, gear=[("a", 2)]), {}, "failure", {"gain": 1}),
        (roll(1, 3, gear=[("a", 1)]), {}, "failure", {"enhancement": 1, "total": 2, "paid": 2, "gain": 1}),
        (roll(0, 1, earns=False), {}, "failure", {}),
        (roll(0, 1, 1), {"disaster": True}, "disaster", {"gain": 2}),
        (roll(1, 2, advantage=2), {"momentum": 3}, "success", {"enhancement": 5, "total": 6, "paid": 2, "spare": 4}),
        (roll(2, None, gear=[("a", 1)]), {}, "counted", {"enhancement": 1, "total": 3}),
        (
            roll(1, 3, gear=[("a", 1)]),
            {"rescue": True},
            "success",
            {"enhancement": 1, "total": 2, "paid": 3, "spare": 1},
        ),
        (roll(0, 1), {"rescue": True}, "success", {"paid": 1}),
        (roll(4, 1, 1, 2), {"buy_off": (1,)}, "consequence", {"total": 4, "paid": 1, "spare": 1}),
        (roll(4, 1, 1, 2), {"buy_off": (0, 1)}, "extraordinary", {"total": 4, "paid": 1}),
        (roll(5, 1), {"tricks": (2,), "bolster": 1}, "success", {"total": 5, "paid": 1, "spare": 1, "gain": 1}),
        (roll(4, 1), {"tricks": (3,)}, "success", {"total": 4, "paid": 1}),
        (roll(0, 1, 1, gap=3), {}, "phenomenal", {}),
        (roll(0, 1, gap=-3), {}, "failure", {}),
        (roll(0, 1, gap=-2), {}, "failure", {"gain": 1}),
    ],
)
def test_a_roll_comes_to(action, choices, outcome, numbers):
    assert tallied(action, **choices) == Tally(outcome=outcome, **numbers)


@pytest.mark.parametrize(
    ("action", "choices", "code"),
    [
        (roll(2, 2), {"rescue": True}, "wrong_phase"),
        (roll(0, None), {"rescue": True}, "wrong_phase"),
        (roll(0, 1, gap=-3), {"rescue": True}, "wrong_phase"),
        (roll(0, 1, spends=False), {"rescue": True}, "forbidden"),
        (roll(0, 1, rescue_without_hit=False), {"rescue": True}, "house_rule"),
        (roll(1, 2), {"rescue": True, "momentum": 1}, "wrong_phase"),
        (roll(1, 3, gear=[("a", 1)]), {"rescue": True, "bolster": 1}, "forbidden"),
        (roll(0, 1), {"momentum": 1}, "wrong_phase"),
        (roll(1, 1), {"momentum": 4}, "out_of_range"),
        (roll(1, 1, spends=False), {"momentum": 1}, "forbidden"),
        (roll(1, 1, 1), {"disaster": True}, "wrong_phase"),
        (roll(0, 1), {"disaster": True}, "wrong_phase"),
        (roll(0, 1, 1, gap=-3), {"disaster": True}, "wrong_phase"),
        (roll(0, 1, 1, gap=3), {"buy_off": (0,)}, "already_done"),
        (roll(2, 1, 2), {"buy_off": (0,)}, "out_of_range"),
        (roll(9, 1, 1), {"buy_off": (1,)}, "not_found"),
        (roll(9, 1), {"tricks": (0, 0)}, "not_found"),
        (roll(9, 1), {"tricks": (1,)}, "out_of_range"),
        (roll(9, 1), {"tricks": (4,)}, "out_of_range"),
        (roll(9, 1, earns=False), {"bolster": 1}, "forbidden"),
        (roll(9, None), {"bolster": 1}, "forbidden"),
    ],
)
def test_a_choice_that_the_rules_do_not_allow_is_refused(action, choices, code):
    with pytest.raises(Refused) as refusal:
        tallied(action, **choices)
    assert refusal.value.code == code
    assert refusal.value.message.endswith(".")
