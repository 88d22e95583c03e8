"""Seeded damage to every kind of file that an import reads. Run it as a module for a longer search."""

import random
import sys
from contextlib import suppress
from time import monotonic

from msgspec import json

from roundtale_rules import LocalTable, RandomDice, Refused
from roundtale_rules.files.prep.exporting import write_adventure
from roundtale_rules.table.prep.page import BinderPage
from support.files.importing import Imported, as_bytes, manual_adventure
from support.files.tabletops import EXPORTS

PIECES = [
    *"\n \t#>|%`*_[]()<>{}:-\\\"'&!^@.,\0\x01\u2028é龍",
    *("\n\n", "---\n", "%%", "```\n", "[[", "]]", "![[a.png]]", "![](", "<!--", "-->", "> [!secret]\n", "1. a\n"),
    *("## Scene: A\n", "| d6 | A |\n|-|-|\n| 1 | a |\n", "^id\n", "<section class='secret'>", "</section>", "<!["),
    *("<table><tr><td colspan='99999'>", "<ol start='²'><li>", "<pre>", "<h99999>", "@UUID[", "%uD800", "&#1;"),
    *("&#xD800;", "9" * 5_000, "type: encounter\n", "sheet: 1\n", "? [a]\n: b\n", "!!binary ", '"\\0"'),
    *("gm-only: true\n", "tokens: [a]\n"),
]
VALUES = [None, True, -1, 0.5, 1e308, 2**70, "", [], {}, [None], [[1]], {"value": {}}, [{"name": []}], "x" * 700]
NOTE = (
    "---\ntags: [a]\n---\n# A\n%%b%%\n## Scene: C\n![[a.png]]\n### d4\n1. a\n2. b\n\n| d4 | B |\n|-|-|\n| 1-4 | c |\n"
)


class _Table(LocalTable):
    room = property(lambda self: self._room)


def _text(text, chance, most_repeats):
    for _ in range(chance.randint(1, 4)):
        at = chance.choice([chance.randint(0, len(text)), text.find("\n", chance.randint(0, len(text))) + 1])
        piece = "".join(chance.choices(PIECES, k=chance.randint(1, 2)))
        repeats = chance.choice([1] * 5 + [max(1, most_repeats // len(piece))])
        text = text[:at] + piece * repeats + text[at + chance.choice([0, 0, 1, 10]) :]
    return text


def _value(value, chance, most_repeats):
    if isinstance(value, dict | list) and value and chance.random() < 0.9:
        copy, key = value.copy(), chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy[key] = _value(value[key], chance, most_repeats)
        return copy
    return (
        _text(value, chance, most_repeats)
        if isinstance(value, str) and chance.random() < 0.7
        else chance.choice(VALUES)
    )


def damaged(seed, most_repeats):
    """A game, a file's name and its content."""
    chance = random.Random(seed)
    game, kind = chance.choice(["storypath", "storypath", "edge", "free"]), chance.randrange(6)
    if kind == 0:
        return game, chance.choice(["a.md", "a.html", "a"]), _text(NOTE, chance, most_repeats)
    if kind == 1:
        return game, "a.db", _text("\n".join(as_bytes(each).decode() for each in EXPORTS), chance, most_repeats)
    if kind == 2:
        files = manual_adventure() | {"Note.md": NOTE, "a.png": "1"}
        return (
            game,
            "a.zip",
            files | {path: _text(files[path], chance, most_repeats) for path in chance.sample(sorted(files), 2)},
        )
    value = chance.choice(EXPORTS)
    for _ in range(chance.randint(1, 4)):
        value = _value(value, chance, most_repeats)
    return game, "a.json", as_bytes(value)


def imports(game, name, content):
    """Whether it was imported. If so, what it made can be stored, opened and exported."""
    table = _Table(game, RandomDice(random.Random(0)))
    with suppress(Refused):
        made = Imported(table, name, content)
        json.encode([made.made, made.skipped])
        for document in table.room.documents.values():
            assert table.room.game.read_document(json.encode(document)).key == document.key
        for page in list(table.room.all(BinderPage))[:10]:
            table.query(table.gm, "page.read", page=page.id)
        write_adventure(table.room, str)
        return True
    return False


def search(first, seconds):
    """Prints each seed that crashes or takes over two seconds."""
    end, seed = monotonic() + seconds, first
    while (began := monotonic()) < end:
        try:
            imports(*damaged(seed, 60_000))
        except Exception as error:
            print(seed, repr(error)[:200], flush=True)
        if monotonic() - began > 2:
            print(seed, f"took {monotonic() - began:.0f} s", flush=True)
        seed += 1
    print(f"{seed - first:,} files")


if __name__ == "__main__":
    search(int(sys.argv[1]), int(sys.argv[2]))
