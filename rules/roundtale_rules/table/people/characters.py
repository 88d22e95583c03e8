"""What the shared table knows of any game's characters: a name, and who plays them."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Item,
    Notice,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    nobody,
    offering,
    only,
)
from roundtale_rules.core.text import Id

from .seats import Seat, gm_seat


class Character(Item, frozen=True, kw_only=True):
    """A base for each game's characters. With no `seat`, whoever is the GM plays them."""

    noun: ClassVar[str] = "character"

    name: str
    seat: str | None = None

    @property
    def assignable(self) -> bool:
        """Whether a player may be given this character."""
        return True

    def seats_changed(self, step: Step) -> None:
        if self.seat is not None and step.find(Seat, self.seat) is None:
            step.put(replace(self, seat=None))

    def must_be_played_by(self, actor: Viewer) -> None:
        if not actor.acts_for(self.seat):
            raise Refused("forbidden", f"{self.name} is not your character.")

    def player(self, room: Documents) -> str:
        return self.seat or gm_seat(room).id

    def handed_over(self, step: Step) -> None:
        """Called after `seat` changes. A game overrides it to pass on whatever the character has in play."""


class AssignCharacter(Command, frozen=True, kw_only=True, tag="character.assign"):
    """The GM gives a character to a seat."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id
    seat: Id

    def apply(self, step: Step) -> None:
        step.must_be_gm("give a character to someone")
        character, seat = step.need(Character, self.character), step.need(Seat, self.seat)
        if not character.assignable:
            raise Refused("forbidden", f"Only the {step.game.gm_title} plays {character.name}.")
        step.say(Notice(text=f"{seat.name} now plays {character.name}.", bookkeeping=True))
        step.put(replace(character, seat=seat.id)).handed_over(step)


@offering(only(Character, "kind"), only(Seat), players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm and (characters := tuple(character.id for character in room.all(Character) if character.assignable)):
        seats = tuple(seat.id for seat in room.all(Seat))
        yield AssignCharacter.offer("Give to", {"character": OneField(characters), "seat": OneField(seats)})


CHARACTERS = Part(AssignCharacter, _offers)
