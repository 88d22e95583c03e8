"""A hand: the dice of one character, or of the GM, in one challenge."""

from collections.abc import Collection, Mapping
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core.text import counted
from roundtale_rules.dice import Die, Mark
from roundtale_rules.table.stage.spotlight import Speaker

from ..characters.attributes import AttributeName

GM_HAND = "gm"
SIDES = 6
MARKS: Mapping[int, Mark] = {1: "failure", 2: "neutral", 3: "neutral", 4: "neutral", 5: "success", 6: "stunning"}

Fate = Literal["held", "neutral", "cancelled", "spent", "discarded"]


class HandDie(Struct, frozen=True):
    """A die in a hand. Commands name it by its place there, which never changes."""

    face: int
    mark: Mark
    fate: Fate
    style: bool = False

    @property
    def feed_die(self) -> Die:
        return Die(SIDES, self.face, self.mark, self.style)


class Vetoable(Struct, frozen=True):
    """A narration, by its entry's id, in which a 6 described someone else's character."""

    entry: int
    character: str


class Hand(Struct, frozen=True, kw_only=True):
    """`id` is the character's, or "gm" for the setting's dice, which have no `character`. `seat` plays it now."""

    id: str
    character: str | None
    name: str = ""
    seat: str = ""
    state: Literal["waiting", "rolled", "locked", "out"] = "waiting"
    attributes: tuple[AttributeName, ...] = ()
    """Those attached to the pool, so far or as rolled."""
    tag_dice: int = 0
    """Those in the pool, so far or as rolled. The GM's are tips."""
    struck: tuple[AttributeName, ...] = ()
    roll: int | None = None
    """The id of the roll's entry."""
    dice: tuple[HandDie, ...] = ()
    successes: int = 0
    """Counted before any die is spent. Hands are ranked by it."""
    lot: int = 0
    """Its place among the hands that it ties with, from 1, once a draw or the GM has settled that."""
    vetoable: tuple[Vetoable, ...] = ()
    """Its narrations that are open to a veto."""
    vetoed: tuple[Vetoable, ...] = ()
    """Its narrations that were vetoed."""

    @classmethod
    def fresh(cls, id: str) -> Self:
        return cls(id=id, character=None if id == GM_HAND else id)

    @property
    def speaker(self) -> Speaker:
        return Speaker(self.seat, self.name, self.character)

    @property
    def held(self) -> tuple[int, ...]:
        """The places of the dice still to be narrated."""
        return tuple([place for place, die in enumerate(self.dice) if die.fate == "held"])

    def showing(self, face: int) -> list[int]:
        return [place for place, die in enumerate(self.dice) if die.face == face and die.fate == "held"]

    @property
    def pairs(self) -> int:
        """How many 1s could be cancelled."""
        return min(len(self.showing(1)), len(self.showing(6)))

    @property
    def tally(self) -> str:
        """As in "2 successes, 1 failure"."""
        successes, failures = counted(self.successes, "success", "successes"), len(self.showing(1))
        return f"{successes}, {counted(failures, 'failure')}" if failures else successes

    @property
    def bound_by_style(self) -> bool:
        """A player who rolled their Style die keeps their own character in the telling."""
        return self.character is not None and "style" in self.attributes

    @property
    def giveable(self) -> tuple[int, ...]:
        """The 6s that may go to someone else: never a player's Style die, nor any die that might be it."""
        sixes = self.showing(6)
        if not self.bound_by_style:
            return tuple(sixes)
        marked = any(die.style for die in self.dice)
        return tuple(place for place in sixes if marked and not self.dice[place].style)

    def with_faces(self, faces: Collection[int], style_marked: bool) -> Self:
        """The Style die, if it is marked, is the last. A hand with nothing to cancel locks itself."""
        style = len(faces) - 1 if style_marked and "style" in self.attributes else None
        dice = tuple(
            HandDie(face, MARKS[face], "neutral" if MARKS[face] == "neutral" else "held", place == style)
            for place, face in enumerate(faces)
        )
        hand = replace(self, dice=dice, successes=sum(face >= 5 for face in faces))
        return replace(hand, state="rolled" if hand.pairs else "locked")

    def locked(self, pairs: int = 0, style_first: bool = False) -> Self:
        """With `pairs` 1s cancelled. The Style 6 is the last to go, unless `style_first`."""
        sixes = sorted(self.showing(6), key=lambda place: self.dice[place].style != style_first)
        hand = self.with_fate([*sixes[:pairs], *self.showing(1)[:pairs]], "cancelled")
        return replace(hand, state="locked", successes=self.successes - pairs)

    def with_fate(self, places: Collection[int], fate: Fate) -> Self:
        dice = tuple(replace(die, fate=fate) if place in places else die for place, die in enumerate(self.dice))
        return replace(self, dice=dice)

    def withdrawn(self) -> Self:
        """Out of the challenge. Once rolled it stays locked, so that leaving is no way to roll again."""
        if self.roll is None:
            return replace(self, state="out", attributes=(), tag_dice=0)
        return replace(self.with_fate(self.held, "discarded"), state="locked")
