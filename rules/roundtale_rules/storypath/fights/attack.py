"""An attack in a fight, from the choice of a target to the dice."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Offer,
    OneField,
    Part,
    Refused,
    RoomQuery,
    Step,
    Undoing,
    Viewer,
    offering,
    only,
)
from roundtale_rules.core.text import Id, Name
from roundtale_rules.table.people.seats import Seat

from ..actions.action import Action, BonusDice, Bonuses, Pair
from ..actions.calling import StartAction, at_roll_limit, rolls_near_limit
from ..actions.modifiers import Switches, modifiers_for
from ..actions.odds import HitOdds, PreviewAction
from ..actions.plan import Against
from ..actions.rolling import Faces, pool_for
from ..actions.tally import skips_dice
from ..house_rules import StorypathRules
from ..sheets.sheet import Sheet, known_sheet, own_sheet
from ..sheets.traits import Attribute
from .fight import Fight, Fighter, Side, current_seat, fighting, need_fight, roster
from .rolls import defense_dice, roll_defense, uncalled
from .terms import Addend
from .turns import awaited_in

_ATTACKS: dict[str, tuple[Attribute, ...]] = {
    "Close Combat": ("might", "dexterity"),
    "Ranged Combat": ("dexterity", "cunning"),
    "Esoterica": ("intellect", "presence"),
}


def _ways_to_attack(room: Documents, sheet: Sheet) -> list[Pair]:
    """The strongest first. A point of Enhancement is worth about two dice."""
    if sheet.kind == "full":
        skills = [skill for skill in _ATTACKS if skill in room.one(StorypathRules).skills or skill in sheet.skills]
        pairs = [
            Pair(skill=skill, attribute=max(_ATTACKS[skill], key=sheet.attributes.__getitem__)) for skill in skills
        ]
    else:
        pairs = list(dict.fromkeys(sheet.pair_for(room, Pair(skill=skill)) for skill in _ATTACKS))

    def strength(pair: Pair) -> int:
        pool = pool_for(room, sheet, uncalled(sheet, pair))
        return pool.dice + 2 * sum(each.value for each in pool.enhancements)

    best = sorted(pairs, key=strength, reverse=True) or [Pair(attribute="might")]
    return list(dict.fromkeys([*best, *(Pair(pool=pool.name) for pool in sheet.pools)]))


def _plan(room: Documents, sheet: Sheet, target: str, pair: Pair) -> StartAction:
    pair = _ways_to_attack(room, sheet)[0] if pair == Pair() else pair
    against = Against(opponent=target, contest="attack")
    return StartAction(character=sheet.id, skill=pair.skill, attribute=pair.attribute, pool=pair.pool, against=against)


class Attack(Command, frozen=True, kw_only=True, tag="fight.attack"):
    """Rolls the target's Defense if it is due, then the attack. With no pair given, the attacker's strongest is used.

    It goes on as any action does, and lands when that is committed.
    """

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id
    target: Id
    skill: Name = ""
    attribute: Attribute | None = None
    pool: Name = ""
    bonuses: Bonuses = ()
    bonus_dice: BonusDice = 0
    switches: Switches | None = None
    faces: Faces | None = None

    def apply(self, step: Step) -> None:
        need_fight(step)
        sheet, target = own_sheet(step, self.character), known_sheet(step, self.target, step.actor)
        plan = _plan(step, sheet, target.id, Pair(skill=self.skill, attribute=self.attribute, pool=self.pool))
        plan = replace(plan, bonuses=self.bonuses, bonus_dice=self.bonus_dice, switches=self.switches, faces=self.faces)
        if not skips_dice(plan.action_for(step, step.actor, sheet)) and defense_dice(step, target):
            roll_defense(step, target)
        step.label = f"{sheet.name}’s attack on {target.name}"
        plan.begin(step, own_call=False)


class AttackPreview(Struct, frozen=True, kw_only=True):
    """What `fight.attack` would roll."""

    ways: tuple[Pair, ...]
    """The attacker's usual pairs, strongest first."""
    odds: HitOdds
    """With no difficulty for a viewer who may not see the target's numbers."""
    difficulty_from: tuple[Addend, ...]
    defense_dice: int
    """The dice that the target has yet to roll for Defense, which the odds leave out."""


class PreviewAttack(RoomQuery, frozen=True, kw_only=True, tag="fight.preview"):
    """The pool, modifiers and odds of an attack, with the fields of `fight.attack`."""

    character: Id
    target: Id
    skill: Name = ""
    attribute: Attribute | None = None
    pool: Name = ""
    bonus_dice: BonusDice = 0
    switches: Switches | None = None

    def answer(self, room: Documents, viewer: Viewer) -> AttackPreview:
        sheet, target = known_sheet(room, self.character, viewer), known_sheet(room, self.target, viewer)
        if not viewer.in_audience(sheet.audience):
            raise Refused("forbidden", f"You cannot see the numbers of {sheet.name}.")
        plan = _plan(room, sheet, target.id, Pair(skill=self.skill, attribute=self.attribute, pool=self.pool))
        asked = PreviewAction(character=sheet.id, skill=plan.skill, attribute=plan.attribute, pool=plan.pool)
        seen = viewer.in_audience(target.audience)
        action = plan.action_for(room, viewer, sheet)
        # The odds may leave the target out, and a weapon applies only against one.
        switches = {each.source: each.on for each in modifiers_for(room, sheet, action, self.switches or {})}
        asked = replace(asked, against=plan.against, switches=switches, bonus_dice=self.bonus_dice)
        return AttackPreview(
            ways=tuple(_ways_to_attack(room, sheet)),
            odds=asked.answer(room, viewer),
            difficulty_from=action.difficulty_from if seen else (),
            defense_dice=defense_dice(room, target) if seen else 0,
        )


def _attackers(room: Documents, actor: Viewer, fighters: Iterable[Fighter]) -> tuple[str, ...]:
    busy = at_roll_limit(room, actor)
    sheets = [room.find(Sheet, each.character) for each in fighters if each.takes_turns]
    return tuple(sheet.id for sheet in sheets if sheet and actor.acts_for(sheet.seat) and sheet.id not in busy)


def _targets(fight: Fight, side: Side) -> tuple[str, ...]:
    return tuple(each.character for each in fight.fighters if each.side != side and each.standing)


@offering(Fight, Sheet, only(Action, "character", "seat", "secret"), Seat, only_while=fighting, players=current_seat)
def _turn_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    fight = room.one(Fight)
    if fight.rolled or not awaited_in(room, fight, actor) or (fighter := fight.fighter(fight.current)) is None:
        return
    rolling = any(action.character == fight.current and action.seen_by(actor) for action in room.all(Action))
    if not rolling and _attackers(room, actor, [fighter]) and (targets := _targets(fight, fighter.side)):
        yield Attack.offer("Attack", {"target": OneField(targets)}, urgent=True, character=fight.current)


@offering(roster, Sheet, rolls_near_limit, only_while=fighting)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    fight = room.one(Fight)
    for side in ("players", "foes"):
        attackers = _attackers(room, actor, (each for each in fight.fighters if each.side == side))
        if attackers and (targets := _targets(fight, side)):
            yield Attack.offer("Attack", {"character": OneField(attackers), "target": OneField(targets)})


ATTACK = Part(Attack, PreviewAttack, _turn_offers, _offers)
