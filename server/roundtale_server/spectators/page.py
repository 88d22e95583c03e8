import asyncio
from collections import Counter

from msgspec import Struct, json

from roundtale_rules.core import PUBLIC, Change, Document, Refused, Room
from roundtale_rules.table.prep.page import BinderPage
from roundtale_rules.table.prep.reading import RenderPage

from ..delivery.messages import PROTOCOL, SpectatorTally, View, You, signal
from ..delivery.reader import Message
from ..delivery.reader_queue import ReaderQueue
from ..limits import SPECTATORS_PER_SERVER
from ..rooms import LiveRoom
from ..rooms.clock import now
from .delayed_view import DelayedView
from .socket import SpectatorSocket

_KEEP_ALIVE_MS = 20_000
_WRITES_PER_SECOND = 10_000
"""A large crowd is written to less often, and gets several changes in one update."""


class SpectatorPage:
    """One opening of a room's spectators' page, on this server. All its sockets are sent the same bytes."""

    def __init__(self, live: LiveRoom, key: str) -> None:
        self.key = key
        self._live = live
        self._sockets = ReaderQueue(live.give_way)
        self._by_address: Counter[str] = Counter()
        self._tally = self._sent_tally = SpectatorTally()
        self._sent_at = 0
        self._start()

    def __len__(self) -> int:
        return len(self._sockets)

    def _start(self) -> None:
        live = self._live
        self._room = live.room
        self.delayed = DelayedView(live.room, live.feed.latest(PUBLIC), since=min(live.room.clock, now()))
        self._view: Message | None = None
        self._framed_views: dict[type[SpectatorSocket], bytes] = {}
        self._view_is_due = True
        self._pages: dict[str, tuple[BinderPage, asyncio.Future[bytes]]] = {}

    def on_step(self, change: Change) -> None:
        if self._room is self._live.room and self.delayed.hold(change, now()):
            self._view = None
            self._view_is_due = True

    def set_tally(self, tally: SpectatorTally) -> None:
        self._tally = tally

    def send_due(self, delay: int) -> None:
        """Sends all that has waited for `delay` seconds."""
        if self._room is not self._live.room:
            # The room was reloaded, so the steps in between are not known.
            self._start()
        time = now()
        if 0 <= time - self._sent_at < 1000 * len(self) // _WRITES_PER_SECOND and not self._view_is_due:
            return
        update, messages = self.delayed.release(time - 1000 * delay), []
        if update:
            self._view = None
        if self._view_is_due and (view := self.view()):
            self._view_is_due = False
            messages.append(view)
        elif update and self.delayed.ready:
            messages.append(Message("update", json.encode(update)))
        if self._tally != self._sent_tally or not 0 <= time - self._sent_at < _KEEP_ALIVE_MS:
            self._sent_tally = self._tally
            messages.append(signal(self._tally))
        for message in messages:
            self._sockets.broadcast(message)
            self._sent_at = time

    def view(self) -> Message | None:
        """None until the delay has passed for the first time."""
        if self._view is None and self.delayed.ready:
            room, entries = self._room, list(self.delayed.entries.values())
            you, build = You(PUBLIC.role, None), self._live.runtime.build
            view = View(PROTOCOL, room.name, room.game.name, build, you, self.delayed.documents, entries, False)
            self._view = Message("view", json.encode(view))
            self._framed_views.clear()
        return self._view

    def add(self, socket: SpectatorSocket, most_at_address: int) -> None:
        if len(self) >= SPECTATORS_PER_SERVER:
            raise Refused("too_many_connections", f"This page has its {SPECTATORS_PER_SERVER:,} spectators already.")
        if socket.address and self._by_address[socket.address] >= most_at_address:
            raise Refused("too_many_connections", "Too many spectators are watching from your network.")
        if view := self.view():
            if type(socket) not in self._framed_views:
                self._framed_views[type(socket)] = socket.framed(view)
            socket.write(self._framed_views[type(socket)])
        socket.send(signal(self._sent_tally))
        self._sockets.add(socket)
        self._by_address[socket.address] += 1

    def discard(self, socket: SpectatorSocket) -> None:
        self._sockets.discard(socket)
        self._by_address[socket.address] -= 1

    def close(self, why: Refused | None) -> None:
        for socket in self._sockets:
            self._sockets.discard(socket)
            socket.close(why)

    async def rendered(self, id: str) -> bytes:
        """The tree of a scene or handout on the delayed stage, worked out once for all who ask."""
        shown = [each for each in self.delayed.documents.values() if isinstance(each, Document) and self.delayed.ready]
        pages = {each.id: each for each in shown if isinstance(each, BinderPage)}
        if id not in pages:
            raise Refused("not_found", "That page is not on show.")
        self._pages = {id: kept for id, kept in self._pages.items() if kept[0] is pages.get(id)}
        if id not in self._pages:
            self._pages[id] = pages[id], asyncio.ensure_future(asyncio.to_thread(self._render, shown, id))
        return await asyncio.shield(self._pages[id][1])

    def _render(self, shown: list[Document], id: str) -> bytes:
        tree: Struct = RenderPage(page=id).answer(Room(self._room.game, self._room.name, shown), PUBLIC)
        return json.encode(tree)
