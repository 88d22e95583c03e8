"""Storypath Ultra."""

from ..core import Game
from ..table import TABLE
from .arts import ARTS
from .calling import CALLING
from .correcting import CORRECTING
from .demo import DEMO
from .field_words import FIELD_WORDS
from .house import HOUSE
from .kit import KIT
from .momentum import MOMENTUM
from .names import NAMES
from .odds import ODDS
from .requests import REQUESTS
from .rolling import ROLLING
from .roster import ROSTER
from .session import SESSION
from .sheet_file import FILES
from .specs import SPECS
from .spending import SPENDING
from .twist import TWISTS
from .voiding import VOIDING

STORYPATH = Game(
    "storypath",
    "Storypath Ultra",
    TABLE,
    ARTS,
    CALLING,
    CORRECTING,
    VOIDING,
    HOUSE,
    KIT,
    MOMENTUM,
    NAMES,
    ODDS,
    REQUESTS,
    ROLLING,
    ROSTER,
    SESSION,
    SPENDING,
    TWISTS,
    FILES,
    FIELD_WORDS,
    SPECS,
    gm_title="Storyguide",
    demo=DEMO,
    count_hints={(10, 8): "A roll from the sheet counts each 10 as two hits."},
)
