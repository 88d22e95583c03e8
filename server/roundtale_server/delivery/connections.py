"""Tells a room's readers what they may know, encoding once for all who may know the same."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from operator import attrgetter

from msgspec import json

from roundtale_rules.core import (
    PUBLIC,
    Change,
    Document,
    Entry,
    Refused,
    Room,
    Update,
    Viewer,
    depends_on_seat,
    documents_for,
    update_for,
)
from roundtale_rules.hosting.keys import Credential, Keys, viewer_of
from roundtale_rules.table.people.seats import Seat
from roundtale_rules.table.settings import Settings

from ..cluster.peers import Census
from ..rooms.feed import Feed
from .messages import PROTOCOL, View, You
from .offers import SeatOffers, stale_offerings
from .reader import Message, Reader
from .reader_queue import Crowd

_ACCESS = frozenset({Credential, Keys, Seat})
_SHARED_VIEWS = 8
_encode = json.Encoder().encode


class Audience:
    def __init__(self, room: Room, feed: Feed, build: str, moved: Callable[[Sequence[Reader]], None]) -> None:
        """`moved` is called when readers come or go, with those that have just been given a view."""
        self._room = room
        self._feed = feed
        self._build = build
        self._moved = moved
        self._readers: dict[Viewer, list[Reader]] = {}
        self._offers: dict[Viewer, SeatOffers] = {}
        self._crowd = Crowd()
        self._public_views: dict[tuple[tuple[int, ...] | None, bool], Message] = {}
        """Until the next change, by the entries that a resumed feed asked for."""
        self._framed_views: dict[tuple[type[Reader], Message], bytes] = {}

    def __len__(self) -> int:
        return len(self._crowd) + sum(map(len, self._readers.values()))

    def __iter__(self) -> Iterator[Reader]:
        return iter([*chain(*self._readers.values()), *self._crowd])

    def windows(self) -> dict[str, list[Reader]]:
        """The connections of each seat, and of each token that has none, oldest first."""
        windows: dict[str, list[Reader]] = {}
        for reader in sorted(chain(*self._readers.values()), key=attrgetter("opened")):
            windows.setdefault(reader.holder, []).append(reader)
        return windows

    def census(self) -> Census:
        windows = {holder: [reader.opened for reader in readers] for holder, readers in self.windows().items()}
        return Census([viewer.seat for viewer in self._offers], windows, len(self._crowd))

    def view(self, viewer: Viewer, entries: Sequence[Entry] | None = None, *, reset: bool = False) -> Message:
        """With the latest entries, unless others are given."""
        asked = (None if entries is None else tuple(entry.id for entry in entries), reset)
        if viewer == PUBLIC and asked in self._public_views:
            return self._public_views[asked]
        shown = self._feed.latest(viewer) if entries is None else entries
        room, you = self._room, You(viewer.role, viewer.seat or None)
        view = View(PROTOCOL, room.name, room.game.name, self._build, you, documents_for(viewer, room), shown, reset)
        message = Message("view", _encode(view), shown[-1].id if shown else 0 if entries is None else None)
        if viewer == PUBLIC:
            if len(self._public_views) == _SHARED_VIEWS:
                self._forget_views()
            self._public_views[asked] = message
        return message

    def _forget_views(self) -> None:
        self._public_views.clear()
        self._framed_views.clear()

    def add(self, reader: Reader, viewer: Viewer, view: Message | None = None) -> None:
        self._let_in(reader, viewer, view)
        self._moved([reader])

    def discard(self, reader: Reader) -> None:
        self._let_out(reader)
        self._moved(())

    def _let_in(self, reader: Reader, viewer: Viewer, view: Message | None = None) -> None:
        reader.viewer = viewer
        view = view or self.view(viewer)
        if viewer == PUBLIC:
            if (key := (type(reader), view)) not in self._framed_views:
                self._framed_views[key] = reader.framed(view)
            reader.write(self._framed_views[key])
            self._crowd.add(reader)
            return
        reader.send(view)
        self._readers.setdefault(viewer, []).append(reader)
        if viewer.seated:
            if viewer not in self._offers:
                self._offers[viewer] = SeatOffers(self._room, viewer)
            reader.send(self._offers[viewer].message())

    def _let_out(self, reader: Reader) -> None:
        self._crowd.discard(reader)
        readers = self._readers.get(reader.viewer, [])
        if reader in readers:
            readers.remove(reader)
            if not readers:
                del self._readers[reader.viewer]
                self._offers.pop(reader.viewer, None)

    def _let_back_in(self, taken: Sequence[tuple[Reader, Viewer]]) -> None:
        """Presence is counted only afterwards, so that nobody seems to have left in between."""
        for reader, viewer in taken:
            self._let_in(reader, viewer)
        self._moved([reader for reader, _ in taken])

    def dismiss(self, reader: Reader, why: Refused | None) -> None:
        """Whoever calls this has the room recounted."""
        self._let_out(reader)
        reader.close(why)

    def dismiss_all(self, why: Refused | None) -> None:
        for reader in self:
            self.dismiss(reader, why)
        self._moved(())

    def signal(self, message: Message, *, tvs: bool = True) -> None:
        for viewer, readers in self._readers.items():
            if viewer.seated or (tvs and viewer.role == "tv"):
                for reader in readers:
                    reader.send(message)

    def start_over(self, room: Room, feed: Feed) -> None:
        """Gives everyone a new view."""
        self._room, self._feed = room, feed
        self._forget_views()
        self._let_back_in(self._take_out(lambda *_: True))

    def tell(self, change: Change, replaced: Mapping[str, Document], clock: int) -> None:
        """`clock` is the room's before the change: entries past it are new."""
        self._forget_views()
        if _withdraws_chat(change, replaced, clock):
            # An update cannot take an entry back, so everyone gets a new view.
            self.start_over(self._room, self._feed)
            return
        changed = frozenset(map(type, (*change.put.values(), *replaced.values())))
        moved = None if changed.isdisjoint(_ACCESS) else self._take_out(lambda reader, viewer: viewer != reader.viewer)
        stale = stale_offerings(self._room, changed) if changed else ()
        encoded: list[tuple[Update, bytes]] = []
        by_seat = depends_on_seat(change)
        by_role: dict[str, bytes] = {}
        for viewer, readers in self._readers.items():
            # All but feed readers come by socket, so these share their framing.
            framed = readers[0].framed
            if by_seat or (data := by_role.get(viewer.role)) is None:
                update = update_for(viewer, change, replaced)
                data = by_role[viewer.role] = _framed_once(update, framed, encoded) if update else b""
            if stale and (offers := self._offers.get(viewer)) and offers.refresh(self._room, stale):
                data += framed(offers.message())
            for reader in readers if data else ():
                reader.write(data)
        if self._crowd and (update := update_for(PUBLIC, change, replaced)):
            newest = max((entry.id for entry in update.entries if entry.id > clock), default=None)
            self._crowd.tell(Message("update", _encode(update), newest))
        if moved is not None:
            self._let_back_in(moved)

    def _take_out(self, leaving: Callable[[Reader, Viewer], bool]) -> list[tuple[Reader, Viewer]]:
        """Dismisses readers whose key is dead, and returns the `leaving` ones with who they are now."""
        viewers: dict[str, Viewer | None] = {}
        taken = []
        for reader in self:
            if reader.token_hash not in viewers:
                viewers[reader.token_hash] = viewer_of(self._room, reader.token_hash)
            viewer = viewers[reader.token_hash]
            if viewer is None:
                self.dismiss(reader, Refused("revoked", _REVOKED[reader.viewer.role]))
            elif leaving(reader, viewer):
                self._let_out(reader)
                taken.append((reader, viewer))
        return taken


_REVOKED = {
    "gm": "This link to your seat is no longer valid.",
    "player": "You no longer have a seat at this table.",
    "knocking": "The GM did not let you in this time.",
    "tv": "The GM has unpaired this TV.",
    "feed": "The GM has replaced this feed link.",
}


def _withdraws_chat(change: Change, replaced: Mapping[str, Document], clock: int) -> bool:
    old, new = replaced.get("settings"), change.put.get("settings")
    moved = isinstance(old, Settings) and isinstance(new, Settings) and old.chat_private_to != new.chat_private_to
    return moved and any(entry.id <= clock for entry in change.entries)


def _framed_once(update: Update, framed: Callable[[Message], bytes], encoded: list[tuple[Update, bytes]]) -> bytes:
    """Comparing is cheap: equal updates hold the very same documents and entries."""
    for known, data in encoded:
        if known == update:
            return data
    encoded.append((update, framed(Message("update", _encode(update)))))
    return encoded[-1][1]
