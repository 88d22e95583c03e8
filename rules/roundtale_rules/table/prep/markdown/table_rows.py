"""Reads a random table from a page: its first Markdown table, or else its first list."""

import re
from itertools import takewhile
from typing import NamedTuple

_RULE = re.compile(r"[\s|:-]+")
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_ITEM = re.compile(r"(?:\d{1,6}[.)]|[-*+])\s+(\S.*)")
_RANGE = re.compile(r"(\d{1,6})(?:\s*[-–—]\s*(\d{1,6}))?\+?")
_DICE = re.compile(r"(\d{0,2})d(\d{1,6}|%)(?:\s*([-+])\s*(\d{1,4}))?", re.IGNORECASE)
_MARKS = " \t`*_"


class Row(NamedTuple):
    ranges: tuple[range, ...]
    words: str
    """Markdown."""


class TableDice(NamedTuple):
    number: int
    sides: int
    plus: int


class TableRows(NamedTuple):
    rows: list[Row]
    dice: TableDice | None = None
    """What its header names."""


def read_table(text: str) -> TableRows:
    lines = text.split("\n")
    for at, line in enumerate(lines[1:], 1):
        if "|" in line and "-" in line and _RULE.fullmatch(line):
            body = [_cells(row) for row in takewhile(lambda row: "|" in row, lines[at + 1 :])]
            return _from_cells(_cells(lines[at - 1]), body)
    start = next((at for at, line in enumerate(lines) if _ITEM.match(line)), len(lines))
    listed = takewhile(lambda line: not line or line[0].isspace() or _ITEM.match(line), lines[start:])
    return TableRows(_in_order([item[1] for line in listed if (item := _ITEM.match(line))]))


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in _CELL_EDGE.split(line.strip().removeprefix("|"))]


def _words(cells: list[str]) -> str:
    return " · ".join(filter(None, cells))


def _in_order(rows: list[str]) -> list[Row]:
    return [Row((range(number, number + 1),), words) for number, words in enumerate(filter(None, rows), 1)]


def _from_cells(header: list[str], body: list[list[str]]) -> TableRows:
    rows = [Row(ranges, _words(cells[1:])) for cells in body if (ranges := _ranges(cells[0]))]
    if 2 * len(rows) <= len(body) or not any(row.words for row in rows):
        return TableRows(_in_order([_words(cells) for cells in body]))
    named = _DICE.search(header[0])
    if named is None:
        return TableRows(rows)
    sides = 100 if named[2] == "%" else int(named[2])
    return TableRows(rows, TableDice(int(named[1] or 1), sides, int(named[3] + named[4]) if named[3] else 0))


def _ranges(cell: str) -> tuple[range, ...]:
    """Of a cell such as `3`, `1-2` or `13,14`. On percentile dice, `00` is 100."""
    parts = [_RANGE.fullmatch(part.strip(_MARKS)) for part in cell.split(",")]
    ends = [sorted(100 if end == "00" else int(end) for end in (part[1], part[2] or part[1])) for part in parts if part]
    return tuple(range(low, high + 1) for low, high in ends) if all(parts) else ()
