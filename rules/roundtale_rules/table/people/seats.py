"""Seats: the people at the table. A seat outlives its sockets."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Item,
    Notice,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.editing import Was, rebased
from roundtale_rules.core.specs import DocumentSpec, between
from roundtale_rules.core.text import NAME_LENGTH, Id, Name, comparable, one_line, required
from roundtale_rules.core.undo.past_steps import forget_seat

MOST_SEATS = 50
COLOURS = 12


class Seat(Item, frozen=True, kw_only=True, tag="seat"):
    """A person at the table."""

    noun: ClassVar[str] = "person"

    name: str
    colour: int
    gm: bool = False

    def seen_by(self, viewer: Viewer) -> Self:
        return self

    @property
    def viewer(self) -> Viewer:
        return Viewer("gm" if self.gm else "player", self.id)


def gm_seat(room: Documents) -> Seat:
    return next(seat for seat in room.all(Seat) if seat.gm)


def actor_name(step: Step) -> str:
    return step.need(Seat, step.actor.seat).name


def acting(step: Step, name: str, seat: str | None) -> str:
    """`name`, followed by who acted if that was not its owner `seat`, as in "Mo (by Ana)"."""
    return name if seat is None or seat == step.actor.seat else f"{name} (by {actor_name(step)})"


def add_seat(step: Step, id: str, name: str, *, gm: bool = False) -> Seat:
    seats = step.all(Seat)
    if len(seats) >= MOST_SEATS:
        raise Refused("room_full", f"This table has its {MOST_SEATS} seats already.")
    colours = [seat.colour for seat in seats]
    colour = min(range(COLOURS), key=colours.count)
    return step.put(Seat(id=id, name=_unique_name(step, name, id), colour=colour, gm=gm))


def _unique_name(room: Documents, name: str, id: str) -> str:
    """Adds a number to a name that is taken, so that a whisper has one target."""
    name = required(one_line(name), "A name")
    taken = {comparable(seat.name) for seat in room.all(Seat) if seat.id != id}
    numbered = (f"{name[: NAME_LENGTH - 5]} ({number})" for number in range(2, MOST_SEATS + 2))
    return next(choice for choice in (name, *numbered) if comparable(choice) not in taken)


def _notify_seats_changed(step: Step) -> None:
    for key, document in step.before.documents.items():
        if (current := step.written.get(key, document)) is not None:
            current.seats_changed(step)


def _other_seat(step: Step, id: str, action: str) -> Seat:
    step.must_be_gm(action)
    if id == step.actor.seat:
        raise Refused("forbidden", "That is your own seat. Choose someone else.")
    return step.need(Seat, id)


class RenameSeat(Command, frozen=True, kw_only=True, tag="seat.rename"):
    """Changes the name that one goes by."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    name: Name
    was: Was = None

    def apply(self, step: Step) -> None:
        seat = step.need(Seat, step.actor.seat)
        renamed = step.put(replace(seat, name=_unique_name(step, rebased(self, seat).name, seat.id)))
        if renamed != seat:
            step.say(Notice(text=f"{seat.name} now goes by {renamed.name}.", bookkeeping=True))


class RemoveSeat(Command, frozen=True, kw_only=True, tag="seat.remove"):
    """The GM removes someone. Their tokens stop working at once, and their characters pass to the GM."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    seat: Id

    def apply(self, step: Step) -> None:
        seat = _other_seat(step, self.seat, "remove someone")
        step.drop(seat)
        step.say(Notice(text=f"{seat.name} was removed from the table."))
        _notify_seats_changed(step)
        forget_seat(step, seat)


class PromoteSeat(Command, frozen=True, kw_only=True, tag="seat.promote"):
    """The GM hands the GM's seat to someone else, and becomes a player."""

    # The new GM sees every secret, which makes this a reveal.
    undoing: ClassVar[Undoing] = Undoing.STOPS

    seat: Id

    def apply(self, step: Step) -> None:
        seat = _other_seat(step, self.seat, "hand over their seat")
        old = step.put(replace(gm_seat(step), gm=False))
        step.put(replace(seat, gm=True))
        step.say(Notice(text=f"{old.name} made {seat.name} the {step.game.gm_title}."))
        _notify_seats_changed(step)


@offering(Seat)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    yield RenameSeat.offer("Change my name", {"name": TextField(NAME_LENGTH, required=True)})
    if actor.gm and (others := tuple(seat.id for seat in room.all(Seat) if not seat.gm)):
        yield RemoveSeat.offer("Remove from the table", {"seat": OneField(others)})
        yield PromoteSeat.offer(f"Make {room.game.gm_title}", {"seat": OneField(others)})


_SPEC = DocumentSpec(Seat, backed_up=True, most=MOST_SEATS, colour=between(0, COLOURS - 1))
SEATS = Part(Seat, RenameSeat, RemoveSeat, PromoteSeat, _offers, _SPEC)
