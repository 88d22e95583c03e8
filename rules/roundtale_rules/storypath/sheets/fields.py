"""The fields that make or change a sheet, and how they are checked."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Refused,
    Undoing,
)
from roundtale_rules.core.text import Name, Phrase, Prose, clean_text, one_line, required

from ..actions.action import Difficulty
from .details import (
    CURSE_DICE_LIMITS,
    DETAILS,
    Aspiration,
    Bond,
    Contact,
    CurseDice,
    Entanglement,
    Equipment,
    Experience,
    ExtraField,
    SheetEdge,
    SheetPath,
    clean_details,
)
from .sheet import KIND_FIELDS, Sheet
from .traits import (
    MOST_SKILLS,
    Advantage,
    ArmourBoxes,
    Art,
    Attribute,
    AttributeDots,
    DoubleNines,
    Enhancement,
    InjuryBoxes,
    NamedPool,
    SheetCounter,
    SkillDots,
    TraitLimit,
    Tricks,
    clean_traits,
    distinct_names,
)

_TRAITS = {
    "pools": "pool",
    "enhancements": "Enhancement",
    "advantages": "Advantage",
    "double_nines": "double-9s ability",
    "arts": "Art",
    "tricks": "Trick",
    "counters": "counter",
}
_KINDS = {"full": "A player’s character", "quick": "A quick character", "set_piece": "A set piece"}
_NOT_ALLOWED = {
    "attributes": "{kind} has no Attributes.",
    "skills": "{kind} has no Skills.",
    "enhancements": "{kind} has no Enhancements.",
    "double_nines": "{kind} has no double 9s.",
    "arts": "{kind} has no Arts.",
    "tricks": "{kind} has no Tricks.",
    "paths": "{kind} has no Paths.",
    "edges": "{kind} has no Edges.",
    "bonds": "{kind} has no Bonds.",
    "contacts": "{kind} has no Contacts.",
    "aspirations": "{kind} has no Aspirations.",
    "equipment": "{kind} has no list of equipment.",
    "extras": "{kind} has no extra fields.",
    "experience": "{kind} has no experience.",
    "curse_dice": "{kind} has no curse dice.",
    "pools": "{kind} has no named pools.",
    "hidden": "{kind} cannot be hidden.",
}


class SheetFields(Command, frozen=True, kw_only=True):
    """What `character.create` and `character.edit` share. A field that is None is not changed."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    name: Name | None = None
    concept: Phrase | None = None
    notes: Prose | None = None
    attributes: dict[Attribute, AttributeDots] | None = None
    skills: Annotated[dict[Name, SkillDots], Meta(max_length=MOST_SKILLS)] | None = None
    pools: Annotated[tuple[NamedPool, ...], TraitLimit] | None = None
    enhancements: Annotated[tuple[Enhancement, ...], TraitLimit] | None = None
    advantages: Annotated[tuple[Advantage, ...], TraitLimit] | None = None
    double_nines: Annotated[tuple[DoubleNines, ...], TraitLimit] | None = None
    arts: Annotated[tuple[Art, ...], TraitLimit] | None = None
    tricks: Tricks | None = None
    counters: Annotated[tuple[SheetCounter, ...], TraitLimit] | None = None
    paths: Annotated[tuple[SheetPath, ...], TraitLimit] | None = None
    edges: Annotated[tuple[SheetEdge, ...], TraitLimit] | None = None
    bonds: Annotated[tuple[Bond, ...], TraitLimit] | None = None
    contacts: Annotated[tuple[Contact, ...], TraitLimit] | None = None
    aspirations: Annotated[tuple[Aspiration, ...], TraitLimit] | None = None
    equipment: Annotated[tuple[Equipment, ...], TraitLimit] | None = None
    extras: Annotated[tuple[ExtraField, ...], TraitLimit] | None = None
    experience: Experience | None = None
    entanglement: Entanglement | None = None
    curse_dice: CurseDice | None = None
    defense: Difficulty | None = None
    integrity: Difficulty | None = None
    injury_boxes: InjuryBoxes | None = None
    armour: ArmourBoxes | None = None
    hidden: bool | None = None

    def applied_to(self, old: Sheet) -> Sheet:
        values = ((field, getattr(self, field)) for field in SheetFields.__struct_fields__ if field != "id")
        given: dict[str, Any] = {field: value for field, value in values if value is not None}
        for field, value in given.items():
            if value and field in _NOT_ALLOWED and field not in KIND_FIELDS[old.kind]:
                raise Refused("malformed", _NOT_ALLOWED[field].format(kind=_KINDS[old.kind]))
        given |= {field: clean_traits(given[field], what) for field, what in _TRAITS.items() if field in given}
        given |= {field: clean_details(given[field], what) for field, what in DETAILS.items() if field in given}
        new = replace(old, **given)
        most = CURSE_DICE_LIMITS[new.entanglement]
        if (self.curse_dice or 0) > most:
            raise Refused("out_of_range", f"At Entanglement {new.entanglement}, {most} curse dice are the most.")
        skills = _merged_skills(old.skills, self.skills or {})
        if len(skills) > MOST_SKILLS:
            raise Refused("too_long", f"A sheet holds at most {MOST_SKILLS} Skills.")
        if new.kind == "quick" and not new.pools:
            raise Refused("malformed", "A quick character needs at least one pool.")
        return replace(
            new,
            name=required(one_line(new.name), "A name"),
            concept=one_line(new.concept),
            notes=clean_text(new.notes),
            attributes=old.attributes | new.attributes,
            skills=skills,
            curse_dice=min(new.curse_dice, most),
        )


def _merged_skills(old: dict[str, int], given: dict[str, int]) -> dict[str, int]:
    """A Skill with no dots is not kept."""
    kept = {name: dots for name, dots in old.items() if name not in map(one_line, given)}
    rated = [(name, dots) for name, dots in (*kept.items(), *given.items()) if dots]
    return dict(zip(distinct_names((name for name, _ in rated), "Skill"), (dots for _, dots in rated), strict=True))
