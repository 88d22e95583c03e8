"""Parses dice notation into a `Formula`."""

import re
from fractions import Fraction
from math import inf
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from roundtale_rules.core import Refused
from roundtale_rules.core.text import one_line
from roundtale_rules.core.text.spelling import RefusedWithRewrites, to_halfwidth

from .dialects import must_not_be_critical_range
from .formula import Formula
from .labels import read_label
from .location import Edit, Location, NotationError
from .modifier import MODIFIER, TARGET, Modifier
from .pools import DiceTerm, Group
from .terms import FUNCTIONS, Call, Constant, Power, Product, Sum, Term, Wrapped
from .totals import compared, must_count_dice
from .tray import COIN_FACES

MAX_LENGTH = 1_000
MAX_DEPTH = 20

_GRAMMAR = rf"""
start: sum [COMMENT | LABEL]
?sum: product (SIGN product)*
?product: signed (OPERATOR signed)*
?signed: SIGN* power
?power: tagged | tagged POWER exponent
?exponent: SIGN* tagged -> signed
?tagged: atom TAG?
?atom: number | brackets
     | [number | brackets] SIDES MODIFIER* -> dice_term
     | [number | brackets] DIE sides MODIFIER* -> computed
     | "{{" sum ("," sum)* "}}" MODIFIER*  -> group
     | FUNCTION "(" sum ")"                -> call
brackets: "(" sum ")" | "[[" sum "]]"
sides: "(" sum ")" | "[[" sum "]]"
number: NUMBER

NUMBER: /[0-9]+(\.[0-9]+)?|\.[0-9]+/
SIGN: /[-+−–]/
POWER.2: "**"
OPERATOR: /[*×\/÷%]/
DIE.2: /[dD](?=\(|\[\[)/
SIDES.2: /[dD]\s*(?:[0-9]+|%)|(?<!\s)[dD][fFcC]|(?<=[-+*\/,]\s)[dD][cC]|[dD][fF](?![a-zA-Z]{{3}})/
MODIFIER.2: /(?<!\s)(?:{MODIFIER})|{TARGET}/
FUNCTION: /(?ai:{"|".join(FUNCTIONS)})/
TAG: /\[[^\[\]\n]*\]/
COMMENT: /[#\\].*/
LABEL: /(?<=\s)[^\W\d_].*/
%ignore /\s+/
"""

_LONG_VOWEL = re.compile(r"(?<=[0-9) ])ー")
_TARGET = re.compile(TARGET)
_ADVICE = {
    "@": "sheet references are not known here. Write the number.",
    **dict.fromkeys("<>=≥≤!", "this belongs right after dice, as in 7d10>8 or 3d6!."),
    **dict.fromkeys(")}", "this bracket closes nothing, or something is missing before it."),
    **dict.fromkeys("dD", "a die needs its sides, as in d20."),
    **dict.fromkeys("xX", "to multiply, write *."),
    "*": "a number or dice must stand on each side. A power of a power needs brackets.",
    "[": "a tag follows a term and is closed, as in 2d6[fire].",
}


def _location(token: Token) -> Location:
    return Location(str(token), token.start_pos or 0)


def _modifier(token: Token) -> Modifier:
    return Modifier.at(_location(token))


def _sign(token: Token) -> int:
    return 1 if token == "+" else -1


@v_args(inline=True)
class _Terms(Transformer[Token, Any]):
    """Each method builds the grammar's rule of the same name."""

    def start(self, term: Term, label: Token | None) -> tuple[Term, Token | None]:
        return term, label

    def sum(self, first: Term, *rest: Any) -> Term:
        for part in (first, *rest[1::2]):
            if isinstance(part, DiceTerm) and (part.kept, part.sides) == (1, 20):
                must_not_be_critical_range(part.written, with_bonus=True)
        return Sum([(1, first), *zip(map(_sign, rest[::2]), rest[1::2], strict=True)])

    def product(self, first: Term, *rest: Any) -> Term:
        return Product(first, list(zip(map(_location, rest[::2]), rest[1::2], strict=True)))

    def power(self, base: Term, operator: Token, exponent: Term) -> Term:
        return Power(base, _location(operator), exponent)

    def signed(self, *parts: Any) -> Term:
        return Sum([(-1 if sum(sign != "+" for sign in parts[:-1]) % 2 else 1, parts[-1])])

    def tagged(self, term: Term, tag: Token) -> Term:
        return Wrapped("", term, f" ({one_line(tag[1:-1])})")

    def dice_term(self, number: Term | None, sides: Token, *modifiers: Token) -> Term:
        return DiceTerm(number or Constant(1, "1"), _location(sides), [*map(_modifier, modifiers)])

    def computed(self, number: Term | None, die: Token, sides: Term, *modifiers: Token) -> Term:
        return DiceTerm(number or Constant(1, "1"), _location(die), [*map(_modifier, modifiers)], sides)

    def sides(self, term: Term) -> Term:
        return term

    def group(self, *parts: Term | Token) -> Term:
        members = [part for part in parts if isinstance(part, Term)]
        return Group(members, [_modifier(part) for part in parts if isinstance(part, Token)])

    def call(self, function: Token, term: Term) -> Term:
        return Call(function.lower(), term)

    def brackets(self, term: Term) -> Term:
        return Wrapped("(", term, ")")

    def number(self, digits: Token) -> Term:
        return Constant(Fraction(digits) if "." in digits else int(digits), str(digits))


