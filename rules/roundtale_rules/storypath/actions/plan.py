"""The terms that someone asks for, and what Advantage makes of them."""

from string import ascii_uppercase
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core import Command, Documents, Refused, Viewer
from roundtale_rules.core.text import Id, Name, Phrase, one_line

from ..fights.fight import Fight
from ..fights.terms import Addend
from ..house_rules import StorypathRules
from ..sheets.sheet import Sheet, known_sheet
from ..sheets.traits import Arena, Attribute, clean_traits
from .action import Action, BonusDice, Bonuses, Complication, Complications, Contest, Difficulty, Opposition, Pair
from .tally import DECISIVE_GAP

USUAL_DIFFICULTY = 1
_ENHANCEMENT_A_POINT = 2


class ContestRule(Struct, frozen=True, kw_only=True):
    """What a kind of contest settles, so that a call need not say it."""

    meets: Literal["defense", "integrity"] | None = None
    """The opponent's number that is the difficulty."""
    arena: Arena | None = None
    opponent_arena: Arena | None = None
    resistible: bool = False
    """The opponent may roll, in place of that number."""


CONTESTS: dict[Contest, ContestRule] = {
    "against": ContestRule(),
    "attack": ContestRule(meets="defense", arena="power", opponent_arena="durability"),
    "opposed": ContestRule(meets="integrity", resistible=True),
}


class Against(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """An opponent. An `attack` meets Defense; an `opposed` action meets the `resist` roll, or else Integrity."""

    opponent: Id
    contest: Contest = "against"
    arena: Arena | None = None
    """Where Advantage is compared. In an attack, Power always meets Durability."""
    resist: Pair | None = None
    advantage: Name = ""
    """The source of Advantage that the actor uses, if not their best."""
    opponent_advantage: Name = ""


class Plan(Command, frozen=True, kw_only=True):
    """The fields that a call and an unasked roll share."""

    skill: Name = ""
    attribute: Attribute | None = None
    pool: Name = ""
    """For a quick character: else the pool named like the Skill, else their first."""
    label: Phrase = ""
    difficulty: Difficulty | None = USUAL_DIFFICULTY
    complications: Complications = ()
    bonuses: Bonuses = ()
    """Enhancement from the situation."""
    bonus_dice: BonusDice = 0
    against: Against | None = None
    secret: bool = False
    no_momentum: bool = False

    def action_for(self, room: Documents, viewer: Viewer, sheet: Sheet) -> Action:
        """The action that this asks of one character. It has no id yet."""
        if self.difficulty is None and self.complications and not self.against:
            raise Refused("malformed", "A roll with no difficulty cannot have Complications.")
        pair = Pair(skill=self.skill, attribute=self.attribute, pool=self.pool)
        action = base_action(room, sheet, pair, self.secret)
        action = replace(
            action,
            label=one_line(self.label),
            difficulty=self.difficulty,
            complications=clean_complications(self.complications),
            bonuses=clean_traits(self.bonuses, "Enhancement"),
            bonus_dice=self.bonus_dice,
            earns=action.earns and not self.no_momentum,
        )
        return _opposed_by(room, viewer, action, sheet, self.against) if self.against else action


def clean_complications(complications: tuple[Complication, ...]) -> tuple[Complication, ...]:
    """Where there are several, those with no name get a letter, so that they can be told apart."""
    names = [one_line(each.name) for each in complications]
    spare = (name for letter in ascii_uppercase if len(names) > 1 and (name := f"Complication {letter}") not in names)
    return tuple(replace(each, name=name or next(spare, "")) for each, name in zip(complications, names, strict=True))


def base_action(room: Documents, sheet: Sheet, asked: Pair, secret: bool) -> Action:
    pair, player = sheet.pair_for(room, asked), sheet.kind == "full"
    return Action(
        id="",
        character=sheet.id,
        name=sheet.name,
        seat=sheet.seat,
        pair=pair,
        reading=pair.words,
        difficulty=None,
        spends=player,
        earns=player,
        secret=secret,
    )


def _advantage_gap(sheet: Sheet, opponent: Sheet, against: Against) -> int:
    rule = CONTESTS[against.contest]
    mine, theirs = rule.arena or against.arena, rule.opponent_arena or against.arena
    if mine is None or theirs is None:
        return 0
    gap = sheet.advantage_in(mine, against.advantage) - opponent.advantage_in(theirs, against.opponent_advantage)
    return max(-DECISIVE_GAP, min(DECISIVE_GAP, gap))


def _defense_of(room: Documents, opponent: Sheet, durability_lead: int) -> tuple[Addend, ...]:
    fight = room.find(Fight)
    fighter = fight.fighter(opponent.id) if fight else None
    # Ruling: Durability's Enhancement goes on Defense, in place of the usual point of difficulty.
    added = {"Dodge": fighter.dodge if fighter else 0, "Durability": durability_lead * _ENHANCEMENT_A_POINT}
    return Addend("Defense", opponent.defense), *(Addend(source, amount) for source, amount in added.items() if amount)


def _opposed_by(room: Documents, viewer: Viewer, action: Action, sheet: Sheet, against: Against) -> Action:
    opponent = known_sheet(room, against.opponent, viewer)
    if opponent.id == sheet.id:
        raise Refused("malformed", f"{sheet.name} cannot be their own opponent.")
    if against.resist or against.opponent_advantage:
        viewer.must_be_gm("choose how an opponent resists", room.game.gm_title)
    rule = CONTESTS[against.contest]
    if against.resist and not rule.resistible:
        raise Refused("malformed", "Only an opposed action has a resisting roll.")
    gap = _advantage_gap(sheet, opponent, against)
    ahead, behind = max(0, gap), max(0, -gap)
    arena = rule.arena or against.arena
    opposition = Opposition(name=opponent.name, contest=against.contest, arena=arena, gap=gap, character=opponent.id)
    action = replace(action, opposition=replace(opposition, hidden=action.secret and opponent.hidden))
    if abs(gap) == DECISIVE_GAP:
        return replace(action, difficulty=None, complications=())
    if against.resist:
        advantage = ahead * room.one(StorypathRules).opposed_enhancement
        return replace(action, phase="waiting", difficulty=None, advantage=advantage)
    if rule.meets == "defense":
        parts = _defense_of(room, opponent, behind)
        difficulty = sum(each.amount for each in parts)
        action = replace(action, difficulty_from=parts if room.find(Fight) else ())
    elif rule.meets == "integrity":
        difficulty = opponent.integrity + behind
    elif action.difficulty is None:
        raise Refused("malformed", f"A roll against {opponent.name} needs a difficulty.")
    else:
        difficulty = action.difficulty + behind
    return replace(action, difficulty=difficulty, advantage=ahead * _ENHANCEMENT_A_POINT)


def resist_label(actor: Opposition) -> str:
    """It never names a hidden actor, since the roll's entry may be revealed while they stay hidden."""
    return f"Resist {actor.for_players.name}"


def resistance_to(room: Documents, action: Action, against: Against) -> Action:
    """The other side of an opposed action. It has no id yet."""
    assert action.opposition and against.resist
    gap, hidden = -action.opposition.gap, room.need(Sheet, action.character).hidden
    actor = replace(action.opposition, name=action.name, gap=gap, character=action.character, hidden=hidden)
    return replace(
        base_action(room, room.need(Sheet, against.opponent), against.resist, action.secret),
        began=action.began,
        label=resist_label(actor),
        opposition=actor,
        advantage=max(0, gap) * room.one(StorypathRules).opposed_enhancement,
        partner=action.id,
        resisting=True,
    )
