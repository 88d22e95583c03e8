"""Momentum: the players' one pool, and its ledger."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from ..core import (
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
from ..core.text import PHRASE_LENGTH, Phrase, one_line, required
from ..table.seats import actor_name
from .traits import MOST_POINTS, Points


class MomentumLine(Entry, frozen=True, kw_only=True, tag="momentum"):
    """A line of the ledger: who, how much and reason, and the `pool` after it. A correction is a new line."""

    strikable: ClassVar[bool] = False

    audience: Audience = "public"
    change: int
    pool: int
    name: str
    reason: str
    roll: int | None = None
    """The `roll` entry that caused it, so that a screen can wait for those dice."""


class Momentum(Document, frozen=True, kw_only=True, tag="momentum"):
    """The points that any player may spend."""

    pool: int = 0
    spent_by: str = ""
    """Who made the latest change, if it was a spend."""

    def seen_by(self, viewer: Viewer) -> Self:
        return self

    def restored(self, step: Step, replaced: Self) -> None:
        if change := self.pool - replaced.pool:
            _write(step, change, actor_name(step), "an undo", None)


def _write(step: Step, change: int, name: str, reason: str, roll: int | None) -> None:
    pool = step.one(Momentum).pool
    text = f"Momentum {change:+d}, now {pool}. {name}: {reason}."
    step.say(MomentumLine(text=text, change=change, pool=pool, name=name, reason=reason, roll=roll))


def gain(step: Step, points: int, name: str, reason: str, roll: int | None = None) -> None:
    if points:
        step.put(Momentum(pool=step.one(Momentum).pool + points))
        _write(step, points, name, reason, roll)


def must_afford(room: Documents, points: int) -> None:
    momentum = room.one(Momentum)
    if points > momentum.pool:
        first = f"{momentum.spent_by} spent Momentum first. " if momentum.spent_by else ""
        raise Refused("not_enough_momentum", f"{first}That takes {points}, and the pool holds {momentum.pool}.")


def spend(step: Step, points: int, name: str, reason: str, roll: int | None = None) -> None:
    must_afford(step, points)
    if points:
        step.put(Momentum(pool=step.one(Momentum).pool - points, spent_by=name))
        _write(step, -points, name, reason, roll)


def set_pool(step: Step, pool: int, reason: str) -> None:
    """The Storyguide's own changes. They are written down even when the pool stays as it was."""
    old = step.one(Momentum)
    step.put(replace(old, pool=pool, spent_by=""))
    _write(step, pool - old.pool, actor_name(step), reason, None)


class AdjustMomentum(Command, frozen=True, kw_only=True, tag="momentum.adjust"):
    """The Storyguide sets the pool, and says why."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    pool: Points
    reason: Phrase

    def apply(self, step: Step) -> None:
        step.must_be_gm("adjust Momentum")
        set_pool(step, self.pool, required(one_line(self.reason).rstrip("."), "A reason"))


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        reason = TextField(PHRASE_LENGTH, required=True)
        yield AdjustMomentum.offer("Set the pool", {"pool": NumberField(0, MOST_POINTS), "reason": reason})


MOMENTUM = Part(Momentum(), MomentumLine, AdjustMomentum, _offers)
