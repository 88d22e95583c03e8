from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from operator import attrgetter

from msgspec import Struct, json

from roundtale_rules.core import PUBLIC, Audience, Change, Document, Entry, Refused, Room, Viewer
from roundtale_rules.core.gate import documents_for, update_for
from roundtale_rules.core.offers.groups import OfferGroups
from roundtale_rules.hosting.keys import Credential, Keys, viewer_of
from roundtale_rules.table.people.seats import Seat
from roundtale_rules.table.prep.outline_changes import binder_changes, changed_outlines
from roundtale_rules.table.settings import Settings

from .messages import PROTOCOL, OutlinesChanged, View, You, signal
from .reader import Message, Reader
from .reader_queue import ReaderQueue
from .updates import EncodedUpdates, offers_message

_ACCESS = frozenset({Credential, Keys, Seat})
_SHARED_VIEWS = 8
_LatestEntries = Callable[[Viewer], Sequence[Entry]]
_encode = json.Encoder().encode


class ConnectionCounts(Struct, frozen=True):
    """A room's connections on one server. Servers send it to each other, so its field names are fixed."""

    seats: list[str] = []
    windows: dict[str, list[int]] = {}
    """When each connection of a seat or TV was opened."""
    readers: int = 0
    """The number of feed readers."""
    spectators: int = 0


