"""Updates the live challenge's hands when the characters, seats or Tag dice that they copy from change."""

from msgspec.structs import replace

from roundtale_rules.core import Documents, Part, Step, refresher
from roundtale_rules.table.people.seats import Seat

from ..characters.character import EdgeCharacter
from ..characters.tag_dice import Tips, banked
from .hand import Hand
from .state import Challenge, named


def _current(room: Documents, hand: Hand) -> Hand:
    hand = named(room, hand)
    if hand.state == "waiting" and hand.tag_dice and (not hand.character or room.find(EdgeCharacter, hand.id)):
        return replace(hand, tag_dice=min(hand.tag_dice, banked(room, hand.id)))
    return hand


@refresher(Challenge, EdgeCharacter, Seat, Tips)
def _hands(step: Step) -> None:
    if challenge := step.find(Challenge):
        hands = tuple(_current(step, hand) for hand in challenge.hands)
        if hands != challenge.hands:
            replace(challenge, hands=hands).show(step)


REFRESHING = Part(_hands)
