"""Paging and searching the feed."""

from collections.abc import Callable, Sequence
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from roundtale_rules.core import Documents, Entry, FeedQuery, Part, RoomQuery, Span, Viewer
from roundtale_rules.core.command import PageFilter
from roundtale_rules.core.text import EntryId, Id, Phrase

from ..prep.handouts import Handout, HandoutShown
from ..prep.scenes import Scene, SceneShown
from ..stage.card import Card
from ..stage.cards import CardPlayed
from .archive import Archived
from .entry_tags import MARKED, pages_with
from .fairness import FAIRNESS
from .moments import MOMENTS
from .recap import RECAP
from .search_terms import found_in, matches, searchable, words_in, words_sought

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


def _document_matches(text: str, document: _Searchable, viewer: Viewer) -> bool:
    if isinstance(document, Card):
        return found_in(text, searchable(document.title, document.text))
    return document.visible_to(viewer) and found_in(text, document.search_text(viewer))


def _matching_documents(text: str, room: Documents, viewer: Viewer) -> list[_Searchable]:
    documents: list[_Searchable] = [*room.all(Scene), *room.all(Card), *room.all(Handout)]
    return [each for each in documents if _document_matches(text, each, viewer)]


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

    slow: ClassVar[bool] = True

    text: Phrase = ""
    marked: bool = False

    def filter(self, room: Documents, viewer: Viewer) -> Callable[[Entry], bool]:
        def wanted(entry: Entry) -> bool:
            if not self.wants(entry) or (self.marked and not entry.marked):
                return False
            document = room.find(*shown) if (shown := _shown_document(entry)) else None
            if document and _document_matches(self.text, document, viewer):
                return True
            return matches(self.text, entry.text, entry.caption, _body(entry, room))

        return wanted

    def page_filter(self, room: Documents, viewer: Viewer) -> PageFilter | None:
        if self.marked:
            return pages_with(MARKED)
        words, ids = words_sought(self.text), [each.id for each in _matching_documents(self.text, room, viewer)]
        return PageFilter(
            _keywords, lambda found: all(map(found.__contains__, words)) or any(map(found.__contains__, ids))
        )


def _keywords(entry: Entry, room: Documents) -> list[str]:
    words = words_in(entry.text, entry.caption, _body(entry, room))
    return [shown[1], *words] if (shown := _shown_document(entry)) else words


def _shown_document(entry: Entry) -> tuple[type[_Searchable], str] | None:
    """The type and id of what an entry put on the table."""
    match entry:
        case CardPlayed():
            return Card, entry.card
        case SceneShown():
            return Scene, entry.scene
        case HandoutShown():
            return Handout, entry.handout
    return None


class FoundDocuments(Struct, frozen=True):
    """The keys of the documents that match."""

    keys: list[str]


class SearchTable(RoomQuery, frozen=True, kw_only=True, tag="table.search"):
    """The scenes, cards and handouts that the asker may see and that match `text`, as in `feed.search`."""

    slow: ClassVar[bool] = True

    text: Phrase

    def answer(self, room: Documents, viewer: Viewer) -> FoundDocuments:
        return FoundDocuments([document.key for document in _matching_documents(self.text, room, viewer)])


HISTORY = Part(History, Search, SearchTable, FAIRNESS, MOMENTS, RECAP)
