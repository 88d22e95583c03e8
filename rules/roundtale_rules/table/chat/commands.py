"""Chat, and its slash commands."""

import re
from collections.abc import Iterator
from typing import Annotated, ClassVar

from msgspec import Meta

from roundtale_rules.core import (
    Audience,
    Command,
    Documents,
    Offer,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.text import PROSE_LENGTH, Prose, clean_private_text, clean_text, required
from roundtale_rules.core.text.spelling import spellings_for_line, to_halfwidth
from roundtale_rules.dice.notation.tray import MOST_DICE

from ..settings import Settings
from .message import SLASHES, Message, MessageDraft, slash_command
from .rolls import CHAT_ROLLS, ROLL_COMMANDS, faces_without_roll, roll_in_chat
from .saved_rolls import SAVED_ROLLS
from .speech import SPEECH, SPEECH_COMMANDS
from .whispers import WHISPER_COMMANDS, WHISPERS, reply, whisper_by_name

_COMMANDS = "|".join([*ROLL_COMMANDS, *WHISPER_COMMANDS, *SPEECH_COMMANDS, "ooc", "reply"])
_LATER_COMMAND = re.compile(rf"\n[^\S\n]*([{SLASHES}](?:{_COMMANDS}))(?![a-z/])", re.IGNORECASE)
_UNKNOWN = "There is no chat command {command:.40}. Try /r, /gmr, /br, /sr, /w, /reply, /me, /ic, /as, /desc or /ooc."


def later_command(text: str) -> str | None:
    """A slash command that starts any line but the first."""
    found = "\n" in text and _LATER_COMMAND.search(to_halfwidth(text))
    return found[1] if found else None


class Chat(Message, frozen=True, kw_only=True, tag="chat"):
    """Someone spoke to the table."""

    ooc: bool = False
    """Out of character."""


class Say(Command, frozen=True, kw_only=True, tag="chat.say"):
    """Says something, or runs a slash command: `/r`, `/gmr`, `/br`, `/sr`, `/pr`, `/w`, `/reply`, `/me` or `/ooc`.

    `/ic`, `/as`, `/emas` and `/desc` speak in the story.
    With a roll, `faces` are those of physical dice, each followed by its rerolls and explosions.
    """

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    text: Prose
    faces: Annotated[tuple[int, ...], Meta(max_length=MOST_DICE)] | None = None

    def apply(self, step: Step) -> None:
        text = required(clean_text(self.text), "Something to say")
        if later := later_command(text):
            # Otherwise a whisper pasted under other words would go to everyone.
            raise Refused("malformed", f"{later} works only at the start of a message. Send it on its own.")
        word, rest = slash_command(text)
        if word in WHISPER_COMMANDS or word == "reply":
            with spellings_for_line(private := clean_private_text(self.text)):
                (reply if word == "reply" else whisper_by_name)(step, slash_command(private)[1], self.faces)
        else:
            with spellings_for_line(text):
                self._run(step, text, word, rest)

    def _run(self, step: Step, text: str, word: str | None, rest: str) -> None:
        if word in ROLL_COMMANDS:
            roll_in_chat(step, rest, ROLL_COMMANDS[word], self.faces)
        elif self.faces is not None:
            raise faces_without_roll()
        elif word in SPEECH_COMMANDS:
            SPEECH_COMMANDS[word](step, rest)
        elif word in (None, "ooc"):
            _chat(step, required(rest, "Something to say"), ooc=word == "ooc")
        else:
            raise Refused("unknown_chat_command", _UNKNOWN.format(command=text.split()[0]))


def _chat(step: Step, text: str, *, ooc: bool) -> None:
    draft = MessageDraft(step, text)
    audience: Audience = "public" if step.one(Settings).chat_on_show else "table"
    line = f"{draft.name} (out of character): {draft.said}" if ooc else f"{draft.name}: {draft.said}"
    draft.say(Chat(text=line, name=draft.name, said=draft.said, audience=audience, ooc=ooc))


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    yield Say.offer("Say", {"text": TextField(PROSE_LENGTH, required=True)})


CHAT = Part(Chat, Say, _offers, CHAT_ROLLS, SAVED_ROLLS, SPEECH, WHISPERS, FieldWords({"chat.say text": "A message"}))
