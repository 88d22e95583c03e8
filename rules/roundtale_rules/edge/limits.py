"""The most characters, hands and dice that an Edge room holds."""

from typing import Annotated

from msgspec import Meta

from .characters.attributes import SHARED_DICE

MOST_CHARACTERS = 60
MOST_HANDS = MOST_CHARACTERS + 1
MOST_TAG_DICE = 20
"""The most that can be saved up, or put into one pool."""
TagDice = Annotated[int, Meta(ge=0, le=MOST_TAG_DICE)]
# Claims that were waiting, and the refund of a roll, can each be added to a full stock.
StoredTagDice = Annotated[int, Meta(ge=0, le=3 * MOST_TAG_DICE)]
MOST_DICE = SHARED_DICE + 1 + MOST_TAG_DICE
