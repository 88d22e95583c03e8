"""Characters: four phrases that share ten dice, a Style with one, and a Tag."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Glimpse,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
    only,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Was, rebased
from roundtale_rules.core.specs import DocumentSpec, Retiring
from roundtale_rules.core.text import NAME_LENGTH, PHRASE_LENGTH, Id, Name, Phrase, one_line, required
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.seats import Seat, actor_name
from roundtale_rules.table.story.archive import archive

from ..announce import announce
from ..challenge.flow import withdraw
from ..challenge.state import Challenge
from ..house_rules import EdgeRules
from ..limits import MOST_CHARACTERS, StoredTagDice, TagDice
from .attributes import CHARACTER_ATTRIBUTES, EVEN_SPREAD, EdgeAttribute, Spread


class EdgeCharacterGlimpse(Glimpse, frozen=True, kw_only=True, tag="character_glimpse"):
    """What the public knows of a character."""

    id: str
    name: str
    seat: str | None
    tag_dice: int


class EdgeCharacter(Character, frozen=True, kw_only=True, tag="character"):
    """A character's sheet, and the Tag dice in front of them."""

    role: EdgeAttribute
    edge: EdgeAttribute
    goal: EdgeAttribute
    stuff: EdgeAttribute
    style: EdgeAttribute
    tag: str
    tag_dice: int = 0
    tag_claims: int = 0
    """Tag dice that wait for the GM's approval."""

    def seen_by(self, viewer: Viewer) -> Self | EdgeCharacterGlimpse:
        if viewer.seated:
            return self
        return EdgeCharacterGlimpse(id=self.id, name=self.name, seat=self.seat, tag_dice=self.tag_dice)

    @property
    def spread(self) -> Spread:
        return (self.role.dice, self.edge.dice, self.goal.dice, self.stuff.dice)


def played_by(room: Documents, actor: Viewer) -> list[EdgeCharacter]:
    """The characters that a seat may act for."""
    return [character for character in room.all(EdgeCharacter) if actor.acts_for(character.seat)]


def own_character(step: Step, id: str) -> EdgeCharacter:
    character = step.need(EdgeCharacter, id)
    character.must_be_played_by(step.actor)
    return character


def can_add_character(room: Documents) -> bool:
    return len(room.all(EdgeCharacter)) < MOST_CHARACTERS


def _required_line(typed: str, what: str) -> str:
    return required(one_line(typed), what)


class CreateEdgeCharacter(Command, frozen=True, kw_only=True, tag="character.create"):
    """Makes a character for one's own seat. `spread` gives Role, Edge, Goal and Stuff their dice, 10 in all."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    name: Name
    role: Phrase
    edge: Phrase
    goal: Phrase
    stuff: Phrase
    style: Name
    tag: Phrase
    spread: Spread = EVEN_SPREAD

    def build(self, id: str, seat: str | None, spread: Spread) -> EdgeCharacter:
        return EdgeCharacter(
            id=id,
            seat=seat,
            name=_required_line(self.name, "A name"),
            role=EdgeAttribute(_required_line(self.role, "A Role"), spread[0]),
            edge=EdgeAttribute(_required_line(self.edge, "An Edge"), spread[1]),
            goal=EdgeAttribute(_required_line(self.goal, "A Goal"), spread[2]),
            stuff=EdgeAttribute(_required_line(self.stuff, "Some Stuff"), spread[3]),
            style=EdgeAttribute(_required_line(self.style, "A Style"), 1),
            tag=_required_line(self.tag, "A Tag"),
        )

    def apply(self, step: Step) -> None:
        if not can_add_character(step):
            raise Refused("room_full", f"This table has {MOST_CHARACTERS} characters already. Put one away first.")
        step.one(EdgeRules).character_spread.check(self.spread)
        character = step.put(self.build(step.new_id(), step.actor.seat, self.spread))
        announce(step, f"{actor_name(step)} plays {character.name}.")
        step.answer["character"] = character.id


class EditEdgeCharacter(Command, frozen=True, kw_only=True, tag="character.edit"):
    """Changes a sheet. What is left out stays as it is. Dice already rolled never change."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id
    name: Name | None = None
    role: Phrase | None = None
    edge: Phrase | None = None
    goal: Phrase | None = None
    stuff: Phrase | None = None
    style: Name | None = None
    tag: Phrase | None = None
    spread: Spread | None = None
    was: Was = None

    def apply(self, step: Step) -> None:
        old = own_character(step, self.character)
        phrases: dict[str, str] = {name: getattr(old, name).phrase for name in CHARACTER_ATTRIBUTES}
        edit = rebased(self, old, **phrases)
        spread = edit.spread or old.spread
        # A character made before the cap was turned on keeps their dice until they move them.
        if spread != old.spread:
            step.one(EdgeRules).character_spread.check(spread)
        given = {name: words for name in _TEXT_FIELDS if (words := getattr(edit, name)) is not None}
        sheet = CreateEdgeCharacter(**{"name": old.name, "tag": old.tag, **phrases, **given})
        new = replace(sheet.build(old.id, old.seat, spread), tag_dice=old.tag_dice, tag_claims=old.tag_claims)
        if new != old:
            announce(step, f"{actor_name(step)} rewrote {new.name}'s sheet.")
            step.put(new)


class RetireEdgeCharacter(Command, frozen=True, kw_only=True, tag="character.retire"):
    """Puts a character away, Tag dice and all. An open challenge goes on without their dice."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id

    def apply(self, step: Step) -> None:
        character = own_character(step, self.character)
        archive(step, character, character.name)
        challenge = step.find(Challenge)
        if challenge and (hand := challenge.find_hand(character.id)):
            withdraw(step, challenge, hand)


_TEXT_FIELDS = {
    name: TextField(NAME_LENGTH if name in ("name", "style") else PHRASE_LENGTH, required=True)
    for name in ("name", "role", "edge", "goal", "stuff", "style", "tag")
}
_CREATE = CreateEdgeCharacter.offer("Build a character", _TEXT_FIELDS)


@offering(only(EdgeCharacter, "seat"))
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if can_add_character(room):
        yield _CREATE
    if own := tuple(character.id for character in played_by(room, actor)):
        yield EditEdgeCharacter.offer("Edit", {"character": OneField(own), **_TEXT_FIELDS})
        yield RetireEdgeCharacter.offer("Put away", {"character": OneField(own)})


_SPEC = DocumentSpec(
    EdgeCharacter,
    backed_up=True,
    most=MOST_CHARACTERS,
    refers_to={Seat: ["seat"]},
    retiring=Retiring(RetireEdgeCharacter, "character", "name"),
    tag_claims=TagDice,
    tag_dice=StoredTagDice,
)
_WORDS = {
    "role": "The Role",
    "edge": "The Edge",
    "goal": "The Goal",
    "stuff": "The Stuff",
    "style": "The Style",
    "tag": "The Tag",
    "spread": "The spread of dice",
    "spread.*": "The number of dice in an attribute",
}
CHARACTERS = Part(
    EdgeCharacter, CreateEdgeCharacter, EditEdgeCharacter, RetireEdgeCharacter, _offers, _SPEC, FieldWords(_WORDS)
)
