"""Random tables: pages with a Markdown table or a list, on which the GM rolls."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import ClassVar

from roundtale_rules.core import Command, Documents, Offer, Part, Refused, Step, Undoing, Viewer, offering
from roundtale_rules.core.text import Id
from roundtale_rules.dice.roll import Die, Roll

from ..people.seats import actor_name
from .binder_kinds import button, one_page
from .markdown.nodes import PageButton
from .markdown.table_rows import Row, TableDice, TableRows, read_table
from .markdown.tree import unformatted
from .page import BinderPage
from .retiring import page_spec

_RESULT_LENGTH = 2_000
_NO_ROWS = "“{title}” has no rows. Write them as a list, or as a table with the numbers in its first column."
_OPEN = "{name} rolls {dice} on “{title}”: {result}"
_SECRET = "{name} rolls {dice} in secret on “{title}”: {result}"
_MOST_THROWS = 20


class RandomTable(BinderPage, frozen=True, kw_only=True, tag="random_table"):
    """A page of the GM's whose first table, or else first list, can be rolled on."""

    noun: ClassVar[str] = "random table"

    @cached_property
    def table(self) -> TableRows:
        """Read from the public text, so that a row's GM's side is never in a result."""
        return read_table(self.text)

    def buttons(self, room: Documents) -> Sequence[PageButton]:
        return [
            button("Roll", RollOnTable, table=self.id),
            button("In secret", RollOnTable, table=self.id, secret=True),
        ]


def _throw(step: Step, table: TableRows) -> tuple[TableDice, list[int], Row]:
    """Several dice are thrown as the header says, if they fit the rows. Otherwise each listed number is as likely."""
    ranges = [(numbers, row) for row in table.rows for numbers in row.ranges]
    lowest, highest = min(numbers[0] for numbers, _ in ranges), max(numbers[-1] for numbers, _ in ranges)
    dice = table.dice
    if (
        dice
        and dice.number > 1
        and dice.number + dice.plus <= lowest <= highest <= dice.number * dice.sides + dice.plus
    ):
        for _ in range(_MOST_THROWS if dice.sides else 0):
            faces = [step.roll(dice.sides) for _ in range(dice.number)]
            if row := next((row for numbers, row in ranges if sum(faces) + dice.plus in numbers), None):
                return dice, faces, row
    place = step.roll(sum(len(numbers) for numbers, _ in ranges)) - 1
    plus = min(lowest - 1, 0)
    for numbers, row in ranges:
        if place < len(numbers):
            return TableDice(1, highest - plus, plus), [numbers[place] - plus], row
        place -= len(numbers)
    raise AssertionError("the die has a side for each number")


class RollOnTable(Command, frozen=True, kw_only=True, tag="random_table.roll"):
    """The GM rolls on a random table. The `roll` entry has the row as its `result`, and is public unless `secret`."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    table: Id
    secret: bool = False

    def apply(self, step: Step) -> None:
        step.must_be_gm("roll on a random table")
        page = step.need(RandomTable, self.table)
        if not page.table.rows:
            raise Refused("empty_text", _NO_ROWS.format(title=page.title))
        dice, faces, row = _throw(step, page.table)
        notation = f"{dice.number}d{dice.sides}{dice.plus:+d}" if dice.plus else f"{dice.number}d{dice.sides}"
        name, total = actor_name(step), sum(faces) + dice.plus
        result = " ".join(unformatted(row.words, _RESULT_LENGTH).split()) or str(total)
        step.say(
            Roll(
                text=(_SECRET if self.secret else _OPEN).format(
                    name=name, dice=notation, title=page.title, result=result
                ),
                audience="gm" if self.secret else "public",
                dice=tuple(Die(dice.sides, face, "plain") for face in faces),
                total=total,
                name=name,
                seat=step.actor.seat,
                label=page.title,
                reading=notation,
                result=result,
                notation=notation,
                mode="secret" if self.secret else "open",
            )
        )


@offering(RandomTable)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm and (which := one_page(actor, (page.id for page in room.all(RandomTable) if page.table.rows))):
        yield RollOnTable.offer("Roll", {"table": which})


RANDOM_TABLES = Part(RandomTable, RollOnTable, _offers, page_spec(RandomTable, 2_000))
