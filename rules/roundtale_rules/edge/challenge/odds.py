"""The odds of a pool."""

from msgspec import Struct

from roundtale_rules.core import Documents, Part, RoomQuery, Viewer
from roundtale_rules.core.text import Id

from ..limits import TagDice
from .hand import MARKS, SIDES
from .pool import Attributes, pool_size, with_pool
from .state import live_challenge


class EdgeOdds(Struct, frozen=True):
    """A pool's dice; the chances, from 0 to 1, that they show at least one of each; their mean number of successes."""

    size: int
    success: float
    stunning: float
    failure: float
    mean_successes: float


def _chance(*marks: str) -> float:
    return sum(mark in marks for mark in MARKS.values()) / SIDES


class AskEdgeOdds(RoomQuery, frozen=True, kw_only=True, tag="hand.odds"):
    """The size and odds of a pool, before any cancelling. For whoever may roll it."""

    challenge: Id
    hand: Id
    attributes: Attributes = ()
    tag_dice: TagDice = 0

    def answer(self, room: Documents, viewer: Viewer) -> EdgeOdds:
        hand = live_challenge(room, self.challenge).waiting_hand(viewer, self.hand)
        size = pool_size(room, with_pool(room, hand, self.attributes, self.tag_dice))
        each = _chance("success", "stunning"), _chance("stunning"), _chance("failure")
        success, stunning, failure = (1 - (1 - chance) ** size for chance in each)
        return EdgeOdds(size, success, stunning, failure, each[0] * size)


ODDS = Part(AskEdgeOdds)
