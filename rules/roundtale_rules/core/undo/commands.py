"""Undo and redo: which step each seat may take back or do again, and doing it."""

from collections.abc import Iterator
from itertools import takewhile
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from ..command import Command, RoomQuery, Undoing
from ..entry import Notice
from ..game import Part
from ..offers.offer import Offer, offering
from ..refusal import Refused
from ..room import Documents
from ..specs import DocumentSpec
from ..step import Step
from ..text import Id
from ..viewer import Viewer
from .past_steps import PastStep
from .step_names import name_change

_UNNAMED = "the last change"
"""The label that 1.0.0 stored for a step that wrote no line."""


def _label(room: Documents, past: PastStep) -> str:
    if past.label != _UNNAMED:
        return past.label
    if old := next(map(room.game.read_document, past.replaced.values()), None):
        return name_change(old, old)
    return f"Adding the {past.created[0].partition(':')[0].replace('_', ' ')}" if past.created else "A line in the log"


def _standing_steps(room: Documents, viewer: Viewer) -> Iterator[PastStep]:
    """The steps that are not undone, newest first. A blocked secret step is skipped, as a secret roll is."""
    for past in reversed(room.all(PastStep)):
        if not past.undone_by and past.known_to(viewer) and not (past.secret and past.blocked):
            yield past


def _active_steps(room: Documents, viewer: Viewer) -> Iterator[PastStep]:
    """Those since the last roll."""
    return takewhile(lambda past: not past.needs_void, _standing_steps(room, viewer))


def _voidable(room: Documents, viewer: Viewer) -> PastStep | None:
    """The newest step that is not preparation, if it takes a void."""
    past = next((past for past in _standing_steps(room, viewer) if not past.preparation), None)
    return past if past and past.needs_void else None


def _newest(room: Documents, viewer: Viewer) -> PastStep | None:
    """The newest step that is not preparation."""
    return next((past for past in _active_steps(room, viewer) if not past.preparation), None)


def _overwritten(room: Documents, past: PastStep) -> bool:
    """Whether reversing it would wipe a later change."""
    if past.undone_by:
        later = [other for other in room.all(PastStep) if other.undone_at > past.undone_at]
    else:
        later = [other for other in room.all(PastStep) if other.id > past.id and not other.undone_by]
    return past.blocked or (bool(later) and past.touches({key for other in later for key in other.touched}))


def _last_undone(room: Documents, viewer: Viewer) -> PastStep | None:
    undone = (past for past in room.all(PastStep) if past.undone_by and past.known_to(viewer))
    return max(undone, key=lambda past: past.undone_at, default=None)


def _restore_documents(step: Step, past: PastStep) -> None:
    current = step.before.documents
    for key in past.created:
        if key in current:
            step.drop(current[key])
    for document in [step.put(step.game.read_document(raw)) for raw in past.replaced.values()]:
        if document.key in current:
            if document != current[document.key]:
                document.restored(step, current[document.key])
        elif past.secret:
            # This hook gives a restored scene's picture a new key, or drops a picture that was deleted.
            document.seats_changed(step)
        else:
            document.brought_back(step)


def _announce(step: Step, past: PastStep, text: str) -> None:
    """Adds a notice to the feed if the step has no entries of its own to strike or restore."""
    if past.said:
        return
    if past.secret:
        step.say(Notice(text=text, audience="seats", seats=tuple(sorted({past.seat, step.actor.seat}))))
    else:
        step.say(Notice(text=text))


def _undo(step: Step, past: PastStep) -> None:
    if not step.actor.acts_for(past.seat):
        raise Refused("forbidden", f"Only the {step.game.gm_title} can undo someone else's step.")
    if _overwritten(step, past):
        raise Refused("too_late", "Something that this step touched has changed since, so it cannot be undone.")
    label = _label(step, past)
    step.load_entries([*past.said, *past.struck, *past.unstruck])
    step.strike([*past.said, *past.unstruck], "Voided" if past.needs_void else "Undone")
    step.unstrike(past.struck, "Stands again")
    _announce(step, past, f"Undone: {label}")
    _restore_documents(step, past)
    step.put(replace(past.with_reversal_of(step), label=label, undone_by=step.actor.seat, undone_at=step.new_id()))


def _not_newest() -> Refused:
    return Refused("too_late", "Play has moved on: that is no longer the newest step.")


