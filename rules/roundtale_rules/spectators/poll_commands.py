"""Opening and closing a poll, and what the GM does with its result."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Notice,
    NumberField,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    nobody,
    offering,
    only,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.final_counts import final_counts
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import PHRASE_LENGTH, Id, Phrase, listed, one_line, required
from roundtale_rules.hosting.door import HostCommand
from roundtale_rules.table.prep.scenes import Scene, ShowScene
from roundtale_rules.table.stage.card import STORY_KINDS, Card, StoryCardKind

from .cards import has_space_for_card, play_spectators_card
from .page import spectators_of
from .polls import Poll, PollResult, open_poll

MOST_OPTIONS = 6
_MOST_SECONDS = 3600
_WON = "Asked “{question}”, the spectators chose “{winner}”, with {count:,} of {total:,} votes."
_WON_ALONE = "Asked “{question}”, the spectators chose “{winner}”, with the only vote."
_TIED = "Asked “{question}”, the spectators were split between {options}."
_NO_VOTES = "Asked “{question}”, no spectator voted."
_SETTLED = "Asked “{question}”, the spectators left it to the {gm}, who chose “{winner}”."


class OpenPoll(Command, frozen=True, kw_only=True, tag="poll.open"):
    """The GM asks the spectators. `scenes` has a scene or null for each option. Answers with `poll`."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    question: Phrase
    options: Annotated[tuple[Phrase, ...], Meta(min_length=2, max_length=MOST_OPTIONS)]
    seconds: Annotated[int, Meta(ge=1, le=_MOST_SECONDS)] | None = None
    scenes: Annotated[tuple[Id | None, ...], Meta(max_length=MOST_OPTIONS)] = ()

    def apply(self, step: Step) -> None:
        step.must_be_gm("open a poll")
        if open_poll(step):
            raise Refused("wrong_phase", "A poll is open already. Close it first.")
        question = required(one_line(self.question), "A question")
        options = tuple(required(one_line(option), "A text for each option") for option in self.options)
        if self.scenes and len(self.scenes) != len(options):
            raise Refused("malformed", "Give a scene, or null, for each option.")
        scenes = tuple(None if id is None else step.need(Scene, id).id for id in self.scenes)
        asked = step.say(Notice(text=f"The spectators are asked: {question}", audience="public"))
        ends = asked.at + timedelta(seconds=self.seconds) if self.seconds else None
        closes = ends and ends + timedelta(seconds=spectators_of(step).delay)
        poll = Poll(id=step.new_id(), question=question, options=options, scenes=scenes, ends=ends, closes=closes)
        step.answer["poll"] = step.put(poll).id


def _result_text(poll: Poll, counts: tuple[int, ...]) -> str:
    if not any(counts):
        return _NO_VOTES.format(question=poll.question)
    if poll.winner is None:
        tied = listed(f"“{poll.options[index]}”" for index in poll.leaders)
        return _TIED.format(options=tied, question=poll.question)
    template = _WON if sum(counts) > 1 else _WON_ALONE
    return template.format(
        winner=poll.options[poll.winner], count=max(counts), total=sum(counts), question=poll.question
    )


def _close(step: Step, id: str) -> None:
    poll = open_poll(step)
    if poll is None or poll.id != id:
        raise Refused("too_late", "That poll is not open.")
    found = final_counts(step, poll.id)
    counts = tuple(found.get(str(index), 0) for index in range(len(poll.options)))
    poll = replace(poll, counts=counts)
    poll = replace(poll, winner=poll.leaders[0] if len(poll.leaders) == 1 else None)
    result = PollResult(
        text=_result_text(poll, counts),
        poll=poll.id,
        question=poll.question,
        options=poll.options,
        counts=counts,
        winner=poll.winner,
    )
    entry = step.say(result).id
    step.put(replace(poll, entry=entry, decided=None if poll.winner is None else entry))


class _PollCommand(Command, frozen=True, kw_only=True):
    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    poll: Id

    def _poll(self, step: Step) -> Poll:
        step.must_be_gm("run a poll")
        poll = step.find(Poll)
        if poll is None or poll.id != self.poll:
            raise Refused("too_late", "That poll is no longer on the stage.")
        return poll


