"""Whispers. A name is never guessed: in doubt nothing is sent, and the sender is offered a choice."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec import Struct

from roundtale_rules.core import (
    Command,
    Documents,
    Entry,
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
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.search import search
from roundtale_rules.core.text import PROSE_LENGTH, Id, Prose, clean_private_text, clean_text, listed, required
from roundtale_rules.core.text.spelling import RefusedWithSpellings, Spelling
from roundtale_rules.dice import Roll

from ..people.seats import Seat
from .message import Message, MessageDraft, slash_command
from .rolls import ROLL_COMMANDS, faces_without_roll, roll_in_chat
from .whisper_names import NameLookup, WhisperParse, name_words

WHISPER_COMMANDS = ("w", "whisper")
_REPLY_WINDOW_MS = 30 * 24 * 3_600_000
"""How far before the room's last step `/reply` looks, since the room waits while the feed is read."""


class Whisper(Message, frozen=True, kw_only=True, tag="whisper"):
    """Seen by its sender and its targets, and not by a GM who is neither.

    With several targets, `to` is the first, `to_name` lists them, and `seats` has them all.
    """

    to: str
    to_name: str


class WhisperChoice(Struct, frozen=True, omit_defaults=True):
    """One way to read a whisper: `text` for `seat`."""

    seat: str
    name: str
    text: str
    line: str = ""
    """For a roll or several targets, which `chat.whisper` cannot send: the `chat.say` that does."""


def _names(seats: Sequence[Seat]) -> str:
    return listed(seat.name for seat in seats)


def _choice(parse: WhisperParse) -> WhisperChoice:
    plain = len(parse.seats) == 1 and slash_command(parse.text)[0] not in ROLL_COMMANDS
    line = "" if plain else f"{parse.address} {parse.text}"
    return WhisperChoice(parse.seats[0].id, _names(parse.seats), parse.text, line)


def _whisper(step: Step, targets: Sequence[Seat], text: str) -> None:
    draft, names = MessageDraft(step, required(text, "Something to whisper")), _names(targets)
    line = f"{draft.name} whispers to {names}: {draft.said}"
    seats = tuple(dict.fromkeys([step.actor.seat, *(seat.id for seat in targets)]))
    draft.say(Whisper(text=line, name=draft.name, said=draft.said, to=targets[0].id, to_name=names, seats=seats))


def _whisper_or_roll(step: Step, targets: Sequence[Seat], text: str, faces: Sequence[int] | None) -> None:
    word, rest = slash_command(text)
    if word in ("r", "roll"):
        # A roll can be revealed, so its label is cleaned as public text is.
        roll_in_chat(step, clean_text(rest), "whisper", faces, [seat.id for seat in targets])
    elif word in ROLL_COMMANDS:
        why = f"A whisper and /{word} each say who sees the roll, so nothing was rolled. Inside a whisper, write /r."
        raise RefusedWithSpellings(
            "malformed", why, text, [Spelling(f"/r {rest}", f"A roll whispered to {_names(targets)}")]
        )
    elif faces is not None:
        raise faces_without_roll()
    else:
        _whisper(step, targets, text)


def whisper_by_name(step: Step, text: str, faces: Sequence[int] | None) -> None:
    parses = NameLookup(step, step.actor).parses(required(text, "A name to whisper to"))
    if not parses:
        here = listed(seat.name for seat in step.all(Seat))
        raise Refused("not_found", f"Nobody here goes by “{text.split()[0]:.60}”, so nothing was sent. Here: {here}.")
    if len(parses) > 1:
        spellings = " or ".join(parse.address for parse in parses)
        raise Refused("ambiguous_name", f"That could mean more than one person, so nothing was sent: {spellings}?")
    _whisper_or_roll(step, parses[0].seats, parses[0].text, faces)


def reply(step: Step, text: str, faces: Sequence[int] | None) -> None:
    """Whispers to whoever last whispered to the actor, and not to the other targets of that whisper."""

    def heard(entry: Entry) -> bool:
        whispered = isinstance(entry, Whisper) or (isinstance(entry, Roll) and entry.mode == "whisper")
        return whispered and step.actor.seat in entry.seats and entry.by != step.actor.seat

    whispers = search(step, max(0, step.before.clock - _REPLY_WINDOW_MS), heard)
    if not whispers:
        raise Refused("not_found", "Nobody has whispered to you lately, so nothing was sent. Write /w and a name.")
    if not (sender := step.find(Seat, whispers[-1].by)):
        raise Refused("not_found", "Whoever last whispered to you has left the table, so nothing was sent.")
    _whisper_or_roll(step, [sender], text, faces)


class WhisperTo(Command, frozen=True, kw_only=True, tag="chat.whisper"):
    """Whispers to a seat, with no name to spell."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    seat: Id
    text: Prose

    def apply(self, step: Step) -> None:
        _whisper(step, [step.need(Seat, self.seat)], clean_private_text(self.text))


class WhisperChoices(Struct, frozen=True):
    """Each can be sent as a `chat.whisper`, unless it has a `line`."""

    choices: list[WhisperChoice]


class WhoIsMeant(RoomQuery, frozen=True, kw_only=True, tag="chat.whisper_choices"):
    """Whom a `/w` line could mean: the names that match, or else those that start as its first word does."""

    text: Prose

    def answer(self, room: Documents, viewer: Viewer) -> WhisperChoices:
        word, rest = slash_command(clean_private_text(self.text))
        if not viewer.seated or word not in WHISPER_COMMANDS or not rest:
            return WhisperChoices([])
        start, *said = rest.split(maxsplit=1)
        typed = name_words(start)[0].rstrip(",")
        alike = [seat for seat in room.all(Seat) if name_words(seat.name)[0].startswith(typed)]
        guesses = [WhisperParse((seat,), "".join(said)) for seat in alike]
        return WhisperChoices([*map(_choice, NameLookup(room, viewer).parses(rest) or guesses)])


@offering(Seat)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if others := tuple(seat.id for seat in room.all(Seat) if seat.id != actor.seat):
        yield WhisperTo.offer("Whisper", {"seat": OneField(others), "text": TextField(PROSE_LENGTH, required=True)})


WHISPERS = Part(Whisper, WhisperTo, WhoIsMeant, _offers, FieldWords({"chat.whisper text": "A whisper"}))
