"""Putting many things away in one step, and bringing them all back."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    Audience,
    Command,
    Documents,
    Entry,
    EntryField,
    Item,
    Notice,
    Offer,
    OneField,
    Part,
    Refused,
    RoomQuery,
    Step,
    Undoing,
    Viewer,
    nobody,
    offering,
)
from roundtale_rules.core.specs import DocumentSpec, Retiring
from roundtale_rules.core.text import EntryId, Id
from roundtale_rules.core.viewer import ANY_PLAYER

from ..people.authorship import Authorship, Maker
from ..people.seats import Seat, actor_name
from ..prep.page import BinderPage
from .archive import Archived, Unarchive

MOST_SELECTED = 4_000
"""As many keys as fit into one message."""
_BACK = "What was put away together is back."
_BACK_UNSHOWN = "What was put away together is back. Handouts, scenes and other pages are unshown until you show them."


class ArchivedTogether(Entry, frozen=True, kw_only=True, tag="archived_together"):
    """The GM put several things away in one step. It is struck once they have been brought back."""

    audience: Audience = "gm"
    entries: tuple[int, ...]
    """The `archived` entry of each."""


def _retirable(room: Documents) -> Iterator[tuple[DocumentSpec, Retiring, Item]]:
    for spec in room.game.specs.values():
        for item in room.all(spec.kind) if spec.retiring else ():
            if spec.retiring and isinstance(item, Item):
                yield spec, spec.retiring, item


def _tell_table(step: Step, items: Sequence[Item], one: str, many: str) -> None:
    """Counts only what the whole table can see."""
    if seen := sum(item.seen_by(ANY_PLAYER) is not None for item in items):
        step.label = (one if seen == 1 else many).format(name=actor_name(step), count=seen)
        step.say(Notice(text=step.label))


class PutAwayMany(Command, frozen=True, kw_only=True, tag="archive.put_away"):
    """The GM puts away all that the seat `made_by` made, and the documents with these `keys`. Answers with `count`.

    A key of something that has left the table meanwhile is passed over.
    """

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    made_by: Id = ""
    keys: Annotated[tuple[Annotated[str, Meta(max_length=100)], ...], Meta(max_length=MOST_SELECTED)] = ()

    def apply(self, step: Step) -> None:
        step.must_be_gm("put many things away at once")
        keys, made = set(self.keys), {each.id for each in step.all(Authorship) if each.maker.seat == self.made_by}
        chosen = [(retiring, item) for _, retiring, item in _retirable(step) if item.key in keys or item.id in made]
        if not chosen:
            raise Refused("not_found", "None of that is on the table any more.")
        # The step can be undone only if all the commands inside it have the same kind of undo.
        first, *others = {retiring.command.undoing for retiring, _ in chosen}
        step.undoing = Undoing.STEPS_OVER if others else first
        for retiring, item in chosen:
            fields: dict[str, Any] = {retiring.id_field: item.id}
            retiring.command(**fields).apply(step)
        archived = [entry for entry in step.entries.values() if isinstance(entry, Archived)]
        for entry in archived:
            # The table gets one line for them all.
            step.revise(replace(entry, audience="gm"))
        text = (
            "One thing went into the archive." if len(chosen) == 1 else f"{len(chosen):,} things went into the archive."
        )
        step.say(ArchivedTogether(text=text, entries=tuple(entry.id for entry in archived)))
        items = [item for _, item in chosen]
        _tell_table(step, items, "{name} put one thing away.", "{name} put {count:,} things away.")
        step.answer["count"] = len(chosen)


class UnarchiveMany(Command, frozen=True, kw_only=True, tag="archive.restore_all"):
    """The GM brings back whatever is still away of an `archived_together` entry."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    entry: EntryId

    def apply(self, step: Step) -> None:
        step.must_be_gm("bring many things back at once")
        together = step.cited_entry(self.entry)
        if not isinstance(together, ArchivedTogether):
            raise Refused("not_found", "Nothing was put away together at that moment.")
        if together.struck:
            raise Refused("too_late", "Those things are back already.")
        items = []
        for entry in step.load_entries(together.entries):
            if isinstance(entry, Archived) and not entry.struck:
                item = step.game.read_document(entry.document)
                if isinstance(item, Item) and step.find(type(item), item.id) is None:
                    Unarchive(entry=entry.id).apply(step)
                    items.append(item)
        step.revise(replace(together, struck=True))
        text = _BACK_UNSHOWN if any(isinstance(item, BinderPage) for item in items) else _BACK
        step.say(Notice(text=text, audience="gm", revises=together.id))
        _tell_table(step, items, "{name} brought one thing back.", "{name} brought {count:,} things back.")


class ArchiveCandidate(Struct, frozen=True):
    """Something that can be put away. `made_by` is a seat, or null if the room has no record of one."""

    key: str
    type: str
    name: str
    made_by: str | None


class CandidateType(Struct, frozen=True):
    """A type of document that can be put away, and what people call one and several."""

    type: str
    noun: str
    plural: str


class ArchiveCandidates(Struct, frozen=True):
    """`makers` includes seats that have been removed."""

    types: list[CandidateType]
    things: list[ArchiveCandidate]
    makers: list[Maker]


class ListArchiveCandidates(RoomQuery, frozen=True, kw_only=True, tag="archive.candidates"):
    """For the GM: all that `archive.put_away` could put away."""

    def answer(self, room: Documents, viewer: Viewer) -> ArchiveCandidates:
        viewer.must_be_gm("list all that is in the room", room.game.gm_title)
        made = {each.id: each.maker.seat for each in room.all(Authorship)}
        names = {each.maker.seat: each.maker.name for each in room.all(Authorship)}
        names |= {seat.id: seat.name for seat in room.all(Seat) if seat.id in names}
        return ArchiveCandidates(
            [
                CandidateType(spec.tag, spec.kind.noun, spec.plural)
                for spec in room.game.specs.values()
                if spec.retiring
            ],
            [
                ArchiveCandidate(item.key, spec.tag, getattr(item, retiring.name_field), made.get(item.id))
                for spec, retiring, item in _retirable(room)
            ],
            [Maker(seat, name) for seat, name in names.items()],
        )


@offering(Authorship, players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        yield UnarchiveMany.offer("Bring all back", {"entry": EntryField(("archived_together",), {"struck": (False,)})})
        if makers := tuple(dict.fromkeys(map(attrgetter("maker.seat"), room.all(Authorship)))):
            yield PutAwayMany.offer("Put away all they made", {"made_by": OneField(makers)})


TIDYING = Part(ArchivedTogether, PutAwayMany, UnarchiveMany, ListArchiveCandidates, _offers)
