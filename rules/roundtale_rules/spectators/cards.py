"""The cards that come from a poll or a suggestion."""

from roundtale_rules.core import (
    Documents,
    Step,
)
from roundtale_rules.table.stage.card import Card, StoryCardKind
from roundtale_rules.table.stage.cards import MOST_CARDS, play_card


def has_space_for_card(room: Documents) -> bool:
    return len(room.all(Card)) < MOST_CARDS


def play_spectators_card(step: Step, kind: StoryCardKind, title: str, text: str, note: str) -> None:
    if not has_space_for_card(step):
        raise step.game.specs[Card].full(MOST_CARDS)
    step.answer["card"] = play_card(step, kind, title, text, name="The spectators", note=note).id
