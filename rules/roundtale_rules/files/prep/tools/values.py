"""Reads JSON of which no part can be trusted to have its usual type."""

from typing import Any

from roundtale_rules.core.sheet_format import JsonObject

from ...sheet_fields import whole_number


def value_at(value: Any, path: str) -> Any:
    """`path` is as in `system.dots.value`."""
    for name in path.split("."):
        value = value.get(name) if isinstance(value, dict) else None
    return value


def text_at(value: Any, *paths: str) -> str:
    """The first of these that is not blank."""
    found = (value_at(value, path) for path in paths)
    return next((text for each in found if type(each) in (str, int, float) and (text := str(each).strip())), "")


def as_number(value: Any) -> int | None:
    number = whole_number(value)
    return number if type(number) is int and abs(number) < 10**15 else None


def number_at(value: Any, *paths: str, default: int = 0) -> int:
    return next((number for path in paths if (number := as_number(value_at(value, path))) is not None), default)


def list_at(value: Any, path: str) -> list[Any]:
    """Forms save a list as an object with numbers for names."""
    found = value_at(value, path)
    return list(found.values()) if isinstance(found, dict) else found if isinstance(found, list) else []


def objects_at(value: Any, path: str) -> list[JsonObject]:
    return [each for each in list_at(value, path) if isinstance(each, dict)]
