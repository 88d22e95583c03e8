"""Cancelling 1s with 6s, and a preview of what that does to the order."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from roundtale_rules.core import (
    Documents,
    Field,
    FlagField,
    NumberField,
    Offer,
    Part,
    Refused,
    RoomQuery,
    Step,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.text import Id, counted, listed
from roundtale_rules.table.people.seats import acting, actor_name

from ..announce import announce
from ..limits import MOST_DICE
from .flow import advance_phase
from .hand import GM_HAND, Hand
from .order import SpeakingOrder, has_open_tie, speaking_orders, tiers
from .state import CancellingPhase, Challenge, ChallengeCommand, awaited_seats, in_phase, live_challenge

_HINT = "Cancelling spares you telling a failure, but costs a 6 and its success."


class LockHand(ChallengeCommand, frozen=True, kw_only=True, tag="hand.lock"):
    """Cancels as many 1s as `pairs`, each with a 6, and locks the hand. The Style 6 goes last, or `style_first`."""

    hand: Id
    pairs: Annotated[int, Meta(ge=0, le=MOST_DICE)] = 0
    style_first: bool = False

    def apply(self, step: Step) -> None:
        challenge = self.live(step)
        challenge.require_phase(CancellingPhase)
        hand = challenge.hand_of(step.actor, self.hand)
        if hand.state != "rolled":
            raise Refused("already_done", f"{hand.name}'s hand is locked.")
        if self.pairs > hand.pairs:
            raise Refused("out_of_range", f"{hand.name} holds only {counted(hand.pairs, 'pair')} of a 6 and a 1.")
        locked = hand.locked(self.pairs, self.style_first)
        name, failures = acting(step, hand.name, hand.seat), counted(self.pairs, "failure")
        if self.pairs:
            announce(step, f"{name} cancels {failures}: {locked.tally}.")
        else:
            announce(step, f"{name} keeps every die: {locked.tally}.")
        advance_phase(step, challenge.with_hands([locked]))


class LockAllHands(ChallengeCommand, frozen=True, kw_only=True, tag="challenge.lock"):
    """The GM locks every hand as it stands, to move on."""

    def apply(self, step: Step) -> None:
        step.must_be_gm("lock every hand")
        challenge = self.live(step)
        challenge.require_phase(CancellingPhase)
        hands = [hand.locked() for hand in challenge.hands if hand.state == "rolled"]
        announce(step, f"{actor_name(step)} locked the dice of {listed(hand.name for hand in hands)} as they fell.")
        advance_phase(step, challenge.with_hands(hands))


class CancelOutlook(Struct, frozen=True):
    """What cancelling as many 1s as `pairs` would do, if every other hand stayed as it is."""

    pairs: int
    tally: str
    leaders: tuple[str, ...]
    """Who would choose first or last. More than one is a tie."""
    orders: tuple[SpeakingOrder, ...]
    certain: bool
    """False if a tie, still to be broken, could change the orders."""


class CancelPreview(Struct, frozen=True):
    outlooks: list[CancelOutlook]


class PreviewCancelling(RoomQuery, frozen=True, kw_only=True, tag="hand.preview"):
    """Each number of 1s that a hand could cancel, with what it would do to the order and to who concludes."""

    challenge: Id
    hand: Id

    def answer(self, room: Documents, viewer: Viewer) -> CancelPreview:
        challenge = live_challenge(room, self.challenge)
        hand = challenge.hand(self.hand)
        most = hand.pairs if hand.state == "rolled" else 0
        return CancelPreview([_outlook(challenge, hand, pairs) for pairs in range(most + 1)])


def _outlook(challenge: Challenge, hand: Hand, pairs: int) -> CancelOutlook:
    locked = hand.locked(pairs)
    challenge = challenge.with_hands([locked])
    ranks = tiers(challenge.hands, challenge.gm_breaks_ties)
    leaders = [] if not ranks else ranks[0] if has_open_tie(ranks[0]) else ranks[0][:1]
    orders = speaking_orders([each for tier in ranks for each in tier], challenge.hand(GM_HAND))
    return CancelOutlook(
        pairs, locked.tally, tuple(each.id for each in leaders), orders, not any(map(has_open_tie, ranks))
    )


def _lock_fields(hand: Hand) -> dict[str, Field]:
    fields: dict[str, Field] = {"pairs": NumberField(0, hand.pairs)}
    # Which 6 goes first matters only between the Style die and another.
    if len({hand.dice[place].style for place in hand.showing(6)}) > 1:
        fields["style_first"] = FlagField()
    return fields


@offering(Challenge, only_while=in_phase(CancellingPhase), players=awaited_seats)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    challenge = room.one(Challenge)
    for hand in challenge.hands:
        if hand.state == "rolled" and actor.acts_for(hand.seat):
            fields, urgent = _lock_fields(hand), hand.seat == actor.seat
            yield LockHand.offer(
                "Cancel 1s or keep them", fields, urgent=urgent, hint=_HINT, challenge=challenge.id, hand=hand.id
            )
    if actor.gm:
        yield LockAllHands.offer("Lock all hands", challenge=challenge.id)


CANCELLING = Part(LockHand, LockAllHands, PreviewCancelling, _offers, FieldWords({"pairs": "The number of pairs"}))
