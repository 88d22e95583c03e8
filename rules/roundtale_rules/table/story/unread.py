"""How far each seat has read the feed, and what it has missed since."""

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, Self

from msgspec import Struct

from roundtale_rules.core import (
    Command,
    Documents,
    Entry,
    EntryField,
    FeedQuery,
    Item,
    Notice,
    Offer,
    Part,
    Span,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import EntryId

from ..chat.whispers import Whisper
from ..people.seats import MOST_SEATS, Seat
from ..prep.handouts import HandoutShown
from ..prep.scenes import SceneShown
from ..stage.cards import CardPlayed
from ..stage.spotlight import Handoff

MOST_COUNTED = 1_000
MOST_HIGHLIGHTS = 8


class ReadMark(Item, frozen=True, kw_only=True, tag="read_mark"):
    """The seat with this `id`, which alone sees it, has read the feed up to `entry`."""

    entry: int

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.seat == self.id else None

    def seats_changed(self, step: Step) -> None:
        if step.find(Seat, self.id) is None:
            step.drop(self)


class MarkRead(Command, frozen=True, kw_only=True, tag="feed.mark_read"):
    """Records that this seat has read up to `entry`, for its other devices. The mark never moves back."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    entry: EntryId

    def apply(self, step: Step) -> None:
        entry, mark = step.cited_entry(self.entry).id, step.find(ReadMark, step.actor.seat)
        if mark is None or mark.entry < entry:
            step.put(ReadMark(id=step.actor.seat, entry=entry))


class Unread(Struct, frozen=True):
    """`count` stops at 1,000, and `more` says that it did. `highlights` are the entries that matter most, in order."""

    first: int | None
    count: int
    more: bool
    highlights: list[Entry]


def _weight(entry: Entry) -> int:
    if isinstance(entry, Whisper | HandoutShown):
        return 6
    if entry.marked:
        return 5
    return 4 if isinstance(entry, SceneShown | CardPlayed) else entry.prominence()


class FindUnread(FeedQuery, frozen=True, kw_only=True, tag="feed.unread"):
    """What others did past the entry `after`, without bookkeeping, corrections and what was struck or removed."""

    after: EntryId

    def span(self) -> Span:
        return Span(MOST_COUNTED + 1, after=self.after)

    def wants(self, entry: Entry) -> bool:
        routine = isinstance(entry, Handoff) or (isinstance(entry, Notice) and entry.bookkeeping)
        return not (routine or entry.struck or entry.removed) and entry.revises is None

    def filter(self, room: Documents, viewer: Viewer) -> Callable[[Entry], bool]:
        return lambda entry: entry.by != viewer.seat and self.wants(entry)

    def answer(self, entries: Sequence[Entry]) -> Unread:
        ranked = sorted(filter(_weight, entries), key=lambda entry: (_weight(entry), entry.id))
        highlights = sorted(ranked[-MOST_HIGHLIGHTS:] or entries[-3:], key=lambda entry: entry.id)
        first = entries[0].id if entries else None
        return Unread(first, min(len(entries), MOST_COUNTED), len(entries) > MOST_COUNTED, highlights)


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    yield MarkRead.offer("Mark as read", {"entry": EntryField()})


_SPEC = DocumentSpec(ReadMark, backed_up=False, most=MOST_SEATS, refers_to={Seat: ["id"]})
UNREAD = Part(ReadMark, MarkRead, FindUnread, _offers, _SPEC)
