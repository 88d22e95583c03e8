"""What injuries and statuses bring to a roll."""

from collections.abc import Iterator

from roundtale_rules.core import Documents

from ..actions.action import Action, Modifier
from ..sheets.sheet import Sheet
from ..sheets.traits import ATTRIBUTE_GROUPS
from .harm import harm_of, level_of
from .status_list import AGGRAVATED_WOUND
from .statuses import statuses_of


def from_injuries(room: Documents, sheet: Sheet, action: Action) -> Iterator[Modifier]:
    """Injury dice are offered on any Skill, since a sheet need not list its Paths."""
    level = level_of(sheet, harm_of(room, sheet.id))
    if level is None or not action.pair.skill:
        return
    on = level.any_skill or action.pair.skill in sheet.path_skills
    extra = level.enhancement
    yield Modifier(source=level.name, kind="injury", on=on, dice=level.dice, enhancement=extra, stacks=bool(extra))
    if extra := level.enhancement_for_wound:
        yield Modifier(source="Accept a wound", kind="injury", on=False, enhancement=extra, incurs=AGGRAVATED_WOUND)


def from_statuses(room: Documents, sheet: Sheet, action: Action) -> Iterator[Modifier]:
    """A pool has no Attribute, so every status touches it."""
    attribute = action.pair.attribute
    for each in statuses_of(room, sheet.id):
        if each.complication or each.difficulty or each.enhancement:
            yield Modifier(
                source=each.name,
                kind="status",
                on=each.touches == "any" or attribute is None or attribute in ATTRIBUTE_GROUPS[each.touches],
                enhancement=each.enhancement,
                difficulty=each.difficulty,
                complication=each.complication,
            )
