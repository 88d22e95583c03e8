"""Harm: the boxes that a character has marked, and how hurt they look."""

from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core import Audience, Documents, Entry, Item, Part, Step, Viewer, refresher
from roundtale_rules.core.specs import DocumentSpec, between
from roundtale_rules.table.people.characters import Character

from ..sheets.sheet import MOST_SHEETS, Sheet
from .terms import Addend, Effect

Look = Literal["unhurt", "grazed", "hurt", "badly_hurt", "out"]
MOST_KEPT = 2 * MOST_SHEETS
"""Harm and statuses outlast a sheet that is put away, so that they come back with it."""
_INJURED: dict[Look, str] = {
    "unhurt": "{name} takes {damage} damage, and looks unhurt.",
    "grazed": "{name} takes {damage} damage, and looks grazed.",
    "hurt": "{name} takes {damage} damage, and looks hurt.",
    "badly_hurt": "{name} takes {damage} damage, and looks badly hurt.",
    "out": "{name} takes {damage} damage, and is taken out.",
}


class InjuryLevel(Struct, frozen=True, kw_only=True):
    """It begins when no more than `boxes_left` are unmarked, so extra boxes go to the mildest level."""

    name: str
    boxes_left: int
    dice: int
    any_skill: bool = False
    enhancement: int = 0
    enhancement_for_wound: int = 0


_LEVELS = (
    InjuryLevel(name="Near Death", boxes_left=0, dice=3, any_skill=True, enhancement=2),
    InjuryLevel(name="Maimed", boxes_left=1, dice=2, enhancement_for_wound=2),
    InjuryLevel(name="Wounded", boxes_left=3, dice=2),
    InjuryLevel(name="Bloodied", boxes_left=5, dice=1),
)


class Harm(Item, frozen=True, kw_only=True, tag="harm"):
    """The boxes marked on the character whose id this shares, for those who see that sheet's numbers."""

    noun: ClassVar[str] = "injury track"

    armour: int = 0
    injuries: int = 0
    taken_out: bool = False
    level: str = ""
    """The worst level of injury that a player's character has reached, such as "Wounded"."""
    audience: Audience = "seats"
    mended: int = 0
    """The id of the entry at which armour was last cleared."""
    past_armour: int = 0
    """Injuries since then that unmarked armour would have taken."""

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.in_audience(self.audience) else None


class HarmLook(Item, frozen=True, kw_only=True, tag="harm_look"):
    """How hurt the character whose id this shares looks, to anyone who knows of them. Absent when unhurt."""

    look: Look
    hidden: bool = False

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm or not self.hidden else None


def harm_of(room: Documents, character: str) -> Harm:
    return room.find(Harm, character) or Harm(id=character)


def level_of(sheet: Sheet, harm: Harm) -> InjuryLevel | None:
    """Only a player's character has levels."""
    if sheet.kind != "full" or not harm.injuries:
        return None
    return next((each for each in _LEVELS if sheet.injury_boxes - harm.injuries <= each.boxes_left), None)


def _look(sheet: Sheet, harm: Harm) -> Look:
    if harm.taken_out:
        return "out"
    if not (harm.armour or harm.injuries):
        return "unhurt"
    share = harm.injuries / sheet.injury_boxes
    return "badly_hurt" if share > 1 / 2 else "hurt" if share >= 1 / 4 else "grazed"


def set_harm(step: Step, harm: Harm) -> Harm:
    """Writes the boxes, with all that follows from them and the sheet. It writes nothing that is up to date."""
    look = None
    if sheet := step.find(Sheet, harm.id):
        level, out = level_of(sheet, harm), harm.injuries >= sheet.injury_boxes
        harm = replace(harm, taken_out=out, level=level.name if level else "", audience=sheet.audience)
        if (seen := _look(sheet, harm)) != "unhurt":
            look = HarmLook(id=harm.id, look=seen, hidden=sheet.hidden)
    else:
        harm = replace(harm, audience="seats")
    if harm != step.find(Harm, harm.id):
        step.put(harm)
    if look != (old := step.find(HarmLook, harm.id)):
        if look:
            step.put(look)
        elif old:
            step.drop(old)
    return harm


