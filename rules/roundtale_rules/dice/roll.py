"""The `roll` entry, which every game and every free roll shares."""

from math import prod
from typing import ClassVar, Literal

from msgspec import Struct

from roundtale_rules.core import Entry

Mark = Literal["plain", "neutral", "success", "stunning", "double", "failure", "dropped", "rerolled"]
RollMode = Literal["game", "open", "secret", "blind", "inline", "self", "whisper"]


class Die(Struct, frozen=True, omit_defaults=True):
    """One die as thrown. `mark` is what the rules made of its face, so that no screen has to know them."""

    sides: int
    face: int
    mark: Mark
    style: bool = False
    """Its game sets it apart from the rest of the pool, as Edge does its Style die."""
    cursed: bool = False
    """A curse die, in Storypath."""
    exploded: bool = False
    """It earned the die that follows it."""
    fudge: bool = False
    """A Fate die: its three `sides` show -1, 0 and 1."""
    coin: bool = False
    """A coin: its two `sides` show 0 for tails and 1 for heads."""
    counts_as: int | None = None
    """Its value, where a modifier such as `min2` makes that differ from its face."""


class Roll(Entry, frozen=True, kw_only=True, tag="roll"):
    """Dice were thrown, in the order of `dice` unless the notation sorts them.

    `total` is the notation's value, the dice's hits in Storypath, or the successes before cancelling in Edge.
    """

    icon: ClassVar[str] = "🎲"

    dice: tuple[Die, ...]
    total: int | float
    name: str
    """Who rolled: a character, or a person."""
    seat: str | None = None
    """Whose roll it is, which differs from `by` when the GM acts for someone."""
    character: str | None = None
    label: str = ""
    """What for."""
    reading: str = ""
    """The pool or notation in words."""
    result: str
    """The total in the game's own words, such as "3 hits"."""
    typed: bool = False
    """The faces were typed in from physical dice."""
    notation: str = ""
    """What was typed in chat, without its label. Empty for a game's own rolls."""
    mode: RollMode = "game"
    """It is "game" for a game's own roll, or how one in chat was asked for. An "inline" one follows its message."""
    hint: str = ""
    """Advice for whoever rolled."""
    part_of: int | None = None
    """The first entry of the challenge or action that it was rolled for, unless this is that entry."""

    def prominence(self) -> int:
        """A game's own roll leaves that to its outcome. In chat, it is the best or worst throw of 20 or more."""
        if self.mode == "game":
            return 0
        kept = [die for die in self.dice if die.mark not in ("dropped", "rerolled")]
        extreme = all(die.face == die.sides for die in kept) or all(die.face == 1 for die in kept)
        return 2 if extreme and prod(die.sides for die in kept) >= 20 else 1 if self.label else 0
