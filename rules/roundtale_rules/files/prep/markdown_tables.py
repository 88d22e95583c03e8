"""Finds the random tables in a note."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from .markdown_lines import Line, plain_words

_DICE = r"(?<![a-z\d])\d{0,2}d(?:\d{1,4}|%)(?![a-z\d])"
_HEADER = re.compile(rf"[\s|`*_\[]*+(?:(?:dice|roll)[:\s(]*+)?{_DICE}", re.IGNORECASE)
_NAMES_DICE = re.compile(_DICE, re.IGNORECASE)
_RULE = re.compile(r"[\s|:]*+-[\s|:-]*+")
_ITEM = re.compile(r"\d{1,4}[.)]\s+\S")
_BLOCK_ID = re.compile(r"\^[\w-]+\s*")
_DIE_SIZES = (4, 6, 8, 10, 12, 20, 100)


class FoundTable(NamedTuple):
    """It is `lines[start:end]`."""

    start: int
    end: int
    title: str
    is_list: bool


def tables_in(lines: Sequence[Line]) -> Iterator[FoundTable]:
    """Tables with dice in their first header, and numbered lists that are plainly meant to be rolled on."""
    at, heading, under_heading = 0, "", False
    quoted = list(accumulate(lines, in_quote, initial=False))[1:]
    while at < len(lines):
        line, end = lines[at], at + 1
        if line.level:
            heading, under_heading = line.heading, True
        elif quoted[at]:
            pass
        elif "|" in line.text and not line.code:
            end = _run(lines, at, lambda text: "|" in text)
            if end - at > 2 and _HEADER.match(line.text) and _RULE.fullmatch(lines[at + 1].text):
                column = [*line.text.strip().strip("|").split("|"), ""][1]
                yield FoundTable(at, end, heading or plain_words(column), False)
                heading = ""
        elif _ITEM.match(line.text):
            end = _run(lines, at, lambda text: _ITEM.match(text) is not None)
            after = [each.text for each in lines[end : end + 2]]
            whole = not any(text[:1].isspace() or _ITEM.match(text) for text in after)
            marked = _NAMES_DICE.search(heading) or any(map(_BLOCK_ID.fullmatch, after))
            if whole and end - at > 1 and (marked or (under_heading and end - at in _DIE_SIZES)):
                yield FoundTable(at, end, heading, True)
                heading = ""
        under_heading &= bool(line.level) or not line.text.strip()
        at = end


def in_quote(previous: bool, line: Line) -> bool:
    """A line without the quote's marks still continues it, and the quote may be a secret."""
    return (
        not line.level and bool(line.text.strip()) and (previous or "[!" in line.text or line.text.lstrip()[0] == ">")
    )


def _run(lines: Sequence[Line], start: int, belongs: Callable[[str], bool]) -> int:
    others = (
        at for at in range(start + 1, len(lines)) if lines[at].level or lines[at].code or not belongs(lines[at].text)
    )
    return next(others, len(lines))
