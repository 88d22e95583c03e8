"""Everything that a character brings to a roll beyond Skill and Attribute, each with its source."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import Documents
from roundtale_rules.core.text import Name

from ..fights.modifiers import from_injuries, from_statuses
from ..fights.terms import Addend
from ..sheets.detail_modifiers import from_details
from ..sheets.sheet import Sheet
from .action import Action, Complication, Modifier

Switches = Annotated[dict[Name, bool], Meta(max_length=100)]


def _from_sheet(room: Documents, sheet: Sheet, action: Action) -> Iterator[Modifier]:
    for each in sheet.enhancements:
        yield Modifier(source=each.name, kind="sheet", enhancement=each.value, on=sheet.applies(each, action.pair))


_SOURCES = (
    _from_sheet,
    from_details,
    from_injuries,
    from_statuses,
)


def modifiers_for(room: Documents, sheet: Sheet, action: Action, switches: Mapping[str, bool]) -> tuple[Modifier, ...]:
    """All that could change this roll. `switches` turn a modifier on or off, by its source."""
    found = (modifier for source in _SOURCES for modifier in source(room, sheet, action))
    return tuple(replace(each, on=switches.get(each.source, each.on)) for each in found)


def with_penalties(action: Action, modifiers: tuple[Modifier, ...]) -> Action:
    """The action with the difficulty and Complications that its modifiers add. One with no difficulty takes none."""
    if action.difficulty is None:
        return action
    applied = [each for each in modifiers if each.on]
    added = (Complication(name=each.source, rating=each.complication) for each in applied if each.complication)
    difficulty = action.difficulty + sum(each.difficulty for each in applied)
    raised = (Addend(each.source, each.difficulty) for each in applied if each.difficulty)
    parts = (*action.difficulty_from, *raised) if action.difficulty_from else ()
    return replace(action, difficulty=difficulty, difficulty_from=parts, complications=(*action.complications, *added))
