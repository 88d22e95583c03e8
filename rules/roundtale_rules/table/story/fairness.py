"""“Are the dice fair?”: Pearson's chi-squared test on the faces that the room's public rolls have shown."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import erfc, exp, lgamma, log, sqrt
from typing import Literal

from msgspec import Struct

from roundtale_rules.core import PUBLIC, Entry, FeedQuery, Part, Span
from roundtale_rules.dice import Roll

MOST_ROLLS = 2_000
MOST_SIDES = 100
_ONE_MORE = "Too few to tell. Ask again after 1 more throw."
_FEWEST_PER_FACE = 5
"""With fewer throws than this for each face, the test is not to be trusted."""


class FaceTally(Struct, frozen=True):
    """How often each face of one kind of die came up, lowest face first."""

    sides: int
    fudge: bool
    """They are Fate dice."""
    counts: list[int]
    expected: float
    """For each face."""
    chance: float | None
    """How often fair dice stray at least this far from even. Null while there are too few throws to say."""
    verdict: Literal["too_few", "ordinary", "unusual", "suspect"]
    words: str


class Fairness(Struct, frozen=True):
    """The most thrown die first."""

    rolls: int
    tallies: list[FaceTally]


def chi_squared_tail(statistic: float, degrees: int) -> float:
    """The chance of a statistic at least this large, from the finite series that whole degrees of freedom allow."""
    half = statistic / 2
    if half == 0:
        return 1.0
    powers = (degrees / 2 - step for step in range(1, degrees // 2 + 1))
    series = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, series + (erfc(sqrt(half)) if degrees % 2 else 0))


def _tally(sides: int, fudge: bool, faces: Counter[int]) -> FaceTally:
    counts = [faces[face] for face in range(1, sides + 1)]
    expected = sum(counts) / sides
    if (missing := _FEWEST_PER_FACE * sides - sum(counts)) > 0:
        words = _ONE_MORE if missing == 1 else f"Too few to tell. Ask again after {missing} more throws."
        return FaceTally(sides, fudge, counts, expected, None, "too_few", words)
    chance = chi_squared_tail(sum((count - expected) ** 2 for count in counts) / expected, sides - 1)
    if chance >= 0.05:
        words = f"Nothing odd: fair dice are at least this uneven about {chance:.0%} of the time."
        return FaceTally(sides, fudge, counts, expected, chance, "ordinary", words)
    if chance >= 0.001:
        words = f"Unusual, but no proof: fair dice are this uneven about 1 time in {round(1 / chance)}."
        return FaceTally(sides, fudge, counts, expected, chance, "unusual", words)
    words = "Suspect: fair dice are this uneven less than 1 time in 1,000. See whether it lasts."
    return FaceTally(sides, fudge, counts, expected, chance, "suspect", words)


class AskFairness(FeedQuery, frozen=True, kw_only=True, tag="dice.fairness"):
    """Tallies dice of 2 to 100 sides in the last 2,000 public rolls that were not typed in."""

    def span(self) -> Span:
        return Span(MOST_ROLLS)

    def wants(self, entry: Entry) -> bool:
        # Void rolls and dropped dice stay in: leaving out what people chose to discard would skew the tally.
        return isinstance(entry, Roll) and not entry.typed and entry.visible_to(PUBLIC)

    def answer(self, entries: Sequence[Entry]) -> Fairness:
        faces: defaultdict[tuple[int, bool], Counter[int]] = defaultdict(Counter)
        for die in (die for entry in entries if isinstance(entry, Roll) for die in entry.dice):
            if 2 <= die.sides <= MOST_SIDES:
                faces[die.sides, die.fudge][die.face + 2 * die.fudge + die.coin] += 1
        kinds = sorted(faces, key=lambda kind: -faces[kind].total())
        return Fairness(len(entries), [_tally(*kind, faces[kind]) for kind in kinds])


FAIRNESS = Part(AskFairness)
