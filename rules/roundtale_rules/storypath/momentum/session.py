"""Starting a game session, which resets Momentum, and counting in a latecomer."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Document,
    Documents,
    Field,
    NumberField,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    nobody,
    offering,
    only,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import EntryId, Id, counted
from roundtale_rules.table.people.seats import MOST_SEATS, Seat
from roundtale_rules.table.story.session import Session, begin_session

from ..actions.action import Action
from ..actions.outcome import commit
from ..actions.voiding import void_both_sides
from ..house_rules import StorypathRules
from ..sheets.curse_dice import give_first_curse_dice
from ..sheets.uses import reset_uses
from .pool import gain, set_pool
from .requests import MomentumRequest


class Headcount(Document, frozen=True, kw_only=True, tag="headcount"):
    """The seats that this game session's Momentum has taken into account."""

    seats: tuple[str, ...] = ()

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


def _latecomers(room: Documents) -> tuple[str, ...]:
    known = room.one(Headcount).seats
    return tuple(seat.id for seat in room.all(Seat) if room.one(Session).number and seat.id not in known)


class StartStorypathSession(Command, frozen=True, kw_only=True, tag="session.start"):
    """The Storyguide starts the next game session. Momentum becomes the number of `players`, whatever was left."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    number: EntryId | None = None
    players: Annotated[int, Meta(ge=0, le=MOST_SEATS)] | None = None
    """Without the Storyguide. If left out, every player's seat that is not `absent`."""
    absent: Annotated[tuple[Id, ...], Meta(max_length=MOST_SEATS)] = ()
    """Seats that may yet arrive as latecomers."""
    open_rolls: Literal["commit", "void"] | None = None
    """Needed while rolls are in play. Either way, calls not yet rolled are withdrawn."""

    def apply(self, step: Step) -> None:
        step.must_be_gm("start a game session")
        self._clear_table(step)
        begin_session(step, self.number)
        reset_uses(step)
        give_first_curse_dice(step)
        present = [seat for seat in step.all(Seat) if seat.gm or seat.id not in self.absent]
        step.put(Headcount(seats=tuple(seat.id for seat in present)))
        for request in list(step.all(MomentumRequest)):
            step.put(replace(request, held=0))
        players = len(present) - 1 if self.players is None else self.players
        count = counted(players, "player")
        if step.one(StorypathRules).storyguide_counts:
            set_pool(step, players + 1, f"a new session with {count} and the Storyguide")
        else:
            set_pool(step, players, f"a new session with {count}")

    def _clear_table(self, step: Step) -> None:
        if step.all(Action) and self.open_rolls is None:
            raise Refused("wrong_phase", "Rolls are still in play. Say whether to commit or void them.")
        for action in list(step.all(Action)):
            if self.open_rolls == "commit" and action.throw:
                commit(step, action)
        while left := step.all(Action):
            void_both_sides(step, next(iter(left)))


class CountLatecomer(Command, frozen=True, kw_only=True, tag="session.count"):
    """The Storyguide adds one Momentum for someone who arrived after the session began, or chooses not to `add` it."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    seat: Id
    add: bool = True

    def apply(self, step: Step) -> None:
        step.must_be_gm("count in a latecomer")
        seat = step.need(Seat, self.seat)
        if seat.id not in _latecomers(step):
            raise Refused("already_done", f"{seat.name} needs no counting in.")
        step.put(Headcount(seats=(*step.one(Headcount).seats, seat.id)))
        gain(step, int(self.add), seat.name, "joined the session")


@offering(Session, only(Action), only(Seat), Headcount, players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if not actor.gm:
        return
    number = room.one(Session).number + 1
    fields: dict[str, Field] = {"players": NumberField(0, MOST_SEATS)}
    if room.all(Action):
        fields["open_rolls"] = OneField(("commit", "void"))
    yield StartStorypathSession.offer(f"Start session {number}", fields, number=number)
    if late := _latecomers(room):
        yield CountLatecomer.offer("Add 1 Momentum", {"seat": OneField(late)}, add=True)
        yield CountLatecomer.offer("Counted already", {"seat": OneField(late)}, add=False)


_SPEC = DocumentSpec(Headcount, backed_up=True, refers_to={Seat: ["seats"]})
_WORDS = {"absent": "The list of absent players", "players": "The number of players"}
SESSION = Part(Headcount(), StartStorypathSession, CountLatecomer, _offers, _SPEC, FieldWords(_WORDS))
