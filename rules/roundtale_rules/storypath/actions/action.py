"""An action in play: called, then rolled and open. Once committed, only its entries remain."""

from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import Documents, Item, Notice, Refused, Step, Viewer
from roundtale_rules.core.step import E
from roundtale_rules.core.text import Name
from roundtale_rules.dice import Die
from roundtale_rules.table.people.seats import Seat

from ..fights.terms import Addend, AttackTrick
from ..sheets.traits import Arena, Attribute, Bonus, Enhancement, Rating, Trick

MOST_DIFFICULTY = 20
MOST_BONUS_DICE = 10
MOST_IN_PLAY = 5
"""Rolls of one character."""
RESCUE_COST = 2
SEVERITIES = {"Minor": 1, "Moderate": 2, "Major": 3}
Difficulty = Annotated[int, Meta(ge=0, le=MOST_DIFFICULTY)]
BonusDice = Annotated[int, Meta(ge=0, le=MOST_BONUS_DICE)]
Contest = Literal["against", "attack", "opposed"]
Verdict = Literal["disaster", "failure", "success", "consequence", "extraordinary", "phenomenal", "counted"]
Curse = Literal["wicked", "cruel"]
ModifierKind = Literal["sheet", "equipment", "edge", "bond", "injury", "status"]
ActionPhase = Literal["waiting", "called", "open"]

_WRONG_PHASE: dict[ActionPhase, str] = {
    "waiting": "{name} rolls once the resisting side has finished.",
    "called": "{name} has not rolled yet.",
    "open": "The dice for {name} are on the table already.",
}


