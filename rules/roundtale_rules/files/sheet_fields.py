"""Converts the fields of a sheet file, as people name and type them, to the types that the game expects."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from msgspec import inspect

from roundtale_rules.core import Refused
from roundtale_rules.core.sheet_format import JsonObject, Unrecognised
from roundtale_rules.core.text import folded, one_line

from .text_and_json import unique_fields

_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,9})(?:[.,]0{1,2})?")
_DOTS = re.compile("[●•]*[○◦]*")
_FLAGS = {**dict.fromkeys(("true", "yes", "y", "1", "x"), True), **dict.fromkeys(("false", "no", "n", "0"), False)}
_NUMBER_FIELDS = ("dots", "dice", "value", "rating", "level", "rank")


def bad_sheet(cause: str) -> Refused:
    return Refused("bad_sheet", cause)


def put_once(fields: JsonObject, name: str, value: Any) -> None:
    """Sets a field, and refuses to overwrite a different value."""
    fields |= unique_fields([(name, fields.get(name, value)), (name, value)], "bad_sheet")


def take(fields: JsonObject, *names: str) -> Any:
    """Removes and returns the first field that has one of these names, however it is spelled."""
    wanted = set(map(folded, names))
    return next((fields.pop(name) for name in list(fields) if folded(name) in wanted), None)


class FieldConverter:
    """Converts values and collects unknown fields. A value that it cannot convert is left for the command to refuse."""

    def __init__(self) -> None:
        self.unrecognised: list[Unrecognised] = []

    def fields(self, given: JsonObject, kinds: Mapping[str, inspect.Type], prefix: str = "") -> JsonObject:
        known = {folded(name): name for name in kinds}
        converted: JsonObject = {}
        for spelled, value in given.items():
            if (name := known.get(folded(spelled))) is None:
                self.unrecognised.append(Unrecognised(one_line(f"{prefix}{spelled:.60}")))
            elif value is not None and not (isinstance(value, str) and not value.strip()):
                put_once(converted, name, self.value(value, kinds[name], f"{prefix}{name}."))
        return converted

    def value(self, value: Any, kind: inspect.Type, prefix: str) -> Any:
        match kind:
            case inspect.UnionType():
                return self.value(value, kind.types[0], prefix)
            case inspect.IntType():
                return whole_number(value)
            case inspect.BoolType():
                return _FLAGS.get(folded(str(value)), value)
            case inspect.StrType() if type(value) in (int, float):
                return str(value)
            case inspect.LiteralType():
                return next((each for each in kind.values if folded(str(each)) == folded(str(value))), value)
            case inspect.VarTupleType():
                return [self.value(member, kind.item_type, prefix) for member in _members(value)]
            case inspect.DictType():
                return self._numbers_by_name(value, kind, prefix)
            case inspect.StructType():
                given = {kind.fields[0].name: value} if isinstance(value, str) else value
                kinds = {field.name: field.type for field in kind.fields}
                return self.fields(given, kinds, prefix) if isinstance(given, dict) else value
        return value

    def _numbers_by_name(self, value: Any, kind: inspect.DictType, prefix: str) -> Any:
        if isinstance(value, list) and all(isinstance(member, dict) for member in value):
            value = unique_fields([_named_number(dict(member), prefix) for member in value], "bad_sheet")
        if not isinstance(value, dict):
            return value
        names = kind.key_type.values if isinstance(kind.key_type, inspect.LiteralType) else None
        if names is not None:
            return self.fields(value, dict.fromkeys(map(str, names), kind.value_type), prefix)
        return {name: whole_number(number) for name, number in value.items() if number not in (None, "")}


def _members(value: Any) -> list[Any]:
    if isinstance(value, list):
        return [member for member in value if member not in (None, "", {})]
    return [value] if value else []


def _named_number(member: JsonObject, prefix: str) -> tuple[str, Any]:
    name, number = take(member, "name"), take(member, *_NUMBER_FIELDS)
    if name is None or number is None:
        raise bad_sheet(f"Each member of “{prefix.rstrip('.')}” needs a “name” and a “value”.")
    return str(name), number


def whole_number(value: Any) -> Any:
    """3 for `"3"`, `3.0`, `"+3"` and `"●●●○○"`. Anything else comes back as it is."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and (text := unicodedata.normalize("NFKC", value).strip()):
        if match := _WHOLE_NUMBER.fullmatch(text):
            return int(match[1])
        if _DOTS.fullmatch(text):
            return len(text.rstrip("○◦"))
    return value
