"""What a status is, and those that a room starts with."""

from typing import Annotated, Literal

from msgspec import Meta

from roundtale_rules.core.text import Id

from ..sheets.details import UNEXPECTED_FAVOR
from ..sheets.traits import EffectText, Rating, Trait

MOST_STATUSES = 60
AGGRAVATED_WOUND = "Aggravated Wound"
Duration = Literal["turn", "round", "scene", "session", "removed"]
Touches = Literal["any", "mental", "physical", "social"]
StatusAmount = Annotated[int, Meta(ge=0, le=5)]
StatusLength = Annotated[int, Meta(ge=1, le=20)]


class Status(Trait, frozen=True, kw_only=True):
    """A state of body or mind, and what it does to the rolls that it `touches`, which goes by their Attribute."""

    text: EffectText = ""
    emblem: Annotated[Id, Meta(pattern="^[a-z0-9-]*$")] = ""
    complication: StatusAmount = 0
    grades: Annotated[tuple[Rating, ...], Meta(max_length=5)] = ()
    """The ratings that its Complication comes in, if there are several."""
    difficulty: StatusAmount = 0
    enhancement: StatusAmount = 0
    touches: Touches = "any"
    lasts: Duration = "scene"
    """A "turn" is one of the bearer's own. Outside a fight, turns and rounds last for the scene."""
    length: StatusLength = 1
    """How many turns or rounds."""


StatusList = Annotated[tuple[Status, ...], Meta(max_length=MOST_STATUSES)]
DEFAULT_STATUSES = (
    Status(name="Bleeding", emblem="bleeding-wound", complication=1, touches="physical"),
    Status(name="Stunned", emblem="knocked-out-stars", complication=2, lasts="turn"),
    Status(name="Terrified", emblem="terror", complication=2, lasts="round", length=2),
    Status(name="Confused", emblem="misdirection", difficulty=1, lasts="round", length=2),
    Status(name="Exhausted", emblem="tired-eye", complication=2, touches="physical"),
    Status(name="Inspired", emblem="inspiration", enhancement=3, lasts="turn"),
    Status(name=AGGRAVATED_WOUND, emblem="ragged-wound", text="It will leave a mark.", lasts="removed"),
    Status(name="Agony", emblem="screaming", complication=2),
    Status(name="Awed", emblem="sunbeams", difficulty=1, complication=2, touches="social"),
    Status(name="Composed", emblem="meditation", enhancement=1, touches="mental"),
    Status(name="Deprived", emblem="stomach", complication=1, grades=(1, 2, 3), lasts="removed"),
    Status(name="Drained", emblem="battery-0", complication=2, grades=(2, 3), lasts="session"),
    Status(name="Ennui", emblem="despair", difficulty=1, touches="mental", lasts="session"),
    Status(name="Frayed Temper", emblem="angry-eyes", difficulty=1, complication=1, touches="social"),
    Status(name="Guilt-Ridden", emblem="heart-drop", complication=1, touches="social", lasts="session"),
    Status(name="Infected", emblem="virus", complication=1, touches="physical", lasts="removed"),
    Status(name="Refreshed", emblem="water-drop", enhancement=1, touches="physical"),
    Status(name="Senses Occluded", emblem="blindfold", complication=1, grades=(1, 2, 3)),
    Status(name="Sleeping Pills", emblem="sleepy", complication=3),
    Status(name="Slow-Acting Toxin", emblem="poison-bottle", complication=1, grades=(1, 3), lasts="removed"),
    Status(name=UNEXPECTED_FAVOR, emblem="shaking-hands", text="A Contact will collect.", lasts="removed"),
    Status(name="Unlucky", emblem="cracked-glass", complication=1, lasts="session"),
)
