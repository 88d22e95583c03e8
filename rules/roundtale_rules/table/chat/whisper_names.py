"""Parses the names at the start of a whisper into its targets."""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from roundtale_rules.core import Documents, Viewer
from roundtale_rules.core.text import NAME_LENGTH, comparable
from roundtale_rules.core.text.spelling import MOST_SPELLINGS, to_halfwidth

from ..people.characters import Character
from ..people.seats import Seat, gm_seat

# Phones curl quotes and apostrophes as they are typed.
_PLAIN = str.maketrans("‘’ʼ“”„、،", "'''\"\"\",,")
_QUOTED = ('"{}"', "'{}'", "[{}]")
_WORD = re.compile(r"[^\s,]+,?|,")
_BRACKETED_LIST = re.compile(r"\[([^\[\]]*,[^\[\]]*)\]\s*(.*)", re.DOTALL)
_ARTICLES = ("the", "a", "an")

Names = list[tuple[str, Seat]]


class WhisperParse(Struct, frozen=True):
    """One way to read a whisper: `text` for `seats`."""

    seats: tuple[Seat, ...]
    text: str

    @property
    def address(self) -> str:
        """A `/w` prefix that names exactly these seats."""
        return "/w " + ", ".join(f'"{seat.name}"' for seat in self.seats)


def _plain(text: str) -> str:
    return to_halfwidth(text).translate(_PLAIN)


def name_words(text: str) -> list[str]:
    return _WORD.findall(comparable(_plain(text)))


class _Match(Struct):
    seat: Seat
    rest: str
    comma: bool


def _matches(text: str, names: Names, spellings: tuple[str, ...]) -> list[_Match]:
    ends = [word.end() for word in islice(_WORD.finditer(_plain(text)), NAME_LENGTH + 2)]
    words, found = name_words(text[: ends[-1]]) if ends else [], {}
    # Of two names for one seat, the longer is the one that was meant.
    for name, seat in sorted(names, key=lambda named: len(named[0])):
        for *first, last in (name_words(spelling.format(name)) for spelling in spellings):
            for mark in ("", ",", ":"):
                if words[: len(first) + 1] == [*first, last + mark]:
                    found[seat.id] = _Match(seat, text[ends[len(first)] :].strip(), mark == ",")
    return list(found.values())


class NameLookup:
    """Finds seats by their own names, their first names, or the names of characters that the viewer can see."""

    def __init__(self, room: Documents, viewer: Viewer) -> None:
        self._seat_names: Names = [(seat.name, seat) for seat in room.all(Seat)]
        people = self._seat_names + [
            (character.name, seat)
            for character in room.all(Character)
            if (seat := room.find(Seat, character.seat)) and character.seen_by(viewer) is not None
        ]
        self._full_names = people + [(title, gm_seat(room)) for title in ("gm", room.game.gm_title)]
        firsts = [(word.rstrip(","), seat) for name, seat in people for word in name_words(name)[:1]]
        self._first_names = [(word, seat) for word, seat in firsts if word and word not in _ARTICLES]

    def parses(self, text: str) -> list[WhisperParse]:
        found = list(islice(self._parses(text, ()), MOST_SPELLINGS))
        if not found and (bracketed := _BRACKETED_LIST.fullmatch(text)):
            names, said = bracketed.groups()
            each = islice(self._parses(f"{names.strip()}: {said}", ()), MOST_SPELLINGS)
            return [parse for parse in each if parse.text == said]
        return found

    def _named(self, text: str) -> list[_Match]:
        # A seat's own name in quotes wins over characters and titles, so that every seat can be reached.
        return (
            _matches(text, self._seat_names, _QUOTED)
            or _matches(text, self._full_names, ("{}", *_QUOTED))
            or _matches(text, self._first_names, ("{}",))
        )

    def _parses(self, text: str, before: tuple[Seat, ...]) -> Iterator[WhisperParse]:
        for match in self._named(text):
            if before and (match.seat in before or not match.rest):
                continue
            seats = (*before, match.seat)
            longer = self._parses(match.rest, seats) if match.comma else iter(())
            yield next(longer, WhisperParse(seats, match.rest))
            yield from longer
