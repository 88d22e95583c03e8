"""All the modifiers of one dice term or group, checked against each other."""

from collections.abc import Iterator, Sequence
from math import inf

from .dialects import must_include_or_exclude, reroll_then_count
from .modifier import MOST_SIDES, Modifier, Target, covers
from .scoring import COUNTS, KEEPS, PENALTIES, Scoring

_EXPLOSIONS = {"!": "explode on {}", "xo": "explode once on {}", "!!": "compound on {}", "!p": "penetrate on {}"}
_CAPS = {inf: "{rule}", 1: "{rule} (once in all)"}
_SORTS = ("s", "sa", "sd")


class ModifierSet:
    """However they were written, they apply in one order: reroll, explode, min and max, keep, count, margin."""

    def __init__(self, written: Sequence[Modifier], faces: range | None) -> None:
        """`faces` are those of the dice, or None for a group in braces."""
        self.reroll: list[Target] = []
        self.reroll_once: list[Target] = []
        self.most_rerolls: float = inf
        self.explode: list[Target] = []
        self.explosion = ""
        self.most_explosions: float = inf
        self.least: int | None = None
        self.most: int | None = None
        self.sort = ""
        self.scoring = Scoring()
        for modifier in written:
            both = faces and modifier.name == "r" and modifier.cap is not None
            for each in reroll_then_count(written, modifier, faces) if faces and both else [modifier]:
                self._add(each, faces)
        self.only_counts = all(each.name in COUNTS + PENALTIES for each in written)

    def bounded(self, value: int) -> int:
        value = value if self.least is None else max(value, self.least)
        return value if self.most is None else min(value, self.most)

    def words(self) -> Iterator[str]:
        for template, targets, most in (
            ("reroll {}", self.reroll, self.most_rerolls),
            ("reroll once on {}", self.reroll_once, self.most_rerolls),
            (_EXPLOSIONS.get(self.explosion, ""), self.explode, self.most_explosions),
        ):
            if targets:
                rule = template.format(" and ".join(map(Target.words, targets)))
                yield _CAPS.get(most, "{rule} (at most {most} times in all)").format(rule=rule, most=most)
        if self.explosion == "!p":
            yield "each added die counts 1 less"
        if self.least is not None:
            yield f"each at least {self.least}"
        if self.most is not None:
            yield f"each at most {self.most}"
        yield from self.scoring.words()
        if self.sort:
            yield "highest first" if self.sort == "sd" else "lowest first"

    def _add(self, modifier: Modifier, faces: range | None) -> None:
        must_include_or_exclude(modifier)
        name = modifier.name
        if name in (*KEEPS, *COUNTS, *PENALTIES, "ms"):
            self.scoring.add(modifier, faces)
        elif faces is None:
            raise modifier.location.refusal("a group can keep, drop and count. Put this on the dice inside it.")
        elif name in _SORTS:
            self.sort = name
        elif name == "min":
            if (modifier.number or 0) > MOST_SIDES:
                raise modifier.location.refusal(f"a die can count as {MOST_SIDES:,} at most.", "out_of_range")
            self.least = max(self.least or 0, modifier.number or 0)
        elif name == "max":
            self.most = modifier.number if self.most is None else min(self.most, modifier.number or 0)
        else:
            self._add_throw(modifier, faces)

    def _add_throw(self, modifier: Modifier, faces: range) -> None:
        location, cap = modifier.location, inf if modifier.cap is None else modifier.cap
        if modifier.name.startswith("r"):
            if (self.reroll or self.reroll_once) and min(cap, self.most_rerolls) < inf:
                raise location.refusal("a reroll with a cap must be the only reroll on its dice.")
            self.most_rerolls = cap
            rerolls = self.reroll_once if modifier.name.endswith("o") else self.reroll
            rerolls.append(modifier.target or Target(faces[0], faces[0]))
        else:
            self._add_explosion(modifier, faces, cap)
        endless_rerolls = self.reroll if self.most_rerolls == inf else []
        endless_explosions = self.explode if self.most_explosions == inf and self.explosion != "xo" else []
        if covers(endless_rerolls + endless_explosions, faces):
            raise location.refusal("every face would be thrown again, so the roll would never end.")

    def _add_explosion(self, modifier: Modifier, faces: range, cap: float) -> None:
        location, target = modifier.location, modifier.target or Target(faces[-1], faces[-1])
        if target.low > faces[-1] or target.high < faces[0]:
            if modifier.name == "x" and not modifier.sign:
                times = f"*{target.low}"
                why = f"these dice never show {target.low}, so they cannot explode on it. To multiply, write {times}."
                raise location.refusal(why, instead=[location.replaced_with(times)])
            raise location.refusal(f"these dice never show {target.words()}, so they cannot explode on it.")
        explosion = "!" if modifier.name == "x" else modifier.name
        if self.explosion and (self.explosion != explosion or min(cap, self.most_explosions) < inf):
            raise location.refusal("dice can explode in only one way.")
        self.explosion, self.most_explosions = explosion, cap
        self.explode.append(target)
