"""“Previously on…”: the GM opens a game session with the marked moments of the last one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import (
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
from roundtale_rules.core.command import PageFilter
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.specs import DocumentSpec, up_to
from roundtale_rules.core.text import EntryId, one_line, shortened
from roundtale_rules.core.text.emphasis import plain
from roundtale_rules.core.viewer import ANY_PLAYER

from ..chat.commands import Chat
from ..settings import Settings
from ..stage.card import Card, CardKind
from .entry_tags import MARKED, pages_with
from .session import SessionBegan

MOST_MOMENTS = 12
_MOST_CANDIDATES = 100
_LINE_LENGTH = 280


class RecapMoment(Struct, frozen=True):
    """`text` is the entry's, shortened. Show the `caption` instead, if there is one."""

    entry: int
    text: str
    caption: str
    table_only: bool = False
    """It is table chat, so a recap shows it to seats alone."""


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
        if viewer.seated or not any(moment.table_only for moment in self.moments):
            return self
        return replace(self, moments=tuple(moment for moment in self.moments if not moment.table_only))

    def entries_redacted(self, step: Step, entries: Mapping[int, Entry]) -> None:
        removed_titles = {card.title for card in step.before.all(Card) if step.find(Card, card.id) is None}
        gone = {id for id, entry in entries.items() if not belongs_in_recap(entry, table_chat=True)}
        kept = (each for each in self.moments if each.entry not in gone)
        moments = tuple(recap_moment(entries[each.entry]) if each.entry in entries else each for each in kept)
        conflicts = tuple(title for title in self.conflicts if title not in removed_titles)
        facts = tuple(title for title in self.facts if title not in removed_titles)
        if self.moments and not (moments or conflicts or facts):
            step.drop(self)
        else:
            step.put(replace(self, moments=moments, conflicts=conflicts, facts=facts))


def belongs_in_recap(entry: Entry, table_chat: bool) -> bool:
    reader = ANY_PLAYER if table_chat and isinstance(entry, Chat) else PUBLIC
    return entry.marked and not entry.struck and entry.visible_to(reader)


def _line(entry: Entry) -> str:
    passage = entry.passage()
    if passage is None:
        # Only prose has emphasis: in a roll, an asterisk multiplies.
        return plain(entry.text) if isinstance(entry, Chat) else entry.text
    return plain(passage.text if passage.style == "beat" and not passage.speaker else entry.text)


def recap_moment(entry: Entry) -> RecapMoment:
    text = shortened(one_line(_line(entry)), _LINE_LENGTH)
    return RecapMoment(entry.id, text, plain(entry.caption), table_only=not entry.visible_to(PUBLIC))


def _titles(room: Documents, kind: CardKind) -> tuple[str, ...]:
    titles = [card.title for card in room.all(Card) if card.kind == kind and card.seen_by(PUBLIC) is card]
    return tuple(titles[-MOST_MOMENTS:])


class RecapMoments(Struct, frozen=True):
    """Oldest first. A recap holds `most` of them."""

    moments: list[RecapMoment]
    most: int = MOST_MOMENTS
    earlier: list[RecapMoment] = []
    """Those of the session before, when they are not among `moments`."""


class FindRecapMoments(FeedQuery, frozen=True, kw_only=True, tag="recap.moments"):
    """The starred or captioned public moments of the latest game session, and of the one before while that has more.

    With `table_chat`, also marked chat that only the table sees.
    """

    table_chat: bool = False

    def span(self) -> Span:
        return Span(_MOST_CANDIDATES)

    def wants(self, entry: Entry) -> bool:
        return not entry.struck if isinstance(entry, SessionBegan) else belongs_in_recap(entry, self.table_chat)

    def page_filter(self, room: Documents, viewer: Viewer) -> PageFilter:
        return pages_with(MARKED, str(SessionBegan.__struct_config__.tag))

    def has_enough(self, newest_first: Sequence[Entry]) -> bool:
        return sum(isinstance(entry, SessionBegan) for entry in newest_first) >= 2

    def answer(self, entries: Sequence[Entry]) -> RecapMoments:
        earlier: list[RecapMoment] = []
        latest: list[RecapMoment] = []
        for entry in entries:
            if isinstance(entry, SessionBegan):
                earlier, latest = latest, []
            else:
                latest.append(recap_moment(entry))
        # A session that has only just begun has few moments, and must not push out those of the last one.
        return RecapMoments(earlier + latest) if len(latest) < len(earlier) else RecapMoments(latest, earlier=earlier)


class OpenRecap(Command, frozen=True, kw_only=True, tag="recap.open"):
    """The GM shows “Previously on…”. `entries` come from `recap.moments`; any that it would not list are left out.

    With `table_chat`, they may be chat that only the table sees. The recap shows those to seats alone.
    """

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    entries: Annotated[tuple[EntryId, ...], Meta(max_length=MOST_MOMENTS)] = ()
    table_chat: bool = False

    def apply(self, step: Step) -> None:
        step.must_be_gm("show a recap")
        entries = step.load_entries(sorted(set(self.entries)))
        moments = tuple(recap_moment(entry) for entry in entries if belongs_in_recap(entry, self.table_chat))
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


_SPEC = DocumentSpec(Recap, backed_up=True, moments=up_to(MOST_MOMENTS))
_WORDS = FieldWords({"recap.open entries": "A recap's list of moments"})
RECAP = Part(Recap, FindRecapMoments, OpenRecap, CloseRecap, _offers, _SPEC, _WORDS)
