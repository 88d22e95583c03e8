"""What a table awards in experience, and what it charges for advances."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from msgspec import Meta

from roundtale_rules.core import Command, Document, Documents, Notice, Offer, Part, Step, Undoing, Viewer, offering
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Was, rebased, with_given
from roundtale_rules.core.specs import DocumentSpec

MOST_PRICE = 99
Price = Annotated[int, Meta(ge=0, le=MOST_PRICE)]
_NUMBERS = {
    "session_award": ("The experience for a game session", "a game session earns {number}"),
    "short_term_award": ("The experience for a short Aspiration", "a short-term Aspiration earns {number}"),
    "long_term_award": ("The experience for a long Aspiration", "a long-term Aspiration earns {number}"),
    "attribute_price": ("The price of an Attribute dot", "an Attribute dot costs {number}"),
    "skill_price": ("The price of a Skill dot", "a Skill dot costs {number}"),
    "edge_price": ("The price of an Edge dot", "an Edge dot costs {number}"),
}
"""By field: what a refusal calls it, and how a change is announced."""


class AdvancementRules(Document, frozen=True, kw_only=True, tag="advancement_rules"):
    """What earns experience at this table, and what a dot costs."""

    experience: bool = True
    """Ending a game session awards experience."""
    approval: bool = False
    """A player's advance waits for the Storyguide, who alone changes a sheet's experience."""
    session_award: int = 1
    short_term_award: int = 1
    long_term_award: int = 2
    attribute_price: int = 10
    skill_price: int = 5
    edge_price: int = 3

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.seated else None


def _changes(old: AdvancementRules, new: AdvancementRules) -> list[str]:
    texts = {
        "experience": "experience is awarded" if new.experience else "no experience is awarded",
        "approval": "the Storyguide approves each advance" if new.approval else "players buy advances freely",
        **{field: words.format(number=getattr(new, field)) for field, (_, words) in _NUMBERS.items()},
    }
    return [text for field, text in texts.items() if getattr(new, field) != getattr(old, field)]


class ChangeAdvancementRules(Command, frozen=True, kw_only=True, tag="advancement.configure"):
    """The Storyguide changes any of the awards and prices. A request that is waiting keeps its price."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    experience: bool | None = None
    approval: bool | None = None
    session_award: Price | None = None
    short_term_award: Price | None = None
    long_term_award: Price | None = None
    attribute_price: Price | None = None
    skill_price: Price | None = None
    edge_price: Price | None = None
    was: Was = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("change the awards and prices")
        old = step.one(AdvancementRules)
        if changes := _changes(old, step.put(with_given(old, rebased(self, old)))):
            step.say(Notice(text=f"House rules: {'; '.join(changes)}."))


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        yield ChangeAdvancementRules.offer("Experience and prices")


_SPEC = DocumentSpec(
    AdvancementRules,
    backed_up=True,
    session_award=Price,
    short_term_award=Price,
    long_term_award=Price,
    attribute_price=Price,
    skill_price=Price,
    edge_price=Price,
)
_WORDS = FieldWords({field: words for field, (words, _) in _NUMBERS.items()})
PRICES = Part(AdvancementRules(), ChangeAdvancementRules, _offers, _SPEC, _WORDS)
