"""The exact chances of a roll, before it is made."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import asdict, replace

from roundtale_rules.core import Documents, Part, Refused, RoomQuery, Viewer
from roundtale_rules.core.text import Id, Name

from ..sheets.sheet import Sheet, known_sheet
from ..sheets.traits import Attribute, Points
from .action import Action, BonusDice, Bonuses, Complications, Difficulty, Modifier
from .calling import StartAction
from .hits import SIDES, throws_by_hits
from .modifiers import Switches, with_penalties
from .plan import USUAL_DIFFICULTY, Against
from .rolling import DicePool, EnhancementNames, PoolSize, empty_throw, pool_for
from .tally import advantage_gap, limited_enhancement, skips_dice


class HitOdds(Struct, frozen=True, kw_only=True):
    """A pool and its chances, before any Momentum."""

    dice: int
    double_nines: bool
    enhancements: tuple[str, ...]
    """The sheet's sources that apply."""
    modifiers: tuple[Modifier, ...] = ()
    """All that could change the roll, on or off."""
    enhancement: int
    """All the Enhancement that is added if a die hits."""
    difficulty: int | None
    gap: int = 0
    hits: tuple[float, ...]
    """The chance of a total of 0, 1, 2 and so on."""
    chance: float | None
    """Of success; null with no difficulty, or one that this viewer may not know."""
    exact: str | None
    """The same as a fraction."""
    clean: float | None
    """Of success with hits enough to buy off every Complication."""


def _odds(pool: DicePool, enhancement: int, difficulty: int | None, complications: int = 0) -> HitOdds:
    misses, *throws = throws_by_hits(pool.dice, pool.double_nines)
    totals, outcomes = [misses, *[0] * enhancement * bool(throws), *throws], SIDES**pool.dice

    def reaching(total: int) -> Fraction:
        return Fraction(sum(totals[max(1, total) :]), outcomes)

    return HitOdds(
        dice=pool.dice,
        double_nines=pool.double_nines,
        enhancements=tuple(each.name for each in pool.enhancements),
        modifiers=pool.modifiers,
        enhancement=enhancement,
        difficulty=difficulty,
        hits=tuple(count / outcomes for count in totals),
        chance=None if difficulty is None else float(reaching(difficulty)),
        exact=None if difficulty is None else str(reaching(difficulty)),
        clean=None if difficulty is None else float(reaching(difficulty + complications)),
    )


class PoolOdds(RoomQuery, frozen=True, kw_only=True, tag="pool.odds"):
    """The odds of a bare pool."""

    dice: PoolSize
    double_nines: bool = False
    enhancement: Points = 0
    difficulty: Points = USUAL_DIFFICULTY

    def answer(self, room: Documents, viewer: Viewer) -> HitOdds:
        return _odds(DicePool(self.dice, self.double_nines), self.enhancement, self.difficulty)


class _SheetOdds(RoomQuery, frozen=True, kw_only=True):
    enhancements: EnhancementNames | None = None
    double_nines: bool | None = None
    switches: Switches | None = None

    def _odds_for(self, room: Documents, sheet: Sheet, action: Action) -> HitOdds:
        pool = pool_for(room, sheet, action, self.enhancements, self.double_nines, self.switches)
        action = replace(with_penalties(action, pool.modifiers), throw=pool.brought_to(empty_throw(room, sheet)))
        price = sum(each.rating for each in action.complications)
        odds = _odds(pool, limited_enhancement(action) + action.advantage, action.difficulty, price)
        if skips_dice(action):
            certain = int(advantage_gap(action) > 0)
            odds = replace(odds, dice=0, hits=(), chance=float(certain), exact=str(certain), clean=float(certain))
        return replace(odds, gap=advantage_gap(action))


def _readable_sheet(room: Documents, id: str, viewer: Viewer) -> Sheet:
    sheet = known_sheet(room, id, viewer)
    if not viewer.in_audience(sheet.audience):
        raise Refused("forbidden", f"You cannot see the numbers of {sheet.name}.")
    return sheet


class ActionOdds(_SheetOdds, frozen=True, kw_only=True, tag="action.odds"):
    """The odds of a called action, with the fields of `action.roll`."""

    action: Id
    bonus_dice: BonusDice | None = None

    def answer(self, room: Documents, viewer: Viewer) -> HitOdds:
        action = room.find(Action, self.action)
        if action is None or action.seen_by(viewer) is None or action.throw:
            raise Refused("too_late", "That call is no longer on the table.")
        if self.bonus_dice is not None:
            action = replace(action, bonus_dice=self.bonus_dice)
        return self._odds_for(room, _readable_sheet(room, action.character, viewer), action)


class PreviewAction(_SheetOdds, frozen=True, kw_only=True, tag="action.preview"):
    """The odds of a roll not yet called, with the fields of `action.start`. An opponent's numbers stay unknown."""

    character: Id
    skill: Name = ""
    attribute: Attribute | None = None
    pool: Name = ""
    difficulty: Difficulty | None = USUAL_DIFFICULTY
    complications: Complications = ()
    bonuses: Bonuses = ()
    bonus_dice: BonusDice = 0
    against: Against | None = None

    def answer(self, room: Documents, viewer: Viewer) -> HitOdds:
        sheet, plan = _readable_sheet(room, self.character, viewer), StartAction(**asdict(self))
        if self.against and not viewer.in_audience(known_sheet(room, self.against.opponent, viewer).audience):
            plan = replace(plan, against=None, difficulty=None, complications=())
        return self._odds_for(room, sheet, plan.action_for(room, viewer, sheet))


ODDS = Part(PoolOdds, ActionOdds, PreviewAction)
