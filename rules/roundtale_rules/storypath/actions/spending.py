"""An open roll: spending Momentum on it, placing its spare hits, and committing it."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import Command, Documents, Offer, OneField, Part, Refused, Step, Undoing, Viewer, offering
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Amount, set_or_add
from roundtale_rules.core.text import EntryId, Id
from roundtale_rules.table.people.seats import acting

from ..fights.blows import damage_of
from ..momentum.pool import Momentum, must_afford, refund, spend
from ..sheets.traits import MOST_POINTS, MOST_TRAITS, Points
from .action import RESCUE_COST, Action, Spending, Verdict, own_action, rolling_seats
from .finish_options import FinishOption, finish_options, open_targets, placed_on
from .outcome import ActionOutcome, commit, reveal
from .tally import compute_tally, hits_from, momentum_for, momentum_limit, rescue_refusal, result_of, unplaced

Numbers = Annotated[tuple[Points, ...], Meta(max_length=2 * MOST_TRAITS)]
_REVEALS = "Spending Momentum shows this secret roll to everyone."


def _choose(step: Step, action: Action, new: Spending) -> Action:
    """Makes these the action's choices, and moves the Momentum that they take or give back."""
    tally, old = compute_tally(action, new), action.spending
    # Checked before the refund, which clears the `spent_by` that the refusal names.
    must_afford(step, new.cost - old.cost)
    if action.secret and new.cost:
        action = reveal(step, action)
    name, roll, label = acting(step, action.name, action.seat), action.thrown.roll, action.purpose
    kept = min(old.cost, new.cost) if old.rescue == new.rescue else 0
    refund(step, old.cost - kept, name, f"refund ({label})", roll, holder=action.id, respent=new.cost - kept)
    spend(step, new.cost - kept, name, f"rescue ({label})" if new.rescue else f"Enhancement ({label})", roll)
    return step.put(replace(action, spending=new, tally=tally))


class _Choice(Command, frozen=True, kw_only=True):
    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    action: Id
    version: EntryId = 0
    """The action's `version`: a choice made before its terms changed is refused."""

    def _open(self, step: Step) -> Action:
        action = own_action(step, self.action, "open")
        if action.version != self.version:
            raise Refused("too_late", f"The terms have changed to {action.terms}. Choose again.")
        return action


class _MomentumChoice(_Choice, frozen=True, kw_only=True):
    momentum: Points | None = None
    """Spent on Enhancement, in all."""
    rescue: bool | None = None

    def _with_momentum(self, now: Spending) -> Spending:
        rescue = now.rescue if self.rescue is None else self.rescue
        kept = 0 if rescue else now.momentum
        return replace(now, rescue=rescue, momentum=kept if self.momentum is None else self.momentum)


class SpendOnAction(_MomentumChoice, frozen=True, kw_only=True, tag="action.spend"):
    """Spends Momentum on an open roll, or takes it back, which also lifts the placed hits. It reveals a secret roll.

    `momentum` is what is spent on Enhancement in all. In its place, `momentum_by` buys that many more hits, or fewer.
    """

    momentum_by: Amount | None = None

    def apply(self, step: Step) -> None:
        action = self._open(step)
        now = action.spending
        new = self._with_momentum(now)
        if self.momentum_by is not None:
            hits = hits_from(action, new.momentum)
            hits = set_or_add(hits, self.momentum, self.momentum_by, MOST_POINTS, "momentum", "momentum_by")
            new = replace(new, momentum=momentum_for(action, hits))
        if new == now:
            raise Refused("already_done", "That is what this roll has from Momentum already.")
        _choose(step, action, unplaced(new) if new.rescue != now.rescue or new.momentum < now.momentum else new)


class PlaceHits(_Choice, frozen=True, kw_only=True, tag="action.place"):
    """Places spare hits `on` "complication:0", "trick:0" or "bolster", as few as buy something; or lifts them."""

    on: Id
    lift: bool = False

    def apply(self, step: Step) -> None:
        action = self._open(step)
        _choose(step, action, placed_on(action, self.on, lift=self.lift))


