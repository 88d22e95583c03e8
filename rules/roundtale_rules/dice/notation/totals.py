"""Refuses counts such as `2d6>=7`, whose writer meant to compare the total."""

from collections.abc import Sequence
from math import inf

from .location import Edit, Location
from .modifier import Modifier
from .pools import DiceTerm, Group
from .terms import Constant


def compared(notation: str, start: int, count: Modifier) -> list[Edit]:
    """Each way to compare the total of the text from `start` up to `count`."""
    total = notation[start : count.location.start].strip()
    comparisons = dict.fromkeys((count.as_roll20, count.as_foundry))
    return [Edit(start, count.location.end, f"{{{total}}}cs{comparison}") for comparison in comparisons]


def _means_total(pool: DiceTerm | Group, *, alone: bool) -> bool:
    """No die can match, or every die must, though a total might or might not."""
    scoring = pool.modifiers.scoring
    dice_terms, bonus = ([pool], 0) if isinstance(pool, DiceTerm) else (pool.flattened, pool.bonus)
    if not (scoring.count and scoring.counted_by and scoring.counted_by.name == "" and dice_terms):
        return False
    if any(each.computed or each.modifiers.explosion == "!!" for each in dice_terms):
        return False
    highest = max(each.modifiers.bounded(each.faces[-1]) for each in dice_terms) + bonus
    if alone and len(dice_terms) == 1 and dice_terms[0].kept in (0, 1):
        return False
    return scoring.count.low > highest or (scoring.count.low == -inf and scoring.count.high >= highest)


def must_count_dice(notation: str, pools: Sequence[DiceTerm | Group]) -> None:
    for pool in pools:
        count = pool.modifiers.scoring.counted_by
        if count is None or not _means_total(pool, alone=len(pools) == 1):
            continue
        edits: list[Edit] = []
        if isinstance(pool, Group):
            edits = [
                count.location.replaced_with(f"cs{comparison}") for comparison in (count.as_roll20, count.as_foundry)
            ]
        elif count.location.end == len(notation) and sum(bool(each.modifiers.scoring.count) for each in pools) == 1:
            edits = compared(notation, 0, count)
        elif isinstance(pool.number, Constant) and count == pool.written[-1]:
            start = len(notation[: pool.location.start].rstrip().removesuffix(pool.number.written))
            edits = compared(notation, start, count)
        example = edits[0].apply_to(notation) if edits else "{2d6}cs>=7"
        why = f"this tests each die, and every face gives the same answer. To compare the total, write {example}."
        raise Location(count.location.text.strip(), count.location.start).refusal(why, instead=edits)
