"""Using a free character's sheet in play: moving its counters and throwing its rolls."""

from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import Command, Notice, Part, Step, Undoing
from roundtale_rules.core.editing import add_clamped
from roundtale_rules.core.text import Id, Name
from roundtale_rules.table.chat.rolls import roll_in_chat
from roundtale_rules.table.people.seats import acting

from .character import own_character
from .sheet_lists import HIGHEST_COUNT, named


class MoveCounter(Command, frozen=True, kw_only=True, tag="character.count"):
    """Adds `by` to the counter with this name, within its bounds. For whoever plays the character, and the GM."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id
    counter: Name
    by: Annotated[int, Meta(ge=-HIGHEST_COUNT, le=HIGHEST_COUNT)]

    def apply(self, step: Step) -> None:
        character = own_character(step, self.character)
        old = named(character.counters, self.counter)
        new = replace(old, value=add_clamped(old.value, self.by, 0, old.most or HIGHEST_COUNT))
        if new != old:
            step.put(replace(character, counters=tuple(new if each is old else each for each in character.counters)))
            who = acting(step, character.name, character.seat)
            step.say(Notice(text=f"{who}: {old.name} from {old.value:,} to {new.value:,}.", bookkeeping=True))


class ThrowSheetRoll(Command, frozen=True, kw_only=True, tag="character.roll"):
    """Throws the sheet's roll with this name, as a roll in chat under the character's name."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    character: Id
    roll: Name

    def apply(self, step: Step) -> None:
        character = own_character(step, self.character)
        mode, notation = named(character.rolls, self.roll).read()
        roll_in_chat(step, notation, mode, None, character=character)


PLAYING = Part(MoveCounter, ThrowSheetRoll)
