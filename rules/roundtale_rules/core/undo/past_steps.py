"""The undo history: a hidden document for each step that can be taken back, holding what the step replaced."""

from collections.abc import Callable, Collection, Iterable, Mapping, Set
from typing import Self

from msgspec import Raw, field, json
from msgspec.structs import asdict, replace

from ..command import Command, Undoing
from ..document import Glimpse, Item
from ..entry import Entry
from ..room import D
from ..step import Step
from ..text import printable
from ..text.keys_in_text import hide_keys
from ..viewer import ANY_PLAYER, Viewer
from .step_names import name_line, name_step

DEPTH = 50
_VOID = "step.void"
_WRITTEN_FIELDS = ("title", "text", "notes", "card_title")


class UndoneText(Glimpse, frozen=True, kw_only=True, tag="undone_text"):
    """What a seat had typed into a step that was undone. Only that seat is sent it."""

    id: str
    command: str
    """The type of the step's command."""
    fields: dict[str, str]
    """The command's fields that are strings."""
    entry: int | None
    """The entry that undo struck. It stands again if the step is redone."""


class PastStep(Item, frozen=True, kw_only=True, tag="past_step"):
    """One step of the history. Once it is undone, `replaced`, `created`, `struck` and `unstruck` describe the undo."""

    seat: str
    label: str
    replaced: dict[str, Raw]
    created: tuple[str, ...]
    said: tuple[int, ...]
    """The ids of the entries that it added. `struck` and `unstruck` are those that it crossed out and brought back."""
    struck: tuple[int, ...]
    unstruck: tuple[int, ...]
    blocked: bool = False
    """A later step, which undo does not reverse, changed the same documents."""
    secret: bool = False
    """The table as a whole saw nothing of it."""
    preparation: bool = False
    command: str = ""
    """The type of its command, or "step.void" for a step with a roll, which is voided and never undone."""
    typed: dict[str, str] = field(default_factory=dict)
    undone_by: str = ""
    undone_at: str = ""
    """An id made when it was undone, which orders the steps to redo."""

    def seen_by(self, viewer: Viewer) -> UndoneText | None:
        if not (self.undone_by and self.typed and viewer.seated and viewer.seat == self.seat):
            return None
        entry = next((id for id in self.struck if id in self.said), None)
        return UndoneText(id=self.id, command=self.command, fields=self.typed, entry=entry)

    def entries_redacted(self, step: Step, entries: Mapping[int, Entry]) -> None:
        if removed := [entries[id] for id in self.said if id in entries and entries[id].removed]:
            step.put(replace(self, label=name_line(removed[0]), typed={}))

    @property
    def needs_void(self) -> bool:
        return self.command == _VOID

    @property
    def touched(self) -> set[str]:
        """The keys of the documents that it changed."""
        return {*self.replaced, *self.created}

    def touches(self, keys: Set[str]) -> bool:
        return not (keys.isdisjoint(self.replaced) and keys.isdisjoint(self.created))

    def known_to(self, viewer: Viewer) -> bool:
        """If not, nothing that this viewer is offered or told may depend on it."""
        return not self.secret or viewer.seat == self.seat or (viewer.gm and not self.preparation)

    def with_reversal_of(self, step: Step) -> Self:
        """A copy that holds what is needed to reverse everything that `step` wrote."""
        room = step.before
        marked = [new for id, new in step.entries.items() if (old := room.entries.get(id)) and old.struck != new.struck]
        written = {key: new for key, new in step.written.items() if key != self.key}
        return replace(
            self,
            replaced={key: Raw(json.encode(room.documents[key])) for key in written if key in room.documents},
            created=tuple(key for key, new in written.items() if new is not None and key not in room.documents),
            struck=tuple(entry.id for entry in marked if entry.struck),
            unstruck=tuple(entry.id for entry in marked if not entry.struck),
        )


def record_step(step: Step, command: Command) -> None:
    """Updates the undo history with a step that has just been decided."""
    if step.undoing is Undoing.STOPS:
        _drop(step, step.all(PastStep))
    elif step.undoing in (Undoing.TAKES_BACK, Undoing.VOIDS):
        if seen_by_table(step):
            _push(step, command, secret=False)
        elif _changes_anything(step):
            _push(step, command, secret=True)
    elif step.undoing is Undoing.PREPARES and not seen_by_table(step):
        if _changes_anything(step):
            _push(step, command, secret=True)
    elif step.undoing is not Undoing.REWRITES_PAST and step.written:
        _block(step, step.all(PastStep), set(step.written))


