"""Voiding a roll, open or committed. Both sides of an opposed action are voided together."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from roundtale_rules.core import (
    Command,
    Documents,
    EntryField,
    Offer,
    OneField,
    Part,
    Step,
    Undoing,
    Viewer,
    nobody,
    offering,
    only,
)
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import EntryId, Id
from roundtale_rules.table.people.seats import actor_name

from ..momentum.pool import refund, take_back_award
from ..momentum.requests import MomentumRequest
from ..sheets.uses import return_uses
from .action import Action, visible_action
from .outcome import MOST_OPPOSED, ActionOutcome, OpposedOutcomes, unstruck_outcome
from .twist import Twist


def void(step: Step, action: Action) -> None:
    """Drops an action and refunds its Momentum. An opposing side that is still in play is voided too."""
    step.drop(action)
    return_uses(step, action.character, action.id)
    if action.throw and action.throw.roll:
        step.strike([action.throw.roll], f"Voided by {actor_name(step)}")
        refund(step, action.spending.cost, action.name, "refund for a void roll", holder=action.id)
    else:
        action.say_notice(step, f"{actor_name(step)} withdrew the call for {action.subject}.")
    if partner := step.find(Action, action.partner):
        void(step, partner)


def void_both_sides(step: Step, action: Action) -> None:
    """As `void`, and also voids a resisting roll that is already committed."""
    void(step, action)
    _void_outcomes(step, filter(None, [action.resistance]))


def _void_outcomes(step: Step, ids: Iterable[int]) -> None:
    standing = [
        entry for entry in step.load_entries(sorted(ids)) if isinstance(entry, ActionOutcome) and not entry.struck
    ]
    for outcome in standing:
        step.strike(outcome.entries, f"Voided by {actor_name(step)}")
        outcome.reverse_effects(step, f"Voided by {actor_name(step)}")
        return_uses(step, outcome.character, outcome.action)
        if twist := step.find(Twist, outcome.action):
            step.drop(twist)
    paid = [outcome for outcome in standing if outcome.audience == "public" and outcome.of_this_session(step)]
    # Refund first, so that the pool holds as much as possible when the awards are taken back.
    for outcome in paid:
        refund(step, outcome.spent, outcome.name, "refund for a void roll", holder=outcome.action, outcome=outcome.id)
    for outcome in paid:
        if outcome.gain:
            take_back_award(step, outcome.gain, outcome.name, _holders(step))


def _holders(room: Documents) -> tuple[str, ...]:
    requests = (request.id for request in room.all(MomentumRequest) if request.held)
    return (*requests, *(action.id for action in room.all(Action) if action.spending.cost))


class VoidAction(Command, frozen=True, kw_only=True, tag="action.void"):
    """The Storyguide withdraws a call, or voids an open roll, which stays in the feed. Its opposing roll goes too."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    action: Id

    def apply(self, step: Step) -> None:
        step.must_be_gm("void a roll")
        void_both_sides(step, visible_action(step, self.action))


class VoidOutcome(Command, frozen=True, kw_only=True, tag="outcome.void"):
    """The Storyguide voids a committed roll, and any that it opposed. Its spends come back, and its award goes."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    entry: EntryId

    def apply(self, step: Step) -> None:
        step.must_be_gm("void a roll")
        id = unstruck_outcome(step, self.entry).id
        for action in [action for action in step.all(Action) if action.resistance == id]:
            void(step, action)
        _void_outcomes(step, next((pair.entries for pair in step.all(OpposedOutcomes) if id in pair.entries), [id]))


_VOID_OUTCOME = VoidOutcome.offer("Void", {"entry": EntryField(("outcome",), {"struck": (False,)})})


@offering()
def _outcome_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        yield _VOID_OUTCOME


@offering(only(Action), players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm and (actions := tuple(action.id for action in room.all(Action))):
        yield VoidAction.offer("Void", {"action": OneField(actions)})


_SPEC = DocumentSpec(OpposedOutcomes, backed_up=True, most=MOST_OPPOSED)
VOIDING = Part(OpposedOutcomes, VoidAction, VoidOutcome, _outcome_offers, _offers, _SPEC)
