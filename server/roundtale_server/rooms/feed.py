import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Collection, Iterable

from msgspec import Struct

from roundtale_rules.core import PUBLIC, Entry, FeedQuery, Room, Span, Viewer, entries_for
from roundtale_rules.core.command import PageFilter

from ..store import Store, StoreError
from ..store.protocol import LAST_ID
from .feed_index import FeedIndex
from .query_thread import on_query_thread
from .stored import read_entries

VIEW_SIZE = 50
_KEPT = 150
_PAGE = 200


class Feed:
    """A room's entries: the latest are in memory, and the rest are paged from the store."""

    def __init__(self, store: Store, room: Room) -> None:
        self._store = store
        self._room = room
        self._latest: dict[int, Entry] = {}
        self._complete_after = 0
        """Every entry past this id is in memory. Of the older ones only some public ones are, for public views."""
        self._locks: dict[Viewer, asyncio.Lock] = defaultdict(asyncio.Lock)
        """One page at a time for a seat, or for all feed readers, so that searches cannot overload the store."""
        self._failures = 0
        self._index = FeedIndex(room)
        self._newest = room.clock

    async def load(self) -> None:
        found = await self._page(0, self._room.clock + 1, _KEPT, newest=True)
        if len(found) == _KEPT:
            self._complete_after = found[-1].id - 1
            if len(entries_for(PUBLIC, found)) < VIEW_SIZE:
                found += entries_for(PUBLIC, await self._page(0, found[-1].id, 4 * _KEPT, newest=True))[:VIEW_SIZE]
        self._latest = {entry.id: entry for entry in reversed(found)}

    def add(self, entries: Iterable[Entry]) -> None:
        newest, self._newest = self._newest, self._room.clock
        for entry in entries:
            if entry.id <= newest:
                self._index.revised(entry.id)
            if entry.id > self._complete_after or entry.id in self._latest:
                self._latest[entry.id] = entry
        if len(self._latest) > 2 * _KEPT:
            kept = list(self._latest.values())
            self._complete_after = kept[-_KEPT].id - 1
            older = entries_for(PUBLIC, kept[:-_KEPT])[-VIEW_SIZE:]
            self._latest = {entry.id: entry for entry in (*older, *kept[-_KEPT:])}

    def latest(self, viewer: Viewer) -> list[Entry]:
        floor = self._complete_after if viewer.seated else 0
        return entries_for(viewer, (entry for entry in self._latest.values() if entry.id > floor))[-VIEW_SIZE:]

    async def since(self, viewer: Viewer, after: int, most: int) -> list[Entry] | None:
        """Every entry past `after` up to the moment of returning, or None if there are more than `most`."""
        found: list[Entry] = []
        while after < self._complete_after and len(found) <= most:
            reached = self._complete_after
            found += await self.find(viewer, Span(most + 1, after, reached + 1))
            after = reached
        found += entries_for(viewer, (entry for entry in self._latest.values() if entry.id > after))
        return found if len(found) <= most else None

    async def get_many(self, ids: Collection[int]) -> dict[int, Entry | None]:
        found = {id: self._latest.get(id) for id in ids}
        for id in ids:
            if found[id] is None and id <= self._complete_after:
                found[id] = next(iter(await self._page(id - 1, id + 1, 1)), None)
        return found

    async def search(self, after: int, wanted: Callable[[Entry], bool]) -> dict[int, Entry]:
        """For the rules, so it is not filtered by viewer."""
        found: list[Entry] = []
        while after < self._complete_after and (page := await self._page(after, self._complete_after + 1, _PAGE)):
            found += filter(wanted, page)
            after = page[-1].id
        found += (entry for entry in self._latest.values() if entry.id > after and wanted(entry))
        return {entry.id: entry for entry in found}

    async def answer(self, viewer: Viewer, query: FeedQuery) -> Struct:
        span, wanted = query.span(), query.filter(self._room, viewer)
        if span.after is not None:
            page_filter = None
        elif query.slow:
            page_filter = await on_query_thread(query.page_filter, self._room, viewer)
        else:
            page_filter = query.page_filter(self._room, viewer)
        if page_filter is None:
            return query.answer(await self.find(viewer, span, wanted))
        found: list[Entry] = []
        async for page in self._filtered_pages(viewer, span.before, page_filter):
            found += filter(wanted, page)
            if len(found) >= span.limit or query.has_enough(found):
                break
        return query.answer(found[: span.limit][::-1])

    async def _filtered_pages(
        self, viewer: Viewer, before: int | None, page_filter: PageFilter
    ) -> AsyncIterator[list[Entry]]:
        """Newest first. Pages that it reads for the first time are added to the index."""
        before, stored = LAST_ID if before is None else before, self._complete_after
        yield entries_for(viewer, (each for each in reversed(self._latest.values()) if stored < each.id < before))
        before = min(before, stored + 1)
        while True:
            after, before, indexed = self._index.next_range(page_filter, viewer, before)
            if before <= 1:
                return
            revisions = self._index.revisions
            page = await self._locked_page(viewer, after, before, _PAGE, newest=True)
            first = page[-1].id if len(page) == _PAGE else after + 1
            if not indexed and revisions == self._index.revisions:
                self._index.add(page_filter.keywords, first, before - 1, page)
            yield entries_for(viewer, page)
            before = first
            await asyncio.sleep(0)

    async def find(self, viewer: Viewer, span: Span, wanted: Callable[[Entry], bool] = lambda _: True) -> list[Entry]:
        """Oldest first."""
        newest = span.after is None
        found: list[Entry] = []
        async for page in self.pages(viewer, span.after, span.before, newest=newest, first=span.limit):
            found += filter(wanted, page)
            if len(found) >= span.limit:
                break
        return found[: span.limit][:: -1 if newest else 1]

    async def pages(
        self,
        viewer: Viewer,
        after: int | None = None,
        before: int | None = None,
        *,
        newest: bool = False,
        first: int = _PAGE,
    ) -> AsyncIterator[list[Entry]]:
        """What a viewer may see between two ids, a page at a time, in flat memory."""
        low, high, size = after or 0, LAST_ID if before is None else before, min(first, _PAGE)
        while True:
            page = await self._locked_page(viewer, low, high, size, newest=newest)
            if not page:
                return
            yield entries_for(viewer, page)
            if len(page) < size:
                return
            low, high, size = (low, page[-1].id, _PAGE) if newest else (page[-1].id, high, _PAGE)
            await asyncio.sleep(0)

    async def _locked_page(self, viewer: Viewer, after: int, before: int, limit: int, *, newest: bool) -> list[Entry]:
        failures = self._failures
        async with self._locks[viewer]:
            if self._failures != failures:
                # Fail at once, or each queued reader would wait for its own timeout in turn.
                raise StoreError("The store did not answer the reader before.")
            try:
                return await self._page(after, before, limit, newest=newest)
            except StoreError:
                self._failures += 1
                raise

    async def _page(self, after: int, before: int, limit: int, *, newest: bool = False) -> list[Entry]:
        return read_entries(self._room, await self._store.entries(self._room.name, after, before, limit, newest=newest))
