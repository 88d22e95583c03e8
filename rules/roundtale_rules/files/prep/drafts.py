"""What reading a file gives: drafts of documents, and what was skipped."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from msgspec import Meta, Struct, field

from roundtale_rules.core import Command, Documents, Refused
from roundtale_rules.core.sheet_format import JsonObject
from roundtale_rules.core.text import PHRASE_LENGTH, one_line, shortened
from roundtale_rules.table.people.portraits import Crop
from roundtale_rules.table.prep.page import BinderPage

MOST_DRAFTS = 12_000
_MOST_SKIPPED = 500
_Thousandths = Annotated[int, Meta(ge=0, le=1000)]
Folders = tuple[str, ...]
"""The names of the folders around something, outermost first."""


class PlacedToken(Struct, frozen=True):
    character: str
    x: _Thousandths
    y: _Thousandths


class Draft(Struct, kw_only=True):
    """One document to make. `picture` and `sound` are paths of files, and `source` is that of its own."""

    type: str
    title: str
    source: str = ""
    folders: Folders = ()
    text: str = ""
    """Markdown with its GM's side. Once reading has ended, it is in `page`."""
    fields: JsonObject = field(default_factory=dict)
    """Other fields of its page, or what its `PrepFormat` reads."""
    aliases: list[str] = field(default_factory=list)
    verbatim: bool = False
    """Its file has a type and a title, so its text is taken as it stands."""
    picture: str = ""
    sound: str = ""
    emblem: str = ""
    crop: Crop = Crop()
    tokens: tuple[PlacedToken, ...] = ()
    page: BinderPage | None = None
    command: Command | None = None
    """Makes a character."""
    afterwards: tuple[JsonObject, ...] = ()
    """Commands that each get the new character's id as `character`."""


class Skipped(Struct, frozen=True):
    """A file, or a part of one, that was not imported."""

    name: str
    reason: str


class Prep:
    """Collects all that one import reads. `room` is only read."""

    def __init__(self, room: Documents) -> None:
        self.room = room
        self.drafts: list[Draft] = []
        self.folder_titles: dict[Folders, str] = {}
        """Where a folder's title is not its name."""
        self.game = ""
        """What an adventure's cover says that it is for."""
        self._skipped: dict[Skipped, None] = {}

    def add(self, draft: Draft) -> Draft:
        if len(self.drafts) >= MOST_DRAFTS:
            raise Refused("room_full", f"That file holds more than {MOST_DRAFTS:,} pages. Import it in parts.")
        draft.title = as_title(draft.title) or "Untitled"
        self.drafts.append(draft)
        return draft

    def own_folder(self, folders: Folders, title: str) -> Folders:
        """A new folder, for a file that makes several pages. No file's folder has a slash in its name."""
        made = (*folders, f"/{len(self.folder_titles)}")
        self.folder_titles[made] = title
        return made

    def skip(self, name: str, reason: str) -> None:
        self._skipped[Skipped(as_title(name) or "Untitled", one_line(reason))] = None

    @contextmanager
    def skipping(self, name: str) -> Iterator[None]:
        """Turns a refusal into a line of the report, unless it is the whole import that is too much."""
        try:
            yield
        except Refused as refusal:
            if refusal.code in ("room_full", "too_slow"):
                raise
            self.skip(name, refusal.message)

    @property
    def skipped(self) -> list[Skipped]:
        found = list(self._skipped)
        if len(found) <= _MOST_SKIPPED:
            return found
        rest = Skipped(f"{len(found) - _MOST_SKIPPED:,} more", f"Only the first {_MOST_SKIPPED} are listed.")
        return [*found[:_MOST_SKIPPED], rest]


def as_title(text: str) -> str:
    return shortened(one_line(text[: 10 * PHRASE_LENGTH]), PHRASE_LENGTH)


def as_secret(text: str, title: str = "") -> str:
    """Puts all of a text on the GM's side."""
    lines = (f"> {line}".rstrip() for line in text.strip().split("\n"))
    return "\n".join([f"> [!secret] {title}".strip(), *lines]) if text.strip() else ""


def paragraphs(*texts: str) -> str:
    return "\n\n".join(text.strip() for text in texts if text.strip())


def bad_import(cause: str) -> Refused:
    return Refused("bad_import", cause)
