"""The parts of a whole character: Paths, Edges, Bonds, Contacts, Aspirations, equipment and extra fields."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core.text import Name, Phrase, clean_text, one_line

from .traits import MOST_DOTS, EffectText, Trait, clean_traits, distinct_names

MOST_EXPERIENCE = 9_999
UNEXPECTED_FAVOR = "Unexpected Favor"
"""The Complication of calling on a Contact too often, and the status that it leaves."""
CURSE_DICE_LIMITS = {1: 5, 2: 7, 3: 7, 4: 9}
"""The most curse dice that a character holds, by Entanglement."""
Experience = Annotated[int, Meta(ge=0, le=MOST_EXPERIENCE)]
Entanglement = Annotated[int, Meta(ge=min(CURSE_DICE_LIMITS), le=max(CURSE_DICE_LIMITS))]
CurseDice = Annotated[int, Meta(ge=0, le=max(CURSE_DICE_LIMITS.values()))]
EdgeDots = Annotated[int, Meta(ge=1, le=MOST_DOTS)]
BondRating = Annotated[int, Meta(ge=1, le=5)]
ContactRating = Annotated[int, Meta(ge=1, le=3)]
OptionalRating = Annotated[int, Meta(ge=0, le=10)]
PathSkills = Annotated[tuple[Name, ...], Meta(max_length=6)]
EquipmentKind = Literal["weapon", "tool", "armour"]


class SheetPath(Trait, frozen=True, kw_only=True):
    """A part of a character's past, of a `kind` such as Heritage. Its `skills` are Path Skills."""

    kind: Name = ""
    skills: PathSkills = ()
    major: bool = False
    text: EffectText = ""


class SheetEdge(Trait, frozen=True, kw_only=True):
    """A talent. Its `enhancement` and `complication` apply unasked to rolls of its `skill`, and to others if picked."""

    dots: EdgeDots = 1
    text: EffectText = ""
    enhancement: OptionalRating = 0
    complication: OptionalRating = 0
    skill: Name = ""


class Bond(Trait, frozen=True, kw_only=True):
    """A tie to the person named. Picked for a roll, it adds `rating` Enhancement, `rating` times a game session."""

    rating: BondRating = 1
    negative: bool = False
    text: EffectText = ""


class Contact(Trait, frozen=True, kw_only=True):
    """Someone to call on, known through the Path named in `path`."""

    rating: ContactRating = 1
    path: Name = ""
    tags: Phrase = ""


class Aspiration(Trait, frozen=True, kw_only=True):
    """What the player hopes to see happen. One that is `fulfilled` earns experience when the game session ends."""

    name: Phrase
    long_term: bool = False
    fulfilled: bool = False


class Equipment(Trait, frozen=True, kw_only=True):
    """While `equipped`, armour gives `value` boxes, and a weapon or tool gives `value` Enhancement.

    It applies unasked to rolls of its `skill`; a weapon with none, to attacks. Of several, only the best does.
    """

    kind: EquipmentKind = "tool"
    value: OptionalRating = 1
    skill: Name = ""
    equipped: bool = True
    tags: Phrase = ""


class ExtraField(Trait, frozen=True, kw_only=True):
    """Something that the table keeps on its sheets, and the rules do not read."""

    text: EffectText = ""


_Detail = SheetPath | SheetEdge | Bond | Contact | Aspiration | Equipment | ExtraField
D = TypeVar("D", bound=_Detail)
DETAILS = {
    "paths": "Path",
    "edges": "Edge",
    "bonds": "Bond",
    "contacts": "Contact",
    "aspirations": "Aspiration",
    "equipment": "piece of equipment",
    "extras": "extra field",
}
"""What one item is called, by the sheet's field."""
LIST_NAMES = {"extras": "Extra fields", "double_nines": "Double 9s"}
"""The lists whose field is not their name."""


def clean_details(details: tuple[D, ...], what: str) -> tuple[D, ...]:
    """Details as they are stored."""
    return tuple(map(_clean_detail, clean_traits(details, what)))


def _clean_detail(detail: D) -> D:
    texts = {field: value for field in detail.__struct_fields__ if isinstance(value := getattr(detail, field), str)}
    detail = replace(detail, **{field: (clean_text if field == "text" else one_line)(texts[field]) for field in texts})
    if isinstance(detail, SheetPath):
        return replace(detail, skills=distinct_names(detail.skills, "Path Skill"))
    return detail


DETAIL_WORDS = {
    "paths": "The list of Paths",
    "paths.*.name": "A Path's name",
    "paths.*.skills": "The list of Skills of “{name}”",
    "paths.*.skills.*": "A Path Skill",
    "edges": "The list of Edges",
    "edges.*.name": "An Edge's name",
    "edges.*.dots": "The Edge “{name}”",
    "edges.*.enhancement": "The Enhancement from “{name}”",
    "edges.*.complication": "The Complication from “{name}”",
    "bonds": "The list of Bonds",
    "bonds.*.name": "A Bond's name",
    "bonds.*.rating": "The Bond with “{name}”",
    "contacts": "The list of Contacts",
    "contacts.*.name": "A Contact's name",
    "contacts.*.rating": "The Contact “{name}”",
    "aspirations": "The list of Aspirations",
    "aspirations.*.name": "An Aspiration",
    "equipment": "The list of equipment",
    "equipment.*.name": "The name of a piece of equipment",
    "equipment.*.value": "What “{name}” gives",
    "extras": "The list of extra fields",
    "extras.*.name": "An extra field's name",
    "entanglement": "Entanglement",
    "experience": "Experience",
    "curse_dice": "The number of curse dice",
    "curse_dice_by": "The change to the curse dice",
    "experience_by": "The change to the experience",
}
"""What refusals call these fields."""