class Undo(Command, frozen=True, kw_only=True, tag="step.undo"):
    """Takes back the newest game step: a player their own, the GM anyone's. It never passes a roll or a reveal.

    A secret step counts only for its own seat and the GM, who may also name the newest step that the table saw.
    """

    undoing: ClassVar[Undoing] = Undoing.REWRITES_PAST

    step: Id

    def apply(self, step: Step) -> None:
        newest = _newest(step, step.actor)
        if newest is None:
            raise Refused("nothing_to_undo", "There is nothing to undo since the last roll.")
        newest_seen = next((past for past in _active_steps(step, step.actor) if not past.secret), newest)
        if self.step not in (newest.id, newest_seen.id):
            raise _not_newest()
        _undo(step, step.need(PastStep, self.step))


class UndoPreparation(Command, frozen=True, kw_only=True, tag="step.undo_prep"):
    """Takes back a seat's own newest step, if it wrote, reworded or put away a scene or handout that was unshown."""

    undoing: ClassVar[Undoing] = Undoing.REWRITES_PAST

    step: Id

    def apply(self, step: Step) -> None:
        past = next(_active_steps(step, step.actor), None)
        if past is None or past.id != self.step or not past.preparation:
            raise _not_newest()
        _undo(step, past)


class VoidStep(Command, frozen=True, kw_only=True, tag="step.void"):
    """The GM takes back the newest game step, if it rolled in a fight or showed a hidden character as a fighter.

    Its dice stay in the feed, struck, and `step.redo` brings the same ones back. Undo then goes on to earlier steps.
    """

    undoing: ClassVar[Undoing] = Undoing.REWRITES_PAST

    step: Id

    def apply(self, step: Step) -> None:
        step.must_be_gm("void a roll")
        past = _voidable(step, step.actor)
        if past is None or past.id != self.step:
            raise _not_newest()
        _undo(step, past)


class Redo(Command, frozen=True, kw_only=True, tag="step.redo"):
    """Does again the step that was undone last. For whoever undid it, until play moves on."""

    undoing: ClassVar[Undoing] = Undoing.REWRITES_PAST

    step: Id

    def apply(self, step: Step) -> None:
        past = _last_undone(step, step.actor)
        if past is None or past.id != self.step or _overwritten(step, past):
            raise Refused("too_late", "Play has moved on, so that step cannot be redone.")
        if past.undone_by != step.actor.seat:
            raise Refused("forbidden", "Only whoever undid a step can redo it.")
        step.redoing = True
        step.load_entries([*past.struck, *past.unstruck])
        step.unstrike(past.struck, "Redone")
        step.strike(past.unstruck, "Struck again")
        _announce(step, past, f"Redone: {past.label}")
        _restore_documents(step, past)
        step.put(replace(past.with_reversal_of(step), undone_by="", undone_at=""))


class StepDescription(Struct, frozen=True):
    """`seat` took the step `at` that time, in Unix milliseconds. Entries with a higher id came after it."""

    seat: str
    at: int
    secret: bool


class DescribeStep(RoomQuery, frozen=True, kw_only=True, tag="step.describe"):
    """Whose step an undo offer names, and how old it is, so that a client can ask before taking it back."""

    step: Id

    def answer(self, room: Documents, viewer: Viewer) -> StepDescription:
        past = room.find(PastStep, self.step)
        if past is None or not past.known_to(viewer) or not viewer.acts_for(past.seat):
            raise _not_newest()
        return StepDescription(past.seat, int(past.id, 16), past.secret)


def _seats_with_steps(room: Documents) -> set[str]:
    """Whoever undid a step, or took one of those since the last that the table saw."""
    seats = {past.undone_by for past in room.all(PastStep) if past.undone_by}
    for past in reversed(room.all(PastStep)):
        seats.add(past.seat)
        if not (past.secret or past.undone_by):
            break
    return seats


@offering(PastStep, players=_seats_with_steps)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    past = next(_active_steps(room, actor), None)
    if past and past.preparation:
        if not _overwritten(room, past):
            yield UndoPreparation.offer("Undo", hint=past.label, step=past.id)
        past = _newest(room, actor)
    if past and actor.acts_for(past.seat) and not _overwritten(room, past):
        yield Undo.offer("Undo", hint=_label(room, past), step=past.id)
    elif actor.gm and (rolled := _voidable(room, actor)) and not _overwritten(room, rolled):
        yield VoidStep.offer("Undo", hint=rolled.label, step=rolled.id)
    undone = _last_undone(room, actor)
    if undone and undone.undone_by == actor.seat and not _overwritten(room, undone):
        yield Redo.offer("Redo", hint=undone.label, step=undone.id)


_SPEC = DocumentSpec(PastStep, backed_up=False, remembers=["seat", "undone_by", "typed", "replaced"])
UNDO = Part(PastStep, _SPEC, Undo, UndoPreparation, Redo, DescribeStep, _offers)
