"""Parses the text of msgspec's validation errors. No other module may depend on that text."""

import re
from enum import Enum
from typing import NamedTuple

from msgspec import ValidationError

ANY_KEY = "..."
"""In a path, a member of a mapping. msgspec does not say which."""


class Problem(Enum):
    """Each value is a pattern for msgspec's message. The first that matches counts."""

    TEXT_TOO_LONG = r"Expected `str` of length <= (\d+)"
    TOO_MANY = r"Expected `\w+` of length <= (\d+)"
    TEXT_TOO_SHORT = r"Expected `str` of length >= (\d+)"
    TOO_FEW = r"Expected `\w+` of length >= (\d+)"
    TOO_HIGH = r"Expected `\w+` <= (\S+)"
    TOO_LOW = r"Expected `\w+` >= (\S+)"
    HUGE_NUMBER = r"(?:Number|Integer value) out of range()"
    MISSING_FIELD = r"Object missing required field `(.*)`"
    UNKNOWN_FIELD = r"Object contains unknown field `(.*)`"
    NOT_A_CHOICE = r"Invalid enum value (.*)"
    UNKNOWN_TAG = r"Invalid value (.*)"
    WRONG_TYPE = r"Expected `(\w+)[^`]*`(?:, got `.*`)?"
    OTHER = r"(.*)"


class DecoderError(NamedTuple):
    problem: Problem
    detail: str
    """The limit, field, value or type that the error is about."""
    path: tuple[str | int, ...]
    """Field names, places in lists, and `ANY_KEY`. When a mapping's key is at fault, it ends at the mapping."""


def decoder_error(error: ValidationError) -> DecoderError:
    # Anchored at the end, since the text before it may quote what was sent.
    where = re.search(r" - at (?:`key` in )?`\$([\w.\[\]]*)`\Z", str(error))
    message = str(error)[: where.start() if where else None]
    steps = re.findall(r"\[(\d+)\]|(\.\.\.|\w+)", where[1] if where else "")
    problem, detail = next(
        (problem, match[1]) for problem in Problem if (match := re.fullmatch(problem.value, message, re.DOTALL))
    )
    return DecoderError(problem, detail, tuple(name or int(index) for index, name in steps))
