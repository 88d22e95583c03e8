"""Finds the values that a field allows, since msgspec's error does not list them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec import inspect

# Bounded, since each restore makes types of its own.
_type_info = lru_cache(32)(inspect.type_info)


def choices_at(kind: Any, value: Any, path: Sequence[str | int]) -> list[str]:
    """`value` is the plain JSON that was meant to be of the type `kind`. Empty when the choices are unknown."""
    try:
        shape: inspect.Type | None = _type_info(kind)
        for step in path:
            shape = _child_type(shape, value, step)
            value = value[step]
    except (LookupError, TypeError):
        return []
    return [repr(choice) for each in _members(shape) if isinstance(each, inspect.LiteralType) for choice in each.values]


def _members(shape: inspect.Type | None) -> list[inspect.Type]:
    if isinstance(shape, inspect.Metadata):
        return _members(shape.type)
    if isinstance(shape, inspect.UnionType):
        return [member for each in shape.types for member in _members(each)]
    return [shape] if shape else []


def _child_type(shape: inspect.Type | None, value: object, step: str | int) -> inspect.Type | None:
    for each in _members(shape):
        if isinstance(each, inspect.CollectionType):
            return each.item_type
        if isinstance(each, inspect.StructType) and isinstance(value, dict) and value.get(each.tag_field) == each.tag:
            return next((field.type for field in each.fields if field.encode_name == step), None)
    return None
