"""Changing a roll's terms, and revealing a secret one."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    EntryField,
    NumberField,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
    only,
)
from roundtale_rules.core.editing import Was, rebased
from roundtale_rules.core.text import EntryId, Id
from roundtale_rules.table.people.seats import actor_name

from ..momentum.pool import refund
from ..sheets.sheet import Sheet, set_hidden
from ..sheets.traits import clean_traits
from .action import (
    MOST_DIFFICULTY,
    Action,
    Bonuses,
    Complications,
    Difficulty,
    own_action,
    rolling_seats,
    visible_action,
)
from .outcome import reveal, unstruck_outcome
from .plan import clean_complications
from .rolling import open_action
from .tally import skips_dice


def _amendable(action: Action) -> bool:
    return action.partner is None and not skips_dice(action)


class AmendAction(Command, frozen=True, kw_only=True, tag="action.amend"):
    """The Storyguide changes the terms of a called or open roll. The dice stay; its spends are refunded."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    action: Id
    difficulty: Difficulty | None
    """With Advantage counted in."""
    complications: Complications | None = None
    bonuses: Bonuses | None = None
    no_momentum: bool | None = None
    was: Was = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("change the terms of a roll")
        old = visible_action(step, self.action)
        if not _amendable(old):
            raise Refused("wrong_phase", "The other side decides this roll’s difficulty.")
        edit = rebased(self, old, no_momentum=not old.earns)
        complications = old.complications if edit.complications is None else clean_complications(edit.complications)
        new = replace(
            old,
            difficulty=edit.difficulty,
            resistance=old.resistance if edit.difficulty == old.difficulty else None,
            difficulty_from=old.difficulty_from if edit.difficulty == old.difficulty else (),
            complications=() if edit.difficulty is None else complications,
            bonuses=old.bonuses if edit.bonuses is None else clean_traits(edit.bonuses, "Enhancement"),
            earns=old.earns if edit.no_momentum is None else old.spends and not edit.no_momentum,
        )
        notice = new.say_notice(step, f"{actor_name(step)} set {new.subject} to {new.terms}.")
        new = step.put(replace(new, version=notice.id))
        if new.throw:
            refund(step, old.spending.cost, old.name, "refund, as the terms changed", new.throw.roll, holder=old.id)
            open_action(step, new, new.throw)


class RevealAction(Command, frozen=True, kw_only=True, tag="action.reveal"):
    """Shows everyone a secret roll that is still open."""

    undoing: ClassVar[Undoing] = Undoing.STOPS

    action: Id

    def apply(self, step: Step) -> None:
        action = own_action(step, self.action, "open")
        if not action.secret:
            raise Refused("already_done", "Everyone can see that roll already.")
        set_hidden(step, reveal(step, action).character, False)


class RevealOutcome(Command, frozen=True, kw_only=True, tag="outcome.reveal"):
    """Shows everyone a committed secret roll, and pays the Momentum that waited for it."""

    undoing: ClassVar[Undoing] = Undoing.STOPS

    entry: EntryId

    def apply(self, step: Step) -> None:
        outcome = unstruck_outcome(step, self.entry)
        if outcome.audience == "public":
            raise Refused("already_done", "Everyone can see that roll already.")
        step.reveal(outcome.entries, f"Revealed by {actor_name(step)}")
        set_hidden(step, outcome.character, False)
        if outcome.of_this_session(step):
            outcome.take_effect(step)


_REVEAL_OUTCOME = RevealOutcome.offer(
    "Reveal", {"entry": EntryField(("outcome",), {"struck": (False,), "audience": ("gm",)})}
)


@offering()
def _outcome_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    yield _REVEAL_OUTCOME


@offering(Action, only(Sheet, "name", "hidden"), players=rolling_seats)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    actions = room.all(Action)
    secrets: dict[str, list[str]] = {}
    for each in actions:
        if each.secret and each.throw and actor.acts_for(each.seat):
            sheet = room.find(Sheet, each.character)
            warning = f"This also shows {sheet.name} to everyone." if sheet and sheet.hidden else ""
            secrets.setdefault(warning, []).append(each.id)
    for warning, alike in secrets.items():
        yield replace(RevealAction.offer("Reveal", {"action": OneField(tuple(alike))}), warning=warning)
    if actor.gm and (ids := tuple(action.id for action in actions if _amendable(action))):
        difficulty = NumberField(0, MOST_DIFFICULTY)
        yield AmendAction.offer("Change the terms", {"action": OneField(ids), "difficulty": difficulty})


CORRECTING = Part(AmendAction, RevealAction, RevealOutcome, _outcome_offers, _offers)
