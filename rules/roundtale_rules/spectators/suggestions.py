"""Suggestions. The answers are kept apart from the room, and only the one that the GM picks comes into it."""

from collections.abc import Iterator
from typing import ClassVar, Self

from roundtale_rules.core import (
    Audience,
    Command,
    Document,
    Documents,
    Entry,
    Offer,
    Part,
    Passage,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    nobody,
    offering,
    refresher,
)
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import PHRASE_LENGTH, Id, Phrase, one_line, required
from roundtale_rules.table.stage.card import StoryCardKind

from .cards import play_spectators_card
from .page import Spectators, must_be_open, spectators_of


class SuggestionBox(Document, frozen=True, kw_only=True, tag="suggestion_box"):
    """The GM is asking for suggestions. The signal `inbox` brings them to the GM alone."""

    id: str
    prompt: str

    def seen_by(self, viewer: Viewer) -> Self:
        return self


class SuggestionPicked(Entry, frozen=True, kw_only=True, tag="suggestion"):
    """The GM picked a spectator's suggestion."""

    icon: ClassVar[str] = "💡"

    audience: Audience = "public"
    story: bool = True
    prompt: str
    suggestion: str

    def passage(self) -> Passage:
        return Passage("aside", self.suggestion, "Suggestion", "from the spectators", self.prompt)


class AskForSuggestions(Command, frozen=True, kw_only=True, tag="suggestions.ask"):
    """The GM asks the spectators for something, such as a name. It replaces an earlier request. Answers with `box`."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    prompt: Phrase

    def apply(self, step: Step) -> None:
        step.must_be_gm("ask for suggestions")
        must_be_open(step)
        prompt = required(one_line(self.prompt), "Something to ask for")
        step.answer["box"] = step.put(SuggestionBox(id=step.new_id(), prompt=prompt)).id


class _BoxCommand(Command, frozen=True, kw_only=True):
    box: Id

    def _close(self, step: Step) -> SuggestionBox:
        step.must_be_gm("read the suggestions")
        box = step.find(SuggestionBox)
        if box is None or box.id != self.box:
            raise Refused("too_late", "Those suggestions are closed.")
        step.drop(box)
        return box


class PickSuggestion(_BoxCommand, frozen=True, kw_only=True, tag="suggestions.pick"):
    """The GM shows one suggestion, or with `kind` brings it in as a card. The others are deleted."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    text: Phrase
    kind: StoryCardKind | None = None

    def apply(self, step: Step) -> None:
        box, text = self._close(step), required(one_line(self.text), "A suggestion")
        if self.kind:
            play_spectators_card(step, self.kind, text, box.prompt, "suggested by the spectators")
        else:
            line = f"From the spectators: “{text}” ({box.prompt})"
            step.say(SuggestionPicked(text=line, prompt=box.prompt, suggestion=text))


class CloseSuggestions(_BoxCommand, frozen=True, kw_only=True, tag="suggestions.close"):
    """The GM picks none, and all are deleted."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    def apply(self, step: Step) -> None:
        self._close(step)


@refresher(Spectators, SuggestionBox)
def _keep_current(step: Step) -> None:
    """A box that undo brings back gets a new id, since the old one's answers were deleted when it closed."""
    if (box := step.find(SuggestionBox)) is None:
        return
    if not spectators_of(step).secret:
        step.drop(box)
    elif step.undoing is Undoing.REWRITES_PAST and step.before.find(SuggestionBox) is None:
        step.put(SuggestionBox(id=step.new_id(), prompt=box.prompt))


@offering(Spectators, SuggestionBox, players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if not (actor.gm and spectators_of(room).secret):
        return
    phrase = TextField(PHRASE_LENGTH, required=True)
    yield AskForSuggestions.offer("Ask for suggestions", {"prompt": phrase})
    if box := room.find(SuggestionBox):
        yield PickSuggestion.offer("Show it", {"text": phrase}, box=box.id)
        yield CloseSuggestions.offer("Pick none", box=box.id)


_COMMANDS = Part(AskForSuggestions, PickSuggestion, CloseSuggestions)
_SPEC = DocumentSpec(SuggestionBox, backed_up=False)
SUGGESTIONS = Part(SuggestionBox, SuggestionPicked, _COMMANDS, _keep_current, _offers, _SPEC)
