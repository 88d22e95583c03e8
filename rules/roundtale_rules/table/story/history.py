"""Paging and searching the feed."""

from collections.abc import Callable, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from roundtale_rules.core import Documents, Entry, FeedQuery, Part, RoomQuery, Span, Viewer
from roundtale_rules.core.text import EntryId, Id, Phrase

from ..prep.handouts import Handout, HandoutShown
from ..prep.scenes import Scene, SceneShown
from ..stage.cards import Card, CardPlayed
from .archive import Archived
from .fairness import FAIRNESS
from .moments import MOMENTS
from .recap import RECAP
from .search_terms import holds

MOST_A_PAGE = 1_000


class Page(Struct, frozen=True):
    """Entries, oldest first."""

    entries: Sequence[Entry]


class History(FeedQuery, frozen=True, kw_only=True, tag="feed.history"):
    """The first entries past `after`, or else the last short of `before`; only of `kinds`, if any are named."""

    after: EntryId | None = None
    before: EntryId | None = None
    limit: Annotated[int, Meta(ge=1, le=MOST_A_PAGE)] = 50
    kinds: Annotated[tuple[Id, ...], Meta(max_length=20)] = ()

    def span(self) -> Span:
        return Span(self.limit, self.after, self.before)

    def wants(self, entry: Entry) -> bool:
        return not self.kinds or entry.__struct_config__.tag in self.kinds

    def answer(self, entries: Sequence[Entry]) -> Page:
        return Page(entries)


_Page = Card | Handout | Scene


def _pages_with(text: str, room: Documents, viewer: Viewer) -> list[_Page]:
    pages: list[_Page] = [*room.all(Scene), *room.all(Card), *room.all(Handout)]
    return [page for page in pages if page.seen_by(viewer) is page and holds(text, page.title, page.text)]


def _body(entry: Entry, room: Documents) -> str:
    """What an entry holds of a scene, card or handout, beyond its own line."""
    if isinstance(entry, CardPlayed | SceneShown):
        return entry.description
    page = room.game.read_document(entry.document) if isinstance(entry, Archived) else None
    return page.text if isinstance(page, _Page) else ""


class Search(History, frozen=True, kw_only=True, tag="feed.search"):
    """Entries with every word and "quoted phrase" of `text`; if `marked`, only what is starred or captioned.

    Letter case, accents and the shape of quotes do not count. The text of a scene, card or handout finds its entries.
    """

    text: Phrase = ""
    marked: bool = False

    def filter(self, room: Documents, viewer: Viewer) -> Callable[[Entry], bool]:
        pages = {page.key for page in _pages_with(self.text, room, viewer)}

        def wanted(entry: Entry) -> bool:
            if not self.wants(entry) or (self.marked and not (entry.starred or entry.caption)):
                return False
            return _page_key(entry) in pages or holds(self.text, entry.text, entry.caption, _body(entry, room))

        return wanted


def _page_key(entry: Entry) -> str:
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
        return FoundDocuments([page.key for page in _pages_with(self.text, room, viewer)])


HISTORY = Part(History, Search, SearchTable, FAIRNESS, MOMENTS, RECAP)
