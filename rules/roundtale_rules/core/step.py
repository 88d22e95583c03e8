"""The draft of a change. It reads its own writes and leaves the room untouched."""

from collections.abc import Collection
from datetime import UTC, datetime
from typing import Literal, Protocol, TypeVar

from msgspec.structs import replace

from .command import Undoing
from .document import Document
from .entry import Entry, Notice, Revision
from .refusal import Refused
from .room import Change, D, Documents, Room
from .viewer import Viewer

E = TypeVar("E", bound=Entry)


class Dice(Protocol):
    """The source of randomness for the rules."""

    def roll(self, sides: int) -> int:
        """A face from 1 to `sides`."""

    def secret(self) -> str:
        """Letters and digits that nobody can guess."""


class EntriesNeeded(Exception):
    """The step needs these feed entries: put them in `Room.entries` and decide again."""

    def __init__(self, ids: Collection[int]) -> None:
        super().__init__(f"feed entries {sorted(ids)} are not loaded")
        self.ids = ids


class Step(Documents):
    """The transaction in which one command runs. It reads like a room, and `change` returns all that was written."""

    def __init__(self, room: Room, actor: Viewer, dice: Dice, now: int, undoing: Undoing) -> None:
        super().__init__(room.game, dict(room._indexes))
        self.before = room
        """The room as it was when the step began."""
        self.actor = actor
        self.undoing = undoing
        self.label = ""
        """What undo calls this step, where its lines and documents would not name it well. The table may read it."""
        self.redoing = False
        self.answer: dict[str, str | int] = {}
        self.written: dict[str, Document | None] = {}
        self.entries: dict[int, Entry] = {}
        self._dice = dice
        self._now = now
        self._clock = room.clock
        self._copied: set[type[Document]] = set()

    def _writable_index(self, kind: type[Document]) -> dict[str, Document]:
        if kind not in self._copied:
            self._copied.add(kind)
            self._indexes[kind] = dict(self._indexes.get(kind, ()))
        return self._indexes[kind]

    def put(self, document: D) -> D:
        self._insert(document)
        self.written[document.key] = document
        return document

    def drop(self, document: Document) -> None:
        self._remove(document)
        self.written[document.key] = None

    def must_be_gm(self, action: str) -> None:
        self.actor.must_be_gm(action, self.game.gm_title)

    def roll(self, sides: int) -> int:
        """Throws one die. The step can then not be undone, or undo would be a free reroll."""
        if self.undoing is Undoing.TAKES_BACK:
            self.undoing = Undoing.STOPS
        return self._dice.roll(sides)

    def new_id(self) -> str:
        """Made from the time, not a count, so that it tells nothing of hidden documents."""
        return f"{self._next_id():011x}"

    def new_key(self) -> str:
        """A key starts with its room's name, so no index from keys to rooms is needed."""
        return f"{self.before.name}-{self._dice.secret()}"

    def say(self, entry: E) -> E:
        """Appends an entry to the feed."""
        at = datetime.fromtimestamp(self._now / 1000, UTC)
        said = replace(entry, id=self._next_id(), at=at, by=self.actor.seat or None)
        self.entries[said.id] = said
        return said

    def load_entries(self, ids: Collection[int]) -> list[Entry]:
        """The entries with these ids that exist, including secret ones. Raises `EntriesNeeded`."""
        if missing := [id for id in ids if id not in self.entries and id not in self.before.entries]:
            raise EntriesNeeded(missing)
        return [entry for id in ids if (entry := self.entries.get(id) or self.before.entries.get(id))]

    def cited_entry(self, id: int) -> Entry:
        """The entry that a command names. One that the actor may not see is refused as not found."""
        for entry in self.load_entries([id]):
            if entry.visible_to(self.actor):
                return entry
        raise Refused("not_found", "That moment is not in this room's story.")

    def revise(self, entry: Entry) -> None:
        """Replaces the entry that has this one's id."""
        self.entries[entry.id] = entry

    def strike(self, ids: Collection[int], why: str) -> None:
        """Crosses entries out. `why` starts the line that announces it, as in "Vetoed by Ana"."""
        for entry in self.load_entries(ids):
            if entry.strikable and not entry.struck:
                self._revise_and_announce(replace(entry, struck=True), "struck", why)

    def unstrike(self, ids: Collection[int], why: str) -> None:
        for entry in self.load_entries(ids):
            if entry.struck:
                self._revise_and_announce(replace(entry, struck=False), "restored", why)

    def reveal(self, ids: Collection[int], why: str) -> None:
        """Makes secret entries public, without their captions. This cannot be undone."""
        self.undoing = Undoing.STOPS
        for entry in self.load_entries(ids):
            if entry.audience != "public":
                self._revise_and_announce(
                    replace(entry, audience="public", seats=(), revealed=True, caption=""), "revealed", why
                )
                if entry.caption:
                    text = "The roll was revealed. Its caption stays private."
                    self.say(Notice(text=text, caption=entry.caption, audience=entry.audience, seats=entry.seats))

    def change(self) -> Change:
        old = self.before.documents
        put = {key: new for key, new in self.written.items() if new is not None and new != old.get(key)}
        drop = [key for key, new in self.written.items() if new is None and key in old]
        return Change(put, drop, list(self.entries.values()), self._clock, self.answer)

    def _revise_and_announce(self, entry: Entry, change: Literal["struck", "restored", "revealed"], why: str) -> None:
        self.revise(entry)
        text = f"{why}: {entry.text}"
        self.say(Revision(text=text, change=change, revises=entry.id, audience=entry.audience, seats=entry.seats))

    def _next_id(self) -> int:
        self._clock = max(self._clock + 1, self._now)
        return self._clock
