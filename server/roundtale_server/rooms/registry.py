import asyncio
import gc
import logging
from collections.abc import Callable
from itertools import count
from time import monotonic
from weakref import WeakSet

from msgspec.structs import replace

from roundtale_rules.core import PUBLIC, Change, Refused, Room, decide_as_host
from roundtale_rules.games import GAMES
from roundtale_rules.hosting.door import OpenRoom
from roundtale_rules.hosting.keys import hashed, viewer_of

from ..cluster.peers import HEARTBEAT_SECONDS
from ..runtime import Runtime
from ..store import StoreError
from .clock import now
from .dice import DICE
from .keys import ROOM_NAME, new_room_name, new_token
from .live import LiveRoom
from .replica import unknown_room
from .stored import encode_step

IDLE_SECONDS = 120
_POLL_SECONDS = 1
_POLLS_PER_COLLECTION = 60
log = logging.getLogger(__name__)


class Rooms:
    """The rooms in this server's memory: loaded on demand, polled for changes, and released when idle."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self.store = runtime.store
        self.held: dict[str, LiveRoom] = {}
        self.on_load: list[Callable[[LiveRoom], None]] = []
        self._loading: dict[str, asyncio.Future[LiveRoom]] = {}
        self._released: WeakSet[LiveRoom] = WeakSet()
        """Rooms that were released, but not yet garbage collected."""

    async def open(self, game: str, title: str, name: str, *, room: str = "") -> tuple[LiveRoom, str]:
        """Returns a new room and its GM's token."""
        if game not in GAMES:
            raise Refused("unknown_game", f"There is no game “{game:.40}”. Choose one of: {', '.join(GAMES)}.")
        empty = Room(GAMES[game], room or new_room_name())
        token = new_token(empty.name)
        change = decide_as_host(empty, PUBLIC, OpenRoom(token_hash=hashed(token), title=title, name=name), DICE, now())
        return await self.create(empty, replace(change, put=empty.documents | change.put)), token

    async def create(self, room: Room, change: Change) -> LiveRoom:
        """Stores a room's first step, which makes it appear."""
        if not await self.store.commit(room.name, encode_step(change, room.game, "")):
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
            # That load may have begun before the caller's token was made, so refresh after it.
            live = await asyncio.shield(self._loading[name])
        live.used = monotonic()
        await live.refresh()
        return live

    async def get_by_key(self, key: str, otherwise: Refused) -> LiveRoom:
        """The room named in a key. Raises `otherwise` if there is none, as for any other wrong key."""
        name = key.partition("-")[0]
        try:
            return await self.get(name)
        except Refused as refusal:
            raise otherwise if refusal.code == "unknown_room" else refusal from None
        except StoreError as error:
            # In an outage a known key gets the last state in memory. An unknown key may be valid, so is not refused.
            live = self.held.get(name)
            if live is None or live.closed or viewer_of(live.room, hashed(key)) is None:
                raise
            live.report_store_state(error)
            return live

    async def delete(self, name: str) -> None:
        await self.store.delete(name)
        if live := self.held.get(name):
            live.close(unknown_room())
            self._release(live)
            log.info("room %s is deleted", name)

    async def maintain(self) -> None:
        """Runs for as long as the server does. Polls the heads, since a wake-up can be lost."""
        for tick in count():
            await asyncio.sleep(_POLL_SECONDS)
            if tick % _POLLS_PER_COLLECTION == 0:
                self._collect_garbage()
            try:
                self._release_idle_and_heartbeat(tick)
                await self._poll()
            except Exception:
                log.exception("the rooms could not be tended")

    async def stop(self) -> None:
        """Closes every connection without a reason, so that clients reconnect."""
        for live in self.held.values():
            live.connections.disconnect_all(None)
        if leaving := [self.runtime.spawn(live.presence.leave()) for live in self.held.values()]:
            await asyncio.wait(leaving, timeout=0.5)

    async def _load(self, name: str) -> LiveRoom:
        try:
            live = LiveRoom(self.runtime, name)
            await live.refresh()
            self.held[name] = live
            self.runtime.rooms_without_store.discard(name)
            for loaded in self.on_load:
                loaded(live)
            await self.store.watch(name, live.presence.on_message)
            return live
        finally:
            del self._loading[name]

    def _release_idle_and_heartbeat(self, tick: int) -> None:
        for live in list(self.held.values()):
            if live.closed or (not live.busy and monotonic() - live.used > IDLE_SECONDS):
                self._release(live)
            elif (tick + hash(live.name)) % HEARTBEAT_SECONDS == 0:
                live.presence.heartbeat()

    def _release(self, live: LiveRoom) -> None:
        if self.held.get(live.name) is live:
            del self.held[live.name]
            self.runtime.rooms_without_store.discard(live.name)
            self._released.add(live)
            self.runtime.spawn(self._unsubscribe(live))

    async def _unsubscribe(self, live: LiveRoom) -> None:
        """Checks before each await, since the room may be loaded again at any moment."""
        if live.name not in self.held:
            await self.store.unwatch(live.name)
        if live.name not in self.held:
            await live.presence.leave()

    def _collect_garbage(self) -> None:
        """A room holds reference cycles, and an idle server never triggers the collector by itself."""
        if len(self._released) > len(self.held) // 4:
            gc.collect()

    async def _poll(self) -> None:
        held = [(live, live.head) for live in self.held.values()]
        if not held:
            return
        recovering = set(self.runtime.rooms_without_store)
        if recovering:
            try:
                await self.store.ping()
            except StoreError:
                recovering.clear()
        heads = await self.store.heads([live.name for live, _ in held])
        for (live, before), head in zip(held, heads, strict=True):
            if self.held.get(live.name) is not live:
                continue
            if isinstance(head, StoreError):
                live.report_store_state(head)
                continue
            if live.name in recovering:
                live.report_store_state(None)
            if head not in (before, live.head):
                live.wake()
