"""What ten-sided dice are worth, and how likely each number of hits is."""

from functools import cache

from roundtale_rules.dice import Die, Mark

SIDES = 10
_MARKS: tuple[Mark, ...] = ("neutral", "success", "double")


def hits_on(face: int, double_nines: bool) -> int:
    return 2 if face >= (9 if double_nines else 10) else 1 if face >= 8 else 0


def die_showing(face: int, double_nines: bool, *, cursed: bool = False) -> Die:
    return Die(SIDES, face, _MARKS[hits_on(face, double_nines)], cursed=cursed)


@cache
def throws_by_hits(dice: int, double_nines: bool) -> tuple[int, ...]:
    """How many of the equally likely throws show 0 hits, 1 hit, and so on."""
    if dice == 0:
        return (1,)
    throws = [0] * (2 * dice + 1)
    for hits, count in enumerate(throws_by_hits(dice - 1, double_nines)):
        for face in range(1, SIDES + 1):
            throws[hits + hits_on(face, double_nines)] += count
    return tuple(throws)
