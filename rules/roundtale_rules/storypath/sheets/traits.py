"""What a sheet is made of."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeVar, get_args

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from roundtale_rules.core import Refused
from roundtale_rules.core.text import Name, clean_text, comparable, one_line, required

Attribute = Literal[
    "intellect", "cunning", "resolve", "might", "dexterity", "stamina", "presence", "manipulation", "composure"
]
Arena = Literal["durability", "intellect", "power", "social", "speed"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
ATTRIBUTE_GROUPS = {"mental": ATTRIBUTES[:3], "physical": ATTRIBUTES[3:6], "social": ATTRIBUTES[6:]}
ARENAS: tuple[Arena, ...] = get_args(Arena)

MOST_TRAITS = 20
MOST_SKILLS = 40
MOST_POINTS = 99
MOST_DOTS = 5
TraitLimit = Meta(max_length=MOST_TRAITS)
Rating = Annotated[int, Meta(ge=1, le=10)]
Points = Annotated[int, Meta(ge=0, le=MOST_POINTS)]
AttributeDots = Annotated[int, Meta(ge=1, le=MOST_DOTS)]
SkillDots = Annotated[int, Meta(ge=0, le=MOST_DOTS)]
PoolDice = Annotated[int, Meta(ge=1, le=20)]
CounterSize = Annotated[int, Meta(ge=1, le=MOST_POINTS)]
InjuryBoxes = Annotated[int, Meta(ge=1, le=30)]
ArmourBoxes = Annotated[int, Meta(ge=0, le=20)]
EffectText = Annotated[str, Meta(max_length=500)]


class Trait(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A named item in one of a sheet's lists."""

    name: Name


PoolSkills = Annotated[tuple[Name, ...], Meta(max_length=10)]


class NamedPool(Trait, frozen=True, kw_only=True):
    """What a quick character rolls in place of a Skill and an Attribute."""

    dice: PoolDice = 5
    covers: PoolSkills | UnsetType = UNSET
    """The Skills that it is rolled for. If empty, all that no other pool covers."""


class Bonus(Trait, frozen=True, kw_only=True):
    """One source of Enhancement: extra hits."""

    value: Rating = 1


class Enhancement(Bonus, frozen=True, kw_only=True):
    """A sheet's source of extra hits. It applies unasked to rolls of its `skill`."""

    skill: Name = ""


class Advantage(Trait, frozen=True, kw_only=True):
    """One source of Advantage. Only one source counts in an arena, plus each that `stacks`."""

    arena: Arena
    value: Rating = 1
    stacks: bool = False


class DoubleNines(Trait, frozen=True, kw_only=True):
    """An ability that makes each 9 two hits. It applies unasked to rolls of its `skill`."""

    skill: Name = ""


class Art(Trait, frozen=True, kw_only=True):
    """A power that may `cost` or `grant` Momentum, or need the pool to be `at_least` or `below` a number."""

    text: EffectText = ""
    cost: Points = 0
    grant: Points = 0
    at_least: Points = 0
    below: Points | None = None


class Trick(Trait, frozen=True, kw_only=True):
    """What spare hits buy: for `cost` hits, or for any number up to `most` if that is given."""

    text: EffectText = ""
    cost: Rating = 1
    most: Rating | None = None

    @property
    def max_cost(self) -> int:
        return self.most or self.cost


class SheetCounter(Trait, frozen=True, kw_only=True):
    """A plain tally, such as injuries, out of `most`."""

    value: Points = 0
    most: CounterSize = 5


Tricks = Annotated[tuple[Trick, ...], TraitLimit]
BOLSTER = Trick(name="Bolster", text="Each hit adds 1 Momentum to the pool.")
T = TypeVar("T", bound=Trait)


def distinct_names(names: Iterable[str], what: str) -> tuple[str, ...]:
    """Names as they are stored. Commands pick traits by name, so no two may match."""
    tidied = tuple(required(one_line(name), f"A name for each {what}") for name in names)
    folded = [comparable(name) for name in tidied]
    for name in tidied:
        if folded.count(comparable(name)) > 1:
            raise Refused("malformed", f"Each {what} needs its own name, and “{name}” is there twice.")
    return tidied


def clean_traits(traits: tuple[T, ...], what: str) -> tuple[T, ...]:
    """Traits as they are stored."""
    names = distinct_names((trait.name for trait in traits), what)
    return tuple(_clean_trait(replace(trait, name=name)) for trait, name in zip(traits, names, strict=True))


def _clean_trait(trait: T) -> T:
    if isinstance(trait, Trick):
        if comparable(trait.name) == comparable(BOLSTER.name):
            raise Refused("already_done", "Bolster is built in: it needs no place on a list of Tricks.")
        if trait.most and trait.most < trait.cost:
            raise Refused("out_of_range", f"{trait.name} cannot cost at least {trait.cost} and at most {trait.most}.")
    if isinstance(trait, SheetCounter) and trait.value > trait.most:
        raise Refused("out_of_range", f"{trait.name} goes up to {trait.most}.")
    if isinstance(trait, Art | Trick):
        return replace(trait, text=clean_text(trait.text))
    if isinstance(trait, NamedPool) and trait.covers:
        return replace(trait, covers=distinct_names(trait.covers, "Skill"))
    if isinstance(trait, Enhancement | DoubleNines):
        return replace(trait, skill=one_line(trait.skill))
    return trait


TRAIT_WORDS = {
    "attributes": "The list of Attributes",
    "attributes.*": "The Attribute “{name}”",
    "skills": "The list of Skills",
    "skills.*": "The Skill “{name}”",
    "defense": "Defense",
    "integrity": "Integrity",
    "injury_boxes": "The number of injury boxes",
    "armour": "The number of armour boxes",
    "pools.*.name": "A pool's name",
    "pools.*.covers.*": "A Skill of the pool “{name}”",
    "pools.*.dice": "The pool “{name}”",
    "enhancements": "The list of Enhancements",
    "enhancements.*.name": "An Enhancement's name",
    "enhancements.*.value": "The Enhancement “{name}”",
    "advantages": "The list of Advantages",
    "advantages.*.name": "An Advantage's name",
    "advantages.*.value": "The Advantage “{name}”",
    "double_nines": "The list of double 9s",
    "double_nines.*.name": "The name of a source of double 9s",
    "arts": "The list of Arts",
    "arts.*.name": "An Art's name",
    "arts.*.grant": "The Momentum that “{name}” grants",
    "arts.*.at_least": "The Momentum that “{name}” needs",
    "arts.*.below": "The Momentum that “{name}” needs the pool to be under",
    "tricks": "The list of Tricks",
    "tricks.*.name": "A Trick's name",
    "tricks.*.most": "The highest cost of “{name}”",
    "counters.*.name": "A counter's name",
    "counters.*.value": "The counter “{name}”",
    "counters.*.most": "The size of the counter “{name}”",
    "counters_by.*": "The change to the counter “{name}”",
}
"""What refusals call the fields of a sheet."""
