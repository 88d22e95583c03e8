"""Encounters in the binder, where a page that links to one can start it."""

from collections.abc import Sequence

from msgspec.structs import replace

from roundtale_rules.core import Documents, Part, Viewer
from roundtale_rules.table.prep.binder_kinds import BinderKind, Outline, button
from roundtale_rules.table.prep.markdown.nodes import PageButton
from roundtale_rules.table.story.search_terms import searchable

from .encounters import Encounter
from .fight import fighting
from .joining import JoinFight, StartFight


def _outline(encounter: Encounter, viewer: Viewer) -> Outline | None:
    return Outline(id=encounter.id, type="encounter", title=encounter.title) if viewer.gm else None


def _buttons(encounter: Encounter, room: Documents) -> Sequence[PageButton]:
    if fighting(room):
        return [button("Bring in", JoinFight, encounter=encounter.id, roll=True)]
    return [button("Start the fight", StartFight, encounter=encounter.id, roll=True)]


ENCOUNTERS_IN_BINDER = Part(
    BinderKind(
        kind=Encounter,
        outline=_outline,
        search_text=lambda encounter, _: searchable(encounter.title, *(each.name for each in encounter.foes)),
        buttons=_buttons,
        duplicate=lambda encounter, step, title: step.put(replace(encounter, id=step.new_id(), title=title)),
    )
)
