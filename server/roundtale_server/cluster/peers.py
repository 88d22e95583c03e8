"""The message that servers send each other about a room, and what is kept of it."""

from time import monotonic

from msgspec import Struct, field

from ..delivery.connections import ConnectionCounts
from ..delivery.messages import Gesture

HEARTBEAT_SECONDS = 5
_MISSED_HEARTBEATS = 3


class PeerMessage(Struct, frozen=True, omit_defaults=True):
    """What one server tells the others about a room. Releases may run side by side, so wire names are fixed."""

    server: str
    head: str
    counts: ConnectionCounts = field(name="census")
    spent: dict[str, int] = {}
    """How many messages each seat has sent since this server's previous `PeerMessage`."""
    asking: bool = False
    """The sender has just subscribed, and asks the others for their counts."""
    leaving: bool = False
    gesture: Gesture | None = None


class Peers:
    """The other servers that hold a room, with the latest connection counts of each."""

    def __init__(self) -> None:
        self._latest: dict[str, tuple[float, ConnectionCounts]] = {}

    def __bool__(self) -> bool:
        return bool(self._latest)

    @property
    def seats(self) -> set[str]:
        return {seat for _, counts in self._latest.values() for seat in counts.seats}

    @property
    def readers(self) -> int:
        return sum(counts.readers for _, counts in self._latest.values())

    @property
    def spectators(self) -> int:
        return sum(counts.spectators for _, counts in self._latest.values())

    def windows(self, limit_key: str) -> list[int]:
        return [opened for _, counts in self._latest.values() for opened in counts.windows.get(limit_key, ())]

    def update(self, message: PeerMessage) -> None:
        self._latest[message.server] = (monotonic(), message.counts)
        if message.leaving:
            del self._latest[message.server]

    def drop_silent(self) -> None:
        cutoff = monotonic() - _MISSED_HEARTBEATS * HEARTBEAT_SECONDS
        self._latest = {server: latest for server, latest in self._latest.items() if latest[0] > cutoff}
