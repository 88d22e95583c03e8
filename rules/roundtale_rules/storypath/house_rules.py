"""A room's house rules, and its lists of Skills and Tricks."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Document,
    Documents,
    FlagField,
    Notice,
    NumberField,
    Offer,
    OneField,
    Part,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Amount, Was, add_clamped, rebased, with_given
from roundtale_rules.core.specs import DocumentSpec, up_to
from roundtale_rules.core.text import Name

from .sheets.traits import BOLSTER, MOST_SKILLS, MOST_TRAITS, TraitLimit, Trick, Tricks, clean_traits, distinct_names

SKILLS = (
    "Artistry",
    "Athletics",
    "Close Combat",
    "Culture",
    "Empathy",
    "Enigmas",
    "Esoterica",
    "Larceny",
    "Leadership",
    "Medicine",
    "Persuasion",
    "Pilot",
    "Ranged Combat",
    "Science",
    "Survival",
    "Technology",
)
TRICKS = (
    Trick(name="In a heartbeat", text="It takes a fraction of the time that anyone expected."),
    Trick(name="Leave no trace", text="Nobody can tell afterwards that it was you.", cost=2),
    Trick(name="Open the way", text="An ally's next roll gains 1 Enhancement for each hit.", most=3),
)
PATH_KINDS = ("Heritage", "Upbringing", "Profession")
_HIGHEST_LIMIT = 20
Limit = Annotated[int, Meta(ge=1, le=_HIGHEST_LIMIT)]


class StorypathRules(Document, frozen=True, kw_only=True, tag="storypath_rules"):
    """The house rules of a Storypath room, its Skills, and the Tricks that anyone may buy."""

    source_limit: int = 3
    """The most Enhancement from one source."""
    total_limit: int = 5
    """The most Enhancement on one roll, apart from Advantage."""
    storyguide_counts: bool = False
    """The Storyguide adds a point to a session's starting Momentum."""
    rescue_without_hit: bool = True
    opposed_enhancement: Literal[1, 2] = 2
    """Enhancement for each point of Advantage in an opposed action."""
    highest_only: bool = False
    """Only the highest source of Enhancement counts, and those that stack."""
    curse_dice: bool = False
    path_kinds: tuple[str, ...] = PATH_KINDS
    """The Paths that the builder asks for."""
    extra_fields: tuple[str, ...] = ()
    """What every player's sheet has a line for, in its `extras`."""
    skills: tuple[str, ...] = SKILLS
    tricks: tuple[Trick, ...] = TRICKS

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.seated else None


def _changes(old: StorypathRules, new: StorypathRules) -> list[str]:
    """The rules that differ, in words."""
    tricks = [trick.name for trick in (BOLSTER, *new.tricks)]
    texts = {
        "source_limit": f"at most {new.source_limit} Enhancement from one source",
        "total_limit": f"at most {new.total_limit} Enhancement in all",
        "storyguide_counts": "the Storyguide counts for starting Momentum"
        if new.storyguide_counts
        else "the Storyguide does not count for starting Momentum",
        "rescue_without_hit": "a roll with no hit can be rescued"
        if new.rescue_without_hit
        else "a roll with no hit cannot be rescued",
        "opposed_enhancement": f"each point of Advantage is {new.opposed_enhancement} Enhancement in an opposed action",
        "highest_only": "only the highest source of Enhancement counts"
        if new.highest_only
        else "sources of Enhancement add up",
        "curse_dice": "characters roll curse dice" if new.curse_dice else "nobody rolls curse dice",
        "path_kinds": f"the Paths are {', '.join(new.path_kinds)}" if new.path_kinds else "there are no kinds of Path",
        "extra_fields": f"sheets also have {', '.join(new.extra_fields)}"
        if new.extra_fields
        else "sheets have no extra fields",
        "skills": f"the Skills are {', '.join(new.skills)}",
    }
    changes = [text for field, text in texts.items() if getattr(new, field) != getattr(old, field)]
    if tricks[1:] != [trick.name for trick in old.tricks]:
        changes.append(f"the Tricks are {', '.join(tricks)}")
    return changes or ["a Trick has changed"]


class ChangeStorypathRules(Command, frozen=True, kw_only=True, tag="rules.configure"):
    """The Storyguide changes any of the house rules, or replaces a list. Open rolls keep their terms."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    source_limit: Limit | None = None
    total_limit: Limit | None = None
    storyguide_counts: bool | None = None
    rescue_without_hit: bool | None = None
    opposed_enhancement: Literal[1, 2] | None = None
    skills: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_SKILLS)] | None = None
    tricks: Tricks | None = None
    highest_only: bool | None = None
    curse_dice: bool | None = None
    path_kinds: Annotated[tuple[Name, ...], TraitLimit] | None = None
    extra_fields: Annotated[tuple[Name, ...], TraitLimit] | None = None
    source_limit_by: Amount = 0
    total_limit_by: Amount = 0
    was: Was = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("change the house rules")
        old = step.one(StorypathRules)
        new = with_given(old, rebased(self, old))
        source = add_clamped(new.source_limit, self.source_limit_by, 1, _HIGHEST_LIMIT)
        total = add_clamped(new.total_limit, self.total_limit_by, 1, _HIGHEST_LIMIT)
        skills, tricks = distinct_names(new.skills, "Skill"), clean_traits(new.tricks, "Trick")
        paths, extras = distinct_names(new.path_kinds, "kind of Path"), distinct_names(new.extra_fields, "extra field")
        new = replace(new, path_kinds=paths, extra_fields=extras)
        new = step.put(replace(new, source_limit=source, total_limit=total, skills=skills, tricks=tricks))
        if new != old:
            step.say(Notice(text=f"House rules: {'; '.join(_changes(old, new))}."))


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        yield ChangeStorypathRules.offer(
            "House rules",
            {
                "source_limit": NumberField(1, _HIGHEST_LIMIT),
                "total_limit": NumberField(1, _HIGHEST_LIMIT),
                "storyguide_counts": FlagField(),
                "rescue_without_hit": FlagField(),
                "highest_only": FlagField(),
                "curse_dice": FlagField(),
                "opposed_enhancement": OneField((2, 1)),
            },
        )


_SPEC = DocumentSpec(
    StorypathRules,
    backed_up=True,
    source_limit=Limit,
    total_limit=Limit,
    skills=up_to(MOST_SKILLS),
    tricks=up_to(MOST_TRAITS),
    path_kinds=up_to(MOST_TRAITS),
    extra_fields=up_to(MOST_TRAITS),
)
_WORDS = {
    "rules.configure skills.*": "A Skill's name",
    "rules.configure curse_dice": "The switch for curse dice",
    "path_kinds.*": "A kind of Path",
    "extra_fields.*": "An extra field's name",
    "source_limit": "The limit on Enhancement from one source",
    "source_limit_by": "The change to the limit",
    "total_limit": "The limit on all Enhancement",
    "total_limit_by": "The change to the limit",
}
HOUSE_RULES = Part(StorypathRules(), ChangeStorypathRules, _offers, _SPEC, FieldWords(_WORDS))
