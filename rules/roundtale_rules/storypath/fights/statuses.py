"""The statuses that a character has, and how they run out."""

from collections.abc import Callable, Collection, Iterator
from typing import ClassVar, Self

from msgspec.structs import asdict, replace

from roundtale_rules.core import (
    Command,
    Documents,
    Item,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
    only,
    refresher,
)
from roundtale_rules.core.specs import DocumentSpec, up_to
from roundtale_rules.core.text import Id, Name
from roundtale_rules.table.people.characters import Character

from ..sheets.sheet import Sheet, own_sheet, own_sheet_ids
from ..sheets.traits import Rating
from .fight import Fight
from .harm import MOST_KEPT, drop_oldest_departed
from .settings import FightRules, fights_enabled, must_allow_fights
from .status_list import MOST_STATUSES, Duration, Status, StatusLength
from .terms import Effect


class HeldStatus(Status, frozen=True, kw_only=True):
    """A status as it was given. Its `length` counts down."""

    entry: int
    """The id of the `status` entry that told of it."""
    turn: int = 0
    """The fight's turn when it was given, which does not count against its length."""


class Statuses(Item, frozen=True, kw_only=True, tag="statuses"):
    """The statuses of the character whose id this shares, for anyone who knows of them. Absent with none."""

    noun: ClassVar[str] = "list of statuses"

    held: tuple[HeldStatus, ...]
    hidden: bool = False

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm or not self.hidden else None


def statuses_of(room: Documents, character: str) -> tuple[HeldStatus, ...]:
    found = room.find(Statuses, character)
    return found.held if found else ()


def _set_statuses(step: Step, character: str, held: tuple[HeldStatus, ...]) -> None:
    old, sheet = step.find(Statuses, character), step.find(Sheet, character)
    new = Statuses(id=character, held=held, hidden=sheet is None or sheet.hidden)
    if old and not held:
        step.drop(old)
    elif held and new != old:
        step.put(new)


class StatusChanged(Effect, frozen=True, kw_only=True, tag="status"):
    """A character gained a status, or it `ended`."""

    status: str
    ended: bool = False

    def reverse(self, step: Step) -> None:
        kept = tuple(each for each in statuses_of(step, self.character) if each.entry != self.id)
        _set_statuses(step, self.character, kept)


def _tell(step: Step, sheet: Sheet, status: Status, *, ended: bool = False, action: str | None = None) -> StatusChanged:
    text = f"{status.name} ends for {sheet.name}." if ended else f"{sheet.name} gains the status {status.name}."
    entry = StatusChanged(text=text, character=sheet.id, name=sheet.name, status=status.name, ended=ended)
    return step.say(replace(entry, action=action, audience="gm" if sheet.hidden else "public"))


def give_status(step: Step, sheet: Sheet, status: Status, action: str | None = None) -> StatusChanged | None:
    """None if the character has it already, or has as many as they can."""
    held, fight = statuses_of(step, sheet.id), step.find(Fight)
    if len(held) >= MOST_STATUSES or any(each.name == status.name for each in held):
        return None
    entry = _tell(step, sheet, status, action=action)
    _set_statuses(
        step, sheet.id, (*held, HeldStatus(**asdict(status), entry=entry.id, turn=fight.turn if fight else 0))
    )
    return entry


def _change(step: Step, characters: Collection[str], change: Callable[[HeldStatus], HeldStatus | None]) -> None:
    """Ends each status for which `change` gives None."""
    for character in characters:
        changed = [(old, change(old)) for old in statuses_of(step, character)]
        if sheet := step.find(Sheet, character):
            for status in (old for old, new in changed if new is None):
                _tell(step, sheet, status, ended=True)
        _set_statuses(step, character, tuple(new for _, new in changed if new))


def end_statuses(step: Step, *durations: Duration) -> None:
    everyone = [each.id for each in step.all(Statuses)]
    _change(step, everyone, lambda status: None if status.lasts in durations else status)


def _shortened(status: HeldStatus) -> HeldStatus | None:
    return replace(status, length=status.length - 1) if status.length > 1 else None


def turn_ended(step: Step, character: str, turn: int) -> None:
    _change(step, [character], lambda each: _shortened(each) if each.lasts == "turn" and each.turn != turn else each)


def round_ended(step: Step) -> None:
    everyone = [each.id for each in step.all(Statuses)]
    _change(step, everyone, lambda status: _shortened(status) if status.lasts == "round" else status)


class GiveStatus(Command, frozen=True, kw_only=True, tag="status.give"):
    """Gives a character a status from the room's list, or changes one they have. For their player or the Storyguide."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id
    status: Name
    grade: Rating | None = None
    lasts: Duration | None = None
    length: StatusLength | None = None

    def apply(self, step: Step) -> None:
        must_allow_fights(step)
        sheet = own_sheet(step, self.character)
        held = next((each for each in statuses_of(step, sheet.id) if each.name == self.status), None)
        status = held or step.one(FightRules).status(self.status)
        if status is None:
            raise Refused("not_found", f"This table has no status called “{self.status}”.")
        if self.grade and self.grade not in status.grades:
            raise Refused("out_of_range", f"{status.name} has no grade {self.grade}.")
        given = {"complication": self.grade, "lasts": self.lasts, "length": self.length}
        changes = {field: value for field, value in given.items() if value}
        if held:
            _change(step, [sheet.id], lambda each: replace(each, **changes) if each is held else each)
        else:
            give_status(step, sheet, replace(status, **changes))


class RemoveStatus(Command, frozen=True, kw_only=True, tag="status.remove"):
    """Ends a character's status. For their player or the Storyguide."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id
    status: Name

    def apply(self, step: Step) -> None:
        sheet = own_sheet(step, self.character)
        if all(each.name != self.status for each in statuses_of(step, sheet.id)):
            raise Refused("already_done", f"{sheet.name} does not have the status “{self.status}”.")
        _change(step, [sheet.id], lambda status: None if status.name == self.status else status)


@refresher(Sheet)
def _follow_sheets(step: Step) -> None:
    for each in list(step.all(Statuses)):
        _set_statuses(step, each.id, each.held)
    drop_oldest_departed(step, Statuses)


@offering(only(Sheet, "seat"), FightRules, only_while=fights_enabled)
def _give_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    mine = own_sheet_ids(room, actor)
    if mine and (names := tuple(each.name for each in room.one(FightRules).statuses)):
        yield GiveStatus.offer("Give a status", {"character": OneField(mine), "status": OneField(names)})


@offering(only(Sheet, "seat"), Statuses)
def _remove_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    for each in room.all(Statuses):
        if (sheet := room.find(Sheet, each.id)) and actor.acts_for(sheet.seat):
            names = tuple(status.name for status in each.held)
            yield RemoveStatus.offer("End a status", {"status": OneField(names)}, character=each.id)


_SPEC = DocumentSpec(Statuses, backed_up=True, most=MOST_KEPT, refers_to={Character: ["id"]}, held=up_to(MOST_STATUSES))
STATUSES = Part(Statuses, StatusChanged, GiveStatus, RemoveStatus, _follow_sheets, _give_offers, _remove_offers, _SPEC)
