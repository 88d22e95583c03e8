"""What refusals call the fields of the commands that every game has."""

from roundtale_rules.core import Part
from roundtale_rules.core.decoding.field_words import FieldWords

_WORDS = {
    "chat.say text": "A message",
    "chat.whisper text": "A whisper",
    "saved_roll.set text": "A saved roll",
    "topic": "A line or veil",
    "segments": "The number of segments",
    "value": "The count",
    "by": "The change",
    "faces": "The list of dice",
    "faces.*": "The number on a die",
    "entries": "A recap's list of moments",
    "subjects": "The list of those who take turns",
    "seats": "The list of people",
    "place": "The place in the order",
    "x": "The place across the scene",
    "y": "The place down the scene",
    "crop.x": "The crop's place across the picture",
    "crop.y": "The crop's place down the picture",
    "crop.zoom": "The zoom",
}

FIELD_WORDS = Part(FieldWords(_WORDS))
