"""The shared table's document types: their limits, what they refer to, and whether a backup holds them."""

from typing import Annotated, Any

from msgspec import Meta

from ..core import Part
from ..core.past_steps import PastStep
from ..core.specs import DocumentSpec, Retiring
from ..core.text import Id
from .authorship import MOST_AUTHORSHIPS, Authorship
from .cards import DEALT_CARDS, MOST_CARDS, Card, RetireCard
from .clocks import HIGHEST_COUNT, MOST_SEGMENTS, Clock, RetireClock
from .door import Knock
from .handouts import Handout, RetireHandout
from .keys import Credential, Keys
from .persona import Persona
from .pictures import Picture
from .portraits import Portrait
from .recap import MOST_MOMENTS, Recap
from .safety import MOST_BOUNDARIES, Boundaries, Safety
from .saved_rolls import MOST_SAVED_ROLLS, SavedRolls
from .scene_token import SceneToken
from .scenes import RetireScene, Scene
from .seats import COLOURS, MOST_SEATS, Seat
from .session import Session
from .settings import Settings
from .spotlight import RaisedHands, Spotlight
from .subjects import SUBJECT_KINDS
from .tokens import SPAN
from .turns import MOST_TURNS, TurnList
from .tv import Tv, TvRemote
from .uploads import MOST_PICTURES
from .webhook import Webhook


def between(lowest: int, highest: int) -> Any:
    return Annotated[int, Meta(ge=lowest, le=highest)]


def up_to(most: int, member: Any = Any) -> Any:
    return Annotated[list[member], Meta(max_length=most)]


_PREPARED = Part(
    DocumentSpec(
        Card,
        backed_up=True,
        most=MOST_CARDS + DEALT_CARDS,
        megabytes=100,
        retiring=Retiring(RetireCard, "card", "title"),
    ),
    DocumentSpec(
        Handout,
        backed_up=True,
        most=2_000,
        megabytes=80,
        refers_to={Seat: ["author", "seats"], Picture: ["picture.id"]},
        retiring=Retiring(RetireHandout, "handout", "title"),
        seats=up_to(MOST_SEATS, Id),
    ),
    DocumentSpec(
        Scene,
        backed_up=True,
        most=2_000,
        megabytes=80,
        refers_to={Picture: ["picture.id"]},
        retiring=Retiring(RetireScene, "scene", "title"),
    ),
    DocumentSpec(
        Clock,
        backed_up=True,
        most=2_000,
        refers_to={Seat: ["keeper"]},
        retiring=Retiring(RetireClock, "clock", "title"),
        segments=between(0, MOST_SEGMENTS),
        value=between(-HIGHEST_COUNT, HIGHEST_COUNT),
    ),
    DocumentSpec(
        SceneToken,
        backed_up=True,
        most=10_000,
        refers_to={Scene: ["scene"], **{kind: ["subject"] for kind in SUBJECT_KINDS}},
        x=between(0, SPAN),
        y=between(0, SPAN),
    ),
    DocumentSpec(Picture, backed_up=True, most=MOST_PICTURES),
    DocumentSpec(
        Portrait,
        backed_up=True,
        most=MOST_PICTURES,
        refers_to={Picture: ["picture.id"], **{kind: ["id"] for kind in SUBJECT_KINDS}},
    ),
    DocumentSpec(Authorship, backed_up=True, most=MOST_AUTHORSHIPS, megabytes=8, remembers=["id", "maker.seat"]),
)

_IN_PLAY = Part(
    DocumentSpec(Seat, backed_up=True, most=MOST_SEATS, colour=between(0, COLOURS - 1)),
    DocumentSpec(
        SavedRolls,
        backed_up=True,
        personal=True,
        most=MOST_SEATS,
        refers_to={Seat: ["id"]},
        rolls=up_to(MOST_SAVED_ROLLS),
    ),
    DocumentSpec(Boundaries, backed_up=True, lines=up_to(MOST_BOUNDARIES), veils=up_to(MOST_BOUNDARIES)),
    DocumentSpec(RaisedHands, backed_up=True, refers_to={Seat: ["seats"]}),
    DocumentSpec(Recap, backed_up=True, moments=up_to(MOST_MOMENTS)),
    DocumentSpec(Safety, backed_up=True),
    DocumentSpec(Session, backed_up=True, number=between(0, 10**6)),
    DocumentSpec(Settings, backed_up=True),
    DocumentSpec(
        Spotlight,
        backed_up=True,
        refers_to={
            Seat: ["seat", "upcoming.seat"],
            **{kind: ["character", "upcoming.character"] for kind in (Persona, Card)},
        },
    ),
    DocumentSpec(
        TurnList, backed_up=True, refers_to={kind: ["turns.subject"] for kind in SUBJECT_KINDS}, turns=up_to(MOST_TURNS)
    ),
)

# These are about getting into the room and running it, not about its campaign.
_OF_THIS_ROOM = Part(
    DocumentSpec(Credential, backed_up=False, refers_to={kind: ["holder"] for kind in (Seat, Knock, Tv)}),
    DocumentSpec(Keys, backed_up=False),
    DocumentSpec(Knock, backed_up=False, refers_to={Seat: ["claims"]}),
    DocumentSpec(PastStep, backed_up=False, remembers=["seat", "undone_by", "typed", "replaced"]),
    DocumentSpec(Tv, backed_up=False),
    DocumentSpec(TvRemote, backed_up=False),
    DocumentSpec(Webhook, backed_up=False),
)

SPECS = Part(_PREPARED, _IN_PLAY, _OF_THIS_ROOM)
