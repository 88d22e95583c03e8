import asyncio
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import DecodeError, json

from roundtale_rules.core import PUBLIC, Refused, Viewer

from ..delivery.connections import ConnectionCounts, Connections
from ..delivery.messages import Gesture, Ping, Presence, signal
from ..delivery.reader import Reader
from ..limits import CONNECTIONS_PER_SEAT, MESSAGES_PER_SECOND, READERS_PER_ROOM, TokenBucket
from ..runtime import Runtime
from ..store import StoreError
from .peers import PeerMessage, Peers

_DECODER = json.Decoder(PeerMessage)
_MAX_QUEUED = 32


class RoomPresence:
    """Shares with a room's other servers what is never stored: who is online, gestures, and rate limit usage."""

    def __init__(
        self, runtime: Runtime, room: str, connections: Connections, head: Callable[[], str], wake: Callable[[], None]
    ) -> None:
        """`head` gives this server's head of the room, and `wake` is called when another server's differs."""
        self._runtime, self._room, self._connections, self._head, self._wake = runtime, room, connections, head, wake
        self._online: list[str] = []
        self._counts = ConnectionCounts()
        self._buckets: dict[str, TokenBucket] = defaultdict(TokenBucket)
        self._spent: Counter[str] = Counter()
        """Rate limit usage that has not been published yet."""
        self._asking = self._leaving = False
        self._queue: deque[Gesture | None] = deque(maxlen=_MAX_QUEUED)
        self._sender: asyncio.Task[None] | None = None
        self.peers = Peers()

    @property
    def online(self) -> Sequence[str]:
        """The seats that are connected to any server."""
        return self._online

    def spend(self, limit_key: str, messages: int = 1) -> None:
        """Counts against the limit of a seat, or of a token that has none."""
        if self._runtime.rate_limits:
            self._buckets[limit_key].spend(messages)
            if self.peers:
                self._spent[limit_key] += messages
                if self._spent[limit_key] >= MESSAGES_PER_SECOND:
                    self._publish()

    def check_reader_limit(self, viewer: Viewer) -> None:
        if viewer == PUBLIC and self._counts.readers + self.peers.readers >= READERS_PER_ROOM:
            raise Refused("too_many_connections", f"This room's feed has its {READERS_PER_ROOM:,} readers already.")

    def recount(self, joined: Sequence[Reader] = ()) -> None:
        self._close_oldest_over_limit()
        before, self._counts = self._counts, self._connections.counts()
        online = sorted(self.peers.seats.union(self._counts.seats))
        changed, self._online = online != self._online, online
        if changed:
            self._connections.signal(signal(Presence(online)))
        for reader in joined:
            if not changed and (reader.viewer.seated or reader.viewer.role == "tv"):
                reader.send(signal(Presence(online)))
        if self.peers and self._counts != before:
            self._publish()

    def _close_oldest_over_limit(self) -> None:
        """Closing the oldest means that forgotten tabs never lock anyone out. Each server closes its own."""
        for limit_key, readers in self._connections.windows().items():
            elsewhere = self.peers.windows(limit_key)
            for index, reader in enumerate(readers, 1):
                if len(readers) - index + sum(opened > reader.opened for opened in elsewhere) < CONNECTIONS_PER_SEAT:
                    break
                why = Refused("too_many_connections", f"This seat is open in {CONNECTIONS_PER_SEAT} newer windows.")
                self._connections.disconnect(reader, why)

    def gesture(self, gesture: Gesture, *, from_here: bool = True) -> None:
        self._connections.signal(signal(gesture), tvs=isinstance(gesture, Ping))
        if from_here and self.peers:
            self._publish(gesture)

    def heartbeat(self) -> None:
        self.peers.drop_silent()
        self.recount()
        self._publish()

    async def leave(self) -> None:
        if self.peers:
            self._leaving = True
            self._publish()
        if self._sender:
            await self._sender

    def on_message(self, _room: str, message: bytes | None) -> None:
        """`message` is a `PeerMessage`, the room's new head ("0" if it was deleted), or None after subscribing."""
        if message is None:
            self._asking = True
            self._publish()
        elif message.startswith(b"{"):
            with suppress(DecodeError):
                self._on_peer_message(_DECODER.decode(message))
        elif message.decode(errors="replace") != self._head():
            self._wake()

    def _on_peer_message(self, message: PeerMessage) -> None:
        if message.server == self._runtime.server_id:
            return
        self.peers.update(message)
        for limit_key, messages in message.spent.items():
            self._buckets[limit_key].deduct(messages)
        self.recount()
        if message.asking:
            self._publish()
        if message.gesture:
            self.gesture(message.gesture, from_here=False)
        if message.head != self._head():
            self._wake()

    def _publish(self, gesture: Gesture | None = None) -> None:
        """Each message carries the full state, so one queued message covers later changes."""
        if self._runtime.store.shared and (gesture or not self._queue):
            self._queue.append(gesture)
            if not self._sender or self._sender.done():
                self._sender = self._runtime.spawn(self._send_queued())

    async def _send_queued(self) -> None:
        """One at a time, so that older counts cannot overtake newer ones."""
        while self._queue:
            gesture = self._queue.popleft()
            server, head = self._runtime.server_id, self._head()
            message = PeerMessage(server, head, self._counts, self._spent, self._asking, self._leaving, gesture)
            self._spent, self._asking = Counter(), False
            # The next heartbeat makes up for one that is lost.
            with suppress(StoreError):
                await self._runtime.store.announce(self._room, json.encode(message))
