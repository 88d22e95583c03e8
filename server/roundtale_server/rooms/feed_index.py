"""Lets a query skip the pages of a long feed that hold nothing it wants."""

from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from roundtale_rules.core import Audience, Entry, Room, Viewer
from roundtale_rules.core.command import Keywords, PageFilter

_FIRST = attrgetter("first")


class _Summary(NamedTuple):
    """The keywords of every entry with an id from `first` to `last`."""

    first: int
    last: int
    keywords: dict[tuple[Audience, tuple[str, ...]], str]
    """By audience, so that a search takes no longer for matching something hidden."""


class FeedIndex:
    """Summaries of the pages that queries have read so far. They are kept in memory only."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._summaries: dict[Keywords, list[_Summary]] = defaultdict(list)
        self.revisions = 0
        """How often an entry has been revised. A page that was read across a revision must not be summarised."""

    def revised(self, id: int) -> None:
        self.revisions += 1
        for summaries in self._summaries.values():
            place = bisect_right(summaries, id, key=_FIRST)
            if place and id <= summaries[place - 1].last:
                del summaries[place - 1]

    def next_range(self, page_filter: PageFilter, viewer: Viewer, before: int) -> tuple[int, int, bool]:
        """The newest ids short of `before` that must be read, as two exclusive bounds, and if they have a summary."""
        summaries = self._summaries[page_filter.keywords]
        ruled_out = None
        for place in reversed(range(bisect_right(summaries, before - 1, key=_FIRST))):
            first, last, keywords = summaries[place]
            if last < before - 1:
                return last, before, False
            if keywords is not ruled_out:
                for audience, words in keywords.items():
                    if viewer.in_audience(*audience) and page_filter.may_match(words):
                        return first - 1, before, True
            before, ruled_out = first, keywords
        return 0, before, False

    def add(self, keywords: Keywords, first: int, last: int, entries: Sequence[Entry]) -> None:
        """`entries` are all that there are from `first` to `last`."""
        summaries = self._summaries[keywords]
        place = bisect_right(summaries, last, key=_FIRST)
        # Another seat's query may have read the same page meanwhile.
        if place and summaries[place - 1].last >= first:
            return
        words: dict[tuple[Audience, tuple[str, ...]], set[str]] = defaultdict(set)
        for entry in entries:
            words[entry.audience, entry.seats].update(keywords(entry, self._room))
        joined = {audience: " ".join(["", *sorted(found), ""]) for audience, found in words.items()}
        # Most pages hold the same kinds of entry. Sharing one object lets a query rule them all out with one test.
        if place < len(summaries) and summaries[place].keywords == joined:
            joined = summaries[place].keywords
        insort(summaries, _Summary(first, last, joined), key=_FIRST)
