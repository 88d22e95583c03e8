"""Progress clocks, and counters, which are clocks with no segments."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Audience,
    Command,
    Documents,
    Entry,
    Field,
    FlagField,
    Item,
    NumberField,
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
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Was, rebased
from roundtale_rules.core.specs import DocumentSpec, Retiring
from roundtale_rules.core.text import NAME_LENGTH, Id, Name, one_line, required

from ..people.seats import Seat
from ..story.archive import archive

MOST_SEGMENTS = 12
HIGHEST_COUNT = 9_999
_Segments = Annotated[int, Meta(ge=0, le=MOST_SEGMENTS)]
_Count = Annotated[int, Meta(ge=-HIGHEST_COUNT, le=HIGHEST_COUNT)]


class Clock(Item, frozen=True, kw_only=True, tag="clock"):
    """A clock with `value` of its `segments` filled; with no segments, a counter. Public unless it is `secret`."""

    noun: ClassVar[str] = "clock"

    title: str
    segments: int
    value: int = 0
    secret: bool = False
    keeper: str | None = None
    """The player who started it, and moves it besides the GM."""

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.in_audience(self.audience) else None

    def seats_changed(self, step: Step) -> None:
        if self.keeper and step.find(Seat, self.keeper) is None:
            step.put(replace(self, keeper=None))

    @property
    def audience(self) -> Audience:
        return "gm" if self.secret else "public"

    def editable_by(self, actor: Viewer) -> bool:
        return actor.gm or (actor.seat == self.keeper and not self.secret)

    def set_to(self, value: int) -> Self:
        lowest, highest = (0, self.segments) if self.segments else (-HIGHEST_COUNT, HIGHEST_COUNT)
        return replace(self, value=max(lowest, min(value, highest)))


class ClockMoved(Entry, frozen=True, kw_only=True, tag="clock"):
    """A clock or counter was started, revealed or moved. One that fills is part of the story."""

    clock: str
    title: str
    segments: int
    value: int


def _announce(step: Step, clock: Clock) -> None:
    full = 0 < clock.segments == clock.value
    line = f"{clock.title}: {clock.value} of {clock.segments}" if clock.segments else f"{clock.title}: {clock.value}"
    step.say(
        ClockMoved(
            text=f"The clock “{clock.title}” is full." if full else line,
            audience=clock.audience,
            story=full,
            clock=clock.id,
            title=clock.title,
            segments=clock.segments,
            value=clock.value,
        )
    )


def _editable(step: Step, id: str) -> Clock:
    clock = step.find(Clock, id)
    if clock is None or clock.seen_by(step.actor) is None:
        raise Refused("not_found", "That clock is not on the table.")
    if not clock.editable_by(step.actor):
        raise Refused("forbidden", f"Only the {step.game.gm_title} or whoever started “{clock.title}” can change it.")
    return clock


class _ClockCommand(Command, frozen=True, kw_only=True):
    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    secret: bool | None = None
    value: _Count | None = None

    def _put(self, step: Step, clock: Clock, title: str, segments: int) -> Clock:
        if self.secret:
            step.must_be_gm("keep a secret clock")
        secret = clock.secret if self.secret is None else self.secret
        title = required(one_line(title), "A title")
        value = clock.value if self.value is None else self.value
        return step.put(replace(clock, title=title, segments=segments, secret=secret).set_to(value))


class StartClock(_ClockCommand, frozen=True, kw_only=True, tag="clock.start"):
    """Anyone starts a clock, or with 0 `segments` a counter. The GM's may be `secret`. Answers with `clock`."""

    title: Name
    segments: _Segments

    def apply(self, step: Step) -> None:
        keeper = None if step.actor.gm else step.actor.seat
        clock = self._put(step, Clock(id=step.new_id(), title="", segments=0, keeper=keeper), self.title, self.segments)
        _announce(step, clock)
        step.answer["clock"] = clock.id


class EditClock(_ClockCommand, frozen=True, kw_only=True, tag="clock.edit"):
    """Renames or resizes a clock, or sets its `value`. The GM also hides or reveals it."""

    clock: Id
    title: Name | None = None
    segments: _Segments | None = None
    was: Was = None

    def apply(self, step: Step) -> None:
        old = _editable(step, self.clock)
        edit = rebased(self, old)
        title = old.title if edit.title is None else edit.title
        new = edit._put(step, old, title, old.segments if edit.segments is None else edit.segments)
        if old.secret and not new.secret:
            step.undoing = Undoing.STOPS
            _announce(step, new)
        elif self.value is not None and new.value != old.value:
            _announce(step, new)


class TickClock(Command, frozen=True, kw_only=True, tag="clock.tick"):
    """Moves a clock or counter forward or back, stopping at its ends. For whoever started it, and the GM."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    clock: Id
    by: _Count = 1

    def apply(self, step: Step) -> None:
        old = _editable(step, self.clock)
        if (new := old.set_to(old.value + self.by)) != old:
            _announce(step, step.put(new))


class RetireClock(Command, frozen=True, kw_only=True, tag="clock.retire"):
    """Puts a clock or counter away in the archive."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    clock: Id

    def apply(self, step: Step) -> None:
        clock = _editable(step, self.clock)
        archive(step, clock, f"“{clock.title}”", "gm" if clock.secret else "table")


@offering(Clock)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    fields: dict[str, Field] = {"title": TextField(NAME_LENGTH, True), "segments": NumberField(0, MOST_SEGMENTS)}
    fields["value"] = NumberField(-HIGHEST_COUNT, HIGHEST_COUNT)
    if actor.gm:
        fields["secret"] = FlagField()
    yield StartClock.offer("Start a clock", fields)
    if editable := tuple(clock.id for clock in room.all(Clock) if clock.editable_by(actor)):
        which = {"clock": OneField(editable)}
        yield TickClock.offer("Tick", {**which, "by": NumberField(-HIGHEST_COUNT, HIGHEST_COUNT)})
        yield EditClock.offer("Change", {**which, **fields})
        yield RetireClock.offer("Put away", which)


_SPEC = DocumentSpec(
    Clock,
    backed_up=True,
    most=2_000,
    refers_to={Seat: ["keeper"]},
    retiring=Retiring(RetireClock, "clock", "title"),
    segments=_Segments,
    value=_Count,
)
_WORDS = FieldWords(
    {"segments": "The number of segments", "clock.start value": "The count", "clock.edit value": "The count"}
)
CLOCKS = Part(Clock, ClockMoved, StartClock, EditClock, TickClock, RetireClock, _offers, _SPEC, _WORDS)