class Connections:
    """A room's connections on this server. Sends each what it may see, encoding once for all who see the same."""

    def __init__(
        self, room: Room, latest: _LatestEntries, build: str, changed: Callable[[Sequence[Reader]], None]
    ) -> None:
        """`changed` is called when readers come or go, with those that have just been given a view."""
        self._room = room
        self._latest = latest
        self._build = build
        self._on_readers_changed = changed
        self._readers: dict[Viewer, list[Reader]] = {}
        self._offers = OfferGroups()
        self._feed_readers = ReaderQueue()
        self._public_views: dict[tuple[tuple[int, ...] | None, bool], Message] = {}
        """Cached until the next change, keyed by the entries that a resumed feed asked for."""
        self._framed_views: dict[tuple[type[Reader], Message], bytes] = {}
        self._repeated: dict[Audience, Message] = {}
        self.spectators = 0
        """They are served apart, and only counted here."""

    def __len__(self) -> int:
        return len(self._feed_readers) + sum(map(len, self._readers.values()))

    def __iter__(self) -> Iterator[Reader]:
        return iter([*chain(*self._readers.values()), *self._feed_readers])

    def windows(self) -> dict[str, list[Reader]]:
        """The connections of each seat, and of each token that has none, oldest first."""
        windows: dict[str, list[Reader]] = {}
        for reader in sorted(chain(*self._readers.values()), key=attrgetter("opened")):
            windows.setdefault(reader.limit_key, []).append(reader)
        return windows

    def counts(self) -> ConnectionCounts:
        windows = {limit_key: [reader.opened for reader in readers] for limit_key, readers in self.windows().items()}
        seats = list(dict.fromkeys(viewer.seat for viewer in self._offers.by_seat))
        return ConnectionCounts(seats, windows, len(self._feed_readers), self.spectators)

    def view(self, viewer: Viewer, entries: Sequence[Entry] | None = None, *, reset: bool = False) -> Message:
        """With the latest entries, unless others are given."""
        asked = (None if entries is None else tuple(entry.id for entry in entries), reset)
        if viewer == PUBLIC and asked in self._public_views:
            return self._public_views[asked]
        shown = self._latest(viewer) if entries is None else entries
        if viewer.outlines:
            shown = [entry.outlined() for entry in shown]
        room, you = self._room, You(viewer.role, viewer.seat or None)
        view = View(PROTOCOL, room.name, room.game.name, self._build, you, documents_for(viewer, room), shown, reset)
        message = Message("view", _encode(view), shown[-1].id if shown else 0 if entries is None else None)
        if viewer == PUBLIC:
            if len(self._public_views) == _SHARED_VIEWS:
                self._clear_view_cache()
            self._public_views[asked] = message
        return message

    def _clear_view_cache(self) -> None:
        self._public_views.clear()
        self._framed_views.clear()

    def add(self, reader: Reader, viewer: Viewer, view: Message | None = None) -> None:
        self._insert(reader, viewer, view)
        self._on_readers_changed([reader])

    def discard(self, reader: Reader) -> None:
        self._remove(reader)
        self._on_readers_changed(())

    def _insert(self, reader: Reader, viewer: Viewer, view: Message | None = None) -> None:
        reader.viewer = viewer = _with_features(viewer, reader)
        view = view or self.view(viewer)
        if viewer == PUBLIC:
            if (key := (type(reader), view)) not in self._framed_views:
                self._framed_views[key] = reader.framed(view)
            reader.write(self._framed_views[key])
            self._feed_readers.add(reader)
            self._send_repeated(reader)
            return
        reader.send(view)
        self._readers.setdefault(viewer, []).append(reader)
        if viewer.seated:
            self._offers.add(self._room, viewer)
            reader.send(offers_message(self._offers.by_seat[viewer], patches="patches" in reader.features))
        self._send_repeated(reader)

    def _send_repeated(self, reader: Reader) -> None:
        for audience, message in self._repeated.items():
            if _hears(reader.viewer, audience):
                reader.send(message)

    def _remove(self, reader: Reader) -> None:
        self._feed_readers.discard(reader)
        readers = self._readers.get(reader.viewer, [])
        if reader in readers:
            readers.remove(reader)
            if not readers:
                del self._readers[reader.viewer]
                self._offers.by_seat.pop(reader.viewer, None)

    def _reinsert(self, taken: Sequence[tuple[Reader, Viewer]]) -> None:
        """Recounts presence only at the end, so that nobody appears offline in between."""
        for reader, viewer in taken:
            self._insert(reader, viewer)
        self._on_readers_changed([reader for reader, _ in taken])

    def disconnect(self, reader: Reader, why: Refused | None) -> None:
        """The caller must recount presence afterwards."""
        self._remove(reader)
        reader.close(why)

    def disconnect_all(self, why: Refused | None) -> None:
        for reader in self:
            self.disconnect(reader, why)
        self._on_readers_changed(())

    def signal(self, message: Message, *, tvs: bool = True) -> None:
        for viewer, readers in self._readers.items():
            if viewer.seated or (tvs and viewer.role == "tv"):
                for reader in readers:
                    reader.send(message)

    def repeat(self, audience: Audience, message: Message, *, keep: bool) -> None:
        """Sends a signal to an audience. If it is to `keep`, it also follows each view, until the next replaces it."""
        self._repeated.pop(audience, None)
        if keep:
            self._repeated[audience] = message
        for viewer, readers in self._readers.items():
            for reader in readers if _hears(viewer, audience) else ():
                reader.send(message)
        if self._feed_readers and _hears(PUBLIC, audience):
            self._feed_readers.broadcast(message)

    def reset(self, room: Room, latest: _LatestEntries) -> None:
        """Sends everyone a new view."""
        self._room, self._latest = room, latest
        self._clear_view_cache()
        self._reinsert(self._remove_where(lambda *_: True))

    def broadcast(self, change: Change, replaced: Mapping[str, Document], clock: int) -> None:
        """`clock` is the room's before the change: entries past it are new."""
        self._clear_view_cache()
        if _hides_earlier_chat(change, replaced, clock):
            # An update cannot take an entry back, so everyone gets a new view.
            self.reset(self._room, self._latest)
            return
        changed = frozenset(map(type, (*change.put.values(), *replaced.values())))
        moved = None if changed.isdisjoint(_ACCESS) else self._remove_where(lambda old, new: new != old.viewer)
        updates, offers = EncodedUpdates(change, replaced), self._offers.refresh(self._room, change, replaced)
        in_binder = binder_changes(self._room.game, change, replaced) if changed else ()
        for viewer, readers in self._readers.items():
            if in_binder and viewer.outlines and any(outlines := changed_outlines(viewer, in_binder)):
                message = signal(OutlinesChanged(*outlines))
                for reader in readers:
                    reader.send(message)
            for reader in readers:
                self._send_update(reader, updates, offers.get(viewer))
        if self._feed_readers and (update := update_for(PUBLIC, change, replaced)):
            newest = max((entry.id for entry in update.entries if entry.id > clock), default=None)
            self._feed_readers.broadcast(Message("update", _encode(update), newest))
        if moved is not None:
            self._reinsert(moved)

    def _send_update(self, reader: Reader, updates: EncodedUpdates, old_offers: Mapping[int, bytes] | None) -> None:
        viewer, patches = reader.viewer, "patches" in reader.features
        payload = updates.payload(viewer, patches=patches)
        if old_offers and patches:
            payload = updates.with_offers(payload, old_offers, self._offers.by_seat[viewer])
        data = reader.framed(Message("update", payload)) if payload else b""
        if old_offers and not patches:
            data += reader.framed(offers_message(self._offers.by_seat[viewer], patches=False))
        if data:
            reader.write(data)

    def _remove_where(self, leaving: Callable[[Reader, Viewer], bool]) -> list[tuple[Reader, Viewer]]:
        """Disconnects readers whose key was revoked. Removes and returns the `leaving` ones, with their new viewer."""
        viewers: dict[str, Viewer | None] = {}
        taken = []
        for reader in self:
            if reader.token_hash not in viewers:
                viewers[reader.token_hash] = viewer_of(self._room, reader.token_hash)
            viewer = viewers[reader.token_hash]
            if viewer is None:
                self.disconnect(reader, Refused("revoked", _REVOKED[reader.viewer.role]))
            elif leaving(reader, _with_features(viewer, reader)):
                self._remove(reader)
                taken.append((reader, viewer))
        return taken


_REVOKED = {
    "gm": "This link to your seat is no longer valid.",
    "player": "You no longer have a seat at this table.",
    "knocking": "The GM did not let you in this time.",
    "tv": "The GM has unpaired this TV.",
    "feed": "The GM has replaced this feed link.",
}


def _hears(viewer: Viewer, audience: Audience) -> bool:
    return viewer.role != "knocking" and viewer.in_audience(audience)


def _with_features(viewer: Viewer, reader: Reader) -> Viewer:
    return (
        Viewer(viewer.role, viewer.seat, outlines=True) if viewer.seated and "outlines" in reader.features else viewer
    )


def _hides_earlier_chat(change: Change, replaced: Mapping[str, Document], clock: int) -> bool:
    old, new = replaced.get("settings"), change.put.get("settings")
    moved = isinstance(old, Settings) and isinstance(new, Settings) and old.chat_private_to != new.chat_private_to
    return moved and any(entry.id <= clock for entry in change.entries)
