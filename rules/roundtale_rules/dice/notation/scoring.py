"""The modifiers that apply after the dice are thrown: keep, count and margin."""

from collections.abc import Iterator

from msgspec import Struct

from ..roll import Mark
from .modifier import Modifier, Number, Target
from .tray import Tray

Scored = tuple[Number, range]
"""A value that modifiers treat as one result, and the indexes in the tray of the dice that made it."""

KEEPS = ("k", "kh", "kl", "d", "dh", "dl")
COUNTS = ("", "cs", "cf", "even", "odd")
PENALTIES = ("f", "df", "sf")
_KEEP_WORDS = {
    (True, True): ("keep the highest", "keep the highest {}"),
    (True, False): ("keep the lowest", "keep the lowest {}"),
    (False, True): ("drop the highest", "drop the highest {}"),
    (False, False): ("drop the lowest", "drop the lowest {}"),
}


class Keep(Struct, frozen=True):
    keeps: bool
    highest: bool
    number: int

    @classmethod
    def of(cls, modifier: Modifier) -> "Keep":
        name, number = modifier.name, modifier.number
        return cls(name[0] == "k", name[1:] == "h" or name == "k", 1 if number is None else number)

    def split(self, pool: list[Scored]) -> tuple[list[Scored], list[Scored]]:
        """The kept values, and the dropped ones."""
        ranked = sorted(pool, key=lambda scored: scored[0], reverse=self.highest)
        named, rest = ranked[: self.number], ranked[self.number :]
        return (named, rest) if self.keeps else (rest, named)

    def words(self) -> str:
        one, many = _KEEP_WORDS[self.keeps, self.highest]
        return one if self.number == 1 else many.format(self.number)


class Scoring:
    """Turns a pool of values into a total."""

    def __init__(self) -> None:
        self.keeps: list[Keep] = []
        self.count: Target | None = None
        self.counted_by: Modifier | None = None
        self.penalty: Modifier | None = None
        self.margin: Modifier | None = None

    @property
    def unit(self) -> str:
        """What the total is a number of: "success", "failure", "match", or nothing."""
        if not self.counted_by or self.margin or (self.penalty and self.penalty.name == "sf"):
            return ""
        return {"cf": "failure", "even": "match", "odd": "match"}.get(self.counted_by.name, "success")

    def add(self, modifier: Modifier, faces: range | None) -> None:
        name, location = modifier.name, modifier.location
        if name in KEEPS:
            self.keeps.append(Keep.of(modifier))
            return
        has_default = name in ("even", "odd") or (faces and name in COUNTS) or (self.count and name in ("df", "sf"))
        if modifier.number is None and not has_default:
            raise location.refusal(f"this needs a number, as in {name}1.")
        if name == "f" and self.count is None:
            raise location.refusal("failures come off a count, so count first, as in 6d6>5f1.")
        if self.margin if name == "ms" else self.penalty if name in PENALTIES else self.count:
            raise location.refusal("these dice are counted already.")
        if name == "ms":
            self.margin = modifier
        elif name in PENALTIES:
            self.penalty = modifier
        else:
            self.counted_by, self.count = modifier, modifier.target or _usual_target(name, faces)

    def score(self, value: Number) -> tuple[Number, Mark]:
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
            for _, indexes in dropped:
                tray.mark(indexes, "dropped")
        total: Number = 0
        for value, indexes in pool:
            score, mark = self.score(value)
            total += score
            if mark != "plain":
                tray.mark(indexes, mark)
        if self.margin and self.margin.number is not None:
            return self.margin.number - total if "<" in self.margin.sign else total - self.margin.number
        return total

    def words(self) -> Iterator[str]:
        yield from map(Keep.words, self.keeps)
        if self.count and self.counted_by:
            yield ("count {} as failures" if self.counted_by.name == "cf" else "count {}").format(self.count.words())
        if penalty := self.penalty:
            which = penalty.target.words() if penalty.target else "miss"
            yield f"each {which} counts as minus its face" if penalty.name == "sf" else f"take one off for each {which}"
        if margin := self.margin:
            yield f"margin under {margin.number}" if "<" in margin.sign else f"margin over {margin.number}"


def _usual_target(name: str, faces: range | None) -> Target:
    if name in ("even", "odd"):
        return Target(float("-inf"), float("inf"), parity=int(name == "odd"))
    assert faces, "a group's count has a number"
    face = faces[0] if name == "cf" else faces[-1]
    return Target(face, face)