class CommitAction(_MomentumChoice, frozen=True, kw_only=True, tag="action.commit"):
    """Makes an open roll a result. Choices left out stay as they stand. If `outcome` is given, it must be that."""

    buy_off: Numbers | None = None
    """Positions in the action's Complications."""
    tricks: Numbers | None = None
    """The hits on each of the throw's Tricks, in order."""
    bolster: Points | None = None
    disaster: bool = False
    outcome: Verdict | None = None

    def apply(self, step: Step) -> None:
        action = self._open(step)
        new = self._with_momentum(action.spending)
        if self.buy_off is not None:
            new = replace(new, buy_off=tuple(sorted(set(self.buy_off))))
        if self.tricks is not None:
            new = replace(new, tricks=self.tricks + (0,) * (len(new.tricks) - len(self.tricks)))
        if self.bolster is not None:
            new = replace(new, bolster=self.bolster)
        tally = compute_tally(action, new, disaster=self.disaster)
        if self.outcome not in (None, tally.outcome):
            raise Refused("too_late", f"Those choices now come to: {result_of(tally)}. Choose again.")
        commit(step, _choose(step, action, new), disaster=self.disaster)


def _finish_offer(action: Action, option: FinishOption, urgent: bool) -> Offer:
    chosen, tally = option.spending, option.tally
    cost = max(0, chosen.cost - action.spending.cost)
    hint = [result_of(tally)]
    if action.thrown.attack_tricks and (damage := damage_of(action, chosen, tally.outcome)):
        hint.append(f"{sum(each.amount for each in damage)} damage")
    if tally.gain:
        stays_secret = action.secret and not cost
        hint.append(f"+{tally.gain} Momentum once revealed" if stays_secret else f"+{tally.gain} Momentum")
    if cost and action.secret:
        hint.append("reveals the roll")
    return CommitAction.offer(
        option.label,
        cost=cost,
        urgent=urgent,
        hint=" · ".join(hint),
        action=action.id,
        version=action.version,
        momentum=chosen.momentum,
        rescue=chosen.rescue,
        buy_off=chosen.buy_off,
        tricks=chosen.tricks,
        bolster=chosen.bolster,
        disaster=tally.outcome == "disaster",
        outcome=tally.outcome,
    )


def _offers_for(action: Action, pool: int, urgent: bool) -> Iterator[Offer]:
    now, id, version = action.spending, action.id, action.version
    for option in finish_options(action, pool):
        yield _finish_offer(action, option, urgent)
    for label, lift in (("Place hits", False), ("Lift hits", True)):
        if targets := open_targets(action, lift=lift):
            yield PlaceHits.offer(label, {"on": OneField(targets)}, action=id, version=version, lift=lift)
    if now.rescue:
        yield SpendOnAction.offer("Take back the rescue", action=id, version=version, rescue=False)
        return
    more, fewer = (momentum_for(action, hits_from(action, now.momentum) + by) for by in (1, -1))
    if more <= min(momentum_limit(action), now.momentum + pool):
        yield SpendOnAction.offer("+1 hit", cost=more - now.momentum, action=id, version=version, momentum=more)
    if now.momentum:
        yield SpendOnAction.offer("Take back a hit", action=id, version=version, momentum=fewer)
    failing = action.tally is not None and action.tally.outcome == "failure"
    if failing and rescue_refusal(action) is None and (cost := max(0, RESCUE_COST - now.momentum)) <= pool:
        yield SpendOnAction.offer("Rescue", cost=cost, action=id, version=version, rescue=True)


@offering(Action, Momentum, players=rolling_seats)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    for action in room.all(Action):
        if action.phase == "open" and actor.acts_for(action.seat):
            for offer in _offers_for(action, room.one(Momentum).pool, action.awaits(actor)):
                yield replace(offer, warning=_REVEALS) if action.secret and offer.cost else offer


_WORDS = {
    "bolster": "The Bolster",
    "buy_off": "The list of Complications to buy off",
    "buy_off.*": "A Complication to buy off",
    "momentum": "The Momentum to spend",
}
SPENDING = Part(ActionOutcome, SpendOnAction, PlaceHits, CommitAction, _offers, FieldWords(_WORDS))
