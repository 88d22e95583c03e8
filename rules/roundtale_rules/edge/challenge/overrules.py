"""The GM's corrections to a challenge: skipping or giving a turn, discarding dice, voiding a roll, abandoning it."""

from collections.abc import Iterator

from msgspec.structs import replace

from roundtale_rules.core import Documents, Offer, OneField, Part, Refused, Step, Viewer, nobody, offering
from roundtale_rules.core.text import EntryId, Id
from roundtale_rules.table.people.seats import actor_name

from ..announce import announce
from ..characters.character import EdgeCharacter
from ..characters.tag_dice import add_tag_dice
from .flow import advance_phase, give_turn, withdraw
from .hand import Hand
from .state import Challenge, ChallengeCommand, NarratingPhase


def _hand_with_dice(challenge: Challenge, id: str) -> Hand:
    hand = challenge.hand(id)
    if not hand.held:
        raise Refused("too_late", f"{hand.name} holds no dice.")
    return hand


class SkipHand(ChallengeCommand, frozen=True, kw_only=True, tag="hand.skip"):
    """The GM passes over the speaker, who keeps their dice for the next lap."""

    hand: Id

    def apply(self, step: Step) -> None:
        step.must_be_gm("skip a turn")
        challenge = self.live(step)
        phase, hand = challenge.require_phase(NarratingPhase), challenge.hand(self.hand)
        if hand.id != phase.hand:
            raise Refused("too_late", f"It is not {hand.name}'s turn any more.")
        following = challenge.lap_after(phase)[0]
        if following.id == hand.id:
            raise Refused("wrong_phase", f"Only {hand.name} holds dice. Tell them yourself, or discard them.")
        announce(step, f"{actor_name(step)} skipped {hand.name}'s turn.")
        give_turn(step, challenge, phase, following.id)


class GiveHandTurn(ChallengeCommand, frozen=True, kw_only=True, tag="hand.give_turn"):
    """The GM gives the turn to any hand that holds dice. The order goes on from there."""

    hand: Id

    def apply(self, step: Step) -> None:
        step.must_be_gm("say whose turn it is")
        challenge = self.live(step)
        phase, hand = challenge.require_phase(NarratingPhase), _hand_with_dice(challenge, self.hand)
        if hand.id == phase.hand:
            raise Refused("already_done", f"It is {hand.name}'s turn already.")
        announce(step, f"{actor_name(step)} gave the turn to {hand.name}.")
        give_turn(step, challenge, phase, hand.id)


class DiscardHand(ChallengeCommand, frozen=True, kw_only=True, tag="hand.discard"):
    """The GM takes a hand's remaining dice out of play untold. If they were the last, the GM concludes."""

    hand: Id

    def apply(self, step: Step) -> None:
        step.must_be_gm("discard someone's dice")
        challenge = self.live(step)
        hand = _hand_with_dice(challenge, self.hand)
        announce(step, f"{actor_name(step)} discarded {hand.name}'s dice.", part_of=challenge.began, bookkeeping=False)
        withdraw(step, challenge, hand)


def _voidable(room: Documents, challenge: Challenge) -> dict[int, Hand]:
    """The hands whose rolls can be voided, by roll entry. There are none once a die has been told."""
    if any(die.fate == "spent" for hand in challenge.hands for die in hand.dice):
        return {}
    present = (hand for hand in challenge.hands if not hand.character or room.find(EdgeCharacter, hand.id))
    return {hand.roll: hand for hand in present if hand.roll is not None}


class VoidHand(ChallengeCommand, frozen=True, kw_only=True, tag="hand.void"):
    """The GM voids a roll before any die is told. Its Tag dice return and the hand rolls anew."""

    entry: EntryId

    def apply(self, step: Step) -> None:
        step.must_be_gm("void a roll")
        challenge = self.live(step)
        hand = _voidable(step, challenge).get(self.entry)
        if hand is None:
            raise Refused("too_late", "That roll is void already, or dice have been told since. Undo those first.")
        step.strike([self.entry], f"Voided by {actor_name(step)}")
        add_tag_dice(step, hand.id, hand.tag_dice)
        advance_phase(step, challenge.with_hands([replace(Hand.fresh(hand.id), struck=hand.struck)]))


class AbandonChallenge(ChallengeCommand, frozen=True, kw_only=True, tag="challenge.abandon"):
    """The GM ends a challenge with no conclusion, refunding its Tag dice and tips."""

    def apply(self, step: Step) -> None:
        step.must_be_gm("abandon a challenge")
        challenge = self.live(step)
        refunded = [hand for hand in challenge.hands if hand.roll is not None and hand.tag_dice]
        for hand in refunded:
            add_tag_dice(step, hand.id, hand.tag_dice)
        text = f"{actor_name(step)} abandoned “{challenge.title}”."
        text = f"{text} Its Tag dice and tips go back." if refunded else text
        announce(step, text, part_of=challenge.began, bookkeeping=False)
        challenge.close(step)


@offering(Challenge, EdgeCharacter, players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    challenge = room.find(Challenge)
    if challenge is None or not actor.gm:
        return
    id, phase = challenge.id, challenge.phase
    yield AbandonChallenge.offer("Abandon", challenge=id)
    if rolls := tuple(_voidable(room, challenge)):
        yield VoidHand.offer("Void the roll", {"entry": OneField(rolls)}, challenge=id)
    if holders := tuple(hand.id for hand in challenge.hands if hand.held):
        yield DiscardHand.offer("Discard the dice", {"hand": OneField(holders)}, challenge=id)
    if isinstance(phase, NarratingPhase) and (others := tuple(hand for hand in holders if hand != phase.hand)):
        yield SkipHand.offer("Skip this turn", challenge=id, hand=phase.hand)
        yield GiveHandTurn.offer("Give the turn", {"hand": OneField(others)}, challenge=id)


OVERRULES = Part(SkipHand, GiveHandTurn, DiscardHand, VoidHand, AbandonChallenge, _offers)
