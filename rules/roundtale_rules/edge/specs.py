"""Edge's document types: their limits, what they refer to, and whether a backup holds them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from roundtale_rules.core import Part
from roundtale_rules.core.specs import DocumentSpec, Retiring, between, up_to
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.seats import Seat

from .challenge.hand import SIDES
from .challenge.proposal import Proposal
from .challenge.state import Challenge
from .characters.attributes import CAPPED
from .characters.character import EdgeCharacter, RetireEdgeCharacter
from .characters.setting import EdgeSetting
from .characters.tag_dice import TagDice, Tips
from .house_rules import EdgeRules
from .limits import MOST_CHARACTERS, MOST_DICE, MOST_HANDS, MOST_TAG_DICE


class _BoundedDie(Struct):
    face: Annotated[int, Meta(ge=1, le=SIDES)]


class _BoundedHand(Struct):
    dice: Annotated[list[_BoundedDie], Meta(max_length=MOST_DICE)]
    tag_dice: TagDice


class _Shared(Struct):
    dice: Annotated[int, Meta(ge=CAPPED.min, le=CAPPED.max)]


class _Style(Struct):
    dice: Literal[1]


# A full hoard can be joined by the claims that were waiting when the GM set it, and by the refund of a roll.
_HOARD = between(0, 3 * MOST_TAG_DICE)

# A character's hand has the character's id.
_HANDS = ["hands.id", "waiting_for", "phase.tied", "phase.picked", "phase.hand", "phase.order", "phase.concludes"]
_ORDERS = ["phase.orders.order", "phase.orders.concludes"]

SPECS = Part(
    DocumentSpec(
        EdgeCharacter,
        backed_up=True,
        most=MOST_CHARACTERS,
        refers_to={Seat: ["seat"]},
        retiring=Retiring(RetireEdgeCharacter, "character", "name"),
        tag_claims=TagDice,
        tag_dice=_HOARD,
    ),
    DocumentSpec(
        Challenge,
        backed_up=True,
        refers_to={
            Seat: ["hands.seat"],
            Character: ["hands.character", "hands.vetoable.character", *_HANDS, *_ORDERS],
        },
        hands=up_to(MOST_HANDS, _BoundedHand),
    ),
    DocumentSpec(EdgeRules, backed_up=True),
    DocumentSpec(
        EdgeSetting, backed_up=True, genre=_Shared, atmosphere=_Shared, puppeteer=_Shared, purpose=_Shared, style=_Style
    ),
    DocumentSpec(Proposal, backed_up=True, refers_to={Seat: ["seat"]}),
    DocumentSpec(Tips, backed_up=True, dice=_HOARD),
)
