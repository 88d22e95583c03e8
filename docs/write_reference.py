"""Writes reference.md from the rules' own structs. A test fails when it is stale."""

import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from msgspec import structs

from roundtale_rules.core import Command, Entry, Game, Query
from roundtale_rules.games import GAMES
from roundtale_server.schema import visible_documents

PAGE = Path(__file__).with_name("reference.md")
_HEAD = """# Reference

Every command, query, document and entry of [the protocol](protocol.md). A field in *italics* may be left out, and
one that takes only certain words has them in brackets. Types and bounds are in each game's JSON Schema, at
`/api/schemas/{game}`. `python docs/write_reference.py` writes this page.
"""
_SECTIONS: dict[str, Callable[[Game], Iterable[Any]]] = {
    "Commands": lambda game: game.commands.types,
    "Queries": lambda game: game.queries.types,
    "Documents": visible_documents,
    "Entries": lambda game: game.entries.types,
}


def _choices(kind: Any) -> str:
    values = [value for each in (kind, *get_args(kind)) if get_origin(each) is Literal for value in get_args(each)]
    return f" ({' '.join(f'`{value}`' for value in values)})" if values else ""


def _row(kind: Any) -> str:
    sent = issubclass(kind, Command | Query)
    common = ("id",) if sent else Entry.__struct_fields__ if issubclass(kind, Entry) else ()
    own = [field for field in structs.fields(kind) if field.name not in common]
    names = [f"*{field.encode_name}*" if sent and not field.required else field.encode_name for field in own]
    fields = [name + _choices(field.type) for name, field in zip(names, own, strict=True)]
    summary = " ".join(inspect.cleandoc(kind.__doc__).split()).replace("|", "\\|")
    return f"| `{kind.__struct_config__.tag}` | {', '.join(fields)} | {summary} |"


def reference() -> str:
    lines = [_HEAD]
    for section, kinds_of in _SECTIONS.items():
        shared = set.intersection(*(set(kinds_of(game)) for game in GAMES.values()))
        groups = {"every room": shared} | {game.title: set(kinds_of(game)) - shared for game in GAMES.values()}
        for group, kinds in groups.items():
            if kinds:
                lines += [
                    f"## {section}: {group}\n",
                    "| Type | Fields | |",
                    "|---|---|---|",
                    *sorted(map(_row, kinds)),
                    "",
                ]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
