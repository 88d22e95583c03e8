"""Updates the live challenge's hands when the characters, seats or Tag dice that they copy from change."""

from msgspec.structs import replace

from roundtale_rules.core import Documents, Part, Step, refresher
from roundtale_rules.table.people.seats import Seat

from ..characters.character import EdgeCharacter
from ..characters.tag_dice import Tips, saved_tag_dice
from .hand import Hand
from .state import Challenge, with_current_player


def _refreshed(room: Documents, hand: Hand) -> Hand:
    hand = with_current_player(room, hand)
    if hand.state == "waiting" and hand.tag_dice and (not hand.character or room.find(EdgeCharacter, hand.id)):
        return replace(hand, tag_dice=min(hand.tag_dice, saved_tag_dice(room, hand.id)))
    return hand


@refresher(Challenge, EdgeCharacter, Seat, Tips)
def _refresh_hands(step: Step) -> None:
    if challenge := step.find(Challenge):
        hands = tuple(_refreshed(step, hand) for hand in challenge.hands)
        if hands != challenge.hands:
            replace(challenge, hands=hands).save(step)


REFRESHING = Part(_refresh_hands)