_PARSER = Lark(_GRAMMAR, parser="lalr", transformer=_Terms())


def parse(text: str) -> Formula:
    try:
        return parse_once(text)
    except RefusedWithRewrites as refusal:
        raise refusal.checked(text, lambda other: parse_once(other).meaning) from None


def parse_once(text: str) -> Formula:
    """Raises `RefusedWithRewrites`, whose suggestions are unchecked."""
    if not text.strip():
        raise Refused("empty_text", "Say what to roll, as in /r 2d6+3.")
    if len(text) > MAX_LENGTH:
        raise Refused("too_long", f"A roll can be at most {MAX_LENGTH:,} characters long.")
    try:
        return _formula(text)
    except NotationError as fault:
        raise RefusedWithRewrites(fault.code, fault.message, (edit.apply_to(text) for edit in fault.edits)) from None


def _formula(typed: str) -> Formula:
    # A Japanese keyboard's minus key types a long-vowel mark.
    text = _LONG_VOWEL.sub("-", to_halfwidth(typed))
    term, token = _read(text)
    notation = text[: token.start_pos] if token else text
    label = read_label(notation, _location(token), typed[token.start_pos : token.end_pos]) if token else ""
    pools = _pools(term)
    must_count_dice(notation.rstrip(), pools)
    units = {_unit(pool) for pool in pools}
    return Formula(
        term,
        notation=one_line(notation),
        label=label,
        reading=term.words(),
        unit=units.pop() if len(units) == 1 else "",
        thresholds=tuple(
            (pool.sides, int(count.low))
            for pool in pools
            if isinstance(pool, DiceTerm) and (count := pool.modifiers.scoring.count) and -inf < count.low < count.high
        ),
    )


def _unit(pool: DiceTerm | Group) -> str:
    coins = isinstance(pool, DiceTerm) and pool.faces == COIN_FACES and not pool.written
    return "head" if coins else pool.modifiers.scoring.unit


def _read(text: str) -> tuple[Term, Token | None]:
    parser = _PARSER.parse_interactive(text)
    opened: list[Token] = []
    try:
        for token in parser.iter_parse():
            if token in ("(", "{", "[["):
                opened.append(token)
                if len(opened) > MAX_DEPTH:
                    raise _location(token).refusal(f"brackets can go {MAX_DEPTH} levels deep at most.", "out_of_range")
            elif token in (")", "}", "]]") and opened:
                opened.pop()
        read: tuple[Term, Token | None] = parser.feed_token(Token("$END", ""))
    except UnexpectedToken as error:
        if error.token.type != "$END":
            raise _unexpected(text, error.token.start_pos) from None
        if opened:
            raise _location(opened[-1]).refusal("this bracket is never closed.") from None
        raise _location(token).refusal("a number or dice must follow this.") from None
    except UnexpectedCharacters as error:
        raise _unexpected(text, error.pos_in_stream or 0) from None
    return read


def _unexpected(text: str, start: int) -> Refused:
    rest = text[start:].lstrip()
    why = _ADVICE.get(rest[:1], "this is not dice notation. A label goes after #, as in 1d20+5 # Stealth.")
    location, edits = Location(rest, len(text) - len(rest)), []
    if rest.startswith("!"):
        edits = [Edit(len(text[: location.start].rstrip()), location.start, "")]
    elif rest.startswith(("x", "X")):
        edits = [Edit(location.start, location.start + 1, "*")]
    elif target := _TARGET.match(rest):
        edits = compared(text, 0, Modifier.at(Location(target[0], location.start)))
        why = "this belongs right after dice, as in 7d10>8. To compare a total, write as in {1d20+5}cs>=15."
    return location.refusal(why, instead=edits)


def _pools(term: Term) -> list[DiceTerm | Group]:
    """The outermost terms that throw dice."""
    match term:
        case DiceTerm() | Group():
            return [term]
        case Sum(parts):
            return [pool for _, part in parts for pool in _pools(part)]
        case Product(first, rest):
            return [pool for _, part in [(None, first), *rest] for pool in _pools(part)]
        case Power(base, _, exponent):
            return _pools(base) + _pools(exponent)
        case Wrapped(term=inner) | Call(term=inner):
            return _pools(inner)
    return []
