"""Removing a message. The entry keeps its place in the feed, and its words are deleted."""

import re
from collections.abc import Iterable, Iterator, Set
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
from ..stage.card import STORY_KINDS
from ..stage.card_removal import mentions_card, remove_card
from ..stage.cards import CardPlayed
from .message import Message

_DICE_LABEL = re.compile(r"\[[^\[\]]*\]")
_OWN_LINE_MODES = ("open", "secret", "blind", "self", "whisper")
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


def _unquoted(entries: Iterable[Entry], ids: Set[int]) -> list[Entry]:
    """The lines that announced a veto, void, undo or return of those entries, without the words that they quoted."""
    return [
        replace(
            each, text=_REVISION_TEXTS.get(each.change if isinstance(each, Revision) else "", "A line was removed.")
        )
        for each in entries
        if each.revises in ids
    ]


def _blank_message(step: Step, line: Spoken) -> list[Entry]:
    rolls = _inline_rolls(step, line)
    blanked = [line.without_words(), *map(_unlabelled, rolls)]
    # A message is never struck, so most removals need no search.
    if isinstance(line, Message) and not any(roll.struck for roll in rolls):
        return blanked
    return _with_quotations(step, blanked)


def _with_quotations(step: Step, blanked: list[Entry]) -> list[Entry]:
    ids = {each.id for each in blanked}
    return [*blanked, *_unquoted(search(step, min(ids), lambda entry: entry.revises in ids), ids)]


def _blank_card(step: Step, line: CardPlayed) -> list[Entry]:
    # A command searches only once, before it knows the ids of the mentions.
    found = search(step, line.id, lambda entry: entry.revises is not None or mentions_card(line, entry))
    blanked = remove_card(step, line, [entry for entry in found if mentions_card(line, entry)])
    return [*blanked, *_unquoted(found, {each.id for each in blanked})]


def _blank(step: Step, line: Entry) -> list[Entry]:
    """`line` first, then every other entry that held its words."""
    if isinstance(line, Spoken):
        return _blank_message(step, line)
    if isinstance(line, Roll) and line.mode in _OWN_LINE_MODES:
        return _with_quotations(step, [_unlabelled(line)])
    if isinstance(line, CardPlayed) and (step.actor.gm or line.card_kind in STORY_KINDS):
        return _blank_card(step, line)
    raise Refused("not_found", "Only chat, /me, a whisper, narration, a card or a /r roll's label can be removed.")


class RemoveLine(Command, frozen=True, kw_only=True, tag="chat.remove"):
    """Its author or the GM deletes for good the words of a chat line, `/me`, whisper, narration or card.

    On a roll made in chat, it deletes the label. Dice stay.
    """

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    entry: EntryId

    def apply(self, step: Step) -> None:
        line = step.cited_entry(self.entry)
        if not step.actor.acts_for(line.by):
            raise Refused("forbidden", f"Only whoever wrote that line, or the {step.game.gm_title}, can remove it.")
        if line.removed:
            raise Refused("already_done", "That line is removed already.")
        blanked = _blank(step, line)
        redact(step, (replace(each, removed=True, starred=False, caption="") for each in blanked))
        step.say(
            Revision(
                text=f"{actor_name(step)} removed a line.",
                change="removed",
                revises=line.id,
                also=tuple(each.id for each in blanked[1:]),
                audience=line.audience,
                seats=line.seats,
            )
        )


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    kinds = tuple(str(kind.__struct_config__.tag) for kind in room.game.entries.types if issubclass(kind, Spoken))
    own: dict[str, tuple[str | bool, ...]] = {"removed": (False,)} | ({} if actor.gm else {"by": (actor.seat,)})
    cards = own if actor.gm else own | {"card_kind": STORY_KINDS}
    yield RemoveLine.offer("Remove", {"entry": EntryField(kinds, own)})
    yield RemoveLine.offer("Remove card", {"entry": EntryField(("card",), cards)})
    yield RemoveLine.offer("Remove label", {"entry": EntryField(("roll",), own | {"mode": _OWN_LINE_MODES})})


REMOVAL = Part(RemoveLine, _offers)
