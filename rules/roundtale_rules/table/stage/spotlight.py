"""The spotlight: who has narrative control. Every change of it is a handoff."""

from collections.abc import Iterator
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from roundtale_rules.core import (
    Audience,
    Command,
    Document,
    Documents,
    Entry,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
    only,
)
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import Id

from ..people.characters import Character
from ..people.seats import Seat, actor_name
from .card import Card

SpotlightLeader = Literal["challenge"]
_LED_BY: dict[SpotlightLeader | None, str] = {"challenge": "the challenge"}
_CANNOT_PASS = {"challenge": "For now the challenge decides who speaks."}


class Speaker(Struct, frozen=True):
    """A seat, and the character that it speaks for, since one seat may play two."""

    seat: str
    name: str
    character: str | None = None


class Handoff(Entry, frozen=True, kw_only=True, tag="handoff"):
    """Narrative control moved. Never struck: a correction is a new handoff."""

    icon: ClassVar[str] = "🎤"
    strikable: ClassVar[bool] = False

    audience: Audience = "public"
    to: str | None
    character: str | None
    name: str | None


class Spotlight(Document, frozen=True, kw_only=True, tag="spotlight"):
    """Who has the story now, and who comes next."""

    seat: str | None = None
    character: str | None = None
    name: str | None = None
    upcoming: tuple[Speaker, ...] = ()
    led_by: str | None = None
    """`leader` in English, for programs written against 1.0.0."""
    leader: SpotlightLeader | None = None
    """What moves the spotlight for now. Meanwhile nobody passes it by hand."""

    def __post_init__(self) -> None:
        # 1.0.0 stored only `led_by`, in rooms, undo steps and backups.
        if self.leader is None and self.led_by == _LED_BY["challenge"]:
            force_setattr(self, "leader", "challenge")

    def seen_by(self, viewer: Viewer) -> Self:
        return self

    def restored(self, step: Step, replaced: Self) -> None:
        self.announce(step, replaced, "After a redo" if step.redoing else "After an undo")

    def seats_changed(self, step: Step) -> None:
        # When someone is removed during a round, the turn list says who follows.
        in_turns = self.upcoming and step.before.find(Seat, self.seat)
        if self.leader is None and self.seat is not None and step.find(Seat, self.seat) is None and not in_turns:
            move_spotlight(step, None)

    def announce(self, step: Step, old: "Spotlight", why: str) -> None:
        if (self.seat, self.character) != (old.seat, old.character):
            who = f"{self.name} has the story." if self.seat else "The story is open to anyone."
            text = f"{why}: {who}" if why else who
            step.say(Handoff(text=text, to=self.seat, character=self.character, name=self.name))


class RaisedHands(Document, frozen=True, kw_only=True, tag="raised_hands"):
    """The seats that have asked for the spotlight, in order. It is separate so that asking never blocks an undo."""

    seats: tuple[str, ...] = ()

    def seen_by(self, viewer: Viewer) -> Self:
        return self

    def seats_changed(self, step: Step) -> None:
        step.put(RaisedHands(seats=tuple(seat for seat in self.seats if step.find(Seat, seat))))


def move_spotlight(
    step: Step,
    speaker: Speaker | None,
    *,
    upcoming: tuple[Speaker, ...] = (),
    leader: SpotlightLeader | None = None,
    why: str = "",
) -> None:
    """Moves the spotlight, with a handoff if the speaker changes. `why` heads its line, as in "Passed by Ana"."""
    old = step.one(Spotlight)
    new = Spotlight(upcoming=upcoming, leader=leader, led_by=_LED_BY.get(leader))
    if speaker:
        new = replace(new, seat=speaker.seat, character=speaker.character, name=speaker.name)
        _lower_hand(step, speaker.seat)
    if new != old:
        step.put(new).announce(step, old, why)


def _lower_hand(step: Step, seat: str) -> None:
    raised = step.one(RaisedHands).seats
    if seat in raised:
        step.put(RaisedHands(seats=tuple(other for other in raised if other != seat)))


def _may_pass(spotlight: Spotlight, actor: Viewer) -> bool:
    return spotlight.leader is None and (spotlight.seat is None or actor.acts_for(spotlight.seat))


class AskForSpotlight(Command, frozen=True, kw_only=True, tag="spotlight.ask"):
    """Raises a hand for the spotlight, or lowers it."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    asking: bool = True

    def apply(self, step: Step) -> None:
        seat, raised = step.actor.seat, step.one(RaisedHands).seats
        if self.asking == (seat in raised):
            raise Refused("already_done", "Your hand is up already." if self.asking else "Your hand is down already.")
        if not self.asking:
            _lower_hand(step, seat)
        elif step.one(Spotlight).seat == seat:
            raise Refused("already_done", "You have the story already.")
        else:
            step.put(RaisedHands(seats=(*raised, seat)))


class PassSpotlight(Command, frozen=True, kw_only=True, tag="spotlight.pass"):
    """Gives the spotlight to a seat, or lets it go. For its holder and the GM, and for anyone while it is free."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    seat: Id | None = None
    character: Id | None = None

    def apply(self, step: Step) -> None:
        spotlight = step.one(Spotlight)
        if spotlight.leader:
            raise Refused("wrong_phase", _CANNOT_PASS[spotlight.leader])
        if not _may_pass(spotlight, step.actor):
            raise Refused("not_your_turn", f"{spotlight.name} has the story. Ask for the spotlight instead.")
        speaker = None if self.seat is None else self._speaker(step, step.need(Seat, self.seat))
        if self.seat == spotlight.seat and self.character in (None, spotlight.character):
            raise Refused("already_done", "The spotlight is there already.")
        by_another = self.seat not in (None, step.actor.seat)
        move_spotlight(step, speaker, why=f"Passed by {actor_name(step)}" if by_another else "")

    def _speaker(self, step: Step, seat: Seat) -> Speaker:
        played = [character for character in step.all(Character) if character.seat == seat.id and character.assignable]
        if self.character is not None:
            played = [character for character in played if character.id == self.character]
            if not played:
                raise Refused("not_found", f"{seat.name} does not play that character.")
        elif seat.gm or len(played) != 1:
            return Speaker(seat.id, seat.name)
        return Speaker(seat.id, played[0].name, played[0].id)


_ASK = AskForSpotlight.offer("Ask for the spotlight", asking=True)


@offering(only(Spotlight, "seat", "leader"), RaisedHands, only(Seat))
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    spotlight = room.one(Spotlight)
    if actor.seat in room.one(RaisedHands).seats:
        yield AskForSpotlight.offer("Lower my hand", asking=False)
    elif spotlight.seat != actor.seat:
        yield _ASK
    if _may_pass(spotlight, actor):
        if others := tuple(seat.id for seat in room.all(Seat) if seat.id != spotlight.seat):
            yield PassSpotlight.offer("Pass the spotlight", {"seat": OneField(others)})
        if spotlight.seat is not None:
            yield PassSpotlight.offer("Let the spotlight go", seat=None)


_PLAYED = ["character", "upcoming.character"]
_SPECS = Part(
    DocumentSpec(
        Spotlight, backed_up=True, refers_to={Seat: ["seat", "upcoming.seat"], Character: _PLAYED, Card: _PLAYED}
    ),
    DocumentSpec(RaisedHands, backed_up=True, refers_to={Seat: ["seats"]}),
)
SPOTLIGHT = Part(Spotlight(), RaisedHands(), Handoff, AskForSpotlight, PassSpotlight, _offers, _SPECS)
