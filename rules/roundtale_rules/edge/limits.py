"""How many of each thing a table can come to."""

from .characters.attributes import SHARED_DICE

MOST_CHARACTERS = 60
MOST_HANDS = MOST_CHARACTERS + 1
MOST_TAG_DICE = 20
"""That can be saved up, or put into one pool."""
MOST_DICE = SHARED_DICE + 1 + MOST_TAG_DICE
