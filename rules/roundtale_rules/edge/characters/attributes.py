"""Attributes, and how the 11 dice of a character or the setting may be spread over them."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from roundtale_rules.core import Refused

CharacterAttribute = Literal["role", "edge", "goal", "stuff", "style"]
SettingAttribute = Literal["genre", "atmosphere", "puppeteer", "purpose", "style"]
AttributeName = Literal[CharacterAttribute, SettingAttribute]
CHARACTER_ATTRIBUTES: tuple[CharacterAttribute, ...] = get_args(CharacterAttribute)
SETTING_ATTRIBUTES: tuple[SettingAttribute, ...] = get_args(SettingAttribute)

SHARED_DICE = 10
"""Spread over the four attributes other than Style, which always has one more die."""
_MOST_IN_ONE = SHARED_DICE - 3

Spread = Annotated[tuple[Annotated[int, Meta(ge=1, le=_MOST_IN_ONE)], ...], Meta(min_length=4, max_length=4)]
EVEN_SPREAD: Spread = (3, 3, 2, 2)


class EdgeAttribute(Struct, frozen=True):
    """A phrase, and the dice that it brings to a pool."""

    phrase: str
    dice: int


class SpreadLimits(Struct, frozen=True):
    """Four attributes share `total` dice, each from `min` to `max`."""

    total: int
    min: int
    max: int

    def check(self, spread: Spread) -> None:
        if sum(spread) != self.total:
            raise Refused("out_of_range", f"The four attributes share exactly {self.total} dice, not {sum(spread)}.")
        if max(spread) > self.max:
            raise Refused("out_of_range", f"No attribute can have more than {self.max} dice here.")


CAPPED = SpreadLimits(SHARED_DICE, 1, 4)
UNCAPPED = SpreadLimits(SHARED_DICE, 1, _MOST_IN_ONE)
