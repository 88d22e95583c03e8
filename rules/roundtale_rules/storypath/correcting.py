"""After the fact: changing a roll's terms, voiding it, and revealing a secret one."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from ..core import (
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
)
from ..core.text import EntryId, Id
from ..table.seats import actor_name
from ..table.session import Session
from .action import HARDEST, Action, Bonuses, Complications, Difficulty, own_action, visible_action
from .momentum import Momentum, gain, set_pool
from .outcome import ActionOutcome, pair_up, reveal, standing_outcome, void
from .plan import tidied
from .rolling import reopen
from .sheet import Sheet, set_hidden
from .tally import unrolled
from .traits import checked
from .twist import Twist


def _of_this_session(room: Documents, outcome: ActionOutcome) -> bool:
    """Only such an outcome still moves the pool."""
    return outcome.id > room.one(Session).began


def _void_outcomes(step: Step, *outcomes: ActionOutcome | None) -> None:
    for outcome in filter(None, outcomes):
        step.strike(outcome.entries, f"Voided by {actor_name(step)}")
        if twist := step.find(Twist, outcome.action):
            step.drop(twist)
        if _of_this_session(step, outcome) and outcome.audience == "public":
            gain(step, outcome.spent, outcome.name, "refund for a void roll")
            if outcome.gain:
                left = step.one(Momentum).pool - outcome.gain
                short = f"; {-left} of it was spent already, so the pool stops at 0" * (left < 0)
                set_pool(step, max(0, left), f"took back the award for {outcome.name}’s void roll{short}")


def _amendable(action: Action) -> bool:
    return action.partner is None and not unrolled(action)


class AmendAction(Command, frozen=True, kw_only=True, tag="action.amend"):
    """The Storyguide changes the terms of a called or open roll. The dice stay; its spends are refunded."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    action: Id
    difficulty: Difficulty | None
    """With Advantage counted in."""
    complications: Complications | None = None
    bonuses: Bonuses | None = None
    no_momentum: bool | None = None

    def apply(self, step: Step) -> None:
        step.actor.must_be_gm("change the terms of a roll")
        old = visible_action(step, self.action)
        if not _amendable(old):
            raise Refused("wrong_phase", "The other side decides this roll’s difficulty.")
        complications = old.complications if self.complications is None else tidied(self.complications)
        new = replace(
            old,
            difficulty=self.difficulty,
            resistance=old.resistance if self.difficulty == old.difficulty else None,
            complications=() if self.difficulty is None else complications,
            bonuses=old.bonuses if self.bonuses is None else checked(self.bonuses, "Enhancement"),
            earns=old.earns if self.no_momentum is None else old.spends and not self.no_momentum,
        )
        notice = new.note(step, f"{actor_name(step)} set {new.subject} to {new.terms}.")
        new = step.put(replace(new, version=notice.id))
        if new.throw:
            gain(step, old.spending.cost, old.name, "refund, as the terms changed", new.throw.roll)
            reopen(step, new, new.throw)


class VoidAction(Command, frozen=True, kw_only=True, tag="action.void"):
    """The Storyguide withdraws a call, or voids an open roll, which stays in the feed. Any that it opposed goes too."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    action: Id

    def apply(self, step: Step) -> None:
        step.actor.must_be_gm("void a roll")
        action = visible_action(step, self.action)
        void(step, action)
        _void_outcomes(step, standing_outcome(step, action.resistance))


class RevealAction(Command, frozen=True, kw_only=True, tag="action.reveal"):
    """Shows everyone a secret roll that is still open."""

    undoing: ClassVar[Undoing] = Undoing.STOPS

    action: Id

    def apply(self, step: Step) -> None:
        action = own_action(step, self.action, "open")
        if not action.secret:
            raise Refused("already_done", "Everyone can see that roll already.")
        set_hidden(step, reveal(step, action).character, False)


class _OnOutcome(Command, frozen=True, kw_only=True):
    entry: EntryId

    def _standing(self, step: Step) -> ActionOutcome:
        outcome = step.cited(self.entry)
        if not isinstance(outcome, ActionOutcome):
            raise Refused("not_found", "That moment is not the outcome of a roll.")
        if outcome.struck:
            raise Refused("too_late", "That outcome no longer stands.")
        return outcome


class VoidOutcome(_OnOutcome, frozen=True, kw_only=True, tag="outcome.void"):
    """The Storyguide voids a committed roll, and any that it opposed. Its spends come back, and its award goes."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    def apply(self, step: Step) -> None:
        step.actor.must_be_gm("void a roll")
        outcome = self._standing(step)
        _void_outcomes(step, outcome, standing_outcome(step, outcome.partner))
        for action in [action for action in step.all(Action) if action.resistance == outcome.id]:
            void(step, action)


class RevealOutcome(_OnOutcome, frozen=True, kw_only=True, tag="outcome.reveal"):
    """Shows everyone a committed secret roll, and pays the Momentum that waited for it."""

    undoing: ClassVar[Undoing] = Undoing.STOPS

    def apply(self, step: Step) -> None:
        outcome = self._standing(step)
        if outcome.audience == "public":
            raise Refused("already_done", "Everyone can see that roll already.")
        step.reveal(outcome.entries, f"Revealed by {actor_name(step)}")
        pair_up(step, replace(outcome, audience="public"))
        set_hidden(step, outcome.character, False)
        if _of_this_session(step, outcome):
            sheet = step.find(Sheet, outcome.character)
            outcome.take_effect(step, of_player=sheet is not None and sheet.kind == "full")


_REVEAL_OUTCOME = RevealOutcome.offer(
    "Reveal", {"entry": EntryField(("outcome",), {"struck": (False,), "audience": ("gm",)})}
)
_VOID_OUTCOME = VoidOutcome.offer("Void", {"entry": EntryField(("outcome",), {"struck": (False,)})})


@offering(Action)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    actions = room.all(Action)
    yield _REVEAL_OUTCOME
    if secrets := tuple(each.id for each in actions if each.secret and each.throw and actor.acts_for(each.seat)):
        yield RevealAction.offer("Reveal", {"action": OneField(secrets)})
    if not actor.gm:
        return
    yield _VOID_OUTCOME
    if actions:
        yield VoidAction.offer("Void", {"action": OneField(tuple(action.id for action in actions))})
    if ids := tuple(action.id for action in actions if _amendable(action)):
        yield AmendAction.offer("Change the terms", {"action": OneField(ids), "difficulty": NumberField(0, HARDEST)})


CORRECTING = Part(AmendAction, VoidAction, RevealAction, VoidOutcome, RevealOutcome, _offers)
