"""A free character's sheet as a file."""

from typing import Any, ClassVar

from roundtale_rules.core import Documents, Part
from roundtale_rules.core.sheet_format import JsonObject, SheetFormat
from roundtale_rules.files.sheet_fields import take

from .character import CreateFreeCharacter, FreeCharacter
from .sheet_lists import CharacterCounter, CharacterField, CharacterRoll

_VALUE_FIELDS = {"fields": "text", "counters": "value", "rolls": "text"}


class FreeSheets(SheetFormat):
    """A free table's sheet files, which hold the whole sheet."""

    command = CreateFreeCharacter
    layout: ClassVar[dict[str, Any]] = {
        "name": str,
        "fields": tuple[CharacterField, ...],
        "counters": tuple[CharacterCounter, ...],
        "rolls": tuple[CharacterRoll, ...],
    }

    def file_fields(self, character: FreeCharacter) -> JsonObject:
        return {field: getattr(character, field) for field in self.layout}

    def normalise_layout(self, fields: JsonObject, room: Documents) -> JsonObject:
        """Also accepts each list as an object, such as `"counters": {"Luck": 3}`."""
        for field, value_field in _VALUE_FIELDS.items():
            if isinstance(given := take(fields, field), dict) and "name" not in given:
                parts = {name: each if isinstance(each, dict) else {value_field: each} for name, each in given.items()}
                given = [{"name": name, **part} for name, part in parts.items()]
            fields[field] = given
        return fields


SHEET_FILES = Part(FreeSheets())
