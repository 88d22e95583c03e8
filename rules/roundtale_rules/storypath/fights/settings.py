"""A room's rules for fights: the turn order, the Tricks of an attack, and the list of statuses."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Document,
    Documents,
    Notice,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    nobody,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Was, rebased, with_given
from roundtale_rules.core.specs import DocumentSpec, up_to
from roundtale_rules.core.text import clean_text, comparable, one_line

from ..sheets.traits import MOST_TRAITS, TraitLimit, clean_traits
from .status_list import DEFAULT_STATUSES, MOST_STATUSES, Status, StatusList
from .terms import AttackTrick

TurnOrder = Literal["named", "score"]
_TRICKS = (
    AttackTrick(name="Critical", text="One more damage.", cost=3, damage=1),
    AttackTrick(name="Stun", text="The target is Stunned.", cost=2, status="Stunned"),
    AttackTrick(name="Draw blood", text="The target is Bleeding.", status="Bleeding"),
)
_ORDER_CHANGED: dict[TurnOrder, str] = {
    "named": "House rules: in a fight, whoever has acted names who is next.",
    "score": "House rules: in a fight, turns go by initiative.",
}


class FightRules(Document, frozen=True, kw_only=True, tag="fight_rules"):
    """How a Storypath room runs fights."""

    enabled: bool = True
    """If not, nobody is offered a fight, an adversary, harm or a status."""
    order: TurnOrder = "named"
    """Whoever has acted names who is next, or turns go by the initiative score."""
    tricks: tuple[AttackTrick, ...] = _TRICKS
    statuses: tuple[Status, ...] = DEFAULT_STATUSES

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.seated else None

    def status(self, name: str) -> Status | None:
        return next((each for each in self.statuses if comparable(each.name) == comparable(name)), None)


def fights_enabled(room: Documents) -> bool:
    return room.one(FightRules).enabled


def must_allow_fights(room: Documents) -> None:
    if not fights_enabled(room):
        raise Refused("house_rule", "This table has turned fights and statuses off in its house rules.")


class ChangeFightRules(Command, frozen=True, kw_only=True, tag="fight.configure"):
    """The Storyguide changes how fights run, or replaces a list. Statuses already given stay as they are."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    enabled: bool | None = None
    order: TurnOrder | None = None
    tricks: Annotated[tuple[AttackTrick, ...], TraitLimit] | None = None
    statuses: StatusList | None = None
    was: Was = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("change the house rules")
        old = step.one(FightRules)
        new = with_given(old, rebased(self, old))
        tricks = tuple(replace(each, status=one_line(each.status)) for each in clean_traits(new.tricks, "Trick"))
        statuses = tuple(replace(each, text=clean_text(each.text)) for each in clean_traits(new.statuses, "status"))
        new = step.put(replace(new, tricks=tricks, statuses=statuses))
        for trick in tricks:
            if trick.status and new.status(trick.status) is None:
                raise Refused("not_found", f"{trick.name} gives “{trick.status}”, which is not among the statuses.")
        if new.order != old.order:
            step.say(Notice(text=_ORDER_CHANGED[new.order]))
        elif new != old:
            step.say(Notice(text="House rules: the rules for fights have changed."))


@offering(players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        yield ChangeFightRules.offer("Rules for fights", {"order": OneField(("named", "score"))})


_SPEC = DocumentSpec(FightRules, backed_up=True, tricks=up_to(MOST_TRAITS), statuses=up_to(MOST_STATUSES))
_WORDS = {
    "statuses": "The list of statuses",
    "statuses.*.name": "A status's name",
    "statuses.*.complication": "The Complication of “{name}”",
    "statuses.*.grades.*": "A grade of “{name}”",
    "statuses.*.difficulty": "The difficulty that “{name}” adds",
    "statuses.*.enhancement": "The Enhancement of “{name}”",
    "statuses.*.length": "The length of “{name}”",
    "tricks.*.damage": "The damage that “{name}” adds",
}
FIGHT_RULES = Part(FightRules(), ChangeFightRules, _offers, _SPEC, FieldWords(_WORDS))
