"""A parsed formula, ready to be thrown any number of times."""

from msgspec import Struct

from roundtale_rules.core import Refused

from .terms import LARGEST_TOTAL, Term
from .tray import Tray

_PLURALS = {"success": "successes", "failure": "failures", "match": "matches", "head": "heads"}


class Formula(Struct, frozen=True):
    term: Term
    notation: str
    label: str
    reading: str
    unit: str
    """What its total is a number of, such as "success", if it is a count."""
    thresholds: tuple[tuple[int, int], ...]
    """The sides and lowest hit of each dice term that counts faces at or above a number."""

    def throw(self, tray: Tray) -> int | float:
        total = self.term.throw(tray)
        tray.sort()
        if not -LARGEST_TOTAL <= total <= LARGEST_TOTAL:
            raise Refused("out_of_range", f"The total of {self.notation:.30} is past {LARGEST_TOTAL:,}.")
        return total.numerator if total.denominator == 1 else float(total)

    @property
    def meaning(self) -> str:
        return f"{self.reading}, labelled “{self.label}”" if self.label else self.reading

    def result(self, total: int | float) -> str:
        number = str(total) if isinstance(total, int) else f"{total:.4f}".rstrip("0").rstrip(".")
        return f"{number} {self.unit if total == 1 else _PLURALS[self.unit]}" if self.unit else number
