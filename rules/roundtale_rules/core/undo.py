"""Undo: each step that can be taken back leaves a hidden document with what it replaced."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec import Raw, json
from msgspec.structs import replace

from .command import Command, Undoing
from .document import Item
from .entry import Notice
from .game import Part
from .offer import Offer, offering
from .refusal import Refused
from .room import Documents
from .step import Step
from .text import Id, shortened
from .viewer import ANY_PLAYER, Viewer

DEPTH = 50
_LABEL_LENGTH = 80


class PastStep(Item, frozen=True, kw_only=True, tag="past_step"):
    seat: str
    label: str
    replaced: dict[str, Raw]
    created: tuple[str, ...]
    said: tuple[int, ...]
    struck: tuple[int, ...]
    unstruck: tuple[int, ...]
    blocked: bool = False


def remember(step: Step) -> None:
    """Brings the steps that can be undone up to date with one that has just been decided."""
    if step.undoing is Undoing.STOPS:
        for past in list(step.all(PastStep)):
            step.drop(past)
    elif step.undoing is Undoing.TAKES_BACK and _seen_by_table(step):
        _push(step)
    elif step.written:
        # A secret step is stepped over too: if it took away a player's undo, that would give it away.
        for past in reversed(step.all(PastStep)):
            if any(key in past.replaced or key in past.created for key in step.written):
                step.put(replace(past, blocked=True))
                break


def forget_seat(step: Step, seat: str) -> None:
    """Blocks the steps that would bring a removed seat's name back onto the table."""
    quoted = json.encode(seat)
    for past in list(step.all(PastStep)):
        if past.seat == seat or any(quoted in bytes(raw) for raw in past.replaced.values()):
            step.put(replace(past, blocked=True))


def _seen_by_table(step: Step) -> bool:
    if any(entry.visible_to(ANY_PLAYER) for entry in step.entries.values()):
        return True
    versions = ((step.before.documents.get(key), new) for key, new in step.written.items())
    return any((old and old.seen_by(ANY_PLAYER)) != (new and new.seen_by(ANY_PLAYER)) for old, new in versions)


def _push(step: Step) -> None:
    room = step.before
    said = [entry for entry in step.entries.values() if entry.id > room.clock]
    marked = [
        entry for id, entry in step.entries.items() if (old := room.entries.get(id)) and old.struck != entry.struck
    ]
    # What happened in the story names a step better than the bookkeeping that came before it.
    seen = sorted((entry for entry in said if entry.visible_to(ANY_PLAYER)), key=lambda entry: not entry.story)
    label = seen[0].text if seen else "the last change"
    past = PastStep(
        id=step.new_id(),
        seat=step.actor.seat,
        label=shortened(label, _LABEL_LENGTH),
        replaced={key: Raw(json.encode(room.documents[key])) for key in step.written if key in room.documents},
        created=tuple(key for key, new in step.written.items() if new is not None and key not in room.documents),
        said=tuple(entry.id for entry in said),
        struck=tuple(entry.id for entry in marked if entry.struck),
        unstruck=tuple(entry.id for entry in marked if not entry.struck),
    )
    stack = step.all(PastStep)
    if len(stack) >= DEPTH:
        step.drop(next(iter(stack)))
    step.put(past)


def _newest(room: Documents) -> PastStep | None:
    return next(reversed(room.all(PastStep)), None)


class Undo(Command, frozen=True, kw_only=True, tag="step.undo"):
    """Takes back the newest game step: a player their own, the GM anyone's. It never passes a roll or a reveal."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    step: Id

    def apply(self, step: Step) -> None:
        past = _newest(step)
        if past is None:
            raise Refused("nothing_to_undo", "There is nothing to undo since the last roll.")
        if past.id != self.step:
            raise Refused("too_late", "Play has moved on: that is no longer the newest step.")
        if not step.actor.acts_for(past.seat):
            raise Refused("forbidden", f"Only the {step.game.gm_title} can undo someone else's step.")
        if past.blocked:
            raise Refused("too_late", "Something that this step touched has changed since, so it cannot be undone.")
        step.recall([*past.said, *past.struck, *past.unstruck])
        step.drop(past)
        step.strike(past.said, "Undone")
        step.strike(past.unstruck, "Undone")
        step.unstrike(past.struck, "Stands again")
        if not past.said:
            step.say(Notice(text="The last change was undone."))
        current = step.before.documents
        for key in past.created:
            if key in current:
                step.drop(current[key])
        for document in [step.put(step.game.read_document(raw)) for raw in past.replaced.values()]:
            if document.key in current and document != current[document.key]:
                document.restored(step, current[document.key])


@offering(PastStep)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    past = _newest(room)
    if past and not past.blocked and actor.acts_for(past.seat):
        yield Undo.offer("Undo", hint=past.label, step=past.id)


UNDO = Part(PastStep, Undo, _offers)
