"""The modifiers that weigh dice once they lie still: keep, count and margin."""

from collections.abc import Iterator

from msgspec import Struct

from ..roll import Mark
from .modifier import Number, Target, Written
from .tray import Tray

Scored = tuple[Number, range]
"""A value that modifiers weigh as one, and the places in the tray of the dice that made it."""

KEEPS = ("k", "kh", "kl", "d", "dh", "dl")
COUNTS = ("", "cs", "cf", "even", "odd")
PENALTIES = ("f", "df", "sf")


class Keep(Struct, frozen=True):
    keeps: bool
    highest: bool
    number: int

    @classmethod
    def of(cls, modifier: Written) -> "Keep":
        name, number = modifier.name, modifier.number
        return cls(name[0] == "k", name[1:] == "h" or name == "k", 1 if number is None else number)

    def split(self, pool: list[Scored]) -> tuple[list[Scored], list[Scored]]:
        """What stays, and what goes."""
        ranked = sorted(pool, key=lambda scored: scored[0], reverse=self.highest)
        named, rest = ranked[: self.number], ranked[self.number :]
        return (named, rest) if self.keeps else (rest, named)

    def words(self) -> str:
        end = f"{'keep' if self.keeps else 'drop'} the {'highest' if self.highest else 'lowest'}"
        return end if self.number == 1 else f"{end} {self.number}"


class Scoring:
    """Turns a pool of values into a total."""

    def __init__(self) -> None:
        self.keeps: list[Keep] = []
        self.count: Target | None = None
        self.counted_by: Written | None = None
        self.penalty: Written | None = None
        self.margin: Written | None = None

    @property
    def unit(self) -> str:
        """What the total is a number of: "success", "failure", "match", or nothing."""
        if not self.counted_by or self.margin or (self.penalty and self.penalty.name == "sf"):
            return ""
        return {"cf": "failure", "even": "match", "odd": "match"}.get(self.counted_by.name, "success")

    def add(self, modifier: Written, faces: range | None) -> None:
        name, place = modifier.name, modifier.place
        if name in KEEPS:
            self.keeps.append(Keep.of(modifier))
            return
        has_default = name in ("even", "odd") or (faces and name in COUNTS) or (self.count and name in ("df", "sf"))
        if modifier.number is None and not has_default:
            raise place.refusal(f"this needs a number, as in {name}1.")
        if name == "f" and self.count is None:
            raise place.refusal("failures come off a count, so count first, as in 6d6>5f1.")
        if self.margin if name == "ms" else self.penalty if name in PENALTIES else self.count:
            raise place.refusal("these dice are counted already.")
        if name == "ms":
            self.margin = modifier
        elif name in PENALTIES:
            self.penalty = modifier
        else:
            self.counted_by, self.count = modifier, modifier.target or _usual_target(name, faces)

    def verdict(self, value: Number) -> tuple[Number, Mark]:
        """What a value adds to the total, and the mark of its dice."""
        hit = bool(self.count and self.count.matches(value))
        if (penalty := self.penalty) and (target.matches(value) if (target := penalty.target) else not hit):
            if hit and penalty.name == "f":
                return 0, "neutral"
            return -value if penalty.name == "sf" else -1, "failure"
        if not self.counted_by:
            return value, "plain"
        return (1, "failure" if self.counted_by.name == "cf" else "success") if hit else (0, "neutral")

    def total(self, pool: list[Scored], tray: Tray) -> Number:
        for keep in self.keeps:
            pool, dropped = keep.split(pool)
            for _, places in dropped:
                tray.mark(places, "dropped")
        total: Number = 0
        for value, places in pool:
            score, mark = self.verdict(value)
            total += score
            if mark != "plain":
                tray.mark(places, mark)
        if self.margin and self.margin.number is not None:
            return self.margin.number - total if "<" in self.margin.sign else total - self.margin.number
        return total

    def words(self) -> Iterator[str]:
        yield from map(Keep.words, self.keeps)
        if self.count and self.counted_by:
            yield f"count {self.count.words()}{' as failures' * (self.counted_by.name == 'cf')}"
        if penalty := self.penalty:
            which = penalty.target.words() if penalty.target else "miss"
            yield f"each {which} counts as minus its face" if penalty.name == "sf" else f"take one off for each {which}"
        if margin := self.margin:
            yield f"margin {'under' if '<' in margin.sign else 'over'} {margin.number}"


def _usual_target(name: str, faces: range | None) -> Target:
    if name in ("even", "odd"):
        return Target(float("-inf"), float("inf"), parity=int(name == "odd"))
    assert faces, "a group's count has a number"
    face = faces[0] if name == "cf" else faces[-1]
    return Target(face, face)
