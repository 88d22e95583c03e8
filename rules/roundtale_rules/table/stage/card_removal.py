"""Deletes a card's words from the table, the archive and the undo history, when its line is removed."""

from collections.abc import Sequence

from msgspec import Raw, json
from msgspec.structs import replace

from roundtale_rules.core import Entry, Notice, Step
from roundtale_rules.core.undo.past_steps import forget_document

from ..story.archive import Archived
from .card import Card
from .cards import CardPlayed

_NAME = "a removed card"


def _blank(line: CardPlayed) -> Card:
    return Card(id=line.card, kind=line.card_kind, title=_NAME)


def mentions_card(line: CardPlayed, entry: Entry) -> bool:
    """Whether `entry` tells of that card being reworded or put away."""
    if isinstance(entry, Archived):
        return f'"id":"{line.card}"'.encode() in bytes(entry.document)
    return isinstance(entry, Notice) and entry.about == _blank(line).key


def remove_card(step: Step, line: CardPlayed, mentions: Sequence[Entry]) -> list[Entry]:
    """Takes the card out of play for good. Returns `line` and `mentions` without its words."""
    if card := step.find(Card, line.card):
        step.drop(card)
    forget_document(step, _blank(line).key, f"A change to {_NAME}")
    blanked: list[Entry] = [
        replace(line, text=f"A card by {line.name} was removed.", title="", description="", story=False)
    ]
    for entry in mentions:
        if isinstance(entry, Archived):
            # A struck entry cannot be brought back.
            entry = replace(entry, name=_NAME, document=Raw(json.encode(_blank(line))), struck=True)
        blanked.append(replace(entry, text=f"A line about {_NAME}."))
    return blanked
