"""What equipment, Edges and Bonds bring to a roll."""

from collections.abc import Iterator

from roundtale_rules.core import Documents

from ..actions.action import Action, Modifier
from .details import Equipment
from .sheet import Sheet
from .uses import times_used


def _suits(item: Equipment, action: Action) -> bool:
    if item.skill:
        return item.skill == action.pair.skill
    return item.kind == "weapon" and action.opposition is not None and action.opposition.contest == "attack"


def from_details(room: Documents, sheet: Sheet, action: Action) -> Iterator[Modifier]:
    """What names another Skill than the roll's is left out."""
    skills = ("", action.pair.skill)
    carried = [item for item in sheet.equipment if item.equipped and item.kind != "armour" and item.value]
    best = max((item for item in carried if _suits(item, action)), key=lambda item: item.value, default=None)
    for item in carried:
        if item.skill in skills:
            yield Modifier(source=item.name, kind="equipment", enhancement=item.value, on=item is best)
    for edge in sheet.edges:
        if (edge.enhancement or edge.complication) and edge.skill in skills:
            on, enhancement, complication = bool(edge.skill), edge.enhancement, edge.complication
            yield Modifier(source=edge.name, kind="edge", enhancement=enhancement, complication=complication, on=on)
    for bond in sheet.bonds:
        if times_used(room, sheet, "bond", bond.name) < bond.rating:
            on = bond.name == action.contact
            yield Modifier(source=bond.name, kind="bond", enhancement=bond.rating, stacks=True, on=on)
