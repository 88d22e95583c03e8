"""Polls. Votes are not steps: the server counts them elsewhere, and only the result comes into the room."""

from datetime import datetime
from typing import ClassVar, Self

from msgspec.structs import replace

from roundtale_rules.core import (
    Audience,
    Document,
    Documents,
    Entry,
    Passage,
    Viewer,
)
from roundtale_rules.table.prep.scenes import Scene


class Poll(Document, frozen=True, kw_only=True, tag="poll"):
    """The poll on the stage. It is open until it has `counts`; until then the signal `tally` has them."""

    noun: ClassVar[str] = "poll"

    id: str
    question: str
    options: tuple[str, ...]
    scenes: tuple[str | None, ...] = ()
    """The scene that each option leads to. Only the GM is sent them."""
    ends: datetime | None = None
    """What the table counts down to."""
    closes: datetime | None = None
    """When it closes by itself: later than `ends` by the delay of the spectators' page."""
    counts: tuple[int, ...] | None = None
    winner: int | None = None
    entry: int | None = None
    """The entry with its result."""
    decided: int | None = None
    """The entry that announced its winner."""

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer.gm or not self.scenes else replace(self, scenes=())

    @property
    def leaders(self) -> tuple[int, ...]:
        counts = self.counts or ()
        return tuple(index for index, count in enumerate(counts) if count == max(counts))

    def winning_scene(self, room: Documents) -> Scene | None:
        """Unless it has been put away, or is live already."""
        scene = room.find(Scene, self.scenes[self.winner]) if self.scenes and self.winner is not None else None
        return scene if scene and not scene.live else None


class PollResult(Entry, frozen=True, kw_only=True, tag="poll"):
    """A poll closed. `winner` counts from 0, and is null until the GM has settled a tie."""

    icon: ClassVar[str] = "🗳️"

    audience: Audience = "public"
    story: bool = True
    poll: str
    question: str
    options: tuple[str, ...]
    counts: tuple[int, ...]
    winner: int | None

    def passage(self) -> Passage:
        votes = " · ".join(f"{option}: {count:,}" for option, count in zip(self.options, self.counts, strict=False))
        return Passage("aside", self.text, "Poll", votes)


def open_poll(room: Documents) -> Poll | None:
    poll = room.find(Poll)
    return poll if poll and poll.counts is None else None
