"""Removing a message. The entry keeps its place in the feed, and its words are deleted."""

import re
from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Entry,
    EntryField,
    Offer,
    Part,
    Refused,
    Revision,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.entry import Spoken
from roundtale_rules.core.redaction import redact
from roundtale_rules.core.search import search
from roundtale_rules.core.text import EntryId
from roundtale_rules.dice import Roll

from ..people.seats import actor_name
from .message import Message

_DICE_LABEL = re.compile(r"\[[^\[\]]*\]")
_REVISION_TEXTS = {
    "struck": "A line was struck, and later removed.",
    "restored": "A line stood again, and was later removed.",
}


def _inline_rolls(step: Step, line: Spoken) -> list[Roll]:
    following = step.load_entries(line.roll_ids) if isinstance(line, Message) else []
    return [roll for roll in following if isinstance(roll, Roll) and roll.mode == "inline"]


def _unlabelled(roll: Roll) -> Roll:
    """The dice stay, so that removing a line is never a free reroll."""
    notation = _DICE_LABEL.sub("", roll.notation).strip()
    text = f"{roll.name} rolls {notation}: {roll.result}"
    return replace(roll, text=text, notation=notation, label="", reading=notation)


def _quotations(step: Step, line: Spoken, rolls: list[Roll]) -> list[Entry]:
    """The lines that announced a veto, void or undo, without the words that they quoted."""
    # A message is never struck, so most removals need no search.
    if isinstance(line, Message) and not any(roll.struck for roll in rolls):
        return []
    ids = {line.id, *(roll.id for roll in rolls)}
    found = search(step, line.id, lambda entry: entry.revises in ids)
    return [
        replace(each, text=_REVISION_TEXTS.get(each.change, "A line was removed."))
        for each in found
        if isinstance(each, Revision)
    ]


class RemoveLine(Command, frozen=True, kw_only=True, tag="chat.remove"):
    """Its author or the GM deletes the words of a chat line, `/me`, whisper or narration for good. Dice stay."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    entry: EntryId

    def apply(self, step: Step) -> None:
        line = step.cited_entry(self.entry)
        if not isinstance(line, Spoken):
            raise Refused("not_found", "Only what someone wrote can be removed: chat, /me, a whisper or narration.")
        if not step.actor.acts_for(line.by):
            raise Refused("forbidden", f"Only whoever wrote that line, or the {step.game.gm_title}, can remove it.")
        if line.removed:
            raise Refused("already_done", "That line is removed already.")
        rolls = _inline_rolls(step, line)
        others = [*map(_unlabelled, rolls), *_quotations(step, line, rolls)]
        blanked = [line.without_words(), *others]
        redact(step, (replace(each, removed=True, starred=False, caption="") for each in blanked))
        step.say(
            Revision(
                text=f"{actor_name(step)} removed a line.",
                change="removed",
                revises=line.id,
                also=tuple(each.id for each in others),
                audience=line.audience,
                seats=line.seats,
            )
        )


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    kinds = tuple(str(kind.__struct_config__.tag) for kind in room.game.entries.types if issubclass(kind, Spoken))
    removable = EntryField(kinds, {"removed": (False,)} if actor.gm else {"removed": (False,), "by": (actor.seat,)})
    yield RemoveLine.offer("Remove", {"entry": removable})


REMOVAL = Part(RemoveLine, _offers)
