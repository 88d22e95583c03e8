"""An advance: one more dot or a new Art, what it costs, and what it does to a sheet."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core import Documents, Refused
from roundtale_rules.core.text import comparable, one_line, required

from ..house_rules import StorypathRules
from ..sheets.details import SheetEdge
from ..sheets.sheet import Sheet
from ..sheets.traits import ATTRIBUTES, MOST_DOTS, MOST_SKILLS, MOST_TRAITS, Art
from .prices import AdvancementRules

AdvanceKind = Literal["attribute", "skill", "edge", "art"]


class Advance(Struct, frozen=True, kw_only=True):
    """`name` is raised to `dots`. An Art has none, and no `price` until the Storyguide names one."""

    kind: AdvanceKind
    name: str
    dots: int
    price: int | None
    text: str = ""
    """What a new Edge or Art does."""

    @property
    def words(self) -> str:
        """As in "Larceny 3"."""
        if self.kind == "art":
            return f"the Art “{self.name}”"
        return f"{self.name.title() if self.kind == 'attribute' else self.name} {self.dots}"


def ratings(room: Documents, sheet: Sheet, kind: AdvanceKind) -> dict[str, int]:
    """The dots of everything of this kind that the sheet has, or that the table lists."""
    match kind:
        case "attribute":
            return {name: sheet.attributes.get(name, 0) for name in ATTRIBUTES}
        case "skill":
            return dict.fromkeys(room.one(StorypathRules).skills, 0) | sheet.skills
        case "edge":
            return {edge.name: edge.dots for edge in sheet.edges}
        case "art":
            return {art.name: 0 for art in sheet.arts}


def dot_price(room: Documents, kind: AdvanceKind) -> int | None:
    rules = room.one(AdvancementRules)
    return {"attribute": rules.attribute_price, "skill": rules.skill_price, "edge": rules.edge_price}.get(kind)


def next_advance(room: Documents, sheet: Sheet, kind: AdvanceKind, name: str, text: str = "") -> Advance:
    """The next dot in `name`, at the table's price. Raises `Refused` if the sheet cannot take it."""
    if sheet.kind != "full":
        raise Refused("forbidden", f"{sheet.name} is not a player’s character, and has no experience to spend.")
    rated, name = ratings(room, sheet, kind), required(one_line(name), "A name")
    name = next((known for known in rated if comparable(known) == comparable(name)), name)
    if name not in rated and kind in ("attribute", "skill"):
        refusals = {
            "attribute": f"There is no Attribute called “{name}”.",
            "skill": f"There is no Skill called “{name}”.",
        }
        raise Refused("not_found", refusals[kind])
    if kind == "art" and name in rated:
        raise Refused("already_done", f"{sheet.name} has the Art “{name}” already.")
    if rated.get(name, 0) >= MOST_DOTS:
        raise Refused("out_of_range", f"{sheet.name} has {MOST_DOTS} dots in that already, which is the most.")
    if kind == "skill" and name not in sheet.skills and len(sheet.skills) >= MOST_SKILLS:
        raise Refused("too_long", f"A sheet holds at most {MOST_SKILLS} Skills.")
    if name not in rated and len(rated) >= MOST_TRAITS:
        raise Refused("too_long", f"A sheet holds at most {MOST_TRAITS} Edges and {MOST_TRAITS} Arts.")
    dots = 0 if kind == "art" else rated.get(name, 0) + 1
    return Advance(kind=kind, name=name, dots=dots, price=dot_price(room, kind), text=text)


def advanced(sheet: Sheet, advance: Advance) -> Sheet:
    """The sheet with an advance from `next_advance`, not yet paid for."""
    name, dots = advance.name, advance.dots
    match advance.kind:
        case "attribute":
            return replace(sheet, attributes=sheet.attributes | {each: dots for each in ATTRIBUTES if each == name})
        case "skill":
            return replace(sheet, skills=sheet.skills | {name: dots})
        case "edge" if dots > 1:
            return replace(sheet, edges=tuple(replace(e, dots=dots) if e.name == name else e for e in sheet.edges))
        case "edge":
            return replace(sheet, edges=(*sheet.edges, SheetEdge(name=name, text=advance.text)))
        case "art":
            return replace(sheet, arts=(*sheet.arts, Art(name=name, text=advance.text)))
