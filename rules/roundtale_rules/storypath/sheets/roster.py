"""Making, changing and putting away sheets."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Field,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
    only,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Amount, Was, add_clamped, rebased
from roundtale_rules.core.specs import DocumentSpec, Retiring
from roundtale_rules.core.text import NAME_LENGTH, Id, Name, one_line
from roundtale_rules.table.people.emblems import give_emblem
from roundtale_rules.table.people.seats import Seat, actor_name
from roundtale_rules.table.prep.ready_made import ReadyMade, ready_made_characters
from roundtale_rules.table.story.archive import archive

from ..actions.action import Action
from ..actions.voiding import void
from ..advancement.prices import AdvancementRules
from .details import CURSE_DICE_LIMITS, DETAIL_WORDS, MOST_EXPERIENCE, CurseDice, Entanglement, Experience
from .fields import SheetFields
from .history import changes, record
from .ready_made import INJURIES, READY_EMBLEMS, READY_MADE
from .sheet import BLANKS, MOST_SHEETS, Sheet, SheetKind, own_sheet, own_sheet_ids, set_hidden
from .traits import (
    TRAIT_WORDS,
    TraitLimit,
)


def _with_counters_moved(sheet: Sheet, amounts: dict[str, int]) -> Sheet:
    counters = {counter.name: counter for counter in sheet.counters}
    for name, by in amounts.items():
        if (counter := counters.get(name)) is None:
            raise Refused("not_found", f"{sheet.name} has no counter called “{name}”.")
        counters[name] = replace(counter, value=add_clamped(counter.value, by, 0, counter.most))
    return replace(sheet, counters=tuple(counters.values()))


def _edit_text(step: Step, old: Sheet, new: Sheet) -> str:
    before = {counter.name: counter.value for counter in old.counters}
    marks = [f"{each.name} {each.value}" for each in new.counters if before.get(each.name, 0) != each.value]
    name, counters = actor_name(step), ", ".join(marks)
    return f"{name} changed {new.name}’s sheet: {counters}." if marks else f"{name} changed {new.name}’s sheet."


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
    sheet = step.put(replace(sheet, id=step.new_id(), seat=seat))
    step.answer["character"] = sheet.id
    record(step, sheet, text, bookkeeping=True)


class CreateSheet(SheetFields, frozen=True, kw_only=True, tag="character.create"):
    """Makes a whole sheet. Only `name` is needed: Attributes, Defense and Integrity start at 1, and Skills at 0."""

    kind: SheetKind = "full"
    seat: Id | None = None
    """Who plays it, if the Storyguide makes it for someone."""

    def apply(self, step: Step) -> None:
        _add(step, self.applied_to(BLANKS[self.kind]), self.seat)


class TakeReadyMade(Command, frozen=True, kw_only=True, tag="character.adopt"):
    """Takes a copy of a ready-made character. The Storyguide may name the `seat` that gets it."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    ready_made: Id
    seat: Id | None = None
    injury_counter: bool = True
    """If false, the game's own characters come without their Injuries counter, which fights do not mark."""

    def apply(self, step: Step) -> None:
        own = ready_made_characters(step)
        if (sheet := (READY_MADE | own).get(self.ready_made)) is None:
            raise Refused("not_found", f"The ready-made characters are: {', '.join(own or READY_MADE)}.")
        if not (self.injury_counter or self.ready_made in own):
            sheet = replace(sheet, counters=tuple(each for each in sheet.counters if each not in INJURIES))
        taken = {other.name for other in step.all(Sheet) if not other.hidden}
        names = (sheet.name, *(f"{sheet.name[: NAME_LENGTH - 6]} ({number})" for number in range(2, len(taken) + 2)))
        _add(step, replace(sheet, name=next(name for name in names if name not in taken)), self.seat)
        character = step.need(Sheet, str(step.answer["character"]))
        if page := step.find(ReadyMade, self.ready_made):
            page.portray(step, character)
        else:
            give_emblem(step, character, READY_EMBLEMS[sheet.id])


class EditSheet(SheetFields, frozen=True, kw_only=True, tag="character.edit"):
    """Changes a sheet. Attributes and Skills that are left out stay; any other field that is given is replaced.

    `counters_by` adds to counters, by name, stopping at their ends. So do `experience_by` and `curse_dice_by`.
    """

    character: Id
    counters_by: Annotated[dict[Name, Amount], TraitLimit] | None = None
    experience_by: Amount = 0
    curse_dice_by: Amount = 0
    was: Was = None

    def apply(self, step: Step) -> None:
        old = own_sheet(step, self.character)
        skills = {name: old.skills.get(one_line(name), 0) for name in self.skills or {}}
        new = _with_counters_moved(rebased(self, old, skills=skills).applied_to(old), self.counters_by or {})
        if new.kind == "full":
            experience = add_clamped(new.experience, self.experience_by, 0, MOST_EXPERIENCE)
            curse_dice = add_clamped(new.curse_dice, self.curse_dice_by, 0, CURSE_DICE_LIMITS[new.entanglement])
            new = replace(new, experience=experience, curse_dice=curse_dice)
        if new.experience != old.experience and step.one(AdvancementRules).approval:
            step.must_be_gm("change a sheet’s experience at this table")
        set_hidden(step, old.id, new.hidden)
        step.put(new)
        if new != old:
            record(step, new, _edit_text(step, old, new), changes(old, new), bookkeeping=True)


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


@offering(only(Sheet, "seat"), only(Seat), only(ReadyMade))
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    name: dict[str, Field] = {"name": TextField(NAME_LENGTH, required=True)}
    if len(room.all(Sheet)) < MOST_SHEETS:
        player = {"seat": OneField(tuple(seat.id for seat in room.all(Seat)))} if actor.gm else {}
        yield CreateSheet.offer("Build a character", name | player, kind="full")
        if actor.gm:
            yield CreateSheet.offer("Prepare an opponent", name | {"kind": OneField(("quick", "set_piece"))})
        ready = OneField(tuple(page.id for page in room.all(ReadyMade)) or tuple(READY_MADE))
        yield TakeReadyMade.offer("Take a ready-made character", {"ready_made": ready, **player})
    if mine := own_sheet_ids(room, actor):
        yield EditSheet.offer("Edit", {"character": OneField(mine), **name})
        yield RetireSheet.offer("Put away", {"character": OneField(mine)})


_SPEC = DocumentSpec(
    Sheet,
    backed_up=True,
    most=MOST_SHEETS,
    megabytes=32,
    refers_to={Seat: ["seat"]},
    retiring=Retiring(RetireSheet, "character", "name"),
    experience=Experience,
    entanglement=Entanglement,
    curse_dice=CurseDice,
)
ROSTER = Part(
    Sheet, CreateSheet, TakeReadyMade, EditSheet, RetireSheet, _offers, _SPEC, FieldWords(TRAIT_WORDS | DETAIL_WORDS)
)
