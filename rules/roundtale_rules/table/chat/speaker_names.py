"""Parses the name at the start of an `/as` line."""

import re
from collections.abc import Sequence

from roundtale_rules.core import Refused
from roundtale_rules.core.text import NAME_LENGTH, comparable, listed, one_line, required

from .voice import Voice

_QUOTED = re.compile(r"(?:[\"“„]([^\"“”\n]*)[\"“”]|\[([^\[\]\n]*)\])[:：]?\s*")
_BEFORE_COLON = re.compile(r"((?:[^\s:：!?]+ ){0,3}[^\s:：!?]+)(?::(?:\s+|$)|：\s*)")
_WORD = re.compile(r"\S+\s*")
_ARTICLES = ("the", "a", "an")


def _key(name: str) -> str:
    return " ".join(comparable(name).replace("’", "'").split()).rstrip(",:：")


def _first_name(name: str) -> str:
    return next((word.rstrip(",") for word in _key(name).split() if word not in _ARTICLES), "")


def _find(name: str, known: Sequence[Voice]) -> Voice:
    """A hidden character needs its whole name, or the line would give away more than was typed."""
    key = _key(name)
    whole = [voice for voice in known if _key(voice.name) == key]
    partly = [voice for voice in known if voice.character and _first_name(voice.name) == key]
    if not whole and len(partly) > 1:
        names = listed((voice.name for voice in partly), "or")
        raise Refused("ambiguous_name", f"“{name}” could be {names}, so nothing was sent. Write the whole name.")
    if found := whole or partly:
        return found[0]
    if len(name) > NAME_LENGTH:
        raise Refused("too_long", f"A name can have {NAME_LENGTH} characters at most.")
    return Voice(name=required(name, "A name to speak as"))


def split_speaker(text: str, known: Sequence[Voice]) -> tuple[Voice, str]:
    """Who speaks, and what follows the name. A name that is not `known` gives a voice with no subject."""
    if quoted := _QUOTED.match(text):
        return _find(one_line(quoted[1] or quoted[2] or ""), known), text[quoted.end() :]
    names = {_key(voice.name) for voice in known}
    ends = [word.end() for word in _WORD.finditer(text[: max(map(len, names), default=0) * 2])]
    for end in reversed(ends):
        if _key(text[:end]) in names and (end == len(text) or text[end - 1].isspace()):
            return _find(text[:end], known), text[end:]
    if named := _BEFORE_COLON.match(text):
        return _find(named[1], known), text[named.end() :]
    first, *rest = text.split(maxsplit=1) or [""]
    if rest and _key(first) in _ARTICLES:
        second, *rest = rest[0].split(maxsplit=1)
        found = _find(second.rstrip(","), known)
        return found if found.subject else _find(f"{first} {found.name}", known), "".join(rest)
    return _find(first.rstrip(","), known), "".join(rest)
