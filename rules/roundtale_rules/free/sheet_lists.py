"""The three lists on a free character's sheet: fields, counters and rolls."""

from collections.abc import Iterable
from typing import Annotated, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import Refused
from roundtale_rules.core.text import Name, Phrase, clean_text, comparable, one_line, required
from roundtale_rules.dice.notation import read_formula
from roundtale_rules.dice.roll import RollMode
from roundtale_rules.table.chat.message import slash_command
from roundtale_rules.table.chat.rolls import ROLL_COMMANDS

HIGHEST_COUNT = 999_999
Count = Annotated[int, Meta(ge=0, le=HIGHEST_COUNT)]


class _Named(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: Name

    def cleaned(self) -> Self:
        return replace(self, name=required(one_line(self.name), "A name for each field, counter and roll"))


class CharacterField(_Named, frozen=True, kw_only=True):
    """A line or a paragraph of the sheet, such as a class or an inventory. No rule reads it."""

    text: Annotated[str, Meta(max_length=2_000)] = ""

    def cleaned(self) -> Self:
        return replace(super().cleaned(), text=clean_text(self.text))


class CharacterCounter(_Named, frozen=True, kw_only=True):
    """A number that changes in play, such as hit points. It stays between 0 and `most`, if there is one."""

    value: Count = 0
    most: Annotated[int, Meta(ge=1, le=HIGHEST_COUNT)] | None = None

    def cleaned(self) -> Self:
        return replace(super().cleaned(), value=min(self.value, self.most or HIGHEST_COUNT))


class CharacterRoll(_Named, frozen=True, kw_only=True):
    """`text` is dice notation. A chat command before it, such as `/gmr`, says who sees the roll."""

    text: Phrase = ""

    def read(self) -> tuple[RollMode, str]:
        """Its mode and its notation, which the roll's name labels unless it has a label of its own."""
        word, rest = slash_command(self.text)
        if not rest or (word is not None and word not in ROLL_COMMANDS):
            raise Refused("bad_notation", f"The roll “{self.name}” needs dice, such as 2d6+3 or /gmr 1d20.")
        try:
            formula = read_formula(rest)
        except Refused as refusal:
            raise Refused(refusal.code, f"In the roll “{self.name}”: {refusal.message}") from None
        return ROLL_COMMANDS[word or "r"], f"{formula.notation} # {formula.label or self.name}"

    def cleaned(self) -> Self:
        roll = replace(super().cleaned(), text=one_line(self.text))
        roll.read()
        return roll


Fields = Annotated[tuple[CharacterField, ...], Meta(max_length=40)]
Counters = Annotated[tuple[CharacterCounter, ...], Meta(max_length=20)]
Rolls = Annotated[tuple[CharacterRoll, ...], Meta(max_length=30)]
_N = TypeVar("_N", bound=_Named)


def cleaned_list(parts: Iterable[_N]) -> tuple[_N, ...]:
    by_name: dict[str, _N] = {}
    for part in (each.cleaned() for each in parts):
        if by_name.setdefault(comparable(part.name), part) is not part:
            raise Refused("name_in_use", f"“{part.name}” is in one list twice. Give one of them another name.")
    return tuple(by_name.values())


def named(parts: Iterable[_N], name: str) -> _N:
    for part in parts:
        if comparable(part.name) == comparable(one_line(name)):
            return part
    raise Refused("not_found", f"“{name}” is not on that sheet.")
