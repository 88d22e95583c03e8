"""Reads JSON from outside, and turns the decoder's complaints into sentences."""

import re
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec import DecodeError, Raw, ValidationError, json

from .choices import choices_at
from .refusal import Refused
from .text import listed

T = TypeVar("T")

_COMPLAINTS = [
    (r"Expected `str` of length <= (\d+)", "too_long", "{place} can be at most {0} characters long."),
    (r"Expected `\w+` of length <= (\d+)", "too_long", "{place} can hold at most {0} items."),
    (r"Expected `\w+` of length >= (\d+)", "malformed", "{place} is too short: it needs at least {0}."),
    (r"Expected `\w+` <= (\S+)", "out_of_range", "{place} can be at most {0}."),
    (r"Expected `\w+` >= (\S+)", "out_of_range", "{place} must be at least {0}."),
    (r"Object missing required field `(.*)`", "malformed", "{place} needs the field “{0}”."),
    (r"Object contains unknown field `(.*)`", "malformed", "{place} has no field “{0:.60}”."),
    (r"Invalid (?:enum )?value (.*)", "malformed", "{place} cannot be {0:.60}."),
    (r"Expected `(.*)`, got `(.*)`", "malformed", "{place} must be of type {0}, not {1}."),
]


def read(decoder: "json.Decoder[T]", data: bytes | str | Raw, what: str) -> T:
    """`what` names the whole in a refusal: "command", "query", "request"."""
    try:
        return decoder.decode(data)
    except ValidationError as error:
        raise _explained(str(error), what, partial(choices_at, decoder.type, data)) from None
    except (DecodeError, UnicodeError):
        raise Refused("malformed", f"That {what} is not well-formed JSON.") from None
    except RecursionError:
        raise Refused("malformed", f"That {what} is nested too deeply.") from None


def _explained(error: str, what: str, choices: Callable[[str], list[str]]) -> Refused:
    complaint, _, path = error.partition(" - at `$")
    path = path.strip(".`")[:80]
    if path == "type" and complaint.startswith("Invalid value"):
        return Refused(f"unknown_{what}", f"This room has no {what} {complaint.removeprefix('Invalid value '):.80}.")
    place = f"“{path}”" if path else f"That {what}"
    if complaint.startswith("Invalid enum value") and (allowed := choices(path)):
        value = complaint.removeprefix("Invalid enum value ")
        return Refused("malformed", f"{place} cannot be {value:.60}. It can be {listed(allowed, 'or')}.")
    for pattern, code, sentence in _COMPLAINTS:
        if match := re.match(pattern, complaint, re.DOTALL):
            return Refused(code, sentence.format(*match.groups(), place=place))
    return Refused("malformed", f"{place} is not right: {complaint:.120}.")
