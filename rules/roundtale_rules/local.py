"""A table in memory, for programs that want the rules without a server."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from msgspec import json

from .core import (
    PUBLIC,
    Change,
    Command,
    Dice,
    EntriesNeeded,
    FeedQuery,
    Refused,
    Room,
    RoomQuery,
    Viewer,
    decide,
    decide_as_host,
    documents_for,
    entries_for,
)
from .games import GAMES
from .hosting.door import AskForSeat, OpenRoom
from .hosting.keys import Keys
from .table.people.seats import Seat

Json = dict[str, Any]


class LocalTable:
    """Takes and gives the same JSON shapes as the server's protocol. Seats are named by their ids."""

    def __init__(self, game: str, dice: Dice, *, title: str = "A table", gm: str = "GM", now: int = 0) -> None:
        if game not in GAMES:
            raise Refused("unknown_game", f"There is no game “{game}”. Choose one of: {', '.join(GAMES)}.")
        self.now = now
        """The time, in Unix milliseconds, that new entries carry. The caller moves it on."""
        self._room = Room(GAMES[game], "local")
        self._dice = dice
        self._tokens = map(str, count())
        self.gm = str(self._host_command(OpenRoom(token_hash=next(self._tokens), title=title, name=gm))["seat"])
        """The seat that opened the table."""

    def join(self, name: str) -> str:
        """Seats a player, and returns the seat."""
        invite = self._room.one(Keys).invite
        return str(self._host_command(AskForSeat(token_hash=next(self._tokens), invite=invite, name=name))["seat"])

    def command(self, seat: str, type: str, /, **fields: object) -> Json:
        """Plays a command and returns its answer, or raises `Refused`."""
        command = self._room.game.read_command(json.encode({"type": type, **fields}))
        while True:
            try:
                return self._apply(decide(self._room, self._viewer(seat), command, self._dice, self.now))
            except EntriesNeeded as missing:
                # Every entry is loaded here, so these do not exist.
                self._room.entries.update(dict.fromkeys(missing.ids))

    def query(self, seat: str | None, type: str, /, **fields: object) -> Json:
        """Answers a query, such as the odds of a pool, or raises `Refused`."""
        query = self._room.game.read_query(json.encode({"type": type, **fields}))
        viewer = self._viewer(seat)
        if isinstance(query, RoomQuery):
            return dict(_plain(query.answer(self._room, viewer)))
        assert isinstance(query, FeedQuery)
        span, wants = query.span(), query.filter(self._room, viewer)
        found = [
            entry
            for entry in entries_for(viewer, filter(None, self._room.entries.values()))
            if (span.after or 0) < entry.id and (span.before is None or entry.id < span.before) and wants(entry)
        ]
        return dict(_plain(query.answer(found[-span.limit :] if span.after is None else found[: span.limit])))

    def documents(self, seat: str | None = None) -> Mapping[str, Json]:
        """The documents that a seat may see; with none, the public ones."""
        return dict(_plain(documents_for(self._viewer(seat), self._room)))

    def entries(self, seat: str | None = None) -> list[Json]:
        """The whole feed as a seat sees it, oldest first; with none, the public feed."""
        return list(_plain(entries_for(self._viewer(seat), filter(None, self._room.entries.values()))))

    def offers(self, seat: str) -> list[Json]:
        """What a seat may do now."""
        return list(_plain(list(self._room.offers(self._viewer(seat)))))

    def _viewer(self, seat: str | None) -> Viewer:
        return PUBLIC if seat is None else self._room.need(Seat, seat).viewer

    def _host_command(self, command: Command) -> Json:
        return self._apply(decide_as_host(self._room, PUBLIC, command, self._dice, self.now))

    def _apply(self, change: Change) -> Json:
        self._room.apply(change)
        return dict(change.answer)


def _plain(value: object) -> Any:
    return json.decode(json.encode(value))
