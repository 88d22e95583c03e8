"""Characters for any game: a name, named fields, counters and saved rolls."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Glimpse,
    Notice,
    Offer,
    OneField,
    Part,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
    only,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Was, rebased, with_given
from roundtale_rules.core.specs import DocumentSpec, Retiring
from roundtale_rules.core.text import NAME_LENGTH, Id, Name, one_line, required
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.seats import Seat, actor_name
from roundtale_rules.table.story.archive import archive

from .sheet_lists import CharacterCounter, CharacterField, CharacterRoll, Counters, Fields, Rolls, cleaned_list

MOST_CHARACTERS = 100


class FreeCharacterGlimpse(Glimpse, frozen=True, kw_only=True, tag="character_glimpse"):
    """What the public knows of a character. `counters` has only the first, which the stage shows."""

    id: str
    name: str
    seat: str | None
    counters: tuple[CharacterCounter, ...]


class FreeCharacter(Character, frozen=True, kw_only=True, tag="character"):
    """A sheet at a free table. Every seat can read it."""

    fields: tuple[CharacterField, ...] = ()
    counters: tuple[CharacterCounter, ...] = ()
    rolls: tuple[CharacterRoll, ...] = ()

    def seen_by(self, viewer: Viewer) -> Self | FreeCharacterGlimpse:
        if viewer.seated:
            return self
        return FreeCharacterGlimpse(id=self.id, name=self.name, seat=self.seat, counters=self.counters[:1])

    def cleaned(self) -> Self:
        return replace(
            self,
            name=required(one_line(self.name), "A name"),
            fields=cleaned_list(self.fields),
            counters=cleaned_list(self.counters),
            rolls=cleaned_list(self.rolls),
        )


def own_character(step: Step, id: str) -> FreeCharacter:
    character = step.need(FreeCharacter, id)
    character.must_be_played_by(step.actor)
    return character


class CreateFreeCharacter(Command, frozen=True, kw_only=True, tag="character.create"):
    """Makes a character for one's own seat. Answers with `character`."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    name: Name
    fields: Fields = ()
    counters: Counters = ()
    rolls: Rolls = ()

    def apply(self, step: Step) -> None:
        blank = FreeCharacter(id=step.new_id(), seat=step.actor.seat, name=self.name)
        character = step.put(replace(blank, fields=self.fields, counters=self.counters, rolls=self.rolls).cleaned())
        step.say(Notice(text=f"{actor_name(step)} plays {character.name}."))
        step.answer["character"] = character.id


class EditFreeCharacter(Command, frozen=True, kw_only=True, tag="character.edit"):
    """Changes a sheet. What is left out stays as it is, and a list that is given replaces the old one."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id
    name: Name | None = None
    fields: Fields | None = None
    counters: Counters | None = None
    rolls: Rolls | None = None
    was: Was = None

    def apply(self, step: Step) -> None:
        old = own_character(step, self.character)
        new = with_given(old, rebased(self, old)).cleaned()
        if new != old:
            step.say(Notice(text=f"{actor_name(step)} changed {step.put(new).name}'s sheet.", bookkeeping=True))


class RetireFreeCharacter(Command, frozen=True, kw_only=True, tag="character.retire"):
    """Puts a character away in the archive."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id

    def apply(self, step: Step) -> None:
        character = own_character(step, self.character)
        archive(step, character, character.name)


_NAME = {"name": TextField(NAME_LENGTH, required=True)}


@offering(only(FreeCharacter, "seat"))
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if len(room.all(FreeCharacter)) < MOST_CHARACTERS:
        yield CreateFreeCharacter.offer("Add a character", _NAME)
    if own := tuple(character.id for character in room.all(FreeCharacter) if actor.acts_for(character.seat)):
        yield EditFreeCharacter.offer("Edit", {"character": OneField(own), **_NAME})
        yield RetireFreeCharacter.offer("Put away", {"character": OneField(own)})


_SPEC = DocumentSpec(
    FreeCharacter,
    backed_up=True,
    most=MOST_CHARACTERS,
    refers_to={Seat: ["seat"]},
    retiring=Retiring(RetireFreeCharacter, "character", "name"),
)
_WORDS = {
    "fields": "The list of fields",
    "fields.*.name": "A field's name",
    "fields.*.text": "A field's text",
    "counters": "The list of counters",
    "counters.*.name": "A counter's name",
    "counters.*.value": "A counter's number",
    "counters.*.most": "A counter's highest number",
    "rolls": "The list of rolls",
    "rolls.*.name": "A roll's name",
    "rolls.*.text": "A roll's dice",
}
CHARACTERS = Part(
    FreeCharacter, CreateFreeCharacter, EditFreeCharacter, RetireFreeCharacter, _offers, _SPEC, FieldWords(_WORDS)
)
