"""The spectators' page: whether it is open, its key, and how far it runs behind the table."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from msgspec import Meta, field
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Document,
    Documents,
    FlagField,
    Glimpse,
    Notice,
    NumberField,
    Offer,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    nobody,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import with_given
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.table.pictures import rekey_all

MOST_DELAY = 600
MOST_PER_ADDRESS = 20_000
CODE_LENGTH = 6


class SpectatorsGlimpse(Glimpse, frozen=True, kw_only=True, tag="spectators_glimpse"):
    """What all but the GM know of an open spectators' page. `key` and `code` are empty unless they are on show."""

    key: str
    code: str


class Spectators(Document, frozen=True, kw_only=True, tag="spectators"):
    """The spectators' page, `/watch/{key}`, and its short link, `/w/{code}`. Both are empty while it is closed."""

    # `key` is taken by the base class.
    secret: str = field(default="", name="key")
    code: str = ""
    code_on_show: bool = False
    delay: int = 0
    """How many seconds the page runs behind the table."""
    per_address: int = 500
    """How many spectators at one network address can take part."""

    def seen_by(self, viewer: Viewer) -> Self | SpectatorsGlimpse | None:
        if viewer.gm:
            return self
        if not self.secret:
            return None
        if self.code_on_show:
            return SpectatorsGlimpse(key=self.secret, code=self.code)
        return SpectatorsGlimpse(key="", code="")


def spectators_of(room: Documents) -> Spectators:
    return room.find(Spectators) or Spectators()


def must_be_open(room: Documents) -> Spectators:
    if not (page := spectators_of(room)).secret:
        raise Refused("wrong_phase", "The spectators' page is closed. Open it first.")
    return page


class OpenSpectators(Command, frozen=True, kw_only=True, tag="spectators.open"):
    """The GM opens the spectators' page. Answers with `key` and `code`, which stay the same until it is closed."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    def apply(self, step: Step) -> None:
        step.must_be_gm("open the spectators' page")
        page = spectators_of(step)
        if not page.secret:
            page = step.put(replace(page, secret=step.new_key(), code=step.new_key()[-CODE_LENGTH:]))
            step.say(Notice(text="The spectators' page is open. Whoever has its link sees what is public here."))
        step.answer.update(key=page.secret, code=page.code)


class CloseSpectators(Command, frozen=True, kw_only=True, tag="spectators.close"):
    """The GM cuts every spectator off, which also ends cheers and suggestions. The old link never works again."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    def apply(self, step: Step) -> None:
        step.must_be_gm("close the spectators' page")
        if (page := spectators_of(step)).secret:
            step.put(replace(page, secret="", code="", code_on_show=False))
            step.say(Notice(text="The spectators' page is closed."))
            rekey_all(step)


class ConfigureSpectators(Command, frozen=True, kw_only=True, tag="spectators.configure"):
    """The GM sets the page's `delay` or its limit `per_address`, or puts its code on the TV and the overlays."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    delay: Annotated[int, Meta(ge=0, le=MOST_DELAY)] | None = None
    per_address: Annotated[int, Meta(ge=1, le=MOST_PER_ADDRESS)] | None = None
    code_on_show: bool | None = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("set up the spectators' page")
        page = must_be_open(step) if self.code_on_show else spectators_of(step)
        step.put(with_given(page, self))


@offering(Spectators, players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if not actor.gm:
        return
    if not spectators_of(room).secret:
        yield OpenSpectators.offer("Open the spectators' page")
        return
    numbers = {"delay": NumberField(0, MOST_DELAY), "per_address": NumberField(1, MOST_PER_ADDRESS)}
    yield ConfigureSpectators.offer("Set up the page", {**numbers, "code_on_show": FlagField()})
    yield CloseSpectators.offer("Close the page")


_SPEC = DocumentSpec(Spectators, backed_up=False)
_WORDS = FieldWords({"delay": "The delay in seconds", "per_address": "The number of spectators at one address"})
PAGE = Part(Spectators, OpenSpectators, CloseSpectators, ConfigureSpectators, _offers, _SPEC, _WORDS)
