"""Curse dice, a house rule for tables that play Curseborne."""

from msgspec.structs import replace

from roundtale_rules.core import Documents, Step

from ..house_rules import StorypathRules
from .history import changes, record
from .sheet import Sheet


def curse_dice_in(room: Documents, sheet: Sheet, dice: int) -> int:
    """How many of a pool's dice are curse dice. They replace dice, and never add any."""
    return min(sheet.curse_dice, dice) if room.one(StorypathRules).curse_dice else 0


def give_first_curse_dice(step: Step) -> None:
    """A game session starts with at least one."""
    for old in list(step.all(Sheet)) if step.one(StorypathRules).curse_dice else ():
        if old.kind == "full" and not old.curse_dice:
            new = step.put(replace(old, curse_dice=1))
            record(step, new, f"{new.name} starts the session with a curse die.", changes(old, new), bookkeeping=True)
