"""The shared table's document types: their limits, what they refer to, and whether a backup holds them."""

from roundtale_rules.core import Part
from roundtale_rules.core.specs import DocumentSpec, Retiring, between, up_to
from roundtale_rules.core.text import Id
from roundtale_rules.hosting.door import Knock
from roundtale_rules.hosting.keys import Credential, Keys
from roundtale_rules.hosting.tv import Tv, TvRemote
from roundtale_rules.hosting.uploads import MOST_PICTURES
from roundtale_rules.hosting.webhook import Webhook
from roundtale_rules.table.chat.saved_rolls import MOST_SAVED_ROLLS, SavedRolls
from roundtale_rules.table.people.authorship import MOST_AUTHORSHIPS, Authorship
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.portraits import Portrait
from roundtale_rules.table.people.seats import COLOURS, MOST_SEATS, Seat
from roundtale_rules.table.people.subjects import SUBJECT_KINDS
from roundtale_rules.table.pictures import Picture
from roundtale_rules.table.prep.handouts import Handout, RetireHandout
from roundtale_rules.table.prep.scenes import RetireScene, Scene
from roundtale_rules.table.settings import Settings
from roundtale_rules.table.stage.cards import DEALT_CARDS, MOST_CARDS, Card, RetireCard
from roundtale_rules.table.stage.clocks import HIGHEST_COUNT, MOST_SEGMENTS, Clock, RetireClock
from roundtale_rules.table.stage.safety import MOST_BOUNDARIES, Boundaries, Safety
from roundtale_rules.table.stage.scene_token import SceneToken
from roundtale_rules.table.stage.spotlight import RaisedHands, Spotlight
from roundtale_rules.table.stage.tokens import SPAN
from roundtale_rules.table.stage.turns import MOST_TURNS, TurnList
from roundtale_rules.table.story.recap import MOST_MOMENTS, Recap
from roundtale_rules.table.story.session import Session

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
            **{kind: ["character", "upcoming.character"] for kind in (Character, Card)},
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
    DocumentSpec(Tv, backed_up=False),
    DocumentSpec(TvRemote, backed_up=False),
    DocumentSpec(Webhook, backed_up=False),
)

SPECS = Part(_PREPARED, _IN_PLAY, _OF_THIS_ROOM)
