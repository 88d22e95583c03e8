"""Sheets: the players' characters, and the Storyguide's quick characters and set pieces."""

from itertools import chain
from typing import Literal, Self

from msgspec.structs import force_setattr, replace

from roundtale_rules.core import Audience, Documents, Glimpse, Refused, Step, Undoing, Viewer
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.stage.tokens import visibility_changed

from ..actions.action import Action, Pair
from ..house_rules import StorypathRules
from .details import DETAILS, Aspiration, Bond, Contact, Equipment, ExtraField, SheetEdge, SheetPath
from .traits import (
    ATTRIBUTES,
    Advantage,
    Arena,
    Art,
    Attribute,
    DoubleNines,
    Enhancement,
    NamedPool,
    SheetCounter,
    Trick,
)

MOST_SHEETS = 200
USUAL_BOXES = 7
_ADVERSARY_BOXES = 3
SheetKind = Literal["full", "quick", "set_piece"]


class SheetGlimpse(Glimpse, frozen=True, kw_only=True, tag="character_glimpse"):
    """A character without their numbers."""

    id: str
    kind: SheetKind
    name: str
    concept: str
    seat: str | None


class Sheet(Character, frozen=True, kw_only=True, tag="character"):
    """A Storypath character. A `quick` one has named `pools` for Skills and Attributes; a `set_piece` never rolls."""

    kind: SheetKind = "full"
    concept: str = ""
    notes: str = ""
    attributes: dict[Attribute, int]
    skills: dict[str, int]
    pools: tuple[NamedPool, ...] = ()
    enhancements: tuple[Enhancement, ...] = ()
    advantages: tuple[Advantage, ...] = ()
    double_nines: tuple[DoubleNines, ...] = ()
    arts: tuple[Art, ...] = ()
    tricks: tuple[Trick, ...] = ()
    counters: tuple[SheetCounter, ...] = ()
    paths: tuple[SheetPath, ...] = ()
    edges: tuple[SheetEdge, ...] = ()
    bonds: tuple[Bond, ...] = ()
    contacts: tuple[Contact, ...] = ()
    aspirations: tuple[Aspiration, ...] = ()
    equipment: tuple[Equipment, ...] = ()
    extras: tuple[ExtraField, ...] = ()
    experience: int = 0
    """Earned, and not yet spent."""
    entanglement: int = 1
    curse_dice: int = 0
    """They are rolled only under the house rule."""
    defense: int = 1
    integrity: int = 1
    injury_boxes: int = 0
    """Seven for a player's character and three for any other, unless it is given."""
    armour: int = 0
    """Boxes that damage marks first."""
    hidden: bool = False
    """Only the Storyguide knows of it, until it takes part in an open roll."""

    def __post_init__(self) -> None:
        # The default depends on the kind, and 1.0.0 stored no boxes.
        if not self.injury_boxes:
            force_setattr(self, "injury_boxes", USUAL_BOXES if self.kind == "full" else _ADVERSARY_BOXES)

    def seen_by(self, viewer: Viewer) -> Self | SheetGlimpse | None:
        if viewer.in_audience(self.audience):
            return self
        if self.hidden:
            return None
        return SheetGlimpse(id=self.id, kind=self.kind, name=self.name, concept=self.concept, seat=self.seat)

    @property
    def audience(self) -> Audience:
        """Who may see its numbers."""
        return "table" if self.kind == "full" else "gm"

    @property
    def assignable(self) -> bool:
        return self.kind == "full"

    @property
    def armour_boxes(self) -> int:
        """All the armour that counts."""
        return self.armour + sum(item.value for item in self.equipment if item.kind == "armour" and item.equipped)

    @property
    def path_skills(self) -> frozenset[str]:
        """The Skills that injury dice are added to."""
        return frozenset(skill for path in self.paths for skill in path.skills)

    def handed_over(self, step: Step) -> None:
        # A secret roll stays with the seat that could already see it.
        for action in list(step.all(Action)):
            if action.character == self.id and not action.secret:
                step.put(replace(action, seat=self.seat))

    def pair_for(self, room: Documents, asked: Pair) -> Pair:
        """What this character rolls when `asked`, so that one call can go to full and quick characters alike."""
        if self.kind == "set_piece":
            raise Refused("forbidden", f"{self.name} is a set piece, and never rolls.")
        if self.kind == "quick":
            if asked.pool and self._pool(asked.pool).name != asked.pool:
                raise Refused("not_found", f"{self.name} has no pool called “{asked.pool}”.")
            return Pair(pool=self._pool(asked.pool or asked.skill).name)
        if asked.attribute is None:
            raise Refused("malformed", f"A roll for {self.name} needs an Attribute.")
        if asked.skill and asked.skill not in self.skills and asked.skill not in room.one(StorypathRules).skills:
            raise Refused("not_found", f"This table has no Skill called “{asked.skill}”.")
        return Pair(skill=asked.skill, attribute=asked.attribute)

    def dice_for(self, pair: Pair) -> int:
        if pair.attribute is None:
            return self._pool(pair.pool).dice
        return self.skills.get(pair.skill, 0) + self.attributes[pair.attribute]

    def _pool(self, name: str) -> NamedPool:
        """The pool of this name, one that covers it, or else the first: it may have been renamed since the call."""
        named = (pool for pool in self.pools if pool.name == name)
        covering = (pool for pool in self.pools if name in (pool.covers or ()))
        rest = (pool for pool in self.pools if name and pool.covers == ())
        return next(chain(named, covering, rest), self.pools[0])

    def applies(self, trait: Enhancement | DoubleNines, pair: Pair) -> bool:
        """Whether a trait applies by default. One with no Skill does so only for a quick character."""
        return trait.skill == (pair.pool or pair.skill) if trait.skill else self.kind == "quick"

    def advantage_in(self, arena: Arena, picked: str = "") -> int:
        """The sum of the sources that stack and one that does not: the best, unless another is `picked`."""
        sources = [source for source in self.advantages if source.arena == arena]
        rivals = [source for source in sources if not source.stacks]
        chosen = [source for source in rivals if source.name == picked] or rivals
        return max((source.value for source in chosen), default=0) + sum(each.value for each in sources if each.stacks)


