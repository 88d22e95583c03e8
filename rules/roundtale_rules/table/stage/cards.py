"""Bringing in cards: Plot Points, Extras and Conflicts, and what a game deals itself, such as facts and evidence."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from roundtale_rules.core import (
    Audience,
    Command,
    Documents,
    Entry,
    Notice,
    Offer,
    OneField,
    Part,
    Passage,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
    only,
)
from roundtale_rules.core.specs import DocumentSpec, Retiring
from roundtale_rules.core.text import Id, Phrase, Prose, clean_text, one_line, required

from ..people.seats import actor_name
from ..prep.scenes import live_scene
from ..story.archive import archive
from ..title_and_text import TITLE_AND_TEXT, TitleAndTextEdit
from .card import CARD_NAMES, STORY_KINDS, Card, CardKind, StoryCardKind

MOST_CARDS = 2_000
DEALT_CARDS = 1_000
"""Kept free beyond `MOST_CARDS` for those that a game deals, so that a full table still concludes and buys facts."""


class CardPlayed(Entry, frozen=True, kw_only=True, tag="card"):
    """A card came into play."""

    audience: Audience = "public"
    story: bool = True
    card: str
    card_kind: CardKind
    title: str
    description: str
    name: str
    """Who brought it in."""
    note: str = ""

    def passage(self) -> Passage:
        note = self.note or f"brought in by {self.name}"
        return Passage("aside", self.description, CARD_NAMES[self.card_kind], note, self.title)


def play_card(step: Step, kind: CardKind, title: str, text: str = "", *, name: str = "", note: str = "") -> Card:
    """`name` is who brings it in, if not the actor; `note` says how, as in "bought by Ana with Momentum"."""
    title = required(one_line(title), "A title")
    scene = live_scene(step) if kind == "extra" else None
    card = step.put(
        Card(id=step.new_id(), kind=kind, title=title, text=clean_text(text), scene=scene.id if scene else "")
    )
    name = name or actor_name(step)
    noun = CARD_NAMES[kind]
    line = f"{noun}, {note}: {card.title}" if note else f"{noun}, brought in by {name}: {card.title}"
    step.say(
        CardPlayed(
            text=line, card=card.id, card_kind=kind, title=card.title, description=card.text, name=name, note=note
        )
    )
    return card


def _editable(step: Step, id: str) -> Card:
    card = step.need(Card, id)
    if not card.editable_by(step.actor):
        raise Refused("forbidden", f"Only the {step.game.gm_title} can change that card.")
    return card


class PlayCard(Command, frozen=True, kw_only=True, tag="card.play"):
    """Anyone brings in a Plot Point, an Extra or a Conflict."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    kind: StoryCardKind
    title: Phrase
    text: Prose = ""

    def apply(self, step: Step) -> None:
        if len(step.all(Card)) >= MOST_CARDS:
            raise step.game.specs[Card].full(MOST_CARDS)
        step.answer["card"] = play_card(step, self.kind, self.title, self.text).id


class EditCard(TitleAndTextEdit, frozen=True, kw_only=True, tag="card.edit"):
    """Rewords a card."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    card: Id

    def apply(self, step: Step) -> None:
        card = _editable(step, self.card)
        edited = step.put(replace(card, **self.title_and_text(card)))
        if edited != card:
            step.say(Notice(text=f"{actor_name(step)} reworded “{edited.title}”.", bookkeeping=True, about=card.key))


class RetireCard(Command, frozen=True, kw_only=True, tag="card.retire"):
    """Takes a card out of play, into the archive."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    card: Id

    def apply(self, step: Step) -> None:
        card = _editable(step, self.card)
        archive(step, card, f"“{card.title}”")


@offering(only(Card, "kind"), same_for_players=True)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    yield PlayCard.offer("Bring in a card", {"kind": OneField(STORY_KINDS), **TITLE_AND_TEXT})
    if cards := tuple(card.id for card in room.all(Card) if card.editable_by(actor)):
        yield EditCard.offer("Reword", {"card": OneField(cards), **TITLE_AND_TEXT})
        yield RetireCard.offer("Retire", {"card": OneField(cards)})


_SPEC = DocumentSpec(
    Card,
    backed_up=True,
    most=MOST_CARDS + DEALT_CARDS,
    megabytes=100,
    remembers=["scene"],
    retiring=Retiring(RetireCard, "card", "title"),
)
CARDS = Part(Card, CardPlayed, PlayCard, EditCard, RetireCard, _offers, _SPEC)
