"""The terms that throw and score dice: `4d6k3` and `{1d20+5, 1d20+2}kh1`."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core.text import counted, listed

from ..roll import Die, Mark
from .dialects import must_not_be_critical_range
from .location import Location
from .modifier import MOST_SIDES, UNKNOWN_FACES, Modifier, Number, matches_any
from .modifier_set import ModifierSet
from .scoring import KEEPS, Keep, Scored
from .terms import Constant, Sum, Term, Wrapped
from .tray import COIN_FACES, FUDGE_FACES, Tray

_NAMED_FACES = {"f": FUDGE_FACES, "c": COIN_FACES, "%": range(1, 101)}
_DIE_NAMES = {FUDGE_FACES: ("Fate die", "Fate dice"), COIN_FACES: ("coin", "coins")}
_SIDES_IN_WORDS = {2: "two", 3: "three", 4: "four", 6: "six", 8: "eight", 10: "ten", 12: "twelve", 20: "twenty"}


def _numbered_faces(sides: Number, location: Location) -> range:
    if not 1 <= sides <= MOST_SIDES:
        raise location.refusal(f"a die has from 1 to {MOST_SIDES:,} sides.", "out_of_range")
    if sides.denominator != 1:
        raise location.refusal("the sides after this must be a whole number.")
    return range(1, sides.numerator + 1)


class _Throw(Struct):
    """One throw of a dice term, with the number of rerolls and explosions that it has left."""

    faces: range
    modifiers: ModifierSet
    tray: Tray
    rerolls: float
    explosions: float

    def die(self, face: int, mark: Mark) -> Die:
        faces = self.faces
        return Die(len(faces), face, mark, fudge=faces.start < 0, coin=faces.start == 0)

    def chain(self) -> list[Scored]:
        """One die, followed at once by its rerolls and explosions."""
        modifiers, dice = self.modifiers, self.tray.dice
        chain = [self._throw_die(0)]
        while self.explosions and matches_any(modifiers.explode, dice[-1].face):
            if modifiers.explosion == "xo" and len(chain) > 1:
                break
            self.explosions -= 1
            dice[-1] = replace(dice[-1], exploded=True)
            chain.append(self._throw_die(int(modifiers.explosion == "!p")))
        if modifiers.explosion == "!!":
            return [(sum(value for value, _ in chain), range(chain[0][1].start, len(dice)))]
        return chain

    def _throw_die(self, less: int) -> Scored:
        tray, modifiers, first = self.tray, self.modifiers, len(self.tray.dice)
        while True:
            tray.check_limit(1)
            face = tray.face(self.faces)
            again = matches_any(modifiers.reroll, face) or (
                len(tray.dice) == first and matches_any(modifiers.reroll_once, face)
            )
            if not (again and self.rerolls):
                break
            self.rerolls -= 1
            tray.dice.append(self.die(face, "rerolled"))
        die, value = self.die(face, "plain"), modifiers.bounded(face - less)
        tray.dice.append(die if value == face else replace(die, counts_as=value))
        return value, range(first, len(tray.dice))


class DiceTerm(Term):
    """Dice of one kind, as in `4d6k3`. With `computed` sides, its faces are known only as it is thrown."""

    def __init__(self, number: Term, kind: Location, written: Sequence[Modifier], computed: Term | None = None) -> None:
        sides = kind.text[1:].strip().lower()
        self.faces = UNKNOWN_FACES if computed else _NAMED_FACES.get(sides) or _numbered_faces(int(sides), kind)
        self.sides = len(self.faces)
        self.number = number
        self.computed = computed
        self.location = kind
        self.written = written
        self.kept = self._whole(number.value) if isinstance(number, Constant) else None
        """How many dice count, explosions aside, if that is known beforehand."""
        for keep in (Keep.of(each) for each in written if each.name in KEEPS):
            if self.kept is not None:
                self.kept = min(self.kept, keep.number) if keep.keeps else max(0, self.kept - keep.number)
        if self.kept == 1:
            must_not_be_critical_range(written)
        self.modifiers = ModifierSet(written, self.faces)

    def throw(self, tray: Tray) -> Number:
        number, throw = self._begin(tray)
        scoring = throw.modifiers.scoring
        if not throw.modifiers.only_counts:
            return scoring.total(self._pool(number, throw), tray)
        # Most rolls come this way: each die is marked as it lands.
        total: Number = 0
        for _ in range(number):
            face = tray.face(throw.faces)
            score, mark = scoring.score(face)
            tray.dice.append(throw.die(face, mark))
            total += score
        return total

    def pool(self, tray: Tray) -> list[Scored]:
        return self._pool(*self._begin(tray))

    def words(self) -> str:
        # In a count the faces are only compared, so players say "7 dice".
        sides, bare = _SIDES_IN_WORDS.get(self.sides, self.sides), self.modifiers.scoring.count or self.computed
        numbered = ("die", "dice") if bare else (f"{sides}-sided die", f"{sides}-sided dice")
        one, many = _DIE_NAMES.get(self.faces, numbered)
        if isinstance(self.number, Constant):
            dice = counted(int(self.number.value), one, many)
        else:
            dice = f"{self.number.words()} {many}"
        if self.computed:
            dice = f"{dice} of ({self.computed.words()}) sides"
        return ", ".join([dice, *self.modifiers.words()])

    def _begin(self, tray: Tray) -> tuple[int, _Throw]:
        number, faces, modifiers = self._whole(self.number.throw(tray)), self.faces, self.modifiers
        if self.computed:
            faces = _numbered_faces(self.computed.throw(tray), self.location)
            modifiers = ModifierSet(self.written, faces)
        tray.check_limit(number)
        return number, _Throw(faces, modifiers, tray, modifiers.most_rerolls, modifiers.most_explosions)

    def _pool(self, number: int, throw: _Throw) -> list[Scored]:
        tray, first = throw.tray, len(throw.tray.dice)
        pool = [scored for _ in range(number) for scored in throw.chain()]
        if self.modifiers.sort:
            tray.sort_later(slice(first, len(tray.dice)), descending=self.modifiers.sort == "sd")
        return pool

    def _whole(self, number: Number) -> int:
        if number < 0 or number.denominator != 1:
            raise self.location.refusal("the number of dice before this must be a whole number, 0 or more.")
        return number.numerator


class Group(Term):
    """Terms in braces. Its modifiers apply to each member's total.

    With a single member they apply to each die, as in Roll20, unless they are all Foundry's own.
    """

    def __init__(self, members: Sequence[Term], written: Sequence[Modifier]) -> None:
        self.members = members
        self.modifiers = ModifierSet(written, None)
        self.flattened: list[DiceTerm] = []
        self.bonus: Number = 0
        """Added to each die."""
        if len(members) == 1 and any(each.name in ("", *KEEPS) for each in written):
            self._flatten(members[0], written[0].location)

    def throw(self, tray: Tray) -> Number:
        pool = [
            (value + self.bonus, indexes) for dice_term in self.flattened for value, indexes in dice_term.pool(tray)
        ]
        for member in () if self.flattened else self.members:
            first = len(tray.dice)
            pool.append((member.throw(tray), range(first, len(tray.dice))))
        return self.modifiers.scoring.total(pool, tray)

    def words(self) -> str:
        members = listed(f"({member.words()})" for member in self.members)
        if len(self.members) == 1 and self.modifiers.scoring.count:
            members = f"each die of {members}" if self.flattened else f"the total of {members}"
        return ", ".join([members, *self.modifiers.words()])

    def _flatten(self, term: Term, location: Location) -> None:
        why = "a group of one can only add plain dice. Put commas between the rolls to compare."
        for sign, tagged in term.parts if isinstance(term, Sum) else [(1, term)]:
            part = tagged.term if isinstance(tagged, Wrapped) else tagged
            if isinstance(part, Constant) and self.modifiers.scoring.count:
                self.bonus += sign * part.value
            elif sign > 0 and isinstance(part, DiceTerm) and not any(part.modifiers.scoring.words()):
                self.flattened.append(part)
            else:
                raise location.refusal(why)
        if not self.flattened:
            raise location.refusal(why)
