"""What the spectators' cheers are worth: a Tag die for a character, or a tip for the GM."""

from roundtale_rules.core import Documents, Part
from roundtale_rules.spectators.cheers import OPPOSITION, CheerRewards, Reward

from .challenge.hand import GM_HAND
from .characters.character import EdgeCharacter
from .characters.tag_dice import Tips, add_tag_dice
from .limits import MOST_TAG_DICE


def _reward(room: Documents, target: str) -> Reward | None:
    if target == OPPOSITION and room.one(Tips).dice < MOST_TAG_DICE:
        text = "The spectators cheer for the opposition, and tip the GM a die."
        return Reward("Take a tip", text, lambda step: add_tag_dice(step, GM_HAND, 1))
    character = room.find(EdgeCharacter, target)
    if character and character.tag_dice + character.tag_claims < MOST_TAG_DICE:
        text = f"The spectators cheer for {character.name}, who earns a Tag die."
        return Reward("Give a Tag die", text, lambda step: add_tag_dice(step, target, 1))
    return None


CHEER_REWARDS = Part(CheerRewards(_reward))
