"""What a game adds to imports and adventures."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from msgspec import Struct, inspect, json

from roundtale_rules.core import Document, Documents, Step
from roundtale_rules.core.decoding.read import read
from roundtale_rules.core.game import Extension
from roundtale_rules.core.sheet_format import JsonObject

from ..sheet_fields import FieldConverter

T = TypeVar("T")


class Exported(Struct, frozen=True):
    """`id` is empty if the binder does not list it."""

    id: str
    title: str
    fields: JsonObject


class PrepFormat(Extension, frozen=True, kw_only=True):
    """A type of document that an adventure holds as front matter alone, such as an encounter."""

    type: str
    keys: tuple[str, ...]
    """A file of this `type` that has none of these is an ordinary note."""
    read: Callable[[Step, str, JsonObject, Mapping[str, str]], Document]
    """Puts one, given its title, its fields and the imported characters' ids by name. Refuses before it writes."""
    write: Callable[[Documents, Mapping[str, str]], Iterable[Exported]]
    """Is given the names of the exported characters by id."""


class ForeignSheet(Struct, kw_only=True):
    """A character from another tabletop, with `fields` as in a sheet file."""

    fields: JsonObject
    left_out: dict[str, str] = {}
    """Why, by what."""
    long_texts: dict[str, str] = {}
    """The whole of each text that the sheet holds only the start of, by what it describes."""
    afterwards: tuple[JsonObject, ...] = ()
    """Commands that each get the new character's id as `character`."""


class SheetConverter(Extension, frozen=True, kw_only=True):
    """Reads other tabletops' characters. Each function gives None for a character of another game."""

    foundry: Callable[[JsonObject], ForeignSheet | None]
    """Is given an Actor."""
    roll20: Callable[[Mapping[str, str]], ForeignSheet | None]
    """Is given the `current` value of each attribute."""


def typed(fields: JsonObject, kind: type[T]) -> T:
    """Front matter, in which every value is text, as a struct."""
    converted: Any = FieldConverter().value(fields, inspect.type_info(kind), "")
    return read(json.Decoder(kind), json.encode(converted), "file")
