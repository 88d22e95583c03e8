"""Cheers: spectators fill a meter, and the GM is offered the game's reward for it."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    Audience,
    Command,
    Document,
    Documents,
    Entry,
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
    refresher,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.game import Extension
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import Id
from roundtale_rules.hosting.door import HostCommand

from .cast import public_cast
from .page import Spectators, must_be_open, spectators_of

OPPOSITION = "opposition"
_MOST_GOAL = 10_000
_MOST_MINUTES = 240
_CHEERED = {False: "The spectators cheer for {name}!", True: "The spectators cheer for the opposition!"}


class Reward(Struct, frozen=True):
    """What a full meter is worth. `label` is the GM's button, and `text` the line for the story."""

    label: str
    text: str
    give: Callable[[Step], object]


class CheerRewards(Extension, frozen=True):
    """A game's reward for the full meter of a character, a seat or `OPPOSITION`. None if it has none to give."""

    reward: Callable[[Documents, str], Reward | None]


class FullMeter(Struct, frozen=True):
    """A meter that waits for the GM. `accept` says what accepting does."""

    target: str
    name: str
    accept: str


class Cheers(Document, frozen=True, kw_only=True, tag="cheers"):
    """Cheering is on. The signal `tally` has the meters, which start empty in each `round`."""

    round: str
    goal: int = 20
    """How many cheers fill a meter."""
    minutes: int = 10
    """The pause after the GM has answered a full meter."""
    answered: datetime | None = None
    resumes: datetime | None = None
    full: FullMeter | None = None

    def seen_by(self, viewer: Viewer) -> Self:
        return self

    def paced(self) -> Self:
        resumes = self.answered + timedelta(minutes=self.minutes) if self.answered and self.minutes else None
        return replace(self, resumes=resumes)


class Cheered(Entry, frozen=True, kw_only=True, tag="cheer"):
    """The GM accepted a full meter. `target` is a character, a seat or "opposition"."""

    icon: ClassVar[str] = "📣"

    audience: Audience = "public"
    story: bool = True
    target: str
    name: str


def cheer_targets(room: Documents) -> dict[str, str]:
    """The name of each meter, by its id."""
    return {each.id: each.name for each in public_cast(room)} | {OPPOSITION: "The opposition"}


def _reward(room: Documents, target: str) -> Reward | None:
    return next(filter(None, (each.reward(room, target) for each in room.game.extensions(CheerRewards))), None)


class StartCheers(Command, frozen=True, kw_only=True, tag="cheers.start"):
    """The GM turns cheering on, or changes how many cheers fill a meter and how many `minutes` it then pauses."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    goal: Annotated[int, Meta(ge=1, le=_MOST_GOAL)] | None = None
    minutes: Annotated[int, Meta(ge=0, le=_MOST_MINUTES)] | None = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("let the spectators cheer")
        must_be_open(step)
        cheers = step.find(Cheers) or Cheers(round=step.new_id())
        minutes = cheers.minutes if self.minutes is None else self.minutes
        step.put(replace(cheers, goal=self.goal or cheers.goal, minutes=minutes).paced())


class StopCheers(Command, frozen=True, kw_only=True, tag="cheers.stop"):
    """The GM turns cheering off, and the meters empty."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    def apply(self, step: Step) -> None:
        step.must_be_gm("stop the cheers")
        if cheers := step.find(Cheers):
            step.drop(cheers)


class FillMeter(HostCommand, frozen=True, kw_only=True):
    """Every server that sees a meter reach its goal tries this, and one succeeds."""

    token_hash: str = ""
    round: str
    target: str

    def apply(self, step: Step) -> None:
        cheers, name = step.find(Cheers), cheer_targets(step).get(self.target)
        if cheers is None or cheers.round != self.round or cheers.full or name is None:
            raise Refused("too_late", "Those cheers are over.")
        reward = _reward(step, self.target)
        accept = reward.label if reward else "Add a line to the story"
        step.put(replace(cheers, full=FullMeter(self.target, name, accept)))


def waiting_meter(step: Step, round: str) -> FullMeter:
    """The full meter that the GM is answering."""
    step.must_be_gm("answer the cheers")
    cheers = step.find(Cheers)
    if cheers is None or cheers.round != round or cheers.full is None:
        raise Refused("too_late", "No full meter is waiting for an answer.")
    return cheers.full


def answer_meter(step: Step, line: Entry) -> None:
    """Says the GM's answer, empties the meters and begins the pause."""
    answered = step.say(line).at
    step.put(replace(step.one(Cheers), round=step.new_id(), full=None, answered=answered).paced())


class AnswerCheer(Command, frozen=True, kw_only=True, tag="cheers.answer"):
    """The GM accepts the reward for a full meter, or lets it pass. Either way the meters empty and cheering pauses."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    round: Id
    accept: bool

    def apply(self, step: Step) -> None:
        full = waiting_meter(step, self.round)
        reward = _reward(step, full.target) if self.accept else None
        line: Entry = Notice(text="The spectators' cheers were let pass.", audience="gm", bookkeeping=True)
        if self.accept:
            text = reward.text if reward else _CHEERED[full.target == OPPOSITION].format(name=full.name)
            line = Cheered(text=text, target=full.target, name=full.name)
        answer_meter(step, line)
        if reward:
            reward.give(step)


@refresher(Spectators, Cheers)
def _keep_current(step: Step) -> None:
    """A round that redo brings back gets a new id, since the old one stopped taking cheers when it was undone."""
    if (cheers := step.find(Cheers)) is None:
        return
    if not spectators_of(step).secret:
        step.drop(cheers)
    elif step.redoing and not cheers.full and cheers != step.before.find(Cheers):
        step.put(replace(cheers, round=step.new_id()))


@offering(Spectators, Cheers, players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if not (actor.gm and spectators_of(room).secret):
        return
    fields = {"goal": NumberField(1, _MOST_GOAL), "minutes": NumberField(0, _MOST_MINUTES)}
    yield StartCheers.offer("Let them cheer", fields)
    if cheers := room.find(Cheers):
        yield StopCheers.offer("Stop the cheers")
        if cheers.full:
            yield AnswerCheer.offer(cheers.full.accept, round=cheers.round, accept=True)
            yield AnswerCheer.offer("Not this time", round=cheers.round, accept=False)


_SPEC = DocumentSpec(Cheers, backed_up=False, remembers=["full.target"])
_WORDS = FieldWords({"cheers.start goal": "The number of cheers", "cheers.start minutes": "The pause in minutes"})
CHEERS = Part(Cheers, Cheered, StartCheers, StopCheers, AnswerCheer, _keep_current, _offers, _SPEC, _WORDS)
