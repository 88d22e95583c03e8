"""A pool: the attributes and Tag dice that a hand puts together before it rolls."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import Documents, Refused
from roundtale_rules.core.text import counted

from ..characters.attributes import CHARACTER_ATTRIBUTES, SETTING_ATTRIBUTES, AttributeName, EdgeAttribute
from ..characters.character import EdgeCharacter
from ..characters.setting import EdgeSetting
from ..characters.tag_dice import saved_tag_dice
from .hand import Hand

Attributes = Annotated[tuple[AttributeName, ...], Meta(max_length=len(CHARACTER_ATTRIBUTES))]


def attachable(hand: Hand) -> tuple[AttributeName, ...]:
    names: Sequence[AttributeName] = CHARACTER_ATTRIBUTES if hand.character else SETTING_ATTRIBUTES
    return tuple(name for name in names if name not in hand.struck)


def with_pool(room: Documents, hand: Hand, attributes: Attributes, tag_dice: int) -> Hand:
    """The hand with this pool, if it may roll it."""
    allowed = attachable(hand)
    for name in attributes:
        if name in hand.struck:
            raise Refused("forbidden", f"The GM has struck {hand.name}'s {name.title()} from this roll.")
        if name not in allowed:
            raise Refused("not_found", f"{hand.name} has no {name.title()} to roll.")
    if tag_dice > (saved := saved_tag_dice(room, hand.id)):
        raise Refused("too_late", f"{hand.name} has {_tag_dice(hand, saved)} left, not {tag_dice}.")
    return replace(hand, attributes=tuple(name for name in allowed if name in attributes), tag_dice=tag_dice)


def pool_size(room: Documents, hand: Hand) -> int:
    return sum(attribute.dice for attribute in _attached(room, hand).values()) + hand.tag_dice


def describe_pool(room: Documents, hand: Hand) -> str:
    """As in "Role (4) + 1 Tag die"."""
    parts = [f"{name.title()} ({each.dice})" for name, each in _attached(room, hand).items()]
    return " + ".join([*parts, _tag_dice(hand, hand.tag_dice)] if hand.tag_dice else parts)


def _attached(room: Documents, hand: Hand) -> dict[AttributeName, EdgeAttribute]:
    sheet = room.need(EdgeCharacter, hand.id) if hand.character else room.one(EdgeSetting)
    return {name: getattr(sheet, name) for name in hand.attributes}


def _tag_dice(hand: Hand, count: int) -> str:
    return counted(count, "Tag die", "Tag dice") if hand.character else counted(count, "tip")
