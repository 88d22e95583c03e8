"""Edge of the Story."""

from ..core import Game
from ..table import TABLE
from ..table.session import PLAIN_SESSION_START
from .cancelling import CANCELLING
from .character import CHARACTERS
from .conclusion import CONCLUSIONS
from .demo import DEMO
from .field_words import FIELD_WORDS
from .house_rules import HOUSE_RULES
from .joining import JOINING
from .kit import KIT
from .narration import NARRATIONS
from .odds import ODDS
from .opening import OPENING
from .overrules import OVERRULES
from .proposal import PROPOSALS
from .ranking import RANKING
from .ready_made import READY_MADES
from .refreshing import REFRESHING
from .rolling import ROLLING
from .setting import SETTING
from .sheet_file import SHEET_FILES
from .specs import SPECS
from .tag_dice import TAG_DICE
from .veto import VETOES

EDGE = Game(
    "edge",
    "Edge of the Story",
    TABLE,
    PLAIN_SESSION_START,
    HOUSE_RULES,
    CHARACTERS,
    SETTING,
    READY_MADES,
    TAG_DICE,
    KIT,
    PROPOSALS,
    OPENING,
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
    FIELD_WORDS,
    SPECS,
    demo=DEMO,
    count_hints={(6, 5): "In a challenge, roll from the stage: it keeps your 1s, 5s and 6s for narration."},
)
