"""All of fights, as one part of the game."""

from roundtale_rules.core import Part

from .adversaries import ADVERSARIES
from .attack import ATTACK
from .binder import ENCOUNTERS_IN_BINDER
from .encounters import ENCOUNTERS
from .harm import HARM
from .joining import JOINING
from .recovery import RECOVERY
from .rolls import FIGHT_ROLLS
from .settings import FIGHT_RULES
from .statuses import STATUSES
from .turns import FIGHT_TURNS

# Refreshers run in this order, and turns depend on who is out.
FIGHTS = Part(
    FIGHT_RULES,
    RECOVERY,
    HARM,
    STATUSES,
    FIGHT_TURNS,
    JOINING,
    FIGHT_ROLLS,
    ATTACK,
    ADVERSARIES,
    ENCOUNTERS,
    ENCOUNTERS_IN_BINDER,
)
