"""Paging and searching the feed."""

from collections.abc import Callable, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from roundtale_rules.core import Documents, Entry, FeedQuery, Part, RoomQuery, Span, Viewer
from roundtale_rules.core.command import PageFilter
from roundtale_rules.core.text import EntryId, Id, Phrase

from ..prep.handouts import Handout, HandoutShown
from ..prep.scenes import Scene, SceneShown
from ..stage.cards import Card, CardPlayed
from .archive import Archived
from .entry_tags import MARKED, pages_with
from .fairness import FAIRNESS
from .moments import MOMENTS
from .recap import RECAP
from .search_terms import found_in, matches, words_in, words_sought

MOST_PER_PAGE = 1_000


class Page(Struct, frozen=True):
    """Entries, oldest first."""

    entries: Sequence[Entry]


class History(FeedQuery, frozen=True, kw_only=True, tag="feed.history"):
    """The first entries past `after`, or else the last short of `before`; only of `kinds`, if any are named."""

    after: EntryId | None = None
    before: EntryId | None = None
    limit: Annotated[int, Meta(ge=1, le=MOST_PER_PAGE)] = 50
    kinds: Annotated[tuple[Id, ...], Meta(max_length=20)] = ()

    def span(self) -> Span:
        return Span(self.limit, self.after, self.before)

    def wants(self, entry: Entry) -> bool:
        return not self.kinds or entry.__struct_config__.tag in self.kinds

    def page_filter(self, room: Documents, viewer: Viewer) -> PageFilter | None:
        return pages_with(*self.kinds) if self.kinds else None

    def answer(self, entries: Sequence[Entry]) -> Page:
        return Page(entries)


_Searchable = Card | Handout | Scene


def _matching_documents(text: str, room: Documents, viewer: Viewer) -> list[_Searchable]:
    def found(each: _Searchable) -> bool:
        if isinstance(each, Card):
            return matches(text, each.title, each.text)
        return each.visible_to(viewer) and found_in(text, each.search_text(viewer))

    documents: list[_Searchable] = [*room.all(Scene), *room.all(Card), *room.all(Handout)]
    return [each for each in documents if found(each)]


def _body(entry: Entry, room: Documents) -> str:
    """The text of the scene, card or handout that an entry carries, if any."""
    if isinstance(entry, CardPlayed | SceneShown):
        return entry.description
    document = room.game.read_document(entry.document) if isinstance(entry, Archived) else None
    return document.text if isinstance(document, _Searchable) else ""


class Search(History, frozen=True, kw_only=True, tag="feed.search"):
    """Entries with every word and "quoted phrase" of `text`; if `marked`, only what is starred or captioned.

    Letter case, accents and the shape of quotes do not count. The text of a scene, card or handout finds its entries.
    """

    text: Phrase = ""
    marked: bool = False

    def filter(self, room: Documents, viewer: Viewer) -> Callable[[Entry], bool]:
        keys = {document.key for document in _matching_documents(self.text, room, viewer)}

        def wanted(entry: Entry) -> bool:
            if not self.wants(entry) or (self.marked and not (entry.starred or entry.caption)):
                return False
            return _document_key(entry) in keys or matches(self.text, entry.text, entry.caption, _body(entry, room))

        return wanted

    def page_filter(self, room: Documents, viewer: Viewer) -> PageFilter | None:
        if self.marked:
            return pages_with(MARKED)
        words, keys = words_sought(self.text), [each.key for each in _matching_documents(self.text, room, viewer)]
        return PageFilter(
            _keywords, lambda found: all(map(found.__contains__, words)) or any(map(found.__contains__, keys))
        )


def _keywords(entry: Entry, room: Documents) -> list[str]:
    return [_document_key(entry), *words_in(entry.text, entry.caption, _body(entry, room))]


def _document_key(entry: Entry) -> str:
    match entry:
        case CardPlayed():
            return f"card:{entry.card}"
        case SceneShown():
            return f"scene:{entry.scene}"
        case HandoutShown():
            return f"handout:{entry.handout}"
    return ""


class FoundDocuments(Struct, frozen=True):
    """The keys of the documents that match."""

    keys: list[str]


class SearchTable(RoomQuery, frozen=True, kw_only=True, tag="table.search"):
    """The scenes, cards and handouts that the asker may see and that match `text`, as in `feed.search`."""

    text: Phrase

    def answer(self, room: Documents, viewer: Viewer) -> FoundDocuments:
        return FoundDocuments([document.key for document in _matching_documents(self.text, room, viewer)])


HISTORY = Part(History, Search, SearchTable, FAIRNESS, MOMENTS, RECAP)
