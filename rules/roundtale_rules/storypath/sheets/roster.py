"""Making, changing and putting away sheets."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Field,
    Notice,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Amount, Was, add_clamped, rebased
from roundtale_rules.core.specs import DocumentSpec, Retiring
from roundtale_rules.core.text import NAME_LENGTH, Id, Name, Phrase, Prose, clean_text, one_line, required
from roundtale_rules.table.people.emblems import give_emblem
from roundtale_rules.table.people.seats import Seat, actor_name
from roundtale_rules.table.story.archive import archive

from ..actions.action import Action, Difficulty
from ..actions.voiding import void
from .ready_made import READY_EMBLEMS, READY_MADE
from .sheet import BLANKS, KIND_FIELDS, MOST_SHEETS, Sheet, SheetKind, own_sheet, set_hidden
from .traits import (
    MOST_SKILLS,
    TRAIT_WORDS,
    Advantage,
    ArmourBoxes,
    Art,
    Attribute,
    AttributeDots,
    DoubleNines,
    Enhancement,
    InjuryBoxes,
    NamedPool,
    SheetCounter,
    SkillDots,
    TraitLimit,
    Tricks,
    clean_traits,
    distinct_names,
)

_TRAITS = {
    "pools": "pool",
    "enhancements": "Enhancement",
    "advantages": "Advantage",
    "double_nines": "double-9s ability",
    "arts": "Art",
    "tricks": "Trick",
    "counters": "counter",
}
_KINDS = {"full": "A player’s character", "quick": "A quick character", "set_piece": "A set piece"}
_NOT_ALLOWED = {
    "attributes": "{kind} has no Attributes.",
    "skills": "{kind} has no Skills.",
    "enhancements": "{kind} has no Enhancements.",
    "double_nines": "{kind} has no double 9s.",
    "arts": "{kind} has no Arts.",
    "tricks": "{kind} has no Tricks.",
    "pools": "{kind} has no named pools.",
    "hidden": "{kind} cannot be hidden.",
}


class _SheetFields(Command, frozen=True, kw_only=True):
    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    name: Name | None = None
    concept: Phrase | None = None
    notes: Prose | None = None
    attributes: dict[Attribute, AttributeDots] | None = None
    skills: Annotated[dict[Name, SkillDots], Meta(max_length=MOST_SKILLS)] | None = None
    pools: Annotated[tuple[NamedPool, ...], TraitLimit] | None = None
    enhancements: Annotated[tuple[Enhancement, ...], TraitLimit] | None = None
    advantages: Annotated[tuple[Advantage, ...], TraitLimit] | None = None
    double_nines: Annotated[tuple[DoubleNines, ...], TraitLimit] | None = None
    arts: Annotated[tuple[Art, ...], TraitLimit] | None = None
    tricks: Tricks | None = None
    counters: Annotated[tuple[SheetCounter, ...], TraitLimit] | None = None
    defense: Difficulty | None = None
    integrity: Difficulty | None = None
    injury_boxes: InjuryBoxes | None = None
    armour: ArmourBoxes | None = None
    hidden: bool | None = None

    def _applied_to(self, old: Sheet) -> Sheet:
        values = ((field, getattr(self, field)) for field in _SheetFields.__struct_fields__ if field != "id")
        given: dict[str, Any] = {field: value for field, value in values if value is not None}
        for field, value in given.items():
            if value and field in _NOT_ALLOWED and field not in KIND_FIELDS[old.kind]:
                raise Refused("malformed", _NOT_ALLOWED[field].format(kind=_KINDS[old.kind]))
        given |= {field: clean_traits(given[field], what) for field, what in _TRAITS.items() if field in given}
        new = replace(old, **given)
        skills = _merged_skills(old.skills, self.skills or {})
        if len(skills) > MOST_SKILLS:
            raise Refused("too_long", f"A sheet holds at most {MOST_SKILLS} Skills.")
        if new.kind == "quick" and not new.pools:
            raise Refused("malformed", "A quick character needs at least one pool.")
        return replace(
            new,
            name=required(one_line(new.name), "A name"),
            concept=one_line(new.concept),
            notes=clean_text(new.notes),
            attributes=old.attributes | new.attributes,
            skills=skills,
        )


def _merged_skills(old: dict[str, int], given: dict[str, int]) -> dict[str, int]:
    """A Skill with no dots is not kept."""
    kept = {name: dots for name, dots in old.items() if name not in map(one_line, given)}
    rated = [(name, dots) for name, dots in (*kept.items(), *given.items()) if dots]
    return dict(zip(distinct_names((name for name, _ in rated), "Skill"), (dots for _, dots in rated), strict=True))


def _with_counters_moved(sheet: Sheet, amounts: dict[str, int]) -> Sheet:
    counters = {counter.name: counter for counter in sheet.counters}
    for name, by in amounts.items():
        if (counter := counters.get(name)) is None:
            raise Refused("not_found", f"{sheet.name} has no counter called “{name}”.")
        counters[name] = replace(counter, value=add_clamped(counter.value, by, 0, counter.most))
    return replace(sheet, counters=tuple(counters.values()))


def _add(step: Step, sheet: Sheet, seat: str | None) -> None:
    if len(step.all(Sheet)) >= MOST_SHEETS:
        raise Refused("room_full", f"This table has {MOST_SHEETS} characters. Put one away first.")
    if sheet.kind != "full":
        step.must_be_gm("make quick characters and set pieces")
        if seat is not None:
            raise Refused("forbidden", "Only the Storyguide plays quick characters and set pieces.")
        text = f"{actor_name(step)} prepared {sheet.name}."
    else:
        if not step.actor.acts_for(seat or step.actor.seat):
            raise Refused("forbidden", "Only the Storyguide can make a character for someone else.")
        player = step.need(Seat, seat or step.actor.seat)
        seat, text = player.id, f"{player.name} plays {sheet.name}."
    step.answer["character"] = step.put(replace(sheet, id=step.new_id(), seat=seat)).id
    step.say(Notice(text=text, audience=sheet.audience))


class CreateSheet(_SheetFields, frozen=True, kw_only=True, tag="character.create"):
    """Makes a whole sheet. Only `name` is needed: Attributes, Defense and Integrity start at 1, and Skills at 0."""

    kind: SheetKind = "full"
    seat: Id | None = None
    """Who plays it, if the Storyguide makes it for someone."""

    def apply(self, step: Step) -> None:
        _add(step, self._applied_to(BLANKS[self.kind]), self.seat)


class TakeReadyMade(Command, frozen=True, kw_only=True, tag="character.adopt"):
    """Takes a copy of a ready-made character. The Storyguide may name the `seat` that gets it."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    ready_made: Id
    seat: Id | None = None

    def apply(self, step: Step) -> None:
        if (sheet := READY_MADE.get(self.ready_made)) is None:
            raise Refused("not_found", f"The ready-made characters are: {', '.join(READY_MADE)}.")
        taken = {other.name for other in step.all(Sheet) if not other.hidden}
        names = (sheet.name, *(f"{sheet.name} ({number})" for number in range(2, len(taken) + 2)))
        _add(step, replace(sheet, name=next(name for name in names if name not in taken)), self.seat)
        give_emblem(step, step.need(Sheet, str(step.answer["character"])), READY_EMBLEMS[sheet.id])


