"""The turn list: an order of play, as for a fight, that drives the spotlight."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Document,
    Documents,
    Notice,
    NumberField,
    Offer,
    OneField,
    Part,
    Refused,
    SomeField,
    Step,
    TextField,
    Undoing,
    Viewer,
    nobody,
    offering,
    refresher,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Amount
from roundtale_rules.core.specs import DocumentSpec, up_to
from roundtale_rules.core.text import NAME_LENGTH, Id, Name, one_line, required

from ..people.seats import Seat, gm_seat
from ..people.subjects import (
    SUBJECT_KINDS,
    SUBJECT_RIGHTS,
    audience_of,
    find_subject,
    name_of,
    need_subject,
    seat_of,
    subjects,
)
from .spotlight import Speaker, Spotlight, move_spotlight

MOST_TURNS = 60
_TURNS_WAIT = {"challenge": "For now the challenge decides who speaks, so the turn list waits."}


class Turn(Struct, frozen=True):
    """A place in the order: for a seat, character or Extra, or with no `subject` for a name that the GM plays."""

    id: str
    name: str
    subject: str | None = None


class TurnList(Document, frozen=True, kw_only=True, tag="turn_list"):
    """The order of play. `current` is the id of a turn, and `round` is 0, until the first turn is given."""

    turns: tuple[Turn, ...] = ()
    current: str | None = None
    round: int = 0

    def seen_by(self, viewer: Viewer) -> Self:
        return self

    def place_of(self, id: str | None) -> int:
        for place, turn in enumerate(self.turns):
            if turn.id == id:
                return place
        raise Refused("not_found", "That turn is not in the list.")


def _speaker(room: Documents, turn: Turn) -> Speaker | None:
    """None if its subject has left the table."""
    if turn.subject is None:
        # The turn stands in for a character, so that two of these in a row still make a handoff.
        return Speaker(gm_seat(room).id, turn.name, turn.id)
    subject = find_subject(room, turn.subject)
    if subject is None:
        return None
    name = turn.name if audience_of(subject) == "gm" else name_of(subject)
    return Speaker(seat_of(subject) or gm_seat(room).id, name, None if isinstance(subject, Seat) else subject.id)


def _current_seat(room: Documents, order: TurnList) -> str | None:
    """The seat whose turn it is."""
    speaker = _speaker(room, order.turns[order.place_of(order.current)])
    return speaker.seat if speaker else None


def _spotlight_current_turn(step: Step, order: TurnList) -> None:
    if order.current is None:
        move_spotlight(step, None)
        return
    place = order.place_of(order.current)
    speaker, *rest = (_speaker(step, turn) for turn in order.turns[place:] + order.turns[:place])
    move_spotlight(step, speaker, upcoming=tuple(filter(None, rest)))


def _rearrange(step: Step, turns: tuple[Turn, ...]) -> None:
    step.put(replace(step.one(TurnList), turns=turns))


def _must_have_no_leader(room: Documents) -> None:
    if leader := room.one(Spotlight).leader:
        raise Refused("wrong_phase", _TURNS_WAIT[leader])


def _advance(step: Step, order: TurnList, place: int, without: str | None = None) -> TurnList:
    """Makes the first turn from `place` on the current one. Drops the turns of subjects that have left."""
    here = tuple(turn for turn in order.turns if turn.id != without and _speaker(step, turn))
    if not here:
        return _end_turns(step)
    rest = [turn for turn in order.turns[place:] if turn in here]
    round = order.round + (not rest or not order.round)
    if round != order.round:
        step.say(Notice(text=f"Round {round} begins.", audience="public"))
    return step.put(TurnList(turns=here, current=(rest or here)[0].id, round=round))


def _give_turn(step: Step, order: TurnList, place: int, *, without: str | None = None) -> None:
    _must_have_no_leader(step)
    _spotlight_current_turn(step, _advance(step, order, place, without))


def _end_turns(step: Step) -> TurnList:
    if step.one(TurnList).current:
        step.say(Notice(text="The turns are over.", audience="public"))
    return step.put(TurnList())


def _has_spotlight(room: Documents, order: TurnList) -> bool:
    """Whether the spotlight is still on the current turn."""
    spotlight = room.one(Spotlight)
    if order.current is None or spotlight.leader:
        return False
    turn = order.turns[order.place_of(order.current)]
    return (turn.subject or turn.id) == (spotlight.character or spotlight.seat)


def _refreshed(step: Step, order: TurnList) -> TurnList:
    """Updates names and drops subjects that have left. If one of them had the turn, the next begins."""
    if order.current and not _speaker(step, order.turns[place := order.place_of(order.current)]):
        order = _advance(step, order, place)
    turns = tuple(replace(turn, name=speaker.name) for turn in order.turns if (speaker := _speaker(step, turn)))
    return order if turns == order.turns else step.put(replace(order, turns=turns))


@refresher(TurnList, Spotlight, *SUBJECT_KINDS)
def _refresh(step: Step) -> None:
    order, spotlight = step.one(TurnList), step.one(Spotlight)
    in_turns = _has_spotlight(step, order)
    order = _refreshed(step, order)
    if in_turns:
        _spotlight_current_turn(step, order)
    elif spotlight.seat and spotlight.leader is None:
        move_spotlight(step, _speaker(step, Turn("", spotlight.name or "", spotlight.character or spotlight.seat)))


class _TurnCommand(Command, frozen=True, kw_only=True):
    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    @staticmethod
    def _order(step: Step) -> TurnList:
        step.must_be_gm("arrange the turn list")
        return step.one(TurnList)


class AddTurns(_TurnCommand, frozen=True, kw_only=True, tag="turn.add"):
    """The GM adds `subjects` to the end of the list, or a bare `name`. Anyone may be in it more than once."""

    subjects: Annotated[tuple[Id, ...], Meta(max_length=MOST_TURNS)] = ()
    name: Name = ""

    def apply(self, step: Step) -> None:
        turns = list(self._order(step).turns)
        for id in self.subjects:
            subject = need_subject(step, id, step.actor)
            if audience_of(subject) == "gm":
                raise Refused("forbidden", f"Everyone sees the turn list, and {name_of(subject)} is hidden.")
            turns.append(Turn(step.new_id(), name_of(subject), id))
        if self.name or not self.subjects:
            turns.append(Turn(step.new_id(), required(one_line(self.name), "A name")))
        if len(turns) > MOST_TURNS:
            raise Refused("room_full", f"The turn list holds {MOST_TURNS} turns at most.")
        _rearrange(step, tuple(turns))


class MoveTurn(_TurnCommand, frozen=True, kw_only=True, tag="turn.move"):
    """The GM moves a turn to another `place` in the list, counted from 0, or `by` some places, wrapping at the ends."""

    turn: Id
    place: Annotated[int, Meta(ge=0, lt=MOST_TURNS)] | None = None
    by: Amount | None = None

    def apply(self, step: Step) -> None:
        order = self._order(step)
        turns = list(order.turns)
        if (self.place is None) == (self.by is None):
            raise Refused("malformed", "That command needs either “place” or “by”.")
        old = order.place_of(self.turn)
        new = (old + (self.by or 0)) % len(turns) if self.place is None else self.place
        turns.insert(new, turns.pop(old))
        _rearrange(step, tuple(turns))


class RemoveTurn(_TurnCommand, frozen=True, kw_only=True, tag="turn.remove"):
    """The GM takes a turn out of the list. If it is the current one, the next begins."""

    turn: Id

    def apply(self, step: Step) -> None:
        order = self._order(step)
        place = order.place_of(self.turn)
        if self.turn == order.current:
            _give_turn(step, order, place, without=self.turn)
        else:
            _rearrange(step, order.turns[:place] + order.turns[place + 1 :])


class GiveTurn(_TurnCommand, frozen=True, kw_only=True, tag="turn.give"):
    """The GM says whose turn it is, which also starts the first round."""

    turn: Id

    def apply(self, step: Step) -> None:
        order = self._order(step)
        _give_turn(step, order, order.place_of(self.turn))


class FinishTurn(_TurnCommand, frozen=True, kw_only=True, tag="turn.finish"):
    """Ends the current turn, for its player or the GM. It is named, so that a late tap ends nobody else's."""

    turn: Id
    round: Annotated[int, Meta(ge=1, le=2**31)]

    def apply(self, step: Step) -> None:
        order = step.one(TurnList)
        if (self.turn, self.round) != (order.current, order.round):
            raise Refused("too_late", "That turn is over already.")
        if not step.actor.acts_for(_current_seat(step, order)):
            raise Refused("not_your_turn", f"Only the {step.game.gm_title} can end someone else's turn.")
        _give_turn(step, order, order.place_of(self.turn) + 1)