class Injury(Effect, frozen=True, kw_only=True, tag="injury"):
    """A character took damage. `damage` is the boxes marked, so it is less than its `sources` if too few were left."""

    icon: ClassVar[str] = "🩸"

    story: bool = True
    damage: int
    taken_out: bool
    absorbed: int = 0
    """How much of the damage went on armour."""
    direct: bool = False
    """It passed by any armour."""
    look: Look
    sources: tuple[Addend, ...] = ()

    def reverse(self, step: Step) -> None:
        harm = harm_of(step, self.character)
        if self.direct or self.id < harm.mended:
            set_harm(step, replace(harm, injuries=max(0, harm.injuries - self.damage + self.absorbed)))
            return
        # Injuries go before armour, since without this blow the later ones would have met that armour.
        wounds = min(self.damage, harm.past_armour)
        armour, injuries = max(0, harm.armour - self.damage + wounds), max(0, harm.injuries - wounds)
        set_harm(step, replace(harm, armour=armour, injuries=injuries, past_armour=harm.past_armour - wounds))


class Recovery(Entry, frozen=True, kw_only=True, tag="recovery"):
    """Boxes were cleared: `armour` and `injuries` say how many."""

    character: str
    name: str
    armour: int
    injuries: int


def injure(
    step: Step, sheet: Sheet, sources: tuple[Addend, ...], *, direct: bool = False, action: str | None = None
) -> Injury | None:
    """Marks armour, and then injury boxes. None if the character is out already."""
    harm, dealt = harm_of(step, sheet.id), sum(each.amount for each in sources)
    if harm.taken_out or not dealt:
        return None
    absorbed = 0 if direct else min(dealt, max(0, sheet.armour_boxes - harm.armour))
    wounds = min(dealt - absorbed, sheet.injury_boxes - harm.injuries)
    past = harm.past_armour + (0 if direct else wounds)
    harm = set_harm(
        step, replace(harm, armour=harm.armour + absorbed, injuries=harm.injuries + wounds, past_armour=past)
    )
    look = _look(sheet, harm)
    text = _INJURED[look] if wounds else "{name}’s armour takes {damage} damage."
    injury = Injury(
        text=text.format(name=sheet.name, damage=absorbed + wounds),
        audience="gm" if sheet.hidden else "public",
        character=sheet.id,
        name=sheet.name,
        action=action,
        damage=absorbed + wounds,
        taken_out=harm.taken_out,
        absorbed=absorbed,
        direct=direct,
        look=look,
        sources=sources,
    )
    return step.say(injury)


def recover(step: Step, sheet: Sheet, *, armour: int = 0, injuries: int = 0) -> None:
    """Clears up to so many boxes of each kind."""
    harm = harm_of(step, sheet.id)
    armour, injuries = min(armour, harm.armour), min(injuries, harm.injuries)
    if not (armour or injuries):
        return
    text = f"{sheet.name} clears {armour} of armour and {injuries} of injury."
    if not (armour and injuries):
        text = f"{sheet.name} clears {armour} of armour." if armour else f"{sheet.name} clears {injuries} of injury."
    cleared = Recovery(text=text, character=sheet.id, name=sheet.name, armour=armour, injuries=injuries)
    said = step.say(replace(cleared, audience=sheet.audience))
    harm = replace(harm, armour=harm.armour - armour, injuries=harm.injuries - injuries)
    set_harm(step, replace(harm, mended=said.id, past_armour=0) if armour and not harm.armour else harm)


def drop_oldest_departed(step: Step, kind: type[Item]) -> None:
    """Leaves space for one document of this type for every sheet that the room can hold."""
    for old in [each for each in step.all(kind) if step.find(Sheet, each.id) is None][:-MOST_SHEETS]:
        step.drop(old)


@refresher(Sheet, Harm)
def _follow_sheets(step: Step) -> None:
    for harm in list(step.all(Harm)):
        set_harm(step, harm)
    drop_oldest_departed(step, Harm)


_BOXES = between(0, 1_000)
_SPECS = Part(
    DocumentSpec(Harm, backed_up=True, most=MOST_KEPT, refers_to={Character: ["id"]}, armour=_BOXES, injuries=_BOXES),
    DocumentSpec(HarmLook, backed_up=True, most=MOST_SHEETS, refers_to={Character: ["id"]}),
)
HARM = Part(Harm, HarmLook, Injury, Recovery, _follow_sheets, _SPECS)
