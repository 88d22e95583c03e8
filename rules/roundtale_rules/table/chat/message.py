"""The text of a chat message, with its inline `[[rolls]]`."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Self

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core import Refused, Step
from roundtale_rules.core.entry import Spoken
from roundtale_rules.core.text.spelling import RefusedWithRewrites, to_halfwidth
from roundtale_rules.dice import Roll
from roundtale_rules.dice.notation import RollingTray, read_without_spellings

from ..people.seats import actor_name
from .rolls import free_roll

if TYPE_CHECKING:
    from roundtale_rules.dice.notation.formula import Formula

MOST_INLINE_ROLLS = 20

# The wide slash is what an East Asian keyboard types.
SLASHES = "/／"
# Digits end the word, for "/r1d20".
_SLASH = re.compile(rf"[{SLASHES}]([^\W\d]*)\s*")
_CODE_OR_ROLL = re.compile(r"`[^`\n]+`|\[\[")
_BRACKET = re.compile(r"[\[\]]")


def slash_command(text: str) -> tuple[str | None, str]:
    """The command's word in lower case, if there is one, and what follows it."""
    match = _SLASH.match(text)
    return (to_halfwidth(match[1]).lower(), text[match.end() :]) if match else (None, text)


class InlineRoll(Struct, frozen=True):
    """Where a roll stands in a message. Its dice are in a `roll` entry that follows the message."""

    notation: str
    result: str


class Message(Spoken, frozen=True, kw_only=True):
    """A base for chat, emotes and whispers."""

    said: str
    """The words, with each inline roll's result in its place."""
    parts: tuple[str | InlineRoll, ...] = ()
    """`said` in pieces, if it has inline rolls."""
    edited: bool = False

    @property
    def typed(self) -> str:
        """`said` as it is edited, with `[[notation]]` for each inline roll."""
        return "".join(part if isinstance(part, str) else f"[[{part.notation}]]" for part in self.parts) or self.said

    def reworded(self, typed: str) -> Self:
        parts = _around_rolls(typed, [part for part in self.parts if isinstance(part, InlineRoll)])
        said = "".join(part if isinstance(part, str) else part.result for part in parts)
        return replace(self, text=self.line_with(said), said=said, parts=parts if self.parts else (), edited=True)

    def line_with(self, said: str) -> str:
        """Its `text`, with other words."""
        return self.text.removesuffix(self.said) + said

    @property
    def roll_ids(self) -> range:
        """Its inline rolls take the ids that directly follow its own."""
        return range(self.id + 1, self.id + 1 + sum(isinstance(part, InlineRoll) for part in self.parts))

    def without_words(self) -> Self:
        return replace(super().without_words(), parts=())


def _roll_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each `[[roll]]` starts and ends. It may hold tags and inner rolls."""
    plain, end = to_halfwidth(text), 0
    while found := _CODE_OR_ROLL.search(plain, end):
        end, depth = found.end(), 2 * (found[0] == "[[")
        while depth and (bracket := _BRACKET.search(plain, end)):
            end, depth = bracket.end(), depth + (1 if bracket[0] == "[" else -1)
        if found[0] == "[[":
            if depth or not plain.endswith("]]", 0, end):
                raise Refused("bad_notation", f"The roll at “{text[found.start() :]:.30}” needs ]] to close it.")
            yield found.start(), end


def _around_rolls(text: str, rolls: list[InlineRoll]) -> tuple[str | InlineRoll, ...]:
    """An edited text in pieces. Every roll stays, in its order, so that an edit is never a reroll."""
    parts: list[str | InlineRoll] = []
    done = 0
    for start, end in _roll_spans(text):
        if not rolls or text[start + 2 : end - 2].strip() != rolls[0].notation:
            raise Refused("forbidden", f"An edit cannot add, change or reorder rolls, as at {text[start:end]:.40}.")
        parts += [text[done:start], rolls.pop(0)]
        done = end
    parts += [text[done:], *(part for roll in rolls for part in (" ", roll))]
    return tuple(filter(None, parts))


def _inline_error(notation: str, refusal: Refused) -> str:
    return f"In [[{notation:.30}]]: {refusal.message}"


def _read_rolls(text: str) -> list[tuple[int, int, "Formula"]]:
    rolls: list[tuple[int, int, Formula]] = []
    for start, end in _roll_spans(text):
        if len(rolls) >= MOST_INLINE_ROLLS:
            raise Refused("too_long", f"A message can hold {MOST_INLINE_ROLLS} rolls at most.")
        word, rest = slash_command(inner := text[start + 2 : end - 2].strip())
        try:
            rolls.append((start, end, read_without_spellings(rest if word in ("r", "roll") else inner)))
        except Refused as refusal:
            others = refusal.rewritten if isinstance(refusal, RefusedWithRewrites) else []
            rewritten = (f"{text[:start]}[[{other}]]{text[end:]}" for other in others)
            raise RefusedWithRewrites(refusal.code, _inline_error(inner, refusal), rewritten) from None
    return rolls


def _meaning(text: str) -> str:
    return "; ".join(formula.meaning for *_, formula in _read_rolls(text))


class MessageDraft:
    """A message's text once its `[[rolls]]` are thrown. Text in backticks is left alone."""

    def __init__(self, step: Step, text: str) -> None:
        self.name = actor_name(step)
        self._step = step
        self._rolls: list[Roll] = []
        self._parts: list[str | InlineRoll] = []
        try:
            written = _read_rolls(text)
        except RefusedWithRewrites as refusal:
            raise refusal.checked(text, _meaning) from None
        tray, done = RollingTray(step.roll), 0
        for start, end, formula in written:
            try:
                roll = free_roll(step, formula, tray, "inline")
            except Refused as refusal:
                raise Refused(refusal.code, _inline_error(formula.notation, refusal)) from None
            self._rolls.append(roll)
            self._parts += [text[done:start], InlineRoll(roll.notation, roll.result)]
            done = end
        self._parts.append(text[done:])
        self.said = "".join(part if isinstance(part, str) else part.result for part in self._parts)

    def say(self, message: Message) -> None:
        """Appends `message`, then its rolls for the same audience."""
        self._step.say(replace(message, parts=tuple(filter(None, self._parts))) if self._rolls else message)
        for roll in self._rolls:
            self._step.say(replace(roll, audience=message.audience, seats=message.seats))
