"""Making adversaries: from a template, from one number, or as copies of another."""

import re
from collections.abc import Iterator
from itertools import count, islice
from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Notice,
    NumberField,
    Offer,
    OneField,
    Part,
    Refused,
    RoomQuery,
    Step,
    Undoing,
    Viewer,
    nobody,
    offering,
    only,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.text import NAME_LENGTH, Id, Name, listed, one_line, required
from roundtale_rules.table.people.emblems import Emblem, give_emblem
from roundtale_rules.table.people.seats import actor_name

from ..sheets.sheet import BLANKS, MOST_SHEETS, Sheet
from ..sheets.traits import Enhancement, NamedPool
from .fight import need_fight, new_fighter
from .rolls import bring_in
from .settings import FightRules, fights_enabled
from .templates import TEMPLATES, AdversaryTemplate

MOST_COPIES = 10
Copies = Annotated[int, Meta(ge=1, le=MOST_COPIES)]
_LEAST_PRIMARY = 3
PrimaryDice = Annotated[int, Meta(ge=_LEAST_PRIMARY, le=20)]
_NUMBERED = re.compile(r" \d+$")


class Foes(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """So many of one adversary: a `template`, or a `name` and the dice of its `primary` pool. Either overrides it."""

    template: Id = ""
    name: Name = ""
    primary: PrimaryDice | None = None
    count: Copies = 1

    @property
    def figures(self) -> AdversaryTemplate:
        if self.template and self.template not in TEMPLATES:
            raise Refused("not_found", f"The templates are: {', '.join(TEMPLATES)}.")
        base = TEMPLATES.get(self.template) or AdversaryTemplate(id="", name="", emblem="hood")
        name = required(one_line(self.name) or base.name, "A template or a name")
        return replace(base, name=name, primary=self.primary or base.primary)


def _sheet_from(template: AdversaryTemplate) -> Sheet:
    weapon = Enhancement(name=template.weapon, value=template.enhancement, skill="Primary")
    return replace(
        BLANKS["quick"],
        name=template.name,
        concept=template.concept,
        notes=f"Drive: {template.drive}" if template.drive else "",
        pools=(
            NamedPool(name="Primary", dice=template.primary, covers=template.best_at),
            NamedPool(name="Secondary", dice=template.primary - 2, covers=template.good_at),
            NamedPool(name="Desperation", dice=template.primary // 2, covers=()),
        ),
        enhancements=(weapon,) if template.enhancement else (),
        advantages=template.advantages,
        defense=template.defense,
        integrity=template.integrity,
        injury_boxes=template.injury_boxes,
        armour=template.armour,
    )


def without_number(name: str) -> str:
    """What the names of all copies of an adversary share."""
    return _NUMBERED.sub("", name)[: NAME_LENGTH - 4]


def _add_copies(step: Step, sheet: Sheet, copies: int, emblem: str) -> list[Sheet]:
    """Several, or one whose name is taken, get numbers. A gap in those must not betray someone hidden."""
    if len(step.all(Sheet)) + copies > MOST_SHEETS:
        raise Refused("room_full", f"A table holds {MOST_SHEETS} characters. Put some away first.")
    taken = {other.name for other in step.all(Sheet) if sheet.hidden or not other.hidden}
    stem = without_number(sheet.name)
    numbered = (name for number in count(1 + (stem in taken)) if (name := f"{stem} {number}") not in taken)
    alone = copies == 1 and sheet.name not in taken and f"{stem} 1" not in taken
    names = [sheet.name] if alone else islice(numbered, copies)
    made = [step.put(replace(sheet, id=step.new_id(), name=name)) for name in names]
    for each in made if emblem else ():
        give_emblem(step, each, emblem)
    return made


def make_foes(step: Step, foes: Foes, *, hidden: bool = False) -> list[Sheet]:
    figures = foes.figures
    return _add_copies(step, replace(_sheet_from(figures), hidden=hidden), foes.count, figures.emblem)


def _announce(step: Step, made: list[Sheet]) -> None:
    step.answer["character"] = made[0].id
    step.say(Notice(text=f"{actor_name(step)} prepared {listed(each.name for each in made)}.", audience="gm"))


class CreateAdversaries(Command, frozen=True, kw_only=True, tag="adversary.create"):
    """The Storyguide makes `count` quick characters from a `template`, or from a `name` and a `primary` pool.

    Answers with the first as `character`.
    """

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    template: Id = ""
    name: Name = ""
    primary: PrimaryDice | None = None
    count: Copies = 1
    hidden: bool = False

    def apply(self, step: Step) -> None:
        step.must_be_gm("make adversaries")
        foes = Foes(template=self.template, name=self.name, primary=self.primary, count=self.count)
        _announce(step, make_foes(step, foes, hidden=self.hidden))


class DuplicateAdversary(Command, frozen=True, kw_only=True, tag="adversary.duplicate"):
    """The Storyguide makes unhurt copies of a quick character or set piece. Answers with the first as `character`."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id
    count: Copies = 1
    join: bool = False
    """They join the fight beside the original, and roll initiative."""

    def apply(self, step: Step) -> None:
        step.must_be_gm("make adversaries")
        sheet = step.need(Sheet, self.character)
        if sheet.kind == "full":
            raise Refused("forbidden", f"{sheet.name} is a player’s character, and cannot be duplicated.")
        emblem = step.find(Emblem, sheet.id)
        made = _add_copies(step, sheet, self.count, emblem.icon if emblem else "")
        _announce(step, made)
        if self.join:
            original = need_fight(step).need(sheet.id)
            bring_in(step, [replace(new_fighter(step, each), side=original.side, made=True) for each in made], True)


class AdversaryTemplates(Struct, frozen=True):
    """The same in every room, weakest first."""

    templates: tuple[AdversaryTemplate, ...]
    most_copies: int = MOST_COPIES
    least_primary: int = _LEAST_PRIMARY


class AskTemplates(RoomQuery, frozen=True, kw_only=True, tag="adversary.templates"):
    """The adversary templates, for the Storyguide."""

    def answer(self, room: Documents, viewer: Viewer) -> AdversaryTemplates:
        viewer.must_be_gm("see the adversaries’ numbers", room.game.gm_title)
        return AdversaryTemplates(tuple(TEMPLATES.values()))


@offering(only(Sheet, "kind"), FightRules, only_while=fights_enabled, players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm and (space := MOST_SHEETS - len(room.all(Sheet))):
        copies = NumberField(1, min(space, MOST_COPIES))
        yield CreateAdversaries.offer("Add adversaries", {"template": OneField(tuple(TEMPLATES)), "count": copies})
        if others := tuple(sheet.id for sheet in room.all(Sheet) if sheet.kind != "full"):
            yield DuplicateAdversary.offer("Duplicate", {"character": OneField(others)})


_WORDS = {
    "primary": "The Primary pool",
    "foes": "The list of adversaries",
    "foes.*.name": "An adversary's name",
    "foes.*.primary": "The Primary pool",
    "foes.*.count": "The number of adversaries",
    "adversary.create count": "The number of adversaries",
    "adversary.duplicate count": "The number of copies",
}
ADVERSARIES = Part(CreateAdversaries, DuplicateAdversary, AskTemplates, _offers, FieldWords(_WORDS))
