"""Decides when a seat that the story waits for is mentioned."""

import math
from collections.abc import Container, Mapping
from time import monotonic

from roundtale_rules.core import Room
from roundtale_rules.hosting.mentions import Mention, awaited_moves
from roundtale_rules.table.people.seats import Seat

AWAY_SECONDS = 5.0
"""How long a seat with no connection is waited for first, so that a reload or a quick undo mentions nobody."""
CONNECTED_SECONDS = 600.0
"""The same for a seat that is connected, perhaps in a forgotten tab."""
APART_SECONDS = 60.0
"""The least time between two mentions of one seat."""

Moves = Mapping[str, tuple[str, ...]]


def awaited(room: Room) -> Moves:
    """The moves that the story waits for, by each seat that has opted in."""
    return {mention.id: awaited_moves(room, room.need(Seat, mention.id)) for mention in room.all(Mention)}


def still_awaited(mentioned: Moves, moves: Moves) -> dict[str, tuple[str, ...]]:
    """`mentioned` without the moves that have been made, so that the next wait for one is mentioned again."""
    kept = {seat: tuple(move for move in told if move in moves.get(seat, ())) for seat, told in mentioned.items()}
    return {seat: told for seat, told in kept.items() if told}


class MentionTimer:
    """Times one room's waits. It is kept in memory: a server that takes over starts counting again."""

    def __init__(self) -> None:
        self._since: dict[str, tuple[bool, float]] = {}
        """For each seat that is to be mentioned: whether it is connected, and since when that has been so."""
        self._last: dict[str, float] = {}

    @property
    def running(self) -> bool:
        return bool(self._since)

    def due(self, moves: Moves, mentioned: Moves, online: Container[str]) -> str | None:
        """A seat to mention now, if there is one."""
        now, before = monotonic(), self._since
        self._since = {}
        for seat in (seat for seat, each in moves.items() if not set(each) <= set(mentioned.get(seat, ()))):
            connected, since = before.get(seat, (None, now))
            self._since[seat] = (seat in online, since if connected == (seat in online) else now)
        for seat, (connected, since) in self._since.items():
            waited = now - since >= (CONNECTED_SECONDS if connected else AWAY_SECONDS)
            if waited and now - self._last.get(seat, -math.inf) >= APART_SECONDS:
                return seat
        return None

    def sent(self, seat: str) -> None:
        self._last[seat] = monotonic()
