"""Momentum: the players' one pool, and its ledger."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    Audience,
    Command,
    Document,
    Documents,
    Entry,
    NumberField,
    Offer,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Amount, set_or_add
from roundtale_rules.core.specs import DocumentSpec, between
from roundtale_rules.core.text import PHRASE_LENGTH, Phrase, one_line, required
from roundtale_rules.table.people.seats import actor_name

from ..sheets.traits import MOST_POINTS, Points


class MomentumLine(Entry, frozen=True, kw_only=True, tag="momentum"):
    """Who changed Momentum, by how much and why, and the `pool` after it. A correction is a new line."""

    icon: ClassVar[str] = "⚡"
    strikable: ClassVar[bool] = False

    audience: Audience = "public"
    change: int
    pool: int
    name: str
    reason: str
    roll: int | None = None
    """The `roll` entry that caused it, so that a screen can wait for those dice."""


class Shortfall(Struct, frozen=True, kw_only=True):
    """The `points` that void rolls had awarded and the pool could not give back, since they were spent.

    They are kept out of a refund to an outcome from before the entry `since`, or to one of the `holders`: the
    requests and open rolls that had Momentum on them then.
    """

    points: Annotated[int, Meta(ge=1)]
    since: int
    holders: tuple[str, ...]


class Momentum(Document, frozen=True, kw_only=True, tag="momentum"):
    """The points that any player may spend."""

    pool: int = 0
    spent_by: str = ""
    """Who made the latest change, if it was a spend."""
    shortfall: Shortfall | None = None

    def seen_by(self, viewer: Viewer) -> Self:
        return self

    def restored(self, step: Step, replaced: Self) -> None:
        if change := self.pool - replaced.pool:
            _write_ledger(step, change, actor_name(step), "a redo" if step.redoing else "an undo", None)


def _write_ledger(step: Step, change: int, name: str, reason: str, roll: int | None) -> MomentumLine:
    pool = step.one(Momentum).pool
    text = f"Momentum {change:+d}, now {pool}. {name}: {reason}."
    return step.say(MomentumLine(text=text, change=change, pool=pool, name=name, reason=reason, roll=roll))


def gain(step: Step, points: int, name: str, reason: str, roll: int | None = None) -> None:
    if points:
        old = step.one(Momentum)
        step.put(replace(old, pool=old.pool + points, spent_by=""))
        _write_ledger(step, points, name, reason, roll)


def refund(
    step: Step,
    points: int,
    name: str,
    reason: str,
    roll: int | None = None,
    *,
    holder: str,
    outcome: int | None = None,
    respent: int = 0,
) -> None:
    """Returns what the `holder`, a request or an action, spent, less any `Shortfall`. `respent` points all return."""
    old = step.one(Momentum)
    short = old.shortfall
    liable = short and (holder in short.holders or (outcome is not None and outcome < short.since))
    if not (short and liable and points > respent):
        gain(step, points, name, reason, roll)
        return
    withheld = min(short.points, points - respent)
    left = replace(short, points=short.points - withheld) if short.points > withheld else None
    step.put(Momentum(pool=old.pool + points - withheld, shortfall=left))
    reason = f"{reason}; {withheld} came from a void roll and does not return"
    _write_ledger(step, points - withheld, name, reason, roll)


def take_back_award(step: Step, points: int, name: str, holders: tuple[str, ...]) -> None:
    """Removes what a void roll awarded. `holders` are the requests and open rolls that have Momentum on them."""
    old, reason = step.one(Momentum), f"took back the award for {name}’s void roll"
    taken = min(points, old.pool)
    new = step.put(replace(old, pool=old.pool - taken, spent_by=""))
    if missing := points - taken:
        reason = (
            f"took back the award for {name}’s void roll; {missing} of it was spent already, so the pool stops at 0"
        )
    line = _write_ledger(step, -taken, actor_name(step), reason, None)
    if missing:
        earlier = old.shortfall.points if old.shortfall else 0
        step.put(replace(new, shortfall=Shortfall(points=earlier + missing, since=line.id, holders=holders)))


def must_afford(room: Documents, points: int) -> None:
    momentum = room.one(Momentum)
    if points > momentum.pool:
        who, text = momentum.spent_by, f"That takes {points}, and the pool holds {momentum.pool}."
        raise Refused("not_enough_momentum", f"{who} spent Momentum first. {text}" if who else text)


def spend(step: Step, points: int, name: str, reason: str, roll: int | None = None) -> None:
    must_afford(step, points)
    if points:
        old = step.one(Momentum)
        step.put(replace(old, pool=old.pool - points, spent_by=name))
        _write_ledger(step, -points, name, reason, roll)


def set_pool(step: Step, pool: int, reason: str) -> None:
    """For the Storyguide's own changes. It writes a ledger line even if the pool stays the same."""
    old = step.one(Momentum)
    step.put(Momentum(pool=pool))
    _write_ledger(step, pool - old.pool, actor_name(step), reason, None)


class AdjustMomentum(Command, frozen=True, kw_only=True, tag="momentum.adjust"):
    """The Storyguide sets the pool, or changes it `by` an amount, and says why."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    pool: Points | None = None
    reason: Phrase
    by: Amount | None = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("adjust Momentum")
        pool = set_or_add(step.one(Momentum).pool, self.pool, self.by, MOST_POINTS, "pool")
        set_pool(step, pool, required(one_line(self.reason).rstrip("."), "A reason"))


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        reason = TextField(PHRASE_LENGTH, required=True)
        yield AdjustMomentum.offer("Set the pool", {"pool": NumberField(0, MOST_POINTS), "reason": reason})


_SPEC = DocumentSpec(Momentum, backed_up=True, pool=between(0, 10**6))
_WORDS = {"momentum.adjust pool": "The Momentum pool"}
MOMENTUM = Part(Momentum(), MomentumLine, AdjustMomentum, _offers, _SPEC, FieldWords(_WORDS))
