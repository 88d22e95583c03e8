"""A card in play, and its kinds."""

from typing import ClassVar, Literal, Self, get_args

from roundtale_rules.core import Item, Viewer

StoryCardKind = Literal["plot_point", "extra", "conflict"]
CardKind = Literal[StoryCardKind, "fact", "evidence"]

CARD_NAMES: dict[CardKind, str] = {
    "plot_point": "Plot Point",
    "extra": "Extra",
    "conflict": "Conflict",
    "fact": "Fact",
    "evidence": "Evidence",
}
STORY_KINDS = get_args(StoryCardKind)


class Card(Item, frozen=True, kw_only=True, tag="card"):
    """A card in play."""

    noun: ClassVar[str] = "card"

    kind: CardKind
    title: str
    text: str = ""
    scene: str = ""
    """For an Extra, the scene that the table was in when it came into play."""

    def seen_by(self, viewer: Viewer) -> Self:
        return self

    def editable_by(self, actor: Viewer) -> bool:
        """What was bought with Momentum had the GM's approval, so only the GM rewords it."""
        return actor.gm or self.kind in STORY_KINDS
