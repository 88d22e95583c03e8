"""Paging and searching the feed."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from ..core import Entry, FeedQuery, Part, Span
from ..core.text import EntryId, Id, Phrase, comparable, one_line
from .fairness import FAIRNESS
from .moments import MOMENTS
from .recap import RECAP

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


class Search(History, frozen=True, kw_only=True, tag="feed.search"):
    """Entries with every word of `text`, in any letter case; if `marked`, only what is starred or captioned."""

    text: Phrase = ""
    marked: bool = False

    def wants(self, entry: Entry) -> bool:
        if self.marked and not (entry.starred or entry.caption):
            return False
        haystack = comparable(f"{entry.text} {entry.caption}")
        return super().wants(entry) and all(word in haystack for word in comparable(one_line(self.text)).split())


HISTORY = Part(History, Search, FAIRNESS, MOMENTS, RECAP)
