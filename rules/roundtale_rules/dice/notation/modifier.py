"""A modifier as it was written, and the values that it picks out."""

import re
from collections.abc import Iterable
from fractions import Fraction
from math import inf

from msgspec import Struct

from .location import Location

Number = int | Fraction

MOST_SIDES = 1_000_000
UNKNOWN_FACES = range(1, MOST_SIDES + 2)
"""Stands for computed sides until they are thrown. No real die has its highest face."""

_COMPARISON = r"(?:[<>]=?|[=≥≤])\s*[-−]?[0-9]+"
TARGET = rf"\s*{_COMPARISON}"
MODIFIER = "|".join(
    [
        rf"(?ai:xo?|rro?|r)[0-9]+{_COMPARISON}",
        rf"(?ai:![!p]?|xo?|r[ro]?|c[sf]|[ds]?f|ms)(?:[0-9]+|{TARGET})?",
        r"(?ai:min|max)[0-9]+|(?ai:even|odd)",
        r"(?ai:[kd][hl]?)[0-9]*",
        # Only before another modifier, so that "1d20sad" and "1d20stealth" are refused whole.
        r"(?ai:s(?:a|d(?![0-9hlf]))?(?=[^a-z]|$|[kx]|[rd][hlorf0-9<>=]|c[sf]|m[ias]))",
    ]
)

_PIECES = re.compile(r"([a-z!]*)(?:([0-9]+)(?=[<>=]))?([<>=]*)(-?[0-9]+)?")
_PLAIN = str.maketrans({"≥": ">=", "≤": "<=", "−": "-"})


class Target(Struct, frozen=True, order=True):
    """The values from `low` to `high`; with a `parity`, only the even (0) or odd (1) ones."""

    low: float
    high: float
    parity: int = -1

    def matches(self, value: Number) -> bool:
        return self.low <= value <= self.high and (self.parity < 0 or value % 2 == self.parity)

    def words(self) -> str:
        if self.parity >= 0:
            return "odd faces" if self.parity else "even faces"
        if self.low == self.high:
            return "the highest face" if self.low == UNKNOWN_FACES[-1] else str(self.low)
        return f"{self.low} or more" if self.high == inf else f"{self.high} or less"


def matches_any(targets: Iterable[Target], value: Number) -> bool:
    return any(target.matches(value) for target in targets)


def covers(targets: Iterable[Target], faces: range) -> bool:
    missed: float = faces[0]
    for target in sorted(targets):
        if target.low <= missed <= target.high:
            missed = target.high + 1
    return missed > faces[-1]


class Modifier(Struct, frozen=True):
    """`x5>=9` has the `name` x, the `cap` 5, the `sign` >= and the `number` 9."""

    location: Location
    name: str
    cap: int | None
    sign: str
    number: int | None

    @classmethod
    def at(cls, location: Location) -> "Modifier":
        pieces = _PIECES.fullmatch("".join(location.text.lower().translate(_PLAIN).split()))
        assert pieces, "the grammar lets nothing else through"
        name, cap, sign, digits = pieces.groups()
        return cls(location, name, int(cap) if cap else None, sign, int(digits) if digits else None)

    @property
    def target(self) -> Target | None:
        if self.number is None:
            return None
        return Target(-inf if "<" in self.sign else self.number, inf if ">" in self.sign else self.number)

    @property
    def bare(self) -> bool:
        """Roll20 includes the number after a bare < or >, and Foundry does not."""
        return self.sign in ("<", ">")

    @property
    def as_roll20(self) -> str:
        """Its comparison, in a form that both dialects read alike."""
        return f"{self.sign.rstrip('=')}={self.number}"

    @property
    def as_foundry(self) -> str:
        if self.bare and self.number is not None:
            return f"{self.sign}={self.number + (1 if self.sign == '>' else -1)}"
        return self.as_roll20
