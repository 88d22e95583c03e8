"""The other servers that hold a room, and who is connected to each."""

from time import monotonic

from msgspec import Struct

from ..delivery.messages import Gesture

HEARTBEAT = 5
_MISSED = 3


class Census(Struct, frozen=True):
    """A room's connections on one server."""

    seats: list[str] = []
    windows: dict[str, list[int]] = {}
    """When each connection of a seat or TV was opened."""
    readers: int = 0
    """Of the feed."""


class Word(Struct, frozen=True, omit_defaults=True):
    """What one server tells the others about a room."""

    server: str
    head: str
    census: Census
    spent: dict[str, int] = {}
    """Of each seat's allowance, since the word before."""
    asking: bool = False
    """It has just arrived, and wants to hear from the others."""
    leaving: bool = False
    gesture: Gesture | None = None


class Peers:
    def __init__(self) -> None:
        self._heard: dict[str, tuple[float, Census]] = {}

    def __bool__(self) -> bool:
        return bool(self._heard)

    @property
    def seats(self) -> set[str]:
        return {seat for _, census in self._heard.values() for seat in census.seats}

    @property
    def readers(self) -> int:
        return sum(census.readers for _, census in self._heard.values())

    def windows(self, holder: str) -> list[int]:
        return [opened for _, census in self._heard.values() for opened in census.windows.get(holder, ())]

    def hear(self, word: Word) -> None:
        self._heard[word.server] = (monotonic(), word.census)
        if word.leaving:
            del self._heard[word.server]

    def forget_the_silent(self) -> None:
        cutoff = monotonic() - _MISSED * HEARTBEAT
        self._heard = {server: heard for server, heard in self._heard.items() if heard[0] > cutoff}
