"""What people call the fields of a command, for refusals."""

from collections.abc import Mapping
from typing import Any

from ..text import NAME_LENGTH, one_line, shortened
from .decoder_errors import ANY_KEY, DecoderError, Problem


class FieldWords:
    """A game's words for fields whose own names would not be understood. Each starts a sentence.

    A key is a path such as `arts.*.cost`, where `*` is any member. A command's type may come first, with a space.
    `{name}` in the words is that member's name or key.
    """

    def __init__(self, words: Mapping[str, str]) -> None:
        self.words = words


def field_in_words(error: DecoderError, sent: Any, words: Mapping[str, str]) -> str:
    """The subject of a refusal, such as "The title". `sent` is the whole message, as plain JSON."""
    steps = ["*" if step == ANY_KEY or isinstance(step, int) else str(step) for step in error.path]
    path, tag = ".".join(steps), sent.get("type") if isinstance(sent, dict) else None
    name = shortened(one_line(_member_name(error, sent)), NAME_LENGTH)
    known = words.get(f"{tag} {path}") or words.get(path)
    if known and (name or "{name}" not in known):
        return known.format(name=name)
    field, *parents = [step.replace("_", " ") for step in reversed(steps) if step != "*"] or ["value"]
    if steps[-1] == "*":
        return f"“{name}”" if name else f"Each of the {field}"
    if name and field != "name":
        return f"The {field} of “{name}”"
    if "*" in steps and parents:
        return f"Each {field} among the {parents[0]}"
    return f"The list of {field}" if error.problem in (Problem.TOO_MANY, Problem.TOO_FEW) else f"The {field}"


def _member_name(error: DecoderError, value: Any) -> str:
    """The name of the invalid member of a list or mapping, if it has one."""
    name = ""
    try:
        for step in error.path:
            if step == ANY_KEY:
                return str(next((key for key, member in value.items() if _causes(error, member)), ""))
            value = value[step]
            if isinstance(step, int) and isinstance(value, dict) and isinstance(value.get("name"), str):
                name = value["name"]
    except (LookupError, TypeError, AttributeError):
        return ""
    return name


def _causes(error: DecoderError, member: object) -> bool:
    if not isinstance(member, int):
        return error.problem is Problem.WRONG_TYPE and error.detail == "int"
    if error.problem is Problem.TOO_HIGH:
        return member > float(error.detail)
    return error.problem is Problem.TOO_LOW and member < float(error.detail)
