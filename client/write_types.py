"""Writes src/protocol.ts from the server's own structs, so that the two cannot drift apart."""

import json
from pathlib import Path
from typing import Any, get_args

from msgspec import NODEFAULT, inspect

from roundtale_rules.core import Document, Entry, Glimpse, Offer, Update
from roundtale_rules.games import GAMES
from roundtale_server.delivery.messages import Problem, Signal, View
from roundtale_server.schema import returned, visible_documents

_BASES: dict[type, str] = {Document: "Doc", Glimpse: "Doc", Entry: "Entry"}
_SIMPLE: dict[type, str] = {
    inspect.StrType: "string",
    inspect.DateTimeType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}


class Writer:
    """Turns msgspec types into TypeScript, and collects an interface for each struct in `lines`."""

    def __init__(self) -> None:
        self.names: dict[type, str] = {}
        self.lines: list[str] = []

    def union(self, kinds: Any, *, sent: bool = False) -> str:
        return " | ".join(dict.fromkeys(self.type(inspect.type_info(kind), sent) for kind in kinds))

    def type(self, info: inspect.Type, sent: bool) -> str:
        """`sent` marks what a client sends, in which a field with a default is optional."""
        match info:
            case inspect.Metadata():
                return self.type(info.type, sent)
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(self.type(option, sent) for option in info.types))
            case inspect.CollectionType():
                return f"readonly ({self.type(info.item_type, sent)})[]"
            case inspect.TupleType():
                return f"readonly [{', '.join(self.type(item, sent) for item in info.item_types)}]"
            case inspect.DictType():
                return f"Record<string, {self.type(info.value_type, sent)}>"
            case inspect.StructType():
                return _BASES.get(info.cls) or self.names.get(info.cls) or self.struct(info, sent)
        return _SIMPLE.get(type(info), "unknown")

    def struct(self, info: inspect.StructType, sent: bool) -> str:
        name = info.cls.__name__
        if name in self.names.values():
            name = info.cls.__module__.split(".")[1].title() + name
        self.names[info.cls] = name
        sparse = sent or info.cls.__struct_config__.omit_defaults
        fields = [f"{info.tag_field}: {json.dumps(info.tag)};"] if info.tag_field else []
        for field in info.fields:
            optional = not field.required and (sparse or (field.default is NODEFAULT is field.default_factory))
            fields.append(f"{field.encode_name}{'?' * optional}: {self.type(field.type, sent)};")
        self.lines.append(f"export interface {name} {{ {' '.join(fields)} }}")
        return name


def main() -> None:
    writer, games = Writer(), GAMES.values()
    queries = dict.fromkeys(query for game in games for query in game.queries.types)
    answers = (f'"{query.__struct_config__.tag}": {writer.union(returned(query, "answer"))};' for query in queries)
    writer.union([View, Update, Offer, Problem])
    aliases = {
        "Doc": writer.union(kind for game in games for kind in visible_documents(game)),
        "Entry": writer.union(kind for game in games for kind in game.entries.types),
        "Signal": writer.union(get_args(Signal)),
        "Answers": f"{{ {' '.join(answers)} }}",
        "Command": writer.union((kind for game in games for kind in game.commands.types), sent=True),
        "Query": writer.union(queries, sent=True),
    }
    lines = ["// Written by write_types.py.", *(f"export type {name} = {text};" for name, text in aliases.items())]
    (Path(__file__).parent / "src/protocol.ts").write_text("\n".join([*lines, *writer.lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
