"""Feed entries: what happened."""

from datetime import UTC, datetime
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from .viewer import Audience, Viewer

_UNSTAMPED = datetime.fromtimestamp(0, UTC)


class Passage(Struct, frozen=True):
    """How an entry reads in the written story."""

    style: Literal["chapter", "scene", "narration", "beat", "aside"]
    text: str
    speaker: str = ""
    note: str = ""
    title: str = ""


class Entry(Struct, frozen=True, kw_only=True, tag_field="kind"):
    """`text` stands alone. `Step.say` fills in `id`, `at` and `by`. With no audience given, nobody sees it."""

    strikable: ClassVar[bool] = True
    icon: ClassVar[str] = "🔹"
    """Starts its line in Discord."""

    id: int = 0
    at: datetime = _UNSTAMPED
    text: str
    by: str | None = None
    """The seat that acted."""
    audience: Audience = "seats"
    seats: tuple[str, ...] = ()
    story: bool = False
    """Part of the tale, not of the bookkeeping: tickers and story exports show it."""
    struck: bool = False
    revealed: bool = False
    revises: int | None = None
    starred: bool = False
    caption: str = ""
    removed: bool = False
    """What was typed in it has been deleted."""

    def visible_to(self, viewer: Viewer) -> bool:
        return viewer.in_audience(self.audience, self.seats)

    def passage(self) -> Passage | None:
        return Passage("beat", self.text) if self.story else None


class Spoken(Entry, frozen=True, kw_only=True):
    """A base for entries that hold someone's own words, which `chat.remove` can delete."""

    name: str
    said: str

    def without_words(self) -> Self:
        return replace(self, text=f"A line by {self.name} was removed.", said="", story=False)


class Notice(Entry, frozen=True, kw_only=True, tag="notice"):
    """Something that happened and needs no fields beyond its text."""

    audience: Audience = "table"


class Revision(Entry, frozen=True, kw_only=True, tag="revision"):
    """Tells a reader that only moves forward that the entry it `revises` has changed."""

    icon: ClassVar[str] = "✏️"
    strikable: ClassVar[bool] = False

    change: Literal["struck", "restored", "revealed", "removed"]
    also: tuple[int, ...] = ()
    """Other entries that lost words in the same removal."""
