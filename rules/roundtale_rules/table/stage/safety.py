"""Safety tools: the X-card, the pause, and lines and veils.

Using them is anonymous, so these commands cannot know who acts, write nothing to the feed, and are safe to repeat.
"""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self, get_args

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Document,
    Documents,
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
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.specs import DocumentSpec, up_to
from roundtale_rules.core.text import PHRASE_LENGTH, Phrase, comparable, one_line, required

MOST_BOUNDARIES = 100

SafetyCall = Literal["x_card", "pause"]
BoundaryKind = Literal["line", "veil"]


class Safety(Document, frozen=True, kw_only=True, tag="safety"):
    """While there is a `call`, every screen is covered. `number` counts the calls.

    While the table is `on_air`, feed readers are told only of a "break".
    """

    enabled: bool = True
    call: Literal["x_card", "pause", "break"] | None = None
    number: int = 0
    on_air: bool = False

    def seen_by(self, viewer: Viewer) -> Self:
        return replace(self, call="break") if self.call and self.on_air and viewer.role == "feed" else self


class Boundaries(Document, frozen=True, kw_only=True, tag="boundaries"):
    """`lines` stay out of the story and `veils` happen off screen. Both are sorted, so the order tells nothing."""

    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.seated else None

    def without(self, topic: str) -> "Boundaries":
        def rest(topics: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(other for other in topics if comparable(other) != comparable(topic))

        return Boundaries(lines=rest(self.lines), veils=rest(self.veils))


class _Anonymous(Command, frozen=True, kw_only=True):
    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER
    anonymous: ClassVar[bool] = True


def _enabled(room: Documents) -> Safety:
    safety = room.one(Safety)
    if not safety.enabled:
        raise Refused("house_rule", "The safety tools are turned off at this table.")
    return safety


class CallSafety(_Anonymous, frozen=True, kw_only=True, tag="safety.call"):
    """Anyone, anonymously, plays the X-card or pauses the game. A pause does not replace an X-card."""

    call: SafetyCall

    def changes(self, safety: Safety) -> bool:
        return safety.call not in (self.call, "x_card")

    def apply(self, step: Step) -> None:
        safety = _enabled(step)
        if self.changes(safety):
            step.put(replace(safety, call=self.call, number=safety.number + 1))


class ResumePlay(_Anonymous, frozen=True, kw_only=True, tag="safety.resume"):
    """Anyone, anonymously, lifts a call. Giving its `number` keeps a late tap from lifting a newer one."""

    number: Annotated[int, Meta(ge=0, le=2**53)] | None = None

    def apply(self, step: Step) -> None:
        safety = step.one(Safety)
        if self.number in (None, safety.number):
            step.put(replace(safety, call=None))


class SetBoundary(_Anonymous, frozen=True, kw_only=True, tag="boundary.set"):
    """Anyone, anonymously, makes a topic a line or a veil. A veil does not replace a line."""

    kind: BoundaryKind
    topic: Phrase

    def apply(self, step: Step) -> None:
        _enabled(step)
        topic, old = required(one_line(self.topic), "A topic"), step.one(Boundaries)
        rest = old.without(topic)
        if rest.lines != old.lines:
            return
        if len(rest.lines) + len(rest.veils) >= MOST_BOUNDARIES:
            raise Refused("room_full", f"A table can have {MOST_BOUNDARIES} lines and veils. Remove one first.")
        if self.kind == "line":
            step.put(replace(rest, lines=tuple(sorted((*rest.lines, topic), key=str.casefold))))
        else:
            step.put(replace(rest, veils=tuple(sorted((*rest.veils, topic), key=str.casefold))))


class RemoveBoundary(_Anonymous, frozen=True, kw_only=True, tag="boundary.remove"):
    """Anyone, anonymously, takes a topic off the lines and veils."""

    topic: Phrase

    def apply(self, step: Step) -> None:
        step.put(step.one(Boundaries).without(one_line(self.topic)))


class ConfigureSafety(Command, frozen=True, kw_only=True, tag="safety.configure"):
    """The GM turns the safety tools off or on, and the table is told. A call that is up stays until it is lifted."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    enabled: bool

    def apply(self, step: Step) -> None:
        step.must_be_gm("turn the safety tools on or off")
        safety = step.one(Safety)
        if safety.enabled != self.enabled:
            step.put(replace(safety, enabled=self.enabled))
            text = "The safety tools are turned on." if self.enabled else "The safety tools are turned off."
            step.say(Notice(text=text))


@offering(Safety, Boundaries)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    safety, boundaries = room.one(Safety), room.one(Boundaries)
    topic, count = TextField(PHRASE_LENGTH, required=True), len(boundaries.lines) + len(boundaries.veils)
    if safety.enabled:
        yield CallSafety.offer("Stop the game", {"call": OneField(get_args(SafetyCall))})
        if count < MOST_BOUNDARIES:
            yield SetBoundary.offer("Add a line or veil", {"kind": OneField(get_args(BoundaryKind)), "topic": topic})
    if safety.call:
        yield ResumePlay.offer("Carry on", number=safety.number)
    if count:
        yield RemoveBoundary.offer("Remove", {"topic": topic})
    if actor.gm:
        label = "Turn the safety tools off" if safety.enabled else "Turn the safety tools on"
        yield ConfigureSafety.offer(label, enabled=not safety.enabled)


_SPECS = Part(
    DocumentSpec(Safety, backed_up=True),
    DocumentSpec(Boundaries, backed_up=True, lines=up_to(MOST_BOUNDARIES), veils=up_to(MOST_BOUNDARIES)),
)
_WORDS = FieldWords({"topic": "A line or veil"})
_COMMANDS = Part(CallSafety, ResumePlay, SetBoundary, RemoveBoundary, ConfigureSafety)
SAFETY = Part(Safety(), Boundaries(), _COMMANDS, _offers, _SPECS, _WORDS)
