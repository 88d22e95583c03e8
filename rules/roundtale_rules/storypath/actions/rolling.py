"""Throwing the dice for an action."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    FacesField,
    Field,
    FlagField,
    NumberField,
    Offer,
    Part,
    Refused,
    SomeField,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import Id, Name, comparable, counted
from roundtale_rules.dice import Roll
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.seats import Seat, acting
from roundtale_rules.table.settings import Settings, must_allow_physical_dice

from ..fights.blows import with_attack_tricks
from ..fights.fight import fighting
from ..fights.harm import Harm
from ..house_rules import StorypathRules
from ..sheets.arts import pool_within_reach
from ..sheets.curse_dice import curse_dice_in
from ..sheets.sheet import MOST_SHEETS, Sheet
from ..sheets.traits import Enhancement, TraitLimit
from ..sheets.uses import add_use
from .action import (
    MOST_BONUS_DICE,
    MOST_IN_PLAY,
    RESCUE_COST,
    Action,
    BonusDice,
    Modifier,
    Spending,
    Throw,
    own_action,
    rolling_seats,
)
from .finish_options import leaves_a_choice
from .hits import SIDES, die_showing, hits_on
from .modifiers import Switches, modifiers_for, with_penalties
from .outcome import commit
from .tally import compute_tally, momentum_limit

MOST_DICE = 30
PoolSize = Annotated[int, Meta(ge=0, le=MOST_DICE)]
Faces = Annotated[tuple[Annotated[int, Meta(ge=0, le=SIDES)], ...], Meta(max_length=MOST_DICE)]
EnhancementNames = Annotated[tuple[Name, ...], TraitLimit]


class DicePool(Struct, frozen=True):
    """What a character brings to a roll."""

    dice: int
    double_nines: bool
    enhancements: tuple[Enhancement, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    """Those that are off too."""
    curse_dice: int = 0

    def brought_to(self, throw: Throw) -> Throw:
        applied = tuple(each for each in self.modifiers if each.on)
        return replace(throw, enhancements=self.enhancements, modifiers=applied, curse_dice=self.curse_dice)


def pool_for(
    room: Documents,
    sheet: Sheet,
    action: Action,
    picked: tuple[str, ...] | None = None,
    double_nines: bool | None = None,
    switches: Mapping[str, bool] | None = None,
) -> DicePool:
    """Where nothing is picked, whatever the sheet ties to the Skill applies."""
    if unknown := set(picked or ()) - {each.name for each in sheet.enhancements}:
        raise Refused("not_found", f"{sheet.name} has no Enhancement called “{min(unknown)}”.")
    if double_nines is None:
        double_nines = any(sheet.applies(each, action.pair) for each in sheet.double_nines)
    listed = {} if picked is None else {each.name: each.name in picked for each in sheet.enhancements}
    modifiers = modifiers_for(room, sheet, action, {**listed, **(switches or {})})
    applied = [each for each in modifiers if each.on]
    skills = {each.name: each.skill for each in sheet.enhancements}
    sources = tuple(
        Enhancement(name=each.source, value=each.enhancement, skill=skills.get(each.source, ""))
        for each in applied
        if each.enhancement
    )
    dice = sheet.dice_for(action.pair) + action.bonus_dice + sum(each.dice for each in applied)
    dice = min(dice, MOST_DICE)
    return DicePool(dice, double_nines, sources, modifiers, curse_dice_in(room, sheet, dice))


def empty_throw(room: Documents, sheet: Sheet) -> Throw:
    """A throw with no dice yet. A sheet's Trick replaces the room's Trick of the same name."""
    rules = room.one(StorypathRules)
    tricks = {comparable(trick.name): replace(trick, text="") for trick in (*rules.tricks, *sheet.tricks)}
    return Throw(
        source_limit=rules.source_limit,
        total_limit=rules.total_limit,
        rescue_without_hit=rules.rescue_without_hit,
        highest_only=rules.highest_only,
        tricks=tuple(tricks.values()),
    )


def open_action(step: Step, action: Action, throw: Throw) -> Action:
    """Writes the action as open, with its choices cleared."""
    spending = Spending(tricks=(0,) * len(throw.tricks))
    action = replace(action, phase="open", throw=throw, spending=spending, suggestion=None)
    return step.put(replace(action, tally=compute_tally(action, spending)))


def open_or_commit(step: Step, action: Action, throw: Throw) -> None:
    """Opens a roll, and commits it at once if it leaves the player no choice."""
    action = open_action(step, action, with_attack_tricks(step, action, throw))
    pool = pool_within_reach(step, max(RESCUE_COST, momentum_limit(action)))
    # A player's own call always stays open, so that the Storyguide can correct its terms.
    if not (action.own_call and throw.dice) and not leaves_a_choice(action, pool):
        commit(step, action)


def faces_for(step: Step, dice: int, typed: tuple[int, ...] | None) -> list[int]:
    """Rolls, unless the faces of physical dice are `typed`."""
    if typed is None:
        return [step.roll(SIDES) for _ in range(dice)]
    must_allow_physical_dice(step)
    if len(typed) != dice:
        raise Refused("out_of_range", f"This pool is {counted(dice, 'die', 'dice')}, not {len(typed)}.")
    return [face or SIDES for face in typed]


def throw_dice(step: Step, action: Action, sheet: Sheet, pool: DicePool, typed: tuple[int, ...] | None) -> None:
    # A secret roll must not end the table's undo, which would give it away.
    step.undoing = Undoing.STEPS_OVER if action.secret else Undoing.VOIDS if fighting(step) else Undoing.STOPS
    action = with_penalties(action, pool.modifiers)
    for bond in (each for each in pool.modifiers if each.kind == "bond" and each.on):
        add_use(step, action, "bond", bond.source)
    faces = faces_for(step, pool.dice, typed)
    hits = sum(hits_on(face, pool.double_nines) for face in faces)
    reading = f"{action.reading}, double 9s" if pool.double_nines else action.reading
    if pool.curse_dice:
        reading = f"{reading}, {counted(pool.curse_dice, 'curse die', 'curse dice')} first"
    marks = [mark for mark, applies in (("own call", action.own_call), ("typed in", typed is not None)) if applies]
    name, terms = acting(step, action.name, action.seat), ", ".join((action.terms, *marks))
    rolled = replace(action, reading=reading).labelled
    entry = Roll(
        text=f"{name} rolls {rolled}, {terms}: {' '.join(map(str, faces))}, {counted(hits, 'hit')}.",
        dice=tuple(die_showing(face, pool.double_nines, cursed=at < pool.curse_dice) for at, face in enumerate(faces)),
        total=hits,
        name=action.name,
        seat=action.seat or step.actor.seat,
        character=action.character,
        label=action.purpose,
        reading=reading,
        result=counted(hits, "hit"),
        typed=typed is not None,
    )
    roll = step.answer["roll"] = action.say(step, replace(entry, part_of=action.began or None)).id
    throw = replace(pool.brought_to(empty_throw(step, sheet)), roll=roll, dice=entry.dice, hits=hits)
    open_or_commit(step, replace(action, began=action.began or roll), throw)


class RollAction(Command, frozen=True, kw_only=True, tag="action.roll"):
    """Rolls a called action. Fields left out follow the sheet and the call. `faces` are physical dice; 0 is 10."""

    undoing: ClassVar[Undoing] = Undoing.STOPS

    action: Id
    enhancements: EnhancementNames | None = None
    double_nines: bool | None = None
    bonus_dice: BonusDice | None = None
    faces: Faces | None = None
    switches: Switches | None = None
    """Turns modifiers on or off, by their source. `action.odds` lists them."""

    def apply(self, step: Step) -> None:
        action = own_action(step, self.action, "called")
        sheet = step.need(Sheet, action.character)
        if self.bonus_dice is not None:
            action = replace(action, bonus_dice=self.bonus_dice)
        pool = pool_for(step, sheet, action, self.enhancements, self.double_nines, self.switches)
        throw_dice(step, action, sheet, pool, self.faces)


@offering(Action, Sheet, Harm, Settings, players=rolling_seats)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    for action in room.all(Action):
        if action.phase == "called" and actor.acts_for(action.seat) and (sheet := room.find(Sheet, action.character)):
            dice = pool_for(room, sheet, action).dice
            fields: dict[str, Field] = {
                "enhancements": SomeField(tuple(each.name for each in sheet.enhancements)),
                "double_nines": FlagField(),
                "bonus_dice": NumberField(0, MOST_BONUS_DICE),
            }
            label = f"Roll {counted(dice, 'die', 'dice')}"
            yield RollAction.offer(label, fields, urgent=action.awaits(actor), hint=action.reading, action=action.id)
            if room.one(Settings).physical_dice:
                yield RollAction.offer("Type in my dice", {"faces": FacesField(dice, SIDES)}, action=action.id)


_SPEC = DocumentSpec(
    Action,
    backed_up=True,
    # Every character's open and secret rolls, one to resist each, and those of characters who were put away.
    most=5 * MOST_IN_PLAY * MOST_SHEETS,
    megabytes=32,
    refers_to={Seat: ["seat"], Character: ["character", "opposition.character"], Action: ["partner"]},
    bonus_dice=BonusDice,
)
ROLLING = Part(Action, RollAction, _offers, _SPEC)
