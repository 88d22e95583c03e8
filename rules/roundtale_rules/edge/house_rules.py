"""Edge's house rules: switches that are all off at first."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Document,
    Documents,
    FlagField,
    Notice,
    Offer,
    Part,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.specs import DocumentSpec

from .characters.attributes import CAPPED, UNCAPPED, SpreadLimits


class HouseRuleWording(Struct, frozen=True):
    """A switch's name for people, and how the table plays with it `off` and `on`."""

    label: str
    off: str
    on: str


HOUSE_RULE_WORDING = {
    "cap_attributes": HouseRuleWording(
        "Cap attributes", "An attribute may take any number of dice.", f"An attribute takes {CAPPED.max} dice at most."
    ),
    "approve_tags": HouseRuleWording(
        "GM approves Tag dice", "Players claim their own Tag dice.", "The GM approves each Tag die."
    ),
    "gm_breaks_ties": HouseRuleWording(
        "GM breaks ties", "Ties go to more 6s, then fewer 1s, then a draw.", "The GM ranks those who tie."
    ),
    "dictate_for_characters": HouseRuleWording(
        "Players dictate for characters",
        "Players dictate failures for Extras only.",
        "Players may dictate a character's failure, subject to veto.",
    ),
}


class EdgeRules(Document, frozen=True, kw_only=True, tag="edge_rules"):
    """The house rules of an Edge of the Story room."""

    cap_attributes: bool = False
    approve_tags: bool = False
    gm_breaks_ties: bool = False
    dictate_for_characters: bool = False

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.seated else None

    @property
    def character_spread(self) -> SpreadLimits:
        return CAPPED if self.cap_attributes else UNCAPPED


class SetEdgeRules(Command, frozen=True, kw_only=True, tag="rules.configure"):
    """The GM changes any of the house rules. An open challenge keeps the ones that it began under."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    cap_attributes: bool | None = None
    approve_tags: bool | None = None
    gm_breaks_ties: bool | None = None
    dictate_for_characters: bool | None = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("change the house rules")
        rules = step.one(EdgeRules)
        given = {name: getattr(self, name) for name in HOUSE_RULE_WORDING}
        changed = {name: on for name, on in given.items() if on not in (None, getattr(rules, name))}
        if changed:
            step.put(replace(rules, **changed))
            told = (HOUSE_RULE_WORDING[name].on if on else HOUSE_RULE_WORDING[name].off for name, on in changed.items())
            step.say(Notice(text=f"House rule: {' '.join(told)}"))


_SET = SetEdgeRules.offer("House rules", dict.fromkeys(HOUSE_RULE_WORDING, FlagField()))


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        yield _SET


HOUSE_RULES = Part(EdgeRules(), SetEdgeRules, _offers, DocumentSpec(EdgeRules, backed_up=True))
