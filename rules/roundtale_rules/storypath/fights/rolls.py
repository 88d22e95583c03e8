"""The two rolls that a fight makes without a call: initiative and Defense."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    FacesField,
    Notice,
    Offer,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
    summary,
)
from roundtale_rules.core.text import Id, counted, listed
from roundtale_rules.core.undo.commands import VoidStep
from roundtale_rules.dice import Roll
from roundtale_rules.table.settings import Settings

from ..actions.action import Action, Pair
from ..actions.hits import SIDES, die_showing, hits_on
from ..actions.rolling import DicePool, Faces, empty_throw, faces_for, pool_for
from ..actions.tally import limited_enhancement
from ..sheets.sheet import Sheet, own_sheet
from .fight import Fight, Fighter, FightEvent, add_fighters, fighting, need_fight
from .harm import Harm
from .turns import next_turn

_INITIATIVE = (Pair(skill="Athletics", attribute="cunning"), Pair(skill="Empathy", attribute="dexterity"))
_DEFENSE = Pair(attribute="stamina")


def uncalled(sheet: Sheet, pair: Pair) -> Action:
    """An action with no difficulty, which is never stored. It finds what modifies a roll of this pair."""
    return Action(
        id="",
        character=sheet.id,
        name=sheet.name,
        seat=sheet.seat,
        pair=pair,
        reading=pair.words,
        difficulty=None,
        spends=False,
        earns=False,
    )


def _count_hits(step: Step, sheet: Sheet, label: str, pair: Pair, pool: DicePool, typed: Faces | None) -> int:
    """Rolls in the open, and returns the hits with Enhancement."""
    faces = faces_for(step, pool.dice, typed)
    hits = sum(hits_on(face, pool.double_nines) for face in faces)
    thrown = replace(uncalled(sheet, pair), throw=pool.brought_to(empty_throw(step, sheet)))
    extra = limited_enhancement(thrown) if hits else 0
    result = f"{counted(hits, 'hit')} + {extra} Enhancement" if extra else counted(hits, "hit")
    entry = Roll(
        text=f"{sheet.name} rolls {pair.words} ({label}): {' '.join(map(str, faces))}, {result}.",
        audience="public",
        dice=tuple(die_showing(face, pool.double_nines) for face in faces),
        total=hits,
        name=sheet.name,
        seat=sheet.player(step),
        character=sheet.id,
        label=label,
        reading=pair.words,
        result=result,
        typed=typed is not None,
    )
    step.say(entry)
    step.undoing = Undoing.VOIDS
    return hits + extra


def _initiative_pool(room: Documents, sheet: Sheet) -> tuple[Pair, DicePool]:
    pairs = _INITIATIVE if sheet.kind == "full" else (sheet.pair_for(room, Pair(skill="Desperation")),)
    return max(((pair, pool_for(room, sheet, uncalled(sheet, pair))) for pair in pairs), key=lambda each: each[1].dice)


def _unrolled(fight: Fight) -> list[Fighter]:
    return [each for each in fight.fighters if each.takes_turns and each.initiative is None]


def roll_initiative(step: Step, characters: list[str] | None = None, typed: Faces | None = None) -> None:
    """Rolls for these, or for all who have no score. The first turn begins once everyone has one."""
    fight = need_fight(step)
    for id in characters or [each.character for each in _unrolled(fight)]:
        sheet = step.need(Sheet, id)
        score = _count_hits(step, sheet, "Initiative", *_initiative_pool(step, sheet), typed)
        fight = step.put(fight.changed(id, initiative=score))
    begin_when_ready(step, fight)


def begin_when_ready(step: Step, fight: Fight) -> None:
    if not fight.round and not _unrolled(fight) and (ready := [each for each in fight.fighters if each.takes_turns]):
        scores = ", ".join(f"{each.name} ({each.initiative})" for each in ready)
        step.say(Notice(text=f"Initiative: {scores}.", audience="public"))
        next_turn(step, fight)


def bring_in(step: Step, joining: list[Fighter], roll: bool) -> None:
    """Adds reinforcements, and if `roll`, rolls initiative for those who have no score."""
    add_fighters(step, joining)
    names, ids = listed(each.name for each in joining), tuple(each.character for each in joining)
    text = f"{names} join the fight." if len(joining) > 1 else f"{names} joins the fight."
    step.say(FightEvent(text=text, event="joined", characters=ids))
    if roll and (due := [each.character for each in joining if each.takes_turns and each.initiative is None]):
        roll_initiative(step, due)


def defense_dice(room: Documents, sheet: Sheet) -> int:
    """The dice that an attack on this character rolls for them first. None are left once they have been rolled."""
    fight = room.find(Fight)
    fighter = fight and fight.fighter(sheet.id)
    due = fighter and fighter.standing and fighter.dodge is None and sheet.kind == "full"
    return sheet.dice_for(_DEFENSE) if due else 0


def roll_defense(step: Step, sheet: Sheet, typed: Faces | None = None) -> None:
    """Ruling: every hit goes on Dodge."""
    hits = _count_hits(step, sheet, "Defense", _DEFENSE, DicePool(defense_dice(step, sheet), False), typed)
    step.put(need_fight(step).changed(sheet.id, dodge=hits))


class RollInitiative(Command, frozen=True, kw_only=True, tag="fight.initiative"):
    """Rolls initiative for a `character` who has no score. With none named, the Storyguide rolls for all such."""

    undoing: ClassVar[Undoing] = Undoing.VOIDS

    character: Id | None = None
    faces: Faces | None = None

    def apply(self, step: Step) -> None:
        due = [each.character for each in _unrolled(need_fight(step))]
        if self.character is None:
            step.must_be_gm("roll initiative for everyone")
        else:
            due = [id for id in [own_sheet(step, self.character).id] if id in due]
        if not due:
            raise Refused("already_done", "No initiative is left to roll.")
        if self.faces and len(due) > 1:
            raise Refused("malformed", "Say whose dice those are.")
        step.label = f"Initiative for {listed(step.need(Sheet, id).name for id in due)}"
        roll_initiative(step, due, self.faces)


class RollDefense(Command, frozen=True, kw_only=True, tag="fight.defend"):
    """Rolls a player's character's Defense for this round ahead of an attack, which would otherwise roll it."""

    undoing: ClassVar[Undoing] = Undoing.VOIDS

    character: Id
    faces: Faces | None = None

    def apply(self, step: Step) -> None:
        sheet = own_sheet(step, self.character)
        need_fight(step).need(sheet.id)
        if not defense_dice(step, sheet):
            raise Refused("already_done", f"{sheet.name} has no Defense to roll in this round.")
        roll_defense(step, sheet, self.faces)


@summary(Fight, Harm)
def _rolls_due(room: Documents) -> object:
    """Harm matters only to the dice of initiative."""
    if (fight := room.find(Fight)) is None:
        return None
    if _unrolled(fight):
        return fight, list(room.all(Harm))
    return [each.character for each in fight.fighters if each.standing and each.dodge is None]


@offering(_rolls_due, Sheet, Settings, only_while=fighting)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    fight, physical = room.one(Fight), room.one(Settings).physical_dice
    unrolled = _unrolled(fight)
    if actor.gm and unrolled:
        yield RollInitiative.offer("Roll initiative for everyone", urgent=not fight.round)
    for fighter in fight.fighters:
        sheet = room.find(Sheet, fighter.character)
        if sheet is None or not actor.acts_for(sheet.seat):
            continue
        if fighter in unrolled:
            yield RollInitiative.offer("Roll initiative", urgent=not (actor.gm or fight.round), character=sheet.id)
            if physical:
                faces = FacesField(_initiative_pool(room, sheet)[1].dice, SIDES)
                yield RollInitiative.offer("Type in initiative", {"faces": faces}, character=sheet.id)
        if dice := defense_dice(room, sheet):
            yield RollDefense.offer("Roll Defense", character=sheet.id)
            if physical:
                yield RollDefense.offer("Type in Defense", {"faces": FacesField(dice, SIDES)}, character=sheet.id)


FIGHT_ROLLS = Part(RollInitiative, RollDefense, VoidStep, _offers)
