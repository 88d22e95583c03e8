"""Where a formula gets its faces and collects its dice."""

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
    """Every die that one message throws, in order. A subclass supplies the faces."""

    def __init__(self) -> None:
        self.dice: list[Die] = []
        self._unsorted: list[tuple[slice, bool]] = []

    @abstractmethod
    def face(self, faces: range) -> int:
        """What the next die shows."""

    def check_limit(self, count: int) -> None:
        if len(self.dice) + count > MOST_DICE:
            raise Refused("out_of_range", f"That takes more than {MOST_DICE:,} dice, explosions and rerolls included.")

    def sort_later(self, indexes: slice, *, descending: bool) -> None:
        """Dice are marked by their indexes, so none moves until the formula has its total."""
        self._unsorted.append((indexes, descending))

    def sort(self) -> None:
        while self._unsorted:
            indexes, descending = self._unsorted.pop()
            self.dice[indexes] = sorted(self.dice[indexes], key=lambda die: die.face, reverse=descending)

    def mark(self, indexes: Iterable[int], mark: Mark) -> None:
        """A dropped or rerolled die keeps its mark."""
        for index in indexes:
            if self.dice[index].mark not in ("dropped", "rerolled"):
                self.dice[index] = replace(self.dice[index], mark=mark)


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
        index = len(self.dice)
        die = {FUDGE_FACES: "Fate die", COIN_FACES: "coin (1 for heads, 0 for tails)"}.get(faces, f"d{len(faces)}")
        if index == len(self._given):
            raise Refused("malformed", f"This roll takes another face, of a {die}. Rerolls and explosions count too.")
        # The highest face of a d10 is printed 0, and that of percentile dice 00.
        face = self._given[index] or (len(faces) if len(faces) in (10, 100) else 0)
        if face not in faces:
            raise Refused("out_of_range", f"Face {index + 1} is of a {die}, which cannot show {face}.")
        return face

    def must_be_used_up(self) -> None:
        if len(self.dice) < len(self._given):
            raise Refused("malformed", f"This roll takes {counted(len(self.dice), 'face')}, not {len(self._given)}.")
