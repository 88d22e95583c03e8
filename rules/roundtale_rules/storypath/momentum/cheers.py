"""What the spectators' cheers are worth: a point of Momentum. The opposition has no pool, so it gets only the line."""

from roundtale_rules.core import Documents, Part
from roundtale_rules.spectators.cheers import OPPOSITION, CheerRewards, Reward, cheer_targets

from .pool import gain


def _reward(room: Documents, target: str) -> Reward | None:
    if target == OPPOSITION or (name := cheer_targets(room).get(target)) is None:
        return None
    text = f"The spectators cheer for {name}, and the players gain 1 Momentum."
    return Reward("Add 1 Momentum", text, lambda step: gain(step, 1, "The spectators", f"cheers for {name}"))


CHEER_REWARDS = Part(CheerRewards(_reward))
