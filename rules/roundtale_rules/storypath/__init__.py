"""Storypath Ultra."""

from roundtale_rules.common import TABLE
from roundtale_rules.core import Game

from .actions.calling import CALLING
from .actions.correcting import CORRECTING
from .actions.odds import ODDS
from .actions.rolling import ROLLING
from .actions.spending import SPENDING
from .actions.twist import TWISTS
from .actions.voiding import VOIDING
from .advancement.awards import AWARDS
from .advancement.buying import BUYING
from .advancement.prices import PRICES
from .binder import STORYPATH_BINDER
from .demo import DEMO
from .fights.parts import FIGHTS
from .files.adventure import ADVENTURES
from .house_rules import HOUSE_RULES
from .kit import KIT
from .momentum.cheers import CHEER_REWARDS
from .momentum.pool import MOMENTUM
from .momentum.requests import REQUESTS
from .momentum.session import SESSION
from .names import NAMES
from .sheets.arts import ARTS
from .sheets.contacts import CONTACTS
from .sheets.history import SHEET_HISTORY
from .sheets.roster import ROSTER
from .sheets.sheet_file import SHEET_FILES
from .sheets.uses import USES

STORYPATH = Game(
    "storypath",
    "Storypath Ultra",
    TABLE,
    ARTS,
    AWARDS,
    BUYING,
    CONTACTS,
    CALLING,
    CORRECTING,
    VOIDING,
    FIGHTS,
    HOUSE_RULES,
    KIT,
    MOMENTUM,
    CHEER_REWARDS,
    NAMES,
    ODDS,
    PRICES,
    REQUESTS,
    ROLLING,
    ROSTER,
    SESSION,
    SPENDING,
    STORYPATH_BINDER,
    TWISTS,
    USES,
    SHEET_FILES,
    ADVENTURES,
    SHEET_HISTORY,
    gm_title="Storyguide",
    demo=DEMO,
    count_hints={(10, 8): "A roll from the sheet counts each 10 as two hits."},
)
