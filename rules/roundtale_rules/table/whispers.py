"""Whispers. A name is never guessed: in doubt nothing is sent, and the sender is offered a choice."""

import re
from collections.abc import Iterator
from typing import ClassVar

from msgspec import Struct

from ..core import (
    Command,
    Documents,
    Offer,
    OneField,
    Part,
    Refused,
    RoomQuery,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from ..core.text import NAME_LENGTH, PROSE_LENGTH, Id, Prose, comparable, listed, required, tidy_private
from .message import Message, Wording, slash_command
from .persona import Persona
from .seats import Seat, gm_seat

WHISPER_COMMANDS = ("w", "whisper")

# Phones curl quotes and apostrophes as they are typed.
_STRAIGHT = str.maketrans("‘’ʼ“”„", "'''\"\"\"")
_QUOTED = ('"{}"', "'{}'", "[{}]")
_WORD = re.compile(r"\S+")


class Whisper(Message, frozen=True, kw_only=True, tag="whisper"):
    """Seen by its sender and its target, and not by a GM who is neither."""

    to: str
    to_name: str


class WhisperChoice(Struct, frozen=True):
    """One way to read a whisper: `text` for `seat`."""

    seat: str
    name: str
    text: str


def _folded(text: str) -> list[str]:
    return comparable(text.translate(_STRAIGHT)).split()


def _other_names(room: Documents, viewer: Viewer) -> Iterator[tuple[str, Seat]]:
    for title in ("gm", room.game.gm_title):
        yield title, gm_seat(room)
    for persona in room.all(Persona):
        if (seat := room.find(Seat, persona.seat)) and persona.seen_by(viewer) is not None:
            yield persona.name, seat


class _Address:
    """What follows `/w`."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.ends = [word.end() for word, _ in zip(_WORD.finditer(text), range(NAME_LENGTH), strict=False)]
        self.words = _folded(text[: self.ends[-1]]) if self.ends else []

    def choices(self, names: list[tuple[str, Seat]], spellings: tuple[str, ...]) -> list[WhisperChoice]:
        found = {}
        # Of two names for one seat, the longer is the one that was meant.
        for name, seat in sorted(names, key=lambda named: len(named[0])):
            for *first, last in (_folded(spelling.format(name)) for spelling in spellings):
                if self.words[: len(first) + 1] in ([*first, last + mark] for mark in ("", ",", ":")):
                    found[seat.id] = WhisperChoice(seat.id, seat.name, self.text[self.ends[len(first)] :].strip())
        return list(found.values())


def _matches(room: Documents, viewer: Viewer, text: str) -> list[WhisperChoice]:
    address, seats = _Address(text), [(seat.name, seat) for seat in room.all(Seat)]
    # A seat's own name in quotes wins over characters and titles, so that every seat can be reached.
    own = address.choices(seats, _QUOTED)
    others = [] if own else list(_other_names(room, viewer))
    return address.choices([*seats, *others], ("{}", *_QUOTED))


def _whisper(step: Step, seat: Seat, text: str) -> None:
    wording = Wording(step, required(text, "Something to whisper"))
    line = f"{wording.name} whispers to {seat.name}: {wording.said}"
    seats = tuple({step.actor.seat: None, seat.id: None})
    wording.say(Whisper(text=line, name=wording.name, said=wording.said, to=seat.id, to_name=seat.name, seats=seats))


def whisper_by_name(step: Step, text: str) -> None:
    choices = _matches(step, step.actor, required(text, "A name to whisper to"))
    if not choices:
        here = listed(seat.name for seat in step.all(Seat))
        raise Refused("not_found", f"Nobody here goes by “{text.split()[0]:.60}”, so nothing was sent. Here: {here}.")
    if len(choices) > 1:
        spellings = " or ".join(f'/w "{choice.name}"' for choice in choices)
        raise Refused("ambiguous_name", f"That could mean more than one person, so nothing was sent: {spellings}?")
    _whisper(step, step.need(Seat, choices[0].seat), choices[0].text)


class WhisperTo(Command, frozen=True, kw_only=True, tag="chat.whisper"):
    """Whispers to a seat, with no name to spell."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    seat: Id
    text: Prose

    def apply(self, step: Step) -> None:
        _whisper(step, step.need(Seat, self.seat), tidy_private(self.text))


class WhisperChoices(Struct, frozen=True):
    """Each can be sent as a `chat.whisper`."""

    choices: list[WhisperChoice]


class WhoIsMeant(RoomQuery, frozen=True, kw_only=True, tag="chat.whisper_choices"):
    """Whom a `/w` line could mean: the names that match, or else those that start as its first word does."""

    text: Prose

    def answer(self, room: Documents, viewer: Viewer) -> WhisperChoices:
        word, rest = slash_command(tidy_private(self.text))
        if not viewer.seated or word not in WHISPER_COMMANDS or not rest:
            return WhisperChoices([])
        start, *said = rest.split(maxsplit=1)
        alike = [seat for seat in room.all(Seat) if _folded(seat.name)[0].startswith(_folded(start)[0])]
        guesses = [WhisperChoice(seat.id, seat.name, "".join(said)) for seat in alike]
        return WhisperChoices(_matches(room, viewer, rest) or guesses)


@offering(Seat)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if others := tuple(seat.id for seat in room.all(Seat) if seat.id != actor.seat):
        yield WhisperTo.offer("Whisper", {"seat": OneField(others), "text": TextField(PROSE_LENGTH, required=True)})


WHISPERS = Part(Whisper, WhisperTo, WhoIsMeant, _offers)
