"""Arithmetic. It is exact: nothing is rounded unless the formula says so."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor, trunc

from .location import Location
from .modifier import Number
from .tray import Tray

LARGEST_TOTAL = 10**15
"""Every JSON reader holds whole numbers up to this exactly."""
_MOST_BITS = 1_024
_OPERATORS = {"*": "times", "×": "times", "/": "divided by", "÷": "divided by", "%": "modulo"}

FUNCTIONS: dict[str, tuple[Callable[[Number], Number], str]] = {
    "floor": (floor, "rounded down"),
    "ceil": (ceil, "rounded up"),
    # Halves go up, as in both dialects; Python's own `round` would send them to the even number.
    "round": (lambda number: floor(number + Fraction(1, 2)), "rounded"),
    "abs": (lambda number: max(number, -number), "without its sign"),
}


class Term(ABC):
    """A node of a formula's syntax tree."""

    @abstractmethod
    def throw(self, tray: Tray) -> Number:
        """Its value, having thrown its dice into `tray`."""

    @abstractmethod
    def words(self) -> str: ...


@dataclass
class Constant(Term):
    value: Number
    written: str

    def throw(self, tray: Tray) -> Number:
        return self.value

    def words(self) -> str:
        return self.written


@dataclass
class Sum(Term):
    parts: Sequence[tuple[int, Term]]
    """Each with its sign."""

    def throw(self, tray: Tray) -> Number:
        return sum(sign * part.throw(tray) for sign, part in self.parts)

    def words(self) -> str:
        first = "{}" if self.parts[0][0] > 0 else "minus {}"
        templates = [first, *("plus {}" if sign > 0 else "minus {}" for sign, _ in self.parts[1:])]
        return ", ".join(templates).format(*(part.words() for _, part in self.parts))


@dataclass
class Product(Term):
    first: Term
    rest: Sequence[tuple[Location, Term]]
    """Each with its operator."""

    def throw(self, tray: Tray) -> Number:
        product = self.first.throw(tray)
        for operator, term in self.rest:
            value = term.throw(tray)
            if operator.text in "*×":
                product *= value
            elif not value:
                raise operator.refusal("that divides by zero.")
            elif operator.text == "%":
                # As in both dialects, a remainder has the sign of what was divided.
                product -= value * trunc(Fraction(product, value))
            else:
                product = Fraction(product, value)
        return product

    def words(self) -> str:
        rest = (f"{_OPERATORS[operator.text]} {term.words()}" for operator, term in self.rest)
        return " ".join([self.first.words(), *rest])


@dataclass
class Power(Term):
    base: Term
    operator: Location
    exponent: Term

    def throw(self, tray: Tray) -> Number:
        base, exponent = Fraction(self.base.throw(tray)), self.exponent.throw(tray)
        if exponent.denominator != 1:
            raise self.operator.refusal("the power after this must be a whole number.")
        if not base and exponent < 0:
            raise self.operator.refusal("that divides by zero.")
        # Its size is judged first, since working out 9**999999999 would stall the server.
        bits = (max(abs(base.numerator), base.denominator).bit_length() - 1) * abs(exponent.numerator)
        if bits > _MOST_BITS or abs(power := base**exponent.numerator) > LARGEST_TOTAL:
            why = f"this power has too many digits. A total can be at most {LARGEST_TOTAL:,}."
            raise self.operator.refusal(why, "out_of_range")
        return power

    def words(self) -> str:
        return f"{self.base.words()} to the power of {self.exponent.words()}"


@dataclass
class Wrapped(Term):
    """Brackets or a tag, which change only how a term reads."""

    before: str
    term: Term
    after: str

    def throw(self, tray: Tray) -> Number:
        return self.term.throw(tray)

    def words(self) -> str:
        return f"{self.before}{self.term.words()}{self.after}"


@dataclass
class Call(Term):
    function: str
    term: Term

    def throw(self, tray: Tray) -> Number:
        return FUNCTIONS[self.function][0](self.term.throw(tray))

    def words(self) -> str:
        return f"({self.term.words()}) {FUNCTIONS[self.function][1]}"
