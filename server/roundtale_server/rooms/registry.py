"""The rooms that this server holds: loaded on demand, kept in step with the store, let go when idle."""

import asyncio
import gc
import logging
from collections.abc import Callable
from itertools import count
from time import monotonic
from weakref import WeakSet

from msgspec.structs import replace

from roundtale_rules.core import PUBLIC, Change, Refused, Room, enact
from roundtale_rules.games import GAMES
from roundtale_rules.hosting.door import OpenRoom
from roundtale_rules.hosting.keys import hashed, viewer_of

from ..cluster.peers import HEARTBEAT
from ..store import StoreError
from .host import Host
from .keys import DICE, ROOM_NAME, new_room_name, new_token, now, room_named_in
from .live import LiveRoom, unknown_room
from .stored import writing

IDLE_SECONDS = 120
_POLL_SECONDS = 1
_POLLS_A_SWEEP = 60
log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.store = host.store
        self.held: dict[str, LiveRoom] = {}
        self.on_load: list[Callable[[LiveRoom], None]] = []
        self._loading: dict[str, asyncio.Future[LiveRoom]] = {}
        self._unswept: WeakSet[LiveRoom] = WeakSet()
        """Let go, yet still in memory. One that some work still held at a sweep is here for the next."""

    async def open(self, game: str, title: str, name: str, *, room: str = "") -> tuple[LiveRoom, str]:
        """A new room, and its GM's token."""
        if game not in GAMES:
            raise Refused("unknown_game", f"There is no game “{game:.40}”. Choose one of: {', '.join(GAMES)}.")
        empty = Room(GAMES[game], room or new_room_name())
        token = new_token(empty.name)
        change = enact(empty, PUBLIC, OpenRoom(token_hash=hashed(token), title=title, name=name), DICE, now())
        return await self.found(empty, replace(change, put=empty.documents | change.put)), token

    async def found(self, room: Room, change: Change) -> LiveRoom:
        """Stores a room's first step, which makes it appear."""
        if not await self.store.commit(room.name, writing(change, room.game, "")):
            raise Refused("already_done", f"There is a room called {room.name} already.")
        log.info("room %s is opened, for %s", room.name, room.game.name)
        return await self.get(room.name)

    async def get(self, name: str) -> LiveRoom:
        """The room as it is in the store now, whichever server wrote to it last."""
        live = self.held.get(name)
        if live is None or live.closed:
            if not ROOM_NAME.fullmatch(name):
                raise unknown_room()
            if name not in self._loading:
                self._loading[name] = asyncio.create_task(self._load(name))
                return await asyncio.shield(self._loading[name])
            # That load began before this caller came, perhaps before the caller's token was made.
            live = await asyncio.shield(self._loading[name])
        live.used = monotonic()
        await live.refresh()
        return live

    async def named_in(self, key: str, otherwise: Refused) -> LiveRoom:
        """The room that a key claims to open. A key for no room is refused like any other wrong key."""
        try:
            return await self.get(room_named_in(key))
        except Refused as refusal:
            raise otherwise if refusal.code == "unknown_room" else refusal from None
        except StoreError as error:
            # In an outage someone known still gets the table as it stood. Nobody is told that a key is wrong.
            live = self.held.get(room_named_in(key))
            if live is None or live.closed or viewer_of(live.room, hashed(key)) is None:
                raise
            live.note_store(error)
            return live

    async def delete(self, name: str) -> None:
        await self.store.delete(name)
        if live := self.held.get(name):
            live.close(unknown_room())
            self._release(live)
            log.info("room %s is deleted", name)

    async def tend(self) -> None:
        """Runs for as long as the server does. Polls the heads, since a wake-up can be lost."""
        for tick in count():
            await asyncio.sleep(_POLL_SECONDS)
            if tick % _POLLS_A_SWEEP == 0:
                self._sweep()
            try:
                self._visit(tick)
                await self._poll()
            except Exception:
                log.exception("the rooms could not be tended")

    async def stop(self) -> None:
        """Hangs up on everyone, who will come back by themselves."""
        for live in self.held.values():
            live.audience.dismiss_all(None)
        if leaving := [self.host.spawn(live.company.leave()) for live in self.held.values()]:
            await asyncio.wait(leaving, timeout=0.5)

    async def _load(self, name: str) -> LiveRoom:
        try:
            live = LiveRoom(self.host, name)
            await live.refresh()
            self.held[name] = live
            self.host.cut_off.discard(name)
            for loaded in self.on_load:
                loaded(live)
            await self.store.watch(name, live.company.hear)
            return live
        finally:
            del self._loading[name]

    def _visit(self, tick: int) -> None:
        for live in list(self.held.values()):
            if live.closed or (not live.busy and monotonic() - live.used > IDLE_SECONDS):
                self._release(live)
            elif (tick + hash(live.name)) % HEARTBEAT == 0:
                live.company.heartbeat()

    def _release(self, live: LiveRoom) -> None:
        if self.held.get(live.name) is live:
            del self.held[live.name]
            self.host.cut_off.discard(live.name)
            self._unswept.add(live)
            self.host.spawn(self._part_from(live))

    async def _part_from(self, live: LiveRoom) -> None:
        """Someone may load the room again at any moment."""
        if live.name not in self.held:
            await self.store.unwatch(live.name)
        if live.name not in self.held:
            await live.company.leave()

    def _sweep(self) -> None:
        """A room's parts refer to each other, and a quiet server never makes the collector run by itself."""
        if len(self._unswept) > len(self.held) // 4:
            gc.collect()

    async def _poll(self) -> None:
        held = [(live, live.head) for live in self.held.values()]
        if not held:
            return
        mending = set(self.host.cut_off)
        if mending:
            try:
                await self.store.ping()
            except StoreError:
                mending.clear()
        heads = await self.store.heads([live.name for live, _ in held])
        for (live, before), head in zip(held, heads, strict=True):
            if self.held.get(live.name) is not live:
                continue
            if isinstance(head, StoreError):
                live.note_store(head)
                continue
            if live.name in mending:
                live.note_store(None)
            if head not in (before, live.head):
                live.wake()