class ClearTurns(_TurnCommand, frozen=True, kw_only=True, tag="turn.clear"):
    """The GM empties the list, which frees the spotlight."""

    def apply(self, step: Step) -> None:
        started = self._order(step).current is not None
        _end_turns(step)
        if started and step.one(Spotlight).leader is None:
            move_spotlight(step, None)


@offering(TurnList, *SUBJECT_RIGHTS, players=nobody)
def _add_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm and (space := MOST_TURNS - len(room.one(TurnList).turns)):
        known = tuple(subject.id for subject in subjects(room) if audience_of(subject) != "gm")
        which = SomeField(known, min=1, max=space)
        yield AddTurns.offer("Add to the turn list", {"subjects": which})
        yield AddTurns.offer("Add a name", {"name": TextField(NAME_LENGTH, required=True)})


@offering(TurnList, Spotlight, *SUBJECT_RIGHTS, only_while=lambda room: bool(room.one(TurnList).turns))
def _turn_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    order = room.one(TurnList)
    free = room.one(Spotlight).leader is None
    if order.current and free and actor.acts_for(player := _current_seat(room, order)):
        mine = actor.seat == player
        yield FinishTurn.offer("End the turn" if mine else "Next turn", turn=order.current, round=order.round)
    if actor.gm:
        turns = tuple(turn.id for turn in order.turns)
        yield MoveTurn.offer("Move", {"turn": OneField(turns), "place": NumberField(0, len(turns) - 1)})
        if free:
            yield GiveTurn.offer("Give the turn", {"turn": OneField(turns)})
        if removable := tuple(id for id in turns if free or id != order.current):
            yield RemoveTurn.offer("Take out", {"turn": OneField(removable)})
        yield ClearTurns.offer("Clear the list")


_SPEC = DocumentSpec(
    TurnList, backed_up=True, refers_to={kind: ["turns.subject"] for kind in SUBJECT_KINDS}, turns=up_to(MOST_TURNS)
)
_WORDS = FieldWords(
    {"turn.add subjects": "The list of those who take turns", "turn.move place": "The place in the order"}
)
_COMMANDS = Part(AddTurns, MoveTurn, RemoveTurn, GiveTurn, FinishTurn, ClearTurns)
TURNS = Part(TurnList(), _COMMANDS, _add_offers, _turn_offers, _refresh, _SPEC, _WORDS)
