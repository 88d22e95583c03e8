"""What refusals call the fields of Edge's commands."""

from roundtale_rules.core import Part
from roundtale_rules.core.decoding.field_words import FieldWords

_WORDS = {
    "phrase": "A line of the setting",
    "role": "The Role",
    "edge": "The Edge",
    "goal": "The Goal",
    "stuff": "The Stuff",
    "style": "The Style",
    "tag": "The Tag",
    "spread": "The spread of dice",
    "spread.*": "The number of dice in an attribute",
    "tag_dice": "The number of Tag dice",
    "count": "The number of Tag dice",
    "tips.set count": "The number of tips",
    "pairs": "The number of pairs",
    "action": "What you do",
    "extra": "The Extra's name",
    "card_title": "The card's title",
    "card_kind": "The kind of card",
    "also": "The list of dice to spend",
    "also.*": "A die to spend",
    "challenge.propose title": "What is at stake",
    "challenge.open title": "What is at stake",
    "die.spend text": "A narration",
    "challenge.conclude text": "The conclusion",
}

FIELD_WORDS = Part(FieldWords(_WORDS))
