"""“Previously on…”: the GM opens a game session with what the last one left behind."""

from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct

from ..core import (
    PUBLIC,
    Command,
    Document,
    Documents,
    Entry,
    FeedQuery,
    Offer,
    Part,
    Span,
    Step,
    Undoing,
    Viewer,
    offering,
)
from ..core.text import EntryId, one_line, shortened
from .cards import Card, CardKind
from .session import SessionBegan
from .settings import Settings

MOST_MOMENTS = 12
_MOST_CANDIDATES = 100
_LINE_LENGTH = 280


class RecapMoment(Struct, frozen=True):
    """`text` is the entry's, shortened. Where there is a `caption`, it tells the moment better."""

    entry: int
    text: str
    caption: str


class Recap(Document, frozen=True, kw_only=True, tag="recap"):
    """“Previously on `title`…”. Every screen shows it for as long as it exists. It is a copy, made as it opened."""

    noun: ClassVar[str] = "recap"

    title: str
    moments: tuple[RecapMoment, ...]
    conflicts: tuple[str, ...]
    """The titles of the open Conflicts."""
    facts: tuple[str, ...]
    """The facts in play that were bought with Momentum."""

    def seen_by(self, viewer: Viewer) -> Self:
        return self


def _memorable(entry: Entry) -> bool:
    return bool(entry.starred or entry.caption) and not entry.struck and entry.visible_to(PUBLIC)


def _moment(entry: Entry) -> RecapMoment:
    return RecapMoment(entry.id, shortened(one_line(entry.text), _LINE_LENGTH), entry.caption)


def _titles(room: Documents, kind: CardKind) -> tuple[str, ...]:
    titles = [card.title for card in room.all(Card) if card.kind == kind and card.seen_by(PUBLIC) is card]
    return tuple(titles[-MOST_MOMENTS:])


class RecapMoments(Struct, frozen=True):
    """Oldest first. A recap holds `most` of them."""

    moments: list[RecapMoment]
    most: int = MOST_MOMENTS


class FindRecapMoments(FeedQuery, frozen=True, kw_only=True, tag="recap.moments"):
    """The starred or captioned public moments of the latest game session or, while it has none, of the one before."""

    def span(self) -> Span:
        return Span(_MOST_CANDIDATES)

    def wants(self, entry: Entry) -> bool:
        return not entry.struck if isinstance(entry, SessionBegan) else _memorable(entry)

    def answer(self, entries: Sequence[Entry]) -> RecapMoments:
        earlier: list[RecapMoment] = []
        latest: list[RecapMoment] = []
        for entry in entries:
            if isinstance(entry, SessionBegan):
                earlier, latest = latest, []
            else:
                latest.append(_moment(entry))
        return RecapMoments(latest or earlier)


class OpenRecap(Command, frozen=True, kw_only=True, tag="recap.open"):
    """The GM shows “Previously on…”. `entries` come from `recap.moments`; any that it would not list are left out."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    entries: Annotated[tuple[EntryId, ...], Meta(max_length=MOST_MOMENTS)] = ()

    def apply(self, step: Step) -> None:
        step.must_be_gm("show a recap")
        moments = tuple(map(_moment, filter(_memorable, step.recall(sorted(set(self.entries))))))
        conflicts, facts = _titles(step, "conflict"), _titles(step, "fact")
        step.put(Recap(title=step.one(Settings).title, moments=moments, conflicts=conflicts, facts=facts))


class CloseRecap(Command, frozen=True, kw_only=True, tag="recap.close"):
    """The GM takes “Previously on…” off every screen."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    def apply(self, step: Step) -> None:
        step.must_be_gm("close the recap")
        step.drop(step.need(Recap))


@offering(Recap)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        yield CloseRecap.offer("On with the story") if room.find(Recap) else OpenRecap.offer("Previously on…")


RECAP = Part(Recap, FindRecapMoments, OpenRecap, CloseRecap, _offers)
