"""How often each Bond and Contact has been used in this game session."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core import Documents, Item, Part, Step, Viewer, refresher
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.table.people.characters import Character

from ..actions.action import Action
from .sheet import MOST_SHEETS, Sheet

UseKind = Literal["bond", "contact"]
_MOST_USES = 500


class Use(Struct, frozen=True, kw_only=True):
    """The Bond or Contact called `name` was used for an `action`."""

    kind: UseKind
    name: str
    action: str
    secret: bool = False


class SheetUses(Item, frozen=True, kw_only=True, tag="sheet_uses"):
    """What the character with this id has used in this game session. Only the Storyguide is sent secret rolls' uses."""

    uses: tuple[Use, ...]

    def seen_by(self, viewer: Viewer) -> Self | None:
        if viewer.gm:
            return self
        open_uses = tuple(use for use in self.uses if not use.secret)
        return replace(self, uses=open_uses) if viewer.seated and open_uses else None


def _uses(room: Documents, character: str) -> tuple[Use, ...]:
    found = room.find(SheetUses, character)
    return found.uses if found else ()


def times_used(room: Documents, sheet: Sheet, kind: UseKind, name: str) -> int:
    return sum(use.kind == kind and use.name == name for use in _uses(room, sheet.id))


def add_use(step: Step, action: Action, kind: UseKind, name: str) -> None:
    use = Use(kind=kind, name=name, action=action.id, secret=action.secret)
    step.put(SheetUses(id=action.character, uses=(*_uses(step, action.character), use)[-_MOST_USES:]))


def return_uses(step: Step, character: str, action: str) -> None:
    """For a roll that is void."""
    uses = _uses(step, character)
    if (kept := tuple(use for use in uses if use.action != action)) != uses:
        step.put(SheetUses(id=character, uses=kept))


def reset_uses(step: Step) -> None:
    for uses in list(step.all(SheetUses)):
        step.drop(uses)


@refresher(Sheet)
def _drop_uses_of_absent_characters(step: Step) -> None:
    for uses in list(step.all(SheetUses)):
        if step.find(Sheet, uses.id) is None:
            step.drop(uses)


_SPEC = DocumentSpec(
    SheetUses, backed_up=True, most=MOST_SHEETS, refers_to={Character: ["id"]}, remembers=["uses.action"]
)
USES = Part(SheetUses, _drop_uses_of_absent_characters, _SPEC)
