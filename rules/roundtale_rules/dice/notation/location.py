"""Positions in a formula, for refusals to point at and suggest edits to."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from roundtale_rules.core import Refused


class Location(Struct, frozen=True):
    """`text` begins `start` characters into the formula."""

    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def refusal(self, why: str, code: str = "bad_notation", *, instead: Iterable["Edit"] = ()) -> "NotationError":
        return NotationError(code, f"At “{self.text:.30}” (character {self.start + 1}): {why}", list(instead))

    def replaced_with(self, text: str) -> "Edit":
        return Edit(self.start, self.end, text)


class Edit(Struct, frozen=True):
    start: int
    end: int
    text: str

    def apply_to(self, formula: str) -> str:
        return formula[: self.start] + self.text + formula[self.end :]


class NotationError(Refused):
    """Each of `edits` is one way to fix the formula."""

    def __init__(self, code: str, message: str, edits: Sequence[Edit]) -> None:
        super().__init__(code, message)
        self.edits = edits
