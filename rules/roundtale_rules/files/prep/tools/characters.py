"""The characters of Foundry and Roll20. One of a game that this table does not play keeps its name and its story."""

import re
from typing import Any, NamedTuple

from roundtale_rules.core import Game
from roundtale_rules.core.sheet_format import JsonObject

from ..formats import ForeignSheet, SheetConverter
from .values import objects_at, text_at, value_at

_ESCAPE = re.compile("%u([0-9a-fA-F]{4})|%([0-9a-fA-F]{2})")
_BIOGRAPHIES = ("system.biography", "system.biography.value", "system.details.biography.value", "system.description")


class ForeignCharacter(NamedTuple):
    """`story` and `secrets` are HTML."""

    name: str
    story: str
    secrets: str
    sheet: ForeignSheet | None


def unescaped(text: str) -> str:
    """Undoes JavaScript's `escape`, which leaves no space or angle bracket as it was."""
    if re.search(r"[\s<>]", text):
        return text
    halves = _ESCAPE.sub(lambda found: chr(int(found[1] or found[2], 16)), text)
    return halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def foreign_character(value: Any, game: Game) -> ForeignCharacter | None:
    """None if it is no character of either tabletop."""
    if not isinstance(value, dict):
        return None
    converter = next(iter(game.extensions(SheetConverter)), None)
    inner = value.get("character")
    character: JsonObject = inner if isinstance(inner, dict) else value
    if "attribs" in character or (character is inner and "schema_version" in value):
        current = {text_at(each, "name").lower(): text_at(each, "current") for each in objects_at(character, "attribs")}
        story, secrets = (unescaped(text_at(character, field)) for field in ("bio", "gmnotes"))
        return ForeignCharacter(
            text_at(character, "name"), story, secrets, converter.roll20(current) if converter else None
        )
    if isinstance(value.get("items"), list) and isinstance(value_at(value, "system") or value_at(value, "data"), dict):
        sheet, biography = converter.foundry(value) if converter else None, text_at(value, *_BIOGRAPHIES)
        # Other systems differ in who reads a biography.
        return ForeignCharacter(text_at(value, "name"), biography if sheet else "", "" if sheet else biography, sheet)
    return None
