from collections import deque
from collections.abc import Iterable

from msgspec.structs import replace

from roundtale_rules.core import PUBLIC, Change, Entry, Room, Update, documents_for
from roundtale_rules.core.gate import Seen

from ..rooms.feed import VIEW_SIZE


class DelayedView:
    """What the public could see of a room some time ago. Times are in Unix milliseconds."""

    def __init__(self, room: Room, entries: Iterable[Entry], since: int) -> None:
        """`since` is when the room came to be as it is. Nothing is known of earlier times."""
        self.documents: dict[str, Seen] = documents_for(PUBLIC, room)
        self.entries = {entry.id: entry for entry in entries}
        self.ready = False
        """Whether the first state has been held for long enough to be shown."""
        self._since = since
        self._latest = dict(self.documents)
        self._clock = room.clock
        self._held: deque[tuple[int, Update]] = deque()

    def hold(self, change: Change, now: int) -> bool:
        """Returns whether the change took back words that have been released, so that everyone needs a new view."""
        update = Update({}, [], [entry for entry in change.entries if entry.visible_to(PUBLIC)])
        for key in (*change.put, *change.drop):
            seen = change.put[key].seen_by(PUBLIC) if key in change.put else None
            if seen is None and self._latest.pop(key, None) is not None:
                update.drop.append(key)
            elif seen is not None and seen != self._latest.get(key):
                update.put[key] = self._latest[key] = seen
        older = [entry for entry in change.entries if entry.id <= self._clock]
        self._clock = change.clock
        withdrawn = any(entry.removed or (not entry.visible_to(PUBLIC) and self._has(entry.id)) for entry in older)
        if withdrawn:
            self._withdraw(older, update)
        if update.put or update.drop or update.entries:
            self._held.append((now, update))
        return withdrawn

    def release(self, until: int) -> Update | None:
        """Applies what happened up to that time, and returns it as one update."""
        self.ready = self.ready or self._since <= until
        put: dict[str, Seen] = {}
        drop: dict[str, None] = {}
        entries: dict[int, Entry] = {}
        while self._held and self._held[0][0] <= until:
            update = self._held.popleft()[1]
            for key in update.drop:
                put.pop(key, None)
                if self.documents.pop(key, None) is not None:
                    drop[key] = None
            for key in update.put:
                drop.pop(key, None)
            put |= update.put
            self.documents |= update.put
            entries |= {entry.id: entry for entry in update.entries}
        oldest = next(iter(self.entries), 0)
        self.entries |= {id: entry for id, entry in entries.items() if id >= oldest}
        if entries:
            self.entries = dict(sorted(self.entries.items())[-VIEW_SIZE:])
        return Update(put, list(drop), list(entries.values())) if put or drop or entries else None

    def _has(self, id: int) -> bool:
        return id in self.entries or any(entry.id == id for _, update in self._held for entry in update.entries)

    def _withdraw(self, revised: list[Entry], update: Update) -> None:
        """Removed words must not reach anyone later, so their removal does not wait for the delay."""
        by_id = {entry.id: entry for entry in revised}

        def entries(old: Iterable[Entry]) -> list[Entry]:
            return [new for entry in old if (new := by_id.get(entry.id, entry)).visible_to(PUBLIC)]

        def documents(old: dict[str, Seen]) -> dict[str, Seen]:
            return {key: update.put.get(key, seen) for key, seen in old.items() if key not in update.drop}

        self.entries = {entry.id: entry for entry in entries(self.entries.values())}
        self.documents = documents(self.documents)
        self._held = deque(
            (time, replace(held, put=documents(held.put), entries=entries(held.entries))) for time, held in self._held
        )
