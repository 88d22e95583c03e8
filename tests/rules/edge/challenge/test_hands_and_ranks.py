"""The arithmetic of a hand, and of who ranks and speaks where."""

import pytest
from msgspec.structs import replace

from roundtale_rules.edge.challenge.hand import Hand
from roundtale_rules.edge.challenge.order import SpeakingOrder, has_open_tie, speaking_orders, tiers


def hand(faces, id="a", attributes=("role", "style"), marked=True):
    return replace(Hand.fresh(id), attributes=attributes, roll=1).with_faces([int(face) for face in faces], marked)


def fates(hand):
    return [die.fate for die in hand.dice]


def ranks(hands, gm_breaks_ties=False):
    return ["".join(hand.id for hand in tier) for tier in tiers(hands, gm_breaks_ties)]


def test_only_1s_5s_and_6s_are_held_and_a_hand_with_nothing_to_cancel_locks_itself():
    dealt = hand("123456")
    assert fates(dealt) == ["held", "neutral", "neutral", "neutral", "held", "held"]
    assert [die.mark for die in dealt.dice] == ["failure", "neutral", "neutral", "neutral", "success", "stunning"]
    assert (dealt.successes, dealt.state, hand("15").state) == (2, "rolled", "locked")


@pytest.mark.parametrize(
    ("attributes", "marked", "style"),
    [(("style",), True, [False, False, True]), (("style",), False, [False] * 3), (("role",), True, [False] * 3)],
)
def test_the_style_die_is_the_last_if_it_was_rolled_and_marked(attributes, marked, style):
    assert [die.style for die in hand("666", attributes=attributes, marked=marked).dice] == style


def test_the_style_6_cancels_last_unless_it_is_put_first():
    dealt = hand("1166")
    assert fates(dealt.locked(1)) == ["cancelled", "held", "cancelled", "held"]
    assert fates(dealt.locked(1, style_first=True)) == ["cancelled", "held", "held", "cancelled"]
    assert [(each.state, each.successes) for each in (dealt.locked(), dealt.locked(1))] == [
        ("locked", 2),
        ("locked", 1),
    ]


def test_a_hand_that_leaves_after_rolling_can_never_roll_again():
    left, fresh = hand("162").withdrawn(), Hand.fresh("a")
    assert (left.state, fates(left)) == ("locked", ["discarded", "discarded", "neutral"])
    assert replace(fresh, attributes=("role",), tag_dice=2).withdrawn() == replace(fresh, state="out")


def test_hands_rank_by_successes_then_6s_then_fewer_1s_without_the_gm_or_the_empty_handed():
    hands = [hand("551", "a"), hand("55", "b"), hand("65", "c"), hand("555", "d"), hand("6666", "gm"), hand("2", "e")]
    assert ranks(hands) == ["d", "c", "b", "a"]
    assert ranks(hands, gm_breaks_ties=True) == ["d", "abc"]


def test_a_tie_is_settled_once_all_in_it_have_a_lot():
    a, b = hand("5", "a"), hand("5", "b")
    drawn = [replace(a, lot=2), replace(b, lot=1)]
    assert [has_open_tie(tier) for tier in ([a], [a, b], [drawn[0], b], drawn)] == [False, True, True, False]
    assert ranks(drawn) == ["ba"]


def test_the_last_of_the_fullest_hands_concludes_and_with_no_dice_the_gm():
    ranked = [hand("55", "a"), hand("51", "b")]
    assert speaking_orders(ranked, hand("5", "gm")) == (
        SpeakingOrder("first", ("a", "b", "gm"), "b"),
        SpeakingOrder("last", ("gm", "b", "a"), "a"),
    )
    assert speaking_orders([], hand("2", "gm"))[0] == SpeakingOrder("first", (), "gm")
