"""Latecomers, and those who sit a challenge out."""

from collections.abc import Iterator

from msgspec.structs import replace

from roundtale_rules.core import Documents, Offer, OneField, Part, Refused, Step, Viewer, offering
from roundtale_rules.core.text import Id
from roundtale_rules.table.people.seats import acting

from ..announce import announce
from ..characters.character import EdgeCharacter, own_character, played_by
from ..limits import MOST_HANDS
from .flow import advance_phase, withdraw
from .hand import GM_HAND, Hand
from .state import BEFORE_ORDER, Challenge, ChallengeCommand, in_phase, with_current_player


def _has_place(challenge: Challenge, id: str) -> bool:
    """The hand of a character who was put away keeps its place, so hands can outnumber characters."""
    return len(challenge.hands) < MOST_HANDS or challenge.find_hand(id) is not None


def _is_in(challenge: Challenge, id: str) -> bool:
    hand = challenge.find_hand(id)
    return hand is not None and hand.state != "out"


class JoinChallenge(ChallengeCommand, frozen=True, kw_only=True, tag="challenge.join"):
    """Brings in a latecomer, or someone who sat out, until the order is fixed. `hand` is a character, or "gm"."""

    hand: Id

    def apply(self, step: Step) -> None:
        challenge = self.live(step)
        challenge.require_phase(*BEFORE_ORDER)
        if self.hand == GM_HAND:
            step.must_be_gm("bring in the setting's dice")
        else:
            own_character(step, self.hand)
        old = challenge.find_hand(self.hand)
        hand = with_current_player(step, replace(old, state="waiting") if old else Hand.fresh(self.hand))
        if _is_in(challenge, hand.id):
            raise Refused("already_done", f"{hand.name} is in this challenge already.")
        if not _has_place(challenge, hand.id):
            raise Refused("room_full", f"This challenge has had its {MOST_HANDS} hands. Join the next one.")
        announce(step, f"{acting(step, hand.name, hand.seat)} joins the challenge.")
        *players, gm = challenge.hands
        advance_phase(step, challenge.with_hands([hand]) if old else replace(challenge, hands=(*players, hand, gm)))


class SitOut(ChallengeCommand, frozen=True, kw_only=True, tag="hand.sit_out"):
    """A hand that has not rolled stays out of the challenge. The GM's too may roll nothing."""

    hand: Id

    def apply(self, step: Step) -> None:
        challenge = self.live(step)
        hand = challenge.waiting_hand(step.actor, self.hand)
        name = acting(step, hand.name, hand.seat)
        announce(step, f"{name} sits this one out." if hand.character else f"{name} rolls nothing.")
        withdraw(step, challenge, hand)


@offering(Challenge, EdgeCharacter, only_while=in_phase(*BEFORE_ORDER))
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    challenge = room.one(Challenge)
    own = [character.id for character in played_by(room, actor)] + [GM_HAND] * actor.gm
    if outside := tuple(id for id in own if not _is_in(challenge, id) and _has_place(challenge, id)):
        yield JoinChallenge.offer("Join the challenge", {"hand": OneField(outside)}, challenge=challenge.id)
    if waiting := tuple(hand.id for hand in challenge.hands if hand.state == "waiting" and hand.id in own):
        yield SitOut.offer("Sit out", {"hand": OneField(waiting)}, challenge=challenge.id)


JOINING = Part(JoinChallenge, SitOut, _offers)
