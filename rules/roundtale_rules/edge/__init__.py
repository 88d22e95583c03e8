"""Edge of the Story."""

from roundtale_rules.common import TABLE
from roundtale_rules.core import Game
from roundtale_rules.table.story.session import PLAIN_SESSION_START
from roundtale_rules.table.story.session_end import PLAIN_SESSION_END

from .challenge.cancelling import CANCELLING
from .challenge.conclusion import CONCLUSIONS
from .challenge.cue import CHALLENGE_CUE
from .challenge.joining import JOINING
from .challenge.narration import NARRATIONS
from .challenge.odds import ODDS
from .challenge.opening import OPENING
from .challenge.overrules import OVERRULES
from .challenge.proposal import PROPOSALS
from .challenge.ranking import RANKING
from .challenge.refreshing import REFRESHING
from .challenge.rolling import ROLLING
from .challenge.veto import VETOES
from .characters.adventure import ADVENTURES
from .characters.character import CHARACTERS
from .characters.kit import KIT
from .characters.ready_made import READY_MADES
from .characters.setting import SETTING
from .characters.sheet_file import SHEET_FILES
from .characters.tag_dice import TAG_DICE
from .cheers import CHEER_REWARDS
from .demo import DEMO
from .house_rules import HOUSE_RULES

EDGE = Game(
    "edge",
    "Edge of the Story",
    TABLE,
    PLAIN_SESSION_START,
    PLAIN_SESSION_END,
    HOUSE_RULES,
    CHARACTERS,
    SETTING,
    READY_MADES,
    TAG_DICE,
    CHEER_REWARDS,
    KIT,
    PROPOSALS,
    OPENING,
    CHALLENGE_CUE,
    JOINING,
    ROLLING,
    ODDS,
    CANCELLING,
    RANKING,
    NARRATIONS,
    VETOES,
    CONCLUSIONS,
    OVERRULES,
    REFRESHING,
    SHEET_FILES,
    ADVENTURES,
    demo=DEMO,
    count_hints={(6, 5): "In a challenge, roll from the stage: it keeps your 1s, 5s and 6s for narration."},
)
