"""The limits that a backup is held to. Each must admit all that play can reach."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..core import Part
from ..core.files import Bounds
from ..table.backup import between, up_to
from .attributes import CAPPED
from .challenge import Challenge
from .character import EdgeCharacter
from .hand import SIDES
from .limits import MOST_CHARACTERS, MOST_DICE, MOST_HANDS, MOST_TAG_DICE
from .setting import EdgeSetting
from .tag_dice import TagDice, Tips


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

BOUNDS = Part(
    Bounds(EdgeCharacter, most=MOST_CHARACTERS, tag_claims=TagDice, tag_dice=_HOARD),
    Bounds(EdgeSetting, genre=_Shared, atmosphere=_Shared, puppeteer=_Shared, purpose=_Shared, style=_Style),
    Bounds(Tips, dice=_HOARD),
    Bounds(Challenge, hands=up_to(MOST_HANDS, _BoundedHand)),
)
