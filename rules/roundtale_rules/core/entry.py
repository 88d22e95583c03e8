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
    """One event in the feed, told in full by `text`. `Step.say` sets `id`, `at` and `by`. Hidden by default."""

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
    """It is a story event, so tickers and story exports show it."""
    struck: bool = False
    revealed: bool = False
    revises: int | None = None
    starred: bool = False
    caption: str = ""
    removed: bool = False
    """What was typed in it has been deleted."""

    @property
    def marked(self) -> bool:
        """Someone starred it or gave it a caption."""
        return self.starred or bool(self.caption)

    def visible_to(self, viewer: Viewer) -> bool:
        return viewer.in_audience(self.audience, self.seats)

    def outlined(self) -> Self:
        """As it is sent, unasked, to a connection that takes outlines: without a page's text."""
        return self

    def passage(self) -> Passage | None:
        return Passage("beat", self.text) if self.story else None

    def prominence(self) -> int:
        """How much it stands out among a game session's moments, from 0 (not at all) to 3."""
        passage = self.passage()
        return {"narration": 2, "scene": 1, "beat": 1, "aside": 1}.get(passage.style, 0) if passage else 0


class Spoken(Entry, frozen=True, kw_only=True):
    """A base for entries that hold someone's own words, which `chat.remove` can delete."""

    name: str
    said: str

    def without_words(self) -> Self:
        return replace(self, text=f"A line by {self.name} was removed.", said="", story=False)


class Notice(Entry, frozen=True, kw_only=True, tag="notice"):
    """Something that happened and needs no fields beyond its text."""

    audience: Audience = "table"
    bookkeeping: bool = False
    """It is routine, so a feed may fold it away."""
    part_of: int | None = None
    """The first entry of the challenge or action in which it happened."""
    about: str = ""
    """The key of a document whose words it quotes, so that removing those words finds it."""
    details: tuple[str, ...] = ()
    """What changed in that document, a line each."""


class Revision(Entry, frozen=True, kw_only=True, tag="revision"):
    """Says that the earlier entry `revises` has changed, for programs that read only new entries."""

    icon: ClassVar[str] = "✏️"
    strikable: ClassVar[bool] = False

    change: Literal["struck", "restored", "revealed", "removed", "edited"]
    also: tuple[int, ...] = ()
    """Other entries that lost words in the same removal."""

    @property
    def deletes_words(self) -> bool:
        return self.change in ("removed", "edited")
