"""What a client needs to build a sheet or a call, so that it repeats no rule."""

from msgspec import Struct, inspect
from msgspec.structs import replace

from roundtale_rules.core import Documents, Part, RoomQuery, Viewer
from roundtale_rules.core.text import Name, Phrase, Prose
from roundtale_rules.table.prep.ready_made import ready_made_characters, ready_made_emblems

from .actions.action import SEVERITIES, BonusDice, Bonuses, Complications, Contest, Difficulty
from .actions.plan import CONTESTS, USUAL_DIFFICULTY, ContestRule
from .actions.rolling import PoolSize
from .advancement.prices import Price
from .fights.status_list import StatusAmount, StatusLength, StatusList
from .fights.terms import ExtraDamage
from .house_rules import Limit
from .sheets.details import (
    CURSE_DICE_LIMITS,
    BondRating,
    ContactRating,
    EdgeDots,
    Entanglement,
    Experience,
    OptionalRating,
    PathSkills,
)
from .sheets.ready_made import READY_EMBLEMS, READY_MADE
from .sheets.sheet import BLANKS, KIND_FIELDS, Sheet, SheetKind
from .sheets.traits import (
    ARENAS,
    ATTRIBUTE_GROUPS,
    BOLSTER,
    Arena,
    ArmourBoxes,
    Attribute,
    AttributeDots,
    CounterSize,
    EffectText,
    InjuryBoxes,
    Points,
    PoolDice,
    PoolSkills,
    Rating,
    SkillDots,
    Trick,
    Tricks,
)


class Extent(Struct, frozen=True):
    """The least and the most that a number, or the length of a text or list, may be."""

    min: int
    max: int


def _extent(kind: object) -> Extent:
    info = inspect.type_info(kind)
    if isinstance(info, inspect.IntType):
        least, most = info.ge, info.le
    else:
        assert isinstance(info, inspect.StrType | inspect.CollectionType)
        least, most = info.min_length, info.max_length
    assert most is not None
    return Extent(least or 0, most)


class StorypathBounds(Struct, frozen=True, kw_only=True):
    """The limits on what a client may send, taken from the types of the commands' fields."""

    name: Extent = _extent(Name)
    phrase: Extent = _extent(Phrase)
    """A concept, a roll's label, a fact, or the title of evidence."""
    prose: Extent = _extent(Prose)
    """Notes, a twist, or the text of evidence."""
    effect: Extent = _extent(EffectText)
    """The text of an Art or a Trick."""
    attribute: Extent = _extent(AttributeDots)
    skill: Extent = _extent(SkillDots)
    pool: Extent = _extent(PoolDice)
    """The dice in a quick character's pool."""
    covers: Extent = _extent(PoolSkills)
    """The Skills that such a pool is rolled for."""
    rating: Extent = _extent(Rating)
    """Of a Complication, an Enhancement or an Advantage, and a Trick's cost."""
    points: Extent = _extent(Points)
    """An amount of Momentum, or a counter's value."""
    counter: Extent = _extent(CounterSize)
    """What a counter is out of."""
    traits: Extent = _extent(Tricks)
    """Each list on a sheet, and the room's Tricks."""
    difficulty: Extent = _extent(Difficulty)
    """Also of Defense and Integrity."""
    injury_boxes: Extent = _extent(InjuryBoxes)
    armour: Extent = _extent(ArmourBoxes)
    statuses: Extent = _extent(StatusList)
    status_effect: Extent = _extent(StatusAmount)
    status_length: Extent = _extent(StatusLength)
    trick_damage: Extent = _extent(ExtraDamage)
    complications: Extent = _extent(Complications)
    bonuses: Extent = _extent(Bonuses)
    bonus_dice: Extent = _extent(BonusDice)
    dice: Extent = _extent(PoolSize)
    """The dice in a whole roll."""
    limit: Extent = _extent(Limit)
    """A house rule's limit on Enhancement."""
    edge: Extent = _extent(EdgeDots)
    bond: Extent = _extent(BondRating)
    contact: Extent = _extent(ContactRating)
    optional_rating: Extent = _extent(OptionalRating)
    """What equipment gives, and an Edge's Enhancement and Complication."""
    path_skills: Extent = _extent(PathSkills)
    experience: Extent = _extent(Experience)
    price: Extent = _extent(Price)
    """An award of experience, or the price of an advance."""
    entanglement: Extent = _extent(Entanglement)


class PathGifts(Struct, frozen=True, kw_only=True):
    """What a Path gives a new character. The builder counts these, and nothing refuses a sheet that differs."""

    skills: int = 3
    skill_dots: int = 3
    major_attribute_dots: int = 10
    minor_attribute_dots: int = 4


class StorypathKit(Struct, frozen=True, kw_only=True):
    """The same in every room, but for an adventure's ready-made characters. A ready-made character's id is its key."""

    characters: dict[str, Sheet]
    emblems: dict[str, str]
    blanks: dict[SheetKind, Sheet]
    """What `character.create` starts from."""
    holds: dict[SheetKind, tuple[str, ...]]
    """For each kind of sheet, the fields that it takes and some other kind does not."""
    attributes: dict[str, tuple[Attribute, ...]]
    """By group: mental, physical and social."""
    arenas: tuple[Arena, ...]
    contests: dict[Contest, ContestRule]
    difficulty: int
    """The difficulty of a call that gives none."""
    severities: dict[str, int]
    """The usual ratings of a Complication."""
    bolster: Trick
    """Its `cost` buys one Momentum, any number of times."""
    path_gifts: PathGifts
    curse_dice_limits: dict[str, int]
    """By Entanglement."""
    bounds: StorypathBounds


_KIT = StorypathKit(
    characters=READY_MADE,
    emblems=READY_EMBLEMS,
    blanks=BLANKS,
    holds=KIND_FIELDS,
    attributes=ATTRIBUTE_GROUPS,
    arenas=ARENAS,
    contests=CONTESTS,
    difficulty=USUAL_DIFFICULTY,
    severities=SEVERITIES,
    bolster=BOLSTER,
    path_gifts=PathGifts(),
    curse_dice_limits={str(level): most for level, most in CURSE_DICE_LIMITS.items()},
    bounds=StorypathBounds(),
)


class AskStorypathKit(RoomQuery, frozen=True, kw_only=True, tag="storypath.kit"):
    """The ready-made characters, and the lists and bounds for building a sheet or a call."""

    def answer(self, room: Documents, viewer: Viewer) -> StorypathKit:
        if viewer.seated and (own := ready_made_characters(room)):
            return replace(_KIT, characters=own, emblems=ready_made_emblems(room))
        return _KIT


KIT = Part(AskStorypathKit)