class EditSheet(_SheetFields, frozen=True, kw_only=True, tag="character.edit"):
    """Changes a sheet. Attributes and Skills that are left out stay; any other field that is given is replaced.

    `counters_by` adds to counters, by name, stopping at their ends.
    """

    character: Id
    counters_by: Annotated[dict[Name, Amount], TraitLimit] | None = None
    was: Was = None

    def apply(self, step: Step) -> None:
        old = own_sheet(step, self.character)
        skills = {name: old.skills.get(one_line(name), 0) for name in self.skills or {}}
        new = _with_counters_moved(rebased(self, old, skills=skills)._applied_to(old), self.counters_by or {})
        set_hidden(step, old.id, new.hidden)
        step.put(new)
        if new != old:
            before = {counter.name: counter.value for counter in old.counters}
            marks = [f"{each.name} {each.value}" for each in new.counters if before.get(each.name, 0) != each.value]
            name, counters = actor_name(step), ", ".join(marks)
            text = f"{name} changed {new.name}’s sheet: {counters}." if marks else f"{name} changed {new.name}’s sheet."
            step.say(Notice(text=text, audience=new.audience))


class RetireSheet(Command, frozen=True, kw_only=True, tag="character.retire"):
    """Puts a character away. Their calls are withdrawn; dice already rolled stay open, so this is no free reroll."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id

    def apply(self, step: Step) -> None:
        sheet = own_sheet(step, self.character)
        archive(step, sheet, sheet.name, sheet.audience)
        for action in list(step.all(Action)):
            if action.character == sheet.id and action.throw is None and step.find(Action, action.id):
                resistance = step.find(Action, action.partner)
                if resistance and resistance.throw:
                    # Only the Storyguide voids a roll, so the dice thrown to resist stay open.
                    step.put(replace(resistance, partner=None))
                    step.drop(action)
                else:
                    void(step, action)


@offering(Sheet, Seat)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    name: dict[str, Field] = {"name": TextField(NAME_LENGTH, required=True)}
    if len(room.all(Sheet)) < MOST_SHEETS:
        player = {"seat": OneField(tuple(seat.id for seat in room.all(Seat)))} if actor.gm else {}
        yield CreateSheet.offer("Build a character", name | player, kind="full")
        if actor.gm:
            yield CreateSheet.offer("Prepare an opponent", name | {"kind": OneField(("quick", "set_piece"))})
        yield TakeReadyMade.offer("Take a ready-made character", {"ready_made": OneField(tuple(READY_MADE)), **player})
    if mine := tuple(sheet.id for sheet in room.all(Sheet) if actor.acts_for(sheet.seat)):
        yield EditSheet.offer("Edit", {"character": OneField(mine), **name})
        yield RetireSheet.offer("Put away", {"character": OneField(mine)})


_SPEC = DocumentSpec(
    Sheet,
    backed_up=True,
    most=MOST_SHEETS,
    megabytes=32,
    refers_to={Seat: ["seat"]},
    retiring=Retiring(RetireSheet, "character", "name"),
)
ROSTER = Part(Sheet, CreateSheet, TakeReadyMade, EditSheet, RetireSheet, _offers, _SPEC, FieldWords(TRAIT_WORDS))
