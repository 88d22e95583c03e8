"""What the spectators' cheers are worth: a point of Momentum, gained for a character or lost to the opposition."""

from collections.abc import Iterator
from typing import ClassVar

from roundtale_rules.core import Command, Documents, Offer, Part, Refused, Step, Undoing, Viewer, nobody, offering, only
from roundtale_rules.core.text import Id
from roundtale_rules.spectators.cheers import (
    OPPOSITION,
    Cheered,
    CheerRewards,
    Cheers,
    Reward,
    answer_meter,
    cheer_targets,
    waiting_meter,
)

from .pool import Momentum, gain, spend

_SPECTATORS = "The spectators"


def _reward(room: Documents, target: str) -> Reward | None:
    if target == OPPOSITION or (name := cheer_targets(room).get(target)) is None:
        return None
    text = f"The spectators cheer for {name}, and the players gain 1 Momentum."
    return Reward("Add 1 Momentum", text, lambda step: gain(step, 1, _SPECTATORS, f"cheers for {name}"))


class TakeMomentum(Command, frozen=True, kw_only=True, tag="cheers.take_momentum"):
    """The Storyguide answers the opposition's full meter by taking 1 Momentum from the pool, as the spectators'."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    round: Id

    def apply(self, step: Step) -> None:
        full = waiting_meter(step, self.round)
        if full.target != OPPOSITION:
            raise Refused("wrong_phase", f"Those cheers are for {full.name}, not for the opposition.")
        text = "The spectators cheer for the opposition, and the players lose 1 Momentum."
        answer_meter(step, Cheered(text=text, target=full.target, name=full.name))
        spend(step, 1, _SPECTATORS, "cheers for the opposition")


@offering(Cheers, only(Momentum, "pool"), players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    cheers = room.find(Cheers)
    if actor.gm and cheers and cheers.full and cheers.full.target == OPPOSITION and room.one(Momentum).pool:
        yield TakeMomentum.offer("Take 1 Momentum", round=cheers.round)


CHEER_REWARDS = Part(CheerRewards(_reward), TakeMomentum, _offers)
