"""Updates the names that actions, twists and requests copy, when a sheet or a seat is renamed."""

from typing import TypeVar

from msgspec.structs import replace

from roundtale_rules.core import Document, Documents, Part, Step, refresher
from roundtale_rules.table.people.seats import Seat

from .actions.action import Action, Opposition, Pair
from .actions.plan import resist_label
from .actions.twist import Twist
from .momentum.requests import MomentumRequest
from .sheets.sheet import Sheet

D = TypeVar("D", bound=Document)


def _sheet_to_copy(room: Documents, action: Action, character: str | None) -> Sheet | None:
    """The sheet to copy a name from. A hidden one is used only for a roll that the Storyguide alone sees."""
    sheet = room.find(Sheet, character)
    return sheet if sheet and (not sheet.hidden or (action.secret and action.seat is None)) else None


def _opposition(room: Documents, action: Action, old: Opposition) -> Opposition:
    sheet = room.find(Sheet, old.character) if old.hidden else _sheet_to_copy(room, action, old.character)
    return replace(old, name=sheet.name, hidden=sheet.hidden) if sheet else old


def _renamed(room: Documents, action: Action) -> Action:
    if sheet := _sheet_to_copy(room, action, action.character):
        action = replace(action, name=sheet.name)
        if action.pair.pool and action.throw is None:
            # If the pool was renamed since the call, the sheet's first pool is used.
            pair = sheet.pair_for(room, Pair(skill=action.pair.pool))
            action = replace(action, pair=pair, reading=pair.words)
    if action.opposition:
        opposition = _opposition(room, action, action.opposition)
        label = resist_label(opposition) if action.resisting else action.label
        action = replace(action, label=label, opposition=opposition)
    return action


def _update(step: Step, old: D, new: D) -> None:
    if new != old:
        step.put(new)


@refresher(Sheet, Action, Twist)
def _refresh_character_names(step: Step) -> None:
    for action in list(step.all(Action)):
        _update(step, action, _renamed(step, action))
    for twist in list(step.all(Twist)):
        if sheet := step.find(Sheet, twist.character):
            _update(step, twist, replace(twist, name=sheet.name))


@refresher(Seat, MomentumRequest)
def _refresh_seat_names(step: Step) -> None:
    for request in list(step.all(MomentumRequest)):
        if seat := step.find(Seat, request.seat):
            _update(step, request, replace(request, name=seat.name))


NAMES = Part(_refresh_character_names, _refresh_seat_names)
