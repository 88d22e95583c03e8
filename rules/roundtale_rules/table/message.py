"""What chat, emotes and whispers share: words, with rolls inside them."""

import re
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from ..core import Refused, Step
from ..core.entry import Spoken
from ..dice import Roll
from ..dice.notation import RollingTray, Tray, read_formula
from .chat_rolls import throw
from .seats import actor_name

MOST_INLINE_ROLLS = 20

# The wide slash is what an East Asian keyboard types.
SLASHES = "/／"
# Digits end the word, for "/r1d20".
_SLASH = re.compile(rf"[{SLASHES}]([^\W\d]*)\s*")
_INLINE = re.compile(r"`[^`\n]+`|\[\[(?:(?P<formula>(?:[^\[\]]|\[[^\[\]]*\])*+)\]\])?")


def slash_command(text: str) -> tuple[str | None, str]:
    """The command's word in lower case, if there is one, and what follows it."""
    match = _SLASH.match(text)
    return (match[1].lower(), text[match.end() :]) if match else (None, text)


class InlineRoll(Struct, frozen=True):
    """Where a roll stands in a message. Its dice are in a `roll` entry that follows the message."""

    notation: str
    result: str


class Message(Spoken, frozen=True, kw_only=True):
    said: str
    """The words, with each inline roll's result in its place."""
    parts: tuple[str | InlineRoll, ...] = ()
    """`said` in pieces, if it has inline rolls."""

    @property
    def roll_ids(self) -> range:
        """Its inline rolls take the ids that directly follow its own."""
        return range(self.id + 1, self.id + 1 + sum(isinstance(part, InlineRoll) for part in self.parts))

    def without_words(self) -> Self:
        return replace(super().without_words(), parts=())


class Wording:
    """A message's text once its `[[rolls]]` are thrown. Text in backticks is left alone."""

    def __init__(self, step: Step, text: str) -> None:
        self.name = actor_name(step)
        self._step = step
        self._rolls: list[Roll] = []
        self._parts: list[str | InlineRoll] = []
        tray, done = RollingTray(step.roll), 0
        for match in _INLINE.finditer(text):
            if match[0].startswith("[["):
                roll = self._throw(match, tray)
                self._rolls.append(roll)
                self._parts += [text[done : match.start()], InlineRoll(roll.notation, roll.result)]
                done = match.end()
        self._parts.append(text[done:])
        self.said = "".join(part if isinstance(part, str) else part.result for part in self._parts)

    def say(self, message: Message) -> None:
        """Appends `message`, then its rolls for the same audience."""
        self._step.say(replace(message, parts=tuple(filter(None, self._parts))) if self._rolls else message)
        for roll in self._rolls:
            self._step.say(replace(roll, audience=message.audience, seats=message.seats))

    def _throw(self, match: re.Match[str], tray: Tray) -> Roll:
        if match["formula"] is None:
            place = match.string[match.start() :]
            raise Refused("bad_notation", f"The roll at “{place:.30}” needs ]] to close it.")
        if len(self._rolls) >= MOST_INLINE_ROLLS:
            raise Refused("too_long", f"A message can hold {MOST_INLINE_ROLLS} rolls at most.")
        word, rest = slash_command(text := match["formula"].strip())
        try:
            return throw(self._step, read_formula(rest if word in ("r", "roll") else text), tray, "inline")
        except Refused as refusal:
            raise Refused(refusal.code, f"In [[{text:.30}]]: {refusal.message}") from None