class Pair(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is rolled: a Skill and an Attribute, or one of a quick character's pools."""

    skill: Name = ""
    attribute: Attribute | None = None
    pool: Name = ""

    @property
    def words(self) -> str:
        return self.pool or " + ".join(filter(None, (self.skill, (self.attribute or "").title())))


class Complication(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A consequence of succeeding, unless `rating` spare hits buy it off."""

    name: Name = ""
    rating: Rating

    @property
    def words(self) -> str:
        return f"“{self.name}”" if self.name else "the Complication"


Complications = Annotated[tuple[Complication, ...], Meta(max_length=5)]
Bonuses = Annotated[tuple[Bonus, ...], Meta(max_length=5)]


class Opposition(Struct, frozen=True, kw_only=True):
    """Whom an action is against. `gap` is the lead in Advantage, from -3 to 3."""

    name: str
    contest: Contest
    arena: Arena | None
    gap: int
    character: str | None = None
    hidden: bool = False
    """A secret roll met a hidden character. Only the Storyguide is sent their `name` and `character`."""

    @property
    def for_players(self) -> Self:
        return replace(self, name="someone unseen", character=None) if self.hidden else self


class Modifier(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One thing that changes a roll, and where it comes from."""

    source: str
    """Its name, as in "Wounded" or "Boarding axe"."""
    kind: ModifierKind
    on: bool
    """It applies. A roll's `switches` say otherwise."""
    dice: int = 0
    enhancement: int = 0
    stacks: bool = False
    """Its Enhancement counts beside the highest source."""
    difficulty: int = 0
    complication: int = 0
    incurs: str = ""
    """A status that using it gives."""


class Throw(Struct, frozen=True, kw_only=True):
    """The dice, and the terms that they were rolled under. A gap of three has no dice and no `roll` entry."""

    roll: int | None = None
    dice: tuple[Die, ...] = ()
    hits: int = 0
    enhancements: tuple[Enhancement, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    """Those that applied. Their Enhancement is also in `enhancements`."""
    source_limit: int
    total_limit: int
    rescue_without_hit: bool
    highest_only: bool = False
    curse_dice: int = 0
    """How many of the first `dice` are curse dice."""
    tricks: tuple[Trick, ...]
    attack_tricks: tuple[AttackTrick, ...] = ()
    """For an attack in a fight, what some of the `tricks` do."""


class Spending(Struct, frozen=True, kw_only=True):
    """The player's choices so far."""

    momentum: int = 0
    """Spent on Enhancement."""
    rescue: bool = False
    buy_off: tuple[int, ...] = ()
    """Positions in the action's Complications."""
    tricks: tuple[int, ...] = ()
    """The hits on each of the throw's Tricks, in order."""
    bolster: int = 0

    @property
    def cost(self) -> int:
        return RESCUE_COST if self.rescue else self.momentum


class Tally(Struct, frozen=True, kw_only=True):
    """What a roll comes to if it is committed as it stands."""

    enhancement: int = 0
    """All that counts, from Momentum and Advantage too."""
    total: int = 0
    paid: int = 0
    """How much of the difficulty is met."""
    spare: int = 0
    """Hits not yet placed."""
    outcome: Verdict
    gain: int = 0
    curse: Curse | None = None
    """A curse die hit."""


class Action(Item, frozen=True, kw_only=True, tag="action"):
    """One character's roll, from the call until it is committed. With no `seat`, the Storyguide answers it."""

    noun: ClassVar[str] = "roll"

    phase: ActionPhase = "called"
    began: int = 0
    """The id of the entry that first told of it."""
    character: str
    name: str
    seat: str | None
    label: str = ""
    pair: Pair
    reading: str
    difficulty: int | None
    """With Advantage counted in. None for a roll that only counts hits, such as initiative."""
    difficulty_from: tuple[Addend, ...] = ()
    """For an attack in a fight, what its difficulty is made of, until the Storyguide changes that."""
    complications: tuple[Complication, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    bonus_dice: int = 0
    opposition: Opposition | None = None
    advantage: int = 0
    """Enhancement from Advantage, which no limit applies to."""
    spends: bool
    earns: bool
    secret: bool = False
    own_call: bool = False
    version: int = 0
    """Changes with the terms. A choice names the version that it was made under."""
    partner: str | None = None
    """In an opposed action, the other side's action, while both are in play."""
    resistance: int | None = None
    """Once the other side is committed, the resisting side's `outcome` entry, which set the difficulty."""
    resisting: bool = False
    contact: str = ""
    """The Contact who is called on."""
    suggestion: Pair | None = None
    throw: Throw | None = None
    spending: Spending = Spending()
    tally: Tally | None = None

    def seen_by(self, viewer: Viewer) -> Self | None:
        if self.secret and not viewer.acts_for(self.seat):
            return None
        if self.opposition and self.opposition.hidden and not viewer.gm:
            return replace(self, opposition=self.opposition.for_players)
        return self

    def seats_changed(self, step: Step) -> None:
        if self.seat is not None and step.find(Seat, self.seat) is None:
            step.put(replace(self, seat=None))

    def awaits(self, viewer: Viewer) -> bool:
        return self.seat == viewer.seat or (self.seat is None and viewer.gm)

    @property
    def thrown(self) -> Throw:
        assert self.throw is not None
        return self.throw

    @property
    def purpose(self) -> str:
        """What the roll is for, or else what is rolled."""
        return self.label or self.reading

    @property
    def labelled(self) -> str:
        """As in "Larceny + Cunning (Pick the lock)"."""
        return f"{self.reading} ({self.label})" if self.label else self.reading

    @property
    def subject(self) -> str:
        """As in "Ana's roll (Pick the lock)"."""
        return f"{self.name}’s roll ({self.purpose})"

    @property
    def terms(self) -> str:
        """As in "difficulty 1(2)"."""
        if self.difficulty is None:
            return "no difficulty"
        ratings = "".join(f"({each.rating})" for each in self.complications)
        return f"difficulty {self.difficulty}{ratings}"

    def say(self, step: Step, entry: E) -> E:
        """Appends an entry for all who may see this action."""
        if self.secret:
            return step.say(replace(entry, audience="gm", seats=(self.seat,) if self.seat else ()))
        return step.say(replace(entry, audience="public"))

    def say_notice(self, step: Step, text: str) -> Notice:
        return self.say(step, Notice(text=text, part_of=self.began or None))


def visible_action(step: Step, id: str) -> Action:
    """A secret roll gets the same refusal as one that is gone, so that guessing ids reveals nothing."""
    action = step.find(Action, id)
    if action is None or action.seen_by(step.actor) is None:
        raise Refused("too_late", "That roll is no longer on the table.")
    return action


def rolling_seats(room: Documents) -> list[str | None]:
    """The seats that have a roll in play."""
    return [action.seat for action in room.all(Action)]


def own_action(step: Step, id: str, phase: ActionPhase) -> Action:
    action = visible_action(step, id)
    if not step.actor.acts_for(action.seat):
        raise Refused("forbidden", f"{action.name} is not your character.")
    if action.phase != phase:
        raise Refused("wrong_phase", _WRONG_PHASE[action.phase].format(name=action.name))
    return action
