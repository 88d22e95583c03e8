"""An adventure's cover, `Adventure.md`. Its list of contents gives the order of the binder."""

import re
from typing import NamedTuple

from msgspec import Struct

from roundtale_rules.core import Refused
from roundtale_rules.core.text import clean_text, folded
from roundtale_rules.table.stage.backdrop_names import BackdropName

from .formats import typed
from .front_matter import read_front_matter, with_front_matter

COVER = "Adventure.md"
FORMAT = 1
_ENTRY = re.compile(r"^[ \t]*+(?:[-*+]|\d+\.) \[((?:[^\\\]\n]|\\.)*+)\]\((?:<([^<>\n]+)>|([^()<>\n]+))\)", re.MULTILINE)


class Cover(Struct, frozen=True):
    format: int = FORMAT
    title: str = ""
    game: str = ""
    summary: str = ""
    backdrop: BackdropName | None = None


class Entry(NamedTuple):
    """A line of the contents. The path of a folder ends with a slash."""

    title: str
    path: str


def read_cover(text: str) -> tuple[Cover, list[Entry]] | None:
    """None for an ordinary note."""
    fields, body, unreadable, problem = read_front_matter(clean_text(text))
    if folded(str(fields.get("roundtale"))) != "adventure":
        return None
    if unreadable:
        raise Refused("bad_import", f"{COVER} cannot be read. {problem}")
    if typed({"format": fields.get("format")}, Cover).format > FORMAT:
        raise Refused("newer_format", "That adventure was saved by a newer version of Roundtale. Upgrade to import it.")
    entries = [Entry(re.sub(r"\\(.)", r"\1", title), quoted or bare) for title, quoted, bare in _ENTRY.findall(body)]
    return typed(fields, Cover), entries


def write_cover(cover: Cover, contents: list[Entry]) -> str:
    fields = {"roundtale": "adventure", "format": FORMAT, "title": cover.title, "game": cover.game}
    lines = [f"{'  ' * path.rstrip('/').count('/')}- [{_escaped(title)}](<{path}>)" for title, path in contents]
    return with_front_matter(
        fields | {"backdrop": cover.backdrop}, "\n".join([f"# {_escaped(cover.title)}", "", *lines])
    )


def _escaped(title: str) -> str:
    return re.sub(r"[\\\[\]<>*_`&]", r"\\\g<0>", title)