class ClosePoll(_PollCommand, frozen=True, kw_only=True, tag="poll.close"):
    """The GM ends the voting. The result is a public `poll` entry."""

    def apply(self, step: Step) -> None:
        step.must_be_gm("close a poll")
        _close(step, self.poll)


class ClosePollOnTime(HostCommand, frozen=True, kw_only=True):
    """Every server that holds the room tries this when the time is up, and one succeeds."""

    token_hash: str = ""
    poll: str

    def apply(self, step: Step) -> None:
        _close(step, self.poll)


class SettlePoll(_PollCommand, frozen=True, kw_only=True, tag="poll.settle"):
    """The GM picks the winner among the options that tied. The poll's entry is revised."""

    option: Annotated[int, Meta(ge=0, lt=MOST_OPTIONS)]

    def apply(self, step: Step) -> None:
        poll = self._poll(step)
        if poll.entry is None or poll.winner is not None:
            raise Refused("wrong_phase", "That poll has no tie to settle.")
        if self.option not in poll.leaders:
            raise Refused("out_of_range", "Choose one of the options that have the most votes.")
        text = _SETTLED.format(gm=step.game.gm_title, winner=poll.options[self.option], question=poll.question)
        for result in step.load_entries([poll.entry]):
            step.revise(replace(result, text=text, winner=self.option))
        decided = step.say(Notice(text=text, audience="public", revises=poll.entry, bookkeeping=True))
        step.put(replace(poll, winner=self.option, decided=decided.id))


class MakePollCard(_PollCommand, frozen=True, kw_only=True, tag="poll.make_card"):
    """The GM brings the winning option in as a card, and the poll leaves the stage. Answers with `card`."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    kind: StoryCardKind = "plot_point"

    def apply(self, step: Step) -> None:
        poll = self._poll(step)
        if poll.winner is None:
            raise Refused("wrong_phase", "That poll has no winner yet.")
        play_spectators_card(step, self.kind, poll.options[poll.winner], poll.question, "chosen by the spectators")
        step.drop(poll)


class ShowPollScene(_PollCommand, frozen=True, kw_only=True, tag="poll.show_scene"):
    """The GM shows the scene that won, and the poll leaves the stage."""

    def apply(self, step: Step) -> None:
        poll = self._poll(step)
        if (scene := poll.winning_scene(step)) is None:
            raise Refused("not_found", "That poll has no winning scene to show.")
        ShowScene(scene=scene.id).apply(step)
        step.drop(poll)


class DismissPoll(_PollCommand, frozen=True, kw_only=True, tag="poll.dismiss"):
    """The GM takes a poll off the stage. One that is still open ends with no result."""

    def apply(self, step: Step) -> None:
        step.drop(poll := self._poll(step))
        if poll.counts is None:
            step.say(Notice(text="The poll was called off.", audience="public"))


@offering(Poll, only(Scene, "live"), only(Card), players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if not actor.gm:
        return
    poll = room.find(Poll)
    if poll and poll.counts is None:
        yield ClosePoll.offer("Close the poll", poll=poll.id)
        yield DismissPoll.offer("Call it off", poll=poll.id)
        return
    question, seconds = TextField(PHRASE_LENGTH, required=True), NumberField(1, _MOST_SECONDS)
    yield OpenPoll.offer("Ask yes or no", {"question": question, "seconds": seconds}, options=("Yes", "No"))
    if poll is None:
        return
    if poll.winner is None:
        yield SettlePoll.offer("Settle the tie", {"option": OneField(poll.leaders)}, poll=poll.id)
    elif has_space_for_card(room):
        yield MakePollCard.offer("Make it a card", {"kind": OneField(STORY_KINDS)}, poll=poll.id)
    if poll.winning_scene(room):
        yield ShowPollScene.offer("Show that scene", poll=poll.id)
    yield DismissPoll.offer("Done", poll=poll.id)


_SPEC = DocumentSpec(Poll, backed_up=False, remembers=["scenes"])
_WORDS = FieldWords(
    {
        "poll.open options": "The list of options",
        "poll.open options.*": "An option",
        "poll.open seconds": "The time to vote in seconds",
    }
)
_COMMANDS = Part(OpenPoll, ClosePoll, SettlePoll, MakePollCard, ShowPollScene, DismissPoll)
POLLS = Part(Poll, PollResult, _COMMANDS, _offers, _SPEC, _WORDS)
