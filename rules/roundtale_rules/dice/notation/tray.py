"""The tray: every die that one message throws."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from roundtale_rules.core import Refused
from roundtale_rules.core.text import counted

from ..roll import Die, Mark

MOST_DICE = 1_000
FUDGE_FACES = range(-1, 2)
COIN_FACES = range(2)


class Tray(ABC):
    def __init__(self) -> None:
        self.dice: list[Die] = []
        self._unsorted: list[tuple[slice, bool]] = []

    @abstractmethod
    def face(self, faces: range) -> int:
        """What the next die shows."""

    def make_room(self, count: int) -> None:
        if len(self.dice) + count > MOST_DICE:
            raise Refused("out_of_range", f"That takes more than {MOST_DICE:,} dice, explosions and rerolls included.")

    def sort_later(self, places: slice, *, descending: bool) -> None:
        """Dice are marked by their places, so none moves until the formula has its total."""
        self._unsorted.append((places, descending))

    def sort(self) -> None:
        while self._unsorted:
            places, descending = self._unsorted.pop()
            self.dice[places] = sorted(self.dice[places], key=lambda die: die.face, reverse=descending)

    def mark(self, places: Iterable[int], mark: Mark) -> None:
        """A die that is out of play stays so."""
        for place in places:
            if self.dice[place].mark not in ("dropped", "rerolled"):
                self.dice[place] = replace(self.dice[place], mark=mark)


class RollingTray(Tray):
    def __init__(self, roll: Callable[[int], int]) -> None:
        super().__init__()
        self._roll = roll

    def face(self, faces: range) -> int:
        return faces[self._roll(len(faces)) - 1]


class TypedTray(Tray):
    """Physical dice: their faces are given, in the order in which the formula throws them."""

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__()
        self._given = faces

    def face(self, faces: range) -> int:
        place = len(self.dice)
        die = {FUDGE_FACES: "Fate die", COIN_FACES: "coin (1 for heads, 0 for tails)"}.get(faces, f"d{len(faces)}")
        if place == len(self._given):
            raise Refused("malformed", f"This roll takes another face, of a {die}. Rerolls and explosions count too.")
        # The highest face of a d10 is printed 0, and that of percentile dice 00.
        face = self._given[place] or (len(faces) if len(faces) in (10, 100) else 0)
        if face not in faces:
            raise Refused("out_of_range", f"Face {place + 1} is of a {die}, which cannot show {face}.")
        return face

    def must_be_used_up(self) -> None:
        if len(self.dice) < len(self._given):
            raise Refused("malformed", f"This roll takes {counted(len(self.dice), 'face')}, not {len(self._given)}.")
