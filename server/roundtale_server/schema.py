"""The public protocol's types, gathered from the games, and their JSON Schema."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Self, get_args, get_type_hints

from msgspec import json

from roundtale_rules.core import Document, Entry, Game, Glimpse, Offer, Update

from .delivery.messages import Gesture, Problem, Signal, View

_ANY_PATCH = {"$ref": "#/$defs/Patch"}
_INDEX = {"type": "integer", "minimum": 0}
_PATCH = {
    "description": "A change to a JSON value.",
    "anyOf": [
        {"description": "`[value]` replaces or adds the value, and `[]` removes it.", "type": "array", "maxItems": 1},
        {
            "description": "`[start, count, items]` replaces `count` items of a list with `items`.",
            "type": "array",
            "prefixItems": [_INDEX, _INDEX, {"type": "array"}],
            "minItems": 3,
            "maxItems": 3,
        },
        {"description": "Patches by member or by index.", "type": "object", "additionalProperties": _ANY_PATCH},
    ],
}
_WITH_PATCHES = {
    "patch": {
        "description": "Only with the feature `patches`: by key, a patch of a document that the client holds.",
        "type": "object",
        "additionalProperties": _ANY_PATCH,
    },
    "offers": {"description": "Only with the feature `patches`: a patch of a list of lists of offers.", **_ANY_PATCH},
}
"""Written out, since msgspec has no type for a union of arrays."""


def returned(kind: type, method: str) -> tuple[Any, ...]:
    """The types in a method's return annotation."""
    hint = get_type_hints(getattr(kind, method), localns={"Documents": Any})["return"]
    return tuple(kind if option is Self else option for option in get_args(hint) or [hint] if option is not type(None))


def visible_documents(game: Game) -> list[type]:
    """A document that never overrides `seen_by` is never sent, so it is no part of the protocol."""
    shown = (kind for kind in game.documents.types if kind.seen_by is not Document.seen_by)
    return list(dict.fromkeys(seen for kind in shown for seen in returned(kind, "seen_by")))


@cache
def json_schema(game: Game) -> dict[str, Any]:
    """One game's protocol. Each message is a definition under its event's name."""
    answers = dict.fromkeys(answer for query in game.queries.types for answer in returned(query, "answer"))
    unions: dict[str, tuple[Iterable[Any], str]] = {
        "view": ([View], "To a client: all that it may see."),
        "update": ([Update], "To a client: what has changed."),
        "offers": ([list[Offer]], "To a seat: what it may do now, replaced whole."),
        "error": ([Problem], "To a client: why its connection is about to close for good."),
        "signal": (get_args(Signal), "To a client: passing news that is never stored."),
        "client_signal": (get_args(Gesture), "From a seat, as the event `signal`."),
        "command": (game.commands.types, "From a seat: a change to the room."),
        "query": (game.queries.types, "From a client: a question that changes nothing."),
        "answer": (answers, "The fields beside `ok` in the acknowledgement of a query."),
        Document.__name__: (visible_documents(game), "A piece of a room's live state, as one viewer sees it."),
        Entry.__name__: (game.entries.types, "Something that happened. Its `text` is plain and stands alone."),
    }
    members = [(name, kind) for name, (kinds, _) in unions.items() for kind in kinds]
    schemas, definitions = json.schema_components([kind for _, kind in members])
    for name, (_, description) in unions.items():
        options = [schema for (of, _), schema in zip(members, schemas, strict=True) if of == name]
        definitions[name] = {"description": description, "anyOf": options}
    # Where a message holds a base class, it holds any of this game's kinds.
    definitions[Glimpse.__name__] = {"$ref": f"#/$defs/{Document.__name__}"}
    # The discriminator made for these would have a reader expect "Document" or "Glimpse" as a document's `type`.
    for message, field in ((View, "documents"), (Update, "put")):
        definitions[message.__name__]["properties"][field]["additionalProperties"] = definitions[Glimpse.__name__]
    definitions["Patch"] = _PATCH
    definitions[Update.__name__]["properties"] |= _WITH_PATCHES
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Roundtale's protocol for {game.title}",
        "$defs": definitions,
    }