BLANKS: dict[SheetKind, Sheet] = {
    "full": Sheet(id="", name="", attributes=dict.fromkeys(ATTRIBUTES, 1), skills={}),
    "quick": Sheet(id="", name="", kind="quick", attributes={}, skills={}, pools=(NamedPool(name="Action"),)),
    "set_piece": Sheet(id="", name="", kind="set_piece", attributes={}, skills={}),
}
KIND_FIELDS: dict[SheetKind, tuple[str, ...]] = {
    "full": (
        "attributes",
        "skills",
        "enhancements",
        "double_nines",
        "arts",
        "tricks",
        *DETAILS,
        "experience",
        "curse_dice",
    ),
    "quick": ("pools", "enhancements", "double_nines", "hidden"),
    "set_piece": ("hidden",),
}
"""For each kind of sheet, the fields that it takes and some other kind does not."""


def set_hidden(step: Step, id: str | None, hidden: bool) -> None:
    sheet = step.find(Sheet, id)
    if sheet and sheet.hidden != hidden:
        # Undo cannot make players forget a character that they saw.
        step.undoing = Undoing.STOPS
        visibility_changed(step, step.put(replace(sheet, hidden=hidden)))


def known_sheet(room: Documents, id: str, viewer: Viewer) -> Sheet:
    """A hidden character gets the same refusal as one that does not exist."""
    sheet = room.find(Sheet, id)
    if sheet is None or sheet.seen_by(viewer) is None:
        raise Refused("not_found", "That character is not on the table.")
    return sheet


def own_sheet(step: Step, id: str) -> Sheet:
    sheet = known_sheet(step, id, step.actor)
    sheet.must_be_played_by(step.actor)
    return sheet


def own_sheet_ids(room: Documents, actor: Viewer) -> tuple[str, ...]:
    """For an offer: the sheets that `own_sheet` allows this actor."""
    return tuple(sheet.id for sheet in room.all(Sheet) if actor.acts_for(sheet.seat))
