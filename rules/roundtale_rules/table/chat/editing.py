"""Editing one's own message. The old words are deleted, as if the line had been removed."""

from collections.abc import Iterator
from typing import ClassVar

from roundtale_rules.core import (
    Command,
    Documents,
    EntryField,
    Offer,
    Part,
    Refused,
    Revision,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Was, rebased
from roundtale_rules.core.redaction import redact
from roundtale_rules.core.text import PROSE_LENGTH, EntryId, Prose, clean_private_text, clean_text, required

from ..people.seats import actor_name
from .commands import later_command
from .message import Message
from .whispers import Whisper

_NO_COMMANDS = "{command} does not work in an edit, which changes only the words. Send it as a new line."


class EditLine(Command, frozen=True, kw_only=True, tag="chat.edit"):
    """Its author rewords a chat line, `/me`, speech or whisper. Who sees it and who speaks stay as they were.

    `text` has no slash command. It names each inline roll as `[[notation]]`; any that it leaves out go to its end.
    """

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    entry: EntryId
    text: Prose
    was: Was = None

    def apply(self, step: Step) -> None:
        line = step.cited_entry(self.entry)
        if not isinstance(line, Message):
            raise Refused("not_found", "Only chat, /me, speech and whispers can be edited.")
        if line.by != step.actor.seat:
            raise Refused("forbidden", "Only whoever wrote that line can edit it.")
        if line.removed:
            raise Refused("too_late", "That line was removed.")
        clean = clean_private_text if isinstance(line, Whisper) else clean_text
        text = required(clean(rebased(self, line, text=line.typed).text), "Something to say")
        if text == line.typed:
            return
        if command := later_command(f"\n{text}"):
            # Otherwise "/w Ben …" would stay in front of everyone who saw the line.
            raise Refused("malformed", _NO_COMMANDS.format(command=command))
        redact(step, [line.reworded(text)])
        text = f"{actor_name(step)} edited a line."
        step.say(Revision(text=text, change="edited", revises=line.id, audience=line.audience, seats=line.seats))


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    kinds = tuple(str(kind.__struct_config__.tag) for kind in room.game.entries.types if issubclass(kind, Message))
    own = EntryField(kinds, {"removed": (False,), "by": (actor.seat,)})
    yield EditLine.offer("Edit", {"entry": own, "text": TextField(PROSE_LENGTH, required=True)})


EDITING = Part(EditLine, _offers, FieldWords({"chat.edit text": "A message"}))
