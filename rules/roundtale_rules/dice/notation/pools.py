"""The terms that throw and weigh dice: `4d6k3` and `{1d20+5, 1d20+2}kh1`."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...core.text import counted, listed
from ..roll import Die
from .modifiers import Modifiers, Number, Scored, hits
from .place import Place
from .terms import Constant, Sum, Term
from .tray import Tray

MOST_SIDES = 1_000_000
_FUDGE_FACES = range(-1, 2)
_SIDES_IN_WORDS = {2: "two", 3: "three", 4: "four", 6: "six", 8: "eight", 10: "ten", 12: "twelve", 20: "twenty"}


class Handful(Term):
    """A number of like dice."""

    def __init__(self, number: Term, kind: Place, modifiers: Sequence[Place]) -> None:
        sides = kind.text[1:].strip().lower()
        self.fudge = sides == "f"
        self.sides = len(_FUDGE_FACES) if self.fudge else 100 if sides == "%" else int(sides)
        if not 1 <= self.sides <= MOST_SIDES:
            raise kind.refusal(f"a die has from 1 to {MOST_SIDES:,} sides.", "out_of_range")
        self.faces = _FUDGE_FACES if self.fudge else range(1, self.sides + 1)
        self.number = number
        self.place = kind
        self.modifiers = Modifiers(modifiers, self.faces)
        if isinstance(number, Constant):
            self._whole(number.value)

    def throw(self, tray: Tray) -> Number:
        if not self.modifiers.only_counts:
            return self.modifiers.total(self.pool(tray), tray)
        # Most rolls come this way: each die is marked as it lands.
        total = 0
        for _ in range(self._how_many(tray)):
            face = tray.face(self.faces)
            score, mark = self.modifiers.verdict(face) if self.modifiers.count else (face, "plain")
            tray.dice.append(Die(self.sides, face, mark, fudge=self.fudge))
            total += score
        return total

    def pool(self, tray: Tray) -> list[Scored]:
        """Throws the dice, each followed at once by its rerolls and explosions."""
        modifiers = self.modifiers
        pool: list[Scored] = []
        for _ in range(self._how_many(tray)):
            chain = [self._settle(tray)]
            while hits(modifiers.explode, chain[-1][0]) and not (modifiers.explodes_once and len(chain) > 1):
                tray.dice[-1] = replace(tray.dice[-1], exploded=True)
                chain.append(self._settle(tray))
            if modifiers.compounds:
                chain = [(sum(face for face, _ in chain), range(chain[0][1].start, len(tray.dice)))]
            pool += chain
        return pool

    def words(self) -> str:
        # In a count the faces are only compared, so players say "7 dice".
        kind = "Fate " if self.fudge else f"{_SIDES_IN_WORDS.get(self.sides, self.sides)}-sided "
        kind = "" if self.modifiers.count and not self.fudge else kind
        if isinstance(self.number, Constant):
            dice = counted(int(self.number.value), f"{kind}die", f"{kind}dice")
        else:
            dice = f"{self.number.words()} {kind}dice"
        return ", ".join([dice, *self.modifiers.words()])

    def _settle(self, tray: Tray) -> Scored:
        first = len(tray.dice)
        while True:
            tray.make_room(1)
            face = tray.face(self.faces)
            again = hits(self.modifiers.reroll, face) or (
                len(tray.dice) == first and hits(self.modifiers.reroll_once, face)
            )
            tray.dice.append(Die(self.sides, face, "rerolled" if again else "plain", fudge=self.fudge))
            if not again:
                return face, range(first, len(tray.dice))

    def _how_many(self, tray: Tray) -> int:
        number = self._whole(self.number.throw(tray))
        tray.make_room(number)
        return number

    def _whole(self, number: Number) -> int:
        if number < 0 or number.denominator != 1:
            raise self.place.refusal("the number of dice before this must be a whole number, 0 or more.")
        return number.numerator


class Group(Term):
    """Its modifiers weigh each member's total. With a single member they weigh each die, as in Roll20."""

    def __init__(self, members: Sequence[Term], modifiers: Sequence[Place]) -> None:
        self.members = members
        self.modifiers = Modifiers(modifiers, None)
        self.mixed = _plain_handfuls(members[0], modifiers[0]) if len(members) == 1 and modifiers else []

    def throw(self, tray: Tray) -> Number:
        pool = [scored for handful in self.mixed for scored in handful.pool(tray)]
        for member in () if self.mixed else self.members:
            first = len(tray.dice)
            pool.append((member.throw(tray), range(first, len(tray.dice))))
        return self.modifiers.total(pool, tray)

    def words(self) -> str:
        return ", ".join([listed(f"({member.words()})" for member in self.members), *self.modifiers.words()])


def _plain_handfuls(term: Term, place: Place) -> list[Handful]:
    handfuls = []
    for sign, part in term.parts if isinstance(term, Sum) else [(1, term)]:
        if sign < 0 or not isinstance(part, Handful) or part.modifiers.keeps or part.modifiers.count:
            raise place.refusal("a group of one can only add plain dice. Put commas between the rolls to compare.")
        handfuls.append(part)
    return handfuls
