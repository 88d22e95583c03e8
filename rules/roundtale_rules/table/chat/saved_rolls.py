"""Saved rolls: a seat's own shortcuts."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec import Struct

from roundtale_rules.core import (
    Command,
    Documents,
    Item,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.specs import DocumentSpec, up_to
from roundtale_rules.core.text import Name, Phrase, one_line, required
from roundtale_rules.core.text.spelling import spellings_for_line
from roundtale_rules.dice.notation import read_formula

from ..people.seats import MOST_SEATS, Seat
from .message import slash_command
from .rolls import ROLL_COMMANDS

MOST_SAVED_ROLLS = 30


class SavedRoll(Struct, frozen=True):
    """`text` is sent as a `chat.say` to roll it."""

    name: str
    text: str


class SavedRolls(Item, frozen=True, kw_only=True, tag="saved_rolls"):
    """The rolls of the seat that has this `id`, which alone sees them."""

    rolls: tuple[SavedRoll, ...]

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.seat == self.id else None

    def seats_changed(self, step: Step) -> None:
        if step.find(Seat, self.id) is None:
            step.drop(self)


def _saved(room: Documents, actor: Viewer) -> dict[str, SavedRoll]:
    saved = room.find(SavedRolls, actor.seat)
    return {roll.name: roll for roll in saved.rolls} if saved else {}


class SaveRoll(Command, frozen=True, kw_only=True, tag="saved_roll.set"):
    """Saves a roll. `text` is notation, with or without its slash command.

    It takes the place of any with the same name, unless `replace` is false.
    """

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    name: Name
    text: Phrase
    replace: bool = True

    def apply(self, step: Step) -> None:
        name = required(one_line(self.name), "A name")
        word, rest = slash_command(one_line(self.text))
        if word is not None and word not in ROLL_COMMANDS:
            raise Refused("bad_notation", "Only a roll can be saved, such as 2d6+3 or /gmr 1d20.")
        with spellings_for_line(one_line(self.text)):
            formula = read_formula(rest)
        saved = _saved(step, step.actor)
        if not self.replace:
            name = next((other for other in saved if other.casefold() == name.casefold()), name)
        roll = SavedRoll(name, f"/{word or 'r'} {formula.notation} # {formula.label or name}")
        if not self.replace and saved.get(name, roll) != roll:
            raise Refused("name_in_use", f"You have a roll called “{name}” already: {saved[name].text}")
        rolls = saved | {name: roll}
        if len(rolls) > MOST_SAVED_ROLLS:
            raise Refused("room_full", f"You can save {MOST_SAVED_ROLLS} rolls. Delete one first.")
        step.put(SavedRolls(id=step.actor.seat, rolls=tuple(rolls.values())))


class RemoveSavedRoll(Command, frozen=True, kw_only=True, tag="saved_roll.remove"):
    """Deletes one of this seat's saved rolls."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    name: Name

    def apply(self, step: Step) -> None:
        rolls = _saved(step, step.actor)
        if rolls.pop(one_line(self.name), None) is None:
            raise Refused("not_found", f"You have no saved roll called “{self.name}”.")
        step.put(SavedRolls(id=step.actor.seat, rolls=tuple(rolls.values())))


@offering(SavedRolls)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if names := tuple(_saved(room, actor)):
        yield RemoveSavedRoll.offer("Delete", {"name": OneField(names)})


_SPEC = DocumentSpec(
    SavedRolls, backed_up=True, personal=True, most=MOST_SEATS, refers_to={Seat: ["id"]}, rolls=up_to(MOST_SAVED_ROLLS)
)
_WORDS = FieldWords({"saved_roll.set text": "A saved roll"})
SAVED_ROLLS = Part(SavedRolls, SaveRoll, RemoveSavedRoll, _offers, _SPEC, _WORDS)
