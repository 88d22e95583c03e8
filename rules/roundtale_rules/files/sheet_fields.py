"""Reads JSON as people save and type it, and fits it to the types that were meant."""

import json
import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from msgspec import inspect

from roundtale_rules.core import Refused
from roundtale_rules.core.files import Plain, Unrecognised
from roundtale_rules.core.text import folded, one_line

# A string that never closes ends with the file, or each quote inside it would start another search to the end.
_STRING = r'"(?:[^"\\]|\\.?)*+(?:"|\Z)'
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])", re.DOTALL)
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,9})(?:[.,]0{1,2})?")
_DOTS = re.compile("[●•]*[○◦]*")
_FLAGS = {**dict.fromkeys(("true", "yes", "y", "1", "x"), True), **dict.fromkeys(("false", "no", "n", "0"), False)}
_NUMBER_FIELDS = ("dots", "dice", "value", "rating", "level", "rank")


def bad_sheet(cause: str) -> Refused:
    return Refused("bad_sheet", cause)


def text_of(data: bytes) -> str:
    """UTF-8, 16 or 32, with or without a byte-order mark; failing those, what older Windows programs save."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def parsed(data: bytes) -> Any:
    """Comments, a comma after the last member, and the fence around code in a chat message are allowed."""
    text = text_of(data).strip("\ufeff\x00\x1a \t\r\n").strip("`").removeprefix("json")
    if not text:
        raise bad_sheet("That file is empty.")
    try:
        text = _COMMENT.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)
        value = json.loads(_LAST_COMMA.sub(r"\1", text), strict=False, object_pairs_hook=_object)
        # Half of a surrogate pair is valid JSON but cannot be stored: this raises on one.
        json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        if text.lstrip()[:1] not in ("{", "["):
            raise bad_sheet("That is not a sheet file: a sheet is JSON, and starts with {.") from None
        if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
            raise bad_sheet("That file is cut short.") from None
        raise bad_sheet(f"That file is not well-formed JSON: look at line {error.lineno}.") from None
    except (RecursionError, ValueError):
        raise bad_sheet("That file is damaged, or nested too deeply.") from None
    return value


def _object(pairs: list[tuple[str, Any]]) -> Plain:
    found: Plain = {}
    for name, value in pairs:
        put_once(found, name, value)
    return found


def put_once(fields: Plain, name: str, value: Any) -> None:
    if name in fields and fields[name] != value:
        raise bad_sheet(f"“{name:.60}” is in that file twice, with different values. Keep one.")
    fields[name] = value


def take(fields: Plain, *names: str) -> Any:
    """Removes and returns the first field that has one of these names, however it is spelled."""
    wanted = set(map(folded, names))
    return next((fields.pop(name) for name in list(fields) if folded(name) in wanted), None)


class Fitting:
    """Whatever does not fit its type is passed on as it is, for the command's own checks to name."""

    def __init__(self) -> None:
        self.unrecognised: list[Unrecognised] = []

    def fields(self, given: Plain, kinds: Mapping[str, inspect.Type], place: str = "") -> Plain:
        known = {folded(name): name for name in kinds}
        fitted: Plain = {}
        for spelled, value in given.items():
            if (name := known.get(folded(spelled))) is None:
                self.unrecognised.append(Unrecognised(one_line(f"{place}{spelled:.60}")))
            elif value is not None and not (isinstance(value, str) and not value.strip()):
                put_once(fitted, name, self.value(value, kinds[name], f"{place}{name}."))
        return fitted

    def value(self, value: Any, kind: inspect.Type, place: str) -> Any:
        match kind:
            case inspect.UnionType():
                return self.value(value, kind.types[0], place)
            case inspect.IntType():
                return whole_number(value)
            case inspect.BoolType():
                return _FLAGS.get(folded(str(value)), value)
            case inspect.StrType() if type(value) in (int, float):
                return str(value)
            case inspect.LiteralType():
                return next((each for each in kind.values if folded(str(each)) == folded(str(value))), value)
            case inspect.VarTupleType():
                return [self.value(member, kind.item_type, place) for member in _members(value)]
            case inspect.DictType():
                return self._numbers_by_name(value, kind, place)
            case inspect.StructType():
                given = {kind.fields[0].name: value} if isinstance(value, str) else value
                kinds = {field.name: field.type for field in kind.fields}
                return self.fields(given, kinds, place) if isinstance(given, dict) else value
        return value

    def _numbers_by_name(self, value: Any, kind: inspect.DictType, place: str) -> Any:
        if isinstance(value, list) and all(isinstance(member, dict) for member in value):
            value = _object([_named_number(dict(member), place) for member in value])
        if not isinstance(value, dict):
            return value
        names = kind.key_type.values if isinstance(kind.key_type, inspect.LiteralType) else None
        if names is not None:
            return self.fields(value, dict.fromkeys(map(str, names), kind.value_type), place)
        return {name: whole_number(number) for name, number in value.items() if number not in (None, "")}


def _members(value: Any) -> list[Any]:
    if isinstance(value, list):
        return [member for member in value if member not in (None, "", {})]
    return [value] if value else []


def _named_number(member: Plain, place: str) -> tuple[str, Any]:
    name, number = take(member, "name"), take(member, *_NUMBER_FIELDS)
    if name is None or number is None:
        raise bad_sheet(f"Each member of “{place.rstrip('.')}” needs a “name” and a “value”.")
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
