"""Storypath's document types: their limits, what they refer to, and whether a backup holds them."""

from ..core import Part
from ..core.specs import DocumentSpec, Retiring
from ..table.persona import Persona
from ..table.seats import Seat
from ..table.specs import between, up_to
from .action import MOST_BONUS_DICE, Action
from .calling import MOST_IN_PLAY
from .house import Limit, StorypathRules
from .momentum import Momentum
from .outcome import MOST_OPPOSED, OpposedOutcomes
from .requests import MOST_WAITING, MomentumRequest
from .roster import RetireSheet
from .session import Headcount
from .sheet import MOST_SHEETS, Sheet
from .traits import MOST_SKILLS, MOST_TRAITS
from .twist import Twist

SPECS = Part(
    DocumentSpec(
        Sheet,
        backed_up=True,
        most=MOST_SHEETS,
        megabytes=32,
        refers_to={Seat: ["seat"]},
        retiring=Retiring(RetireSheet, "character", "name"),
    ),
    DocumentSpec(
        Action,
        backed_up=True,
        # Every character's open and secret rolls, one to resist each, and those of characters who were put away.
        most=5 * MOST_IN_PLAY * MOST_SHEETS,
        megabytes=32,
        refers_to={Seat: ["seat"], Persona: ["character", "opposition.character"], Action: ["partner"]},
        bonus_dice=between(0, MOST_BONUS_DICE),
    ),
    DocumentSpec(Headcount, backed_up=True, refers_to={Seat: ["seats"]}),
    DocumentSpec(Momentum, backed_up=True, pool=between(0, 10**6)),
    DocumentSpec(MomentumRequest, backed_up=True, most=MOST_WAITING, refers_to={Seat: ["seat"]}),
    DocumentSpec(OpposedOutcomes, backed_up=True, most=MOST_OPPOSED),
    DocumentSpec(
        StorypathRules,
        backed_up=True,
        source_limit=Limit,
        total_limit=Limit,
        skills=up_to(MOST_SKILLS),
        tricks=up_to(MOST_TRAITS),
    ),
    DocumentSpec(Twist, backed_up=True, most=10, refers_to={Persona: ["character"]}),
)
