"""Storypath's document types: their limits, what they refer to, and whether a backup holds them."""

from roundtale_rules.core import Part
from roundtale_rules.core.specs import DocumentSpec, Retiring, between, up_to
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.seats import Seat

from .actions.action import MOST_BONUS_DICE, Action
from .actions.calling import MOST_IN_PLAY
from .actions.outcome import MOST_OPPOSED, OpposedOutcomes
from .actions.twist import Twist
from .house_rules import Limit, StorypathRules
from .momentum.pool import Momentum
from .momentum.requests import MOST_WAITING, MomentumRequest
from .momentum.session import Headcount
from .sheets.roster import RetireSheet
from .sheets.sheet import MOST_SHEETS, Sheet
from .sheets.traits import MOST_SKILLS, MOST_TRAITS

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
        refers_to={Seat: ["seat"], Character: ["character", "opposition.character"], Action: ["partner"]},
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
    DocumentSpec(Twist, backed_up=True, most=10, refers_to={Character: ["character"]}),
)