def keep_through_undo(step: Step, document: D, change: Callable[[D], D]) -> None:
    """Changes a document and every version of it that undo or redo could bring back. For `Undoing.REWRITES_PAST`."""
    step.put(change(document))
    for past in list(step.all(PastStep)):
        if (raw := past.replaced.get(document.key)) is not None:
            changed = Raw(json.encode(change(json.decode(raw, type=type(document)))))
            step.put(replace(past, replaced=past.replaced | {document.key: changed}))


def forget_seat(step: Step, seat: Item) -> None:
    """Blocks the steps that would bring a removed seat's name back onto the table."""
    for past in list(step.all(PastStep)):
        documents = map(step.game.read_document, past.replaced.values())
        if past.seat == seat.id or any(
            seat.id in step.game.specs[type(document)].references(document, type(seat)) for document in documents
        ):
            step.put(replace(past, blocked=True))


def forget_document(step: Step, key: str, label: str) -> None:
    """Deletes a document's old versions from the history, and blocks the steps that changed it."""
    for past in [past for past in step.all(PastStep) if past.touches({key})]:
        replaced = {other: raw for other, raw in past.replaced.items() if other != key}
        step.put(replace(past, replaced=replaced, label=label, typed={}, blocked=True))


def seen_by_table(step: Step) -> bool:
    if any(entry.visible_to(ANY_PLAYER) for entry in step.entries.values()):
        return True
    versions = ((step.before.documents.get(key), new) for key, new in step.written.items())
    return any((old and old.seen_by(ANY_PLAYER)) != (new and new.seen_by(ANY_PLAYER)) for old, new in versions)


def _changes_anything(step: Step) -> bool:
    return bool(step.entries) or any(new != step.before.documents.get(key) for key, new in step.written.items())


def _drop(step: Step, steps: Iterable[PastStep]) -> None:
    for past in list(steps):
        step.drop(past)


def _block(step: Step, steps: Collection[PastStep], keys: Set[str]) -> None:
    """Blocks the steps that touched `keys`, since reversing one would wipe a change that must stay."""
    for past in [past for past in steps if not past.blocked and past.touches(keys)]:
        step.put(replace(past, blocked=True))


def _typed_fields(command: Command) -> dict[str, str]:
    fields = {name: value for name, value in asdict(command).items() if isinstance(value, str) and name != "id"}
    if not any(map(fields.get, _WRITTEN_FIELDS)):
        return {}
    return {name: hide_keys(printable(value)) for name, value in fields.items()}


def _push(step: Step, command: Command, secret: bool) -> None:
    said = [entry for entry in step.entries.values() if entry.id > step.before.clock]
    past = PastStep(
        id=step.new_id(),
        seat=step.actor.seat,
        label=name_step(step, said, secret),
        replaced={},
        created=(),
        said=tuple(entry.id for entry in said),
        struck=(),
        unstruck=(),
        secret=secret,
        preparation=step.undoing is Undoing.PREPARES,
        command=_VOID if step.undoing is Undoing.VOIDS else str(command.__struct_config__.tag),
        typed=_typed_fields(command),
    ).with_reversal_of(step)
    # A secret step leaves other people's redo alone: its loss would tell them that something had happened.
    undone = [other for other in step.all(PastStep) if other.undone_by]
    _drop(step, (other for other in undone if not secret or other.undone_by == past.seat))
    _block(step, [other for other in step.all(PastStep) if other.undone_by], past.touched)
    # For the same reason, secret steps are counted apart and never push out the table's.
    same_secrecy = [other for other in step.all(PastStep) if other.secret == secret]
    if len(same_secrecy) >= DEPTH:
        oldest = same_secrecy[0]
        step.drop(oldest)
        if not oldest.undone_by:
            _block(step, [other for other in step.all(PastStep) if other.id < oldest.id], oldest.touched)
    step.put(past)
