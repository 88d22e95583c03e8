"""A character's sheet as a file."""

from typing import Any, ClassVar

from roundtale_rules.core import Documents, Part
from roundtale_rules.core.sheet_format import JsonObject, SheetFormat
from roundtale_rules.files.sheet_fields import bad_sheet, take

from .attributes import CHARACTER_ATTRIBUTES, EdgeAttribute
from .character import CreateEdgeCharacter, EdgeCharacter

_SPREAD_ATTRIBUTES = CHARACTER_ATTRIBUTES[:-1]


class EdgeSheets(SheetFormat):
    """Edge's sheet files. They leave out Tag dice, which belong to the room where they were earned."""

    command = CreateEdgeCharacter
    layout: ClassVar[dict[str, Any]] = {"name": str, **dict.fromkeys(CHARACTER_ATTRIBUTES, EdgeAttribute), "tag": str}

    def file_fields(self, character: EdgeCharacter) -> JsonObject:
        return {field: getattr(character, field) for field in self.layout}

    def normalise_layout(self, fields: JsonObject, room: Documents) -> JsonObject:
        """Also accepts bare phrases with dice in `spread` or `role_dice` and so on, and an `attributes` group."""
        if isinstance(group := take(fields, "attributes"), dict):
            fields = group | fields
        spread = take(fields, "spread")
        if spread is not None and not (isinstance(spread, list) and len(spread) == len(_SPREAD_ATTRIBUTES)):
            raise bad_sheet("“spread” is four numbers: the dice of Role, Edge, Goal and Stuff.")
        for name, listed in zip(_SPREAD_ATTRIBUTES, spread or [None] * len(_SPREAD_ATTRIBUTES), strict=True):
            if (dice := take(fields, f"{name} dice") or listed) is not None:
                phrase = take(fields, name)
                fields[name] = phrase if isinstance(phrase, dict) else {"phrase": phrase, "dice": dice}
        return fields

    def command_fields(self, fields: JsonObject) -> JsonObject:
        attributes: JsonObject = {name: fields.get(name, {}) for name in CHARACTER_ATTRIBUTES}
        for name, attribute in attributes.items():
            if not isinstance(attribute, dict):
                raise bad_sheet(f"“{name}” is a phrase, or an object with a “phrase” and its “dice”.")
        if attributes["style"].get("dice", 1) != 1:
            raise bad_sheet("Style always has exactly one die.")
        dice = {name: attributes[name].get("dice") for name in _SPREAD_ATTRIBUTES}
        for name, number in dice.items():
            if type(number) is not int and any(each is not None for each in dice.values()):
                raise bad_sheet(f"“{name}” needs its “dice”, as a whole number.")
        phrases = {name: attribute.get("phrase", "") for name, attribute in attributes.items()}
        spread = {} if dice["role"] is None else {"spread": list(dice.values())}
        return {"name": fields["name"], "tag": fields.get("tag", ""), **phrases, **spread}


SHEET_FILES = Part(EdgeSheets())
