import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic

from msgspec import DecodeError

from roundtale_rules.core import Change, Refused, Room, Viewer
from roundtale_rules.hosting.keys import viewer_of

from ..cluster.presence import RoomPresence
from ..delivery.connections import Connections
from ..delivery.messages import StoreState, signal
from ..delivery.reader import Message, Reader
from ..runtime import Runtime
from ..store import StoreError
from .feed import Feed
from .receipts import Receipts
from .stored import has_older_format, read_room, read_step

_GIVE_WAY_SECONDS = 0.001
_GIVE_WAY_TIMES = 8
log = logging.getLogger(__name__)


def unknown_room() -> Refused:
    return Refused("unknown_room", "There is no such room on this server. It may have been deleted.")


def bad_token() -> Refused:
    return Refused("bad_token", "That link or token does not open this room. Ask your GM for a new one.")


def no_seat() -> Refused:
    return Refused("forbidden", "Only someone with a seat at this table can do that.")


class RoomReplica:
    """This server's copy of a room. It follows the store, and broadcasts each step to the room's connections."""

    room: Room
    feed: Feed
    connections: Connections
    presence: RoomPresence

    def __init__(self, runtime: Runtime, name: str) -> None:
        self.runtime = runtime
        self.name = name
        self.head = ""
        self.used = monotonic()
        self.closed: Refused | None = None
        self.store_up = True
        self.listeners: list[Callable[[Change], None]] = []
        """Called with each step, this server's or another's, once it is stored."""
        self.reload_listeners: list[Callable[[], None]] = []
        """Called when the room has been loaded again, in place of `listeners` for the steps that were missed."""
        self.attachments: dict[type, object] = {}
        """What a higher layer keeps for as long as this copy of the room lives, by its class."""
        self._lock = asyncio.Lock()
        self._receipts = Receipts()
        self._waking = False
        self._older_format = False
        """The room was loaded in an older format, and this server has not written to it since."""

    @property
    def busy(self) -> bool:
        return self._lock.locked() or len(self.connections) > 0

    async def give_way(self) -> None:
        """For bulk work: lets other work run, and waits a little longer while the table has a command under way."""
        await asyncio.sleep(0)
        for _ in range(_GIVE_WAY_TIMES):
            if not self._lock.locked():
                return
            await asyncio.sleep(_GIVE_WAY_SECONDS)

    def viewer(self, token_hash: str) -> Viewer:
        viewer = viewer_of(self.room, token_hash)
        if viewer is None:
            raise bad_token()
        return viewer

    def attach(self, reader: Reader, view: Message | None = None) -> None:
        """Connecting and reconnecting are the same: the whole view, then updates."""
        if self.closed:
            raise self.closed
        self.connections.add(reader, self.viewer(reader.token_hash), view)

    def detach(self, reader: Reader) -> None:
        self.used = monotonic()
        self.connections.discard(reader)

    async def refresh(self) -> None:
        """Catches up with the store. Every request calls this, so it takes the lock only if the head has moved."""
        before = self.head
        if not before or self.closed or await self.runtime.store.head(self.name) not in (before, self.head):
            async with self._lock:
                await self._catch_up()

    def report_store_state(self, error: StoreError | None) -> None:
        """Tells the table when the store goes down or comes back."""
        if self.store_up != (error is None):
            self.store_up = error is None
            self.runtime.report_store_state(self.name, error)
            self.connections.signal(signal(StoreState(self.store_up)))

    def wake(self) -> None:
        """Schedules a catch-up with the store."""
        if not self._waking:
            self._waking = True
            self.runtime.spawn(self._wake())

    def close(self, why: Refused) -> None:
        self.closed = why
        if self.head:
            self.connections.disconnect_all(why)

    async def _wake(self) -> None:
        async with self._lock:
            self._waking = False
            # The poll tries again, and a closed room has told its readers why.
            with suppress(StoreError, Refused):
                await self._catch_up()

    def _apply(self, head: str, change: Change) -> None:
        last_id = self.room.clock
        self.head = head
        replaced = self.room.apply(change)
        self.room.entries.clear()
        self.feed.add(change.entries)
        try:
            self.connections.broadcast(change, replaced, last_id)
            for listener in self.listeners:
                listener(change)
        except Exception:
            # The step is stored, but some clients may have missed it. Reconnecting gives each a whole view.
            log.exception("room %s could not be told of a step", self.name)
            self.connections.disconnect_all(None)

    async def _catch_up(self) -> None:
        if self.closed:
            raise self.closed
        try:
            steps = await self.runtime.store.steps_since(self.name, self.head) if self.head else None
            if steps is None:
                return await self._load()
            for step in steps:
                try:
                    change, receipts = read_step(step, self.room.game)
                except (DecodeError, KeyError, ValueError):
                    # A full load either succeeds or reports the damage.
                    return await self._load()
                for receipt in receipts:
                    self._receipts.keep(receipt)
                self._apply(step.head, change)
        except Refused as refusal:
            self.close(refusal)
            raise

    async def _load(self) -> None:
        snapshot = await self.runtime.store.load(self.name)
        if snapshot is None:
            raise unknown_room()
        room, receipts = read_room(self.name, snapshot)
        feed = Feed(self.runtime.store, room)
        await feed.load()
        loaded_before = bool(self.head)
        self.room, self.feed, self.head, self._receipts = room, feed, snapshot.head, Receipts(receipts)
        self._older_format = has_older_format(snapshot)
        if loaded_before:
            self.connections.reset(room, feed.latest)
            for listener in self.reload_listeners:
                listener()
        else:
            self.connections = Connections(room, feed.latest, self.runtime.build, self._readers_changed)
            self.presence = RoomPresence(self.runtime, self.name, self.connections, lambda: self.head, self.wake)

    def _readers_changed(self, joined: Sequence[Reader]) -> None:
        self.presence.recount(joined)
        for reader in joined:
            if not self.store_up and reader.viewer.role != "feed":
                reader.send(signal(StoreState(up=False)))
