"""What the server tells a client, beyond the rules' own documents, entries and offers."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, json

from roundtale_rules.core import Document, Entry, Glimpse, Refused
from roundtale_rules.core.editing import Conflicted, EditConflict
from roundtale_rules.core.text.spelling import RefusedWithSpellings, Spelling
from roundtale_rules.core.viewer import Role
from roundtale_rules.table.prep.binder_kinds import Outline
from roundtale_rules.table.stage.tokens import Coordinate

from .reader import Message

PROTOCOL = 1


class You(Struct):
    """Who the viewer is."""

    role: Role
    seat: str | None


class View(Struct):
    """Replaces all that a client holds."""

    protocol: int
    room: str
    game: str
    build: str
    """Changes when the server is upgraded, so that a page can reload itself."""
    you: You
    documents: Mapping[str, Document | Glimpse]
    entries: Sequence[Entry]
    reset: bool
    """A resumed feed was too far behind: these are only the latest entries."""


class Problem(Struct, omit_defaults=True):
    """Why something was refused: `code` for programs, `message` for people."""

    code: str
    message: str
    conflicts: tuple[EditConflict, ...] = ()
    """With `edit_conflict`."""
    spellings: tuple[Spelling, ...] = ()
    """Other ways to write a refused roll."""

    @classmethod
    def of(cls, refusal: Refused) -> "Problem":
        conflicts = refusal.conflicts if isinstance(refusal, Conflicted) else ()
        return cls(
            refusal.code,
            refusal.message,
            conflicts,
            refusal.spellings if isinstance(refusal, RefusedWithSpellings) else (),
        )


class _Signal(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class Presence(_Signal, frozen=True, tag="presence"):
    """The seats that are online."""

    online: list[str]


class StoreState(_Signal, frozen=True, tag="store"):
    """The server's store has gone down, or come back. Meanwhile commands are refused."""

    up: bool


class Typing(_Signal, frozen=True, tag="typing"):
    """A seat is typing. The server fills in `seat`."""

    seat: str = ""


class Ping(_Signal, frozen=True, tag="ping"):
    """A seat points at a spot on the scene, in thousandths like a token's. The server fills in `seat`."""

    x: Coordinate
    y: Coordinate
    seat: str = ""


class OutlinesChanged(_Signal, frozen=True, tag="outlines"):
    """For a seat with the feature `outlines`: what is new or changed in its binder, and the ids that have left it."""

    put: list[Outline]
    drop: list[str]


class SpectatorTally(_Signal, frozen=True, tag="tally"):
    """The votes for each option of the open `poll`, and the cheers on each meter in this `round`."""

    poll: str | None = None
    counts: list[int] = []
    round: str | None = None
    meters: dict[str, int] = {}


class SuggestionCount(Struct, frozen=True):
    """A suggestion, and how many spectators made it."""

    text: str
    count: int


class SpectatorInbox(_Signal, frozen=True, tag="inbox"):
    """For the GM: how many spectators are `watching`, and what they have put in the suggestion `box`."""

    watching: int = 0
    box: str | None = None
    suggestions: list[SuggestionCount] = []


Gesture = Typing | Ping
Signal = Presence | StoreState | OutlinesChanged | SpectatorTally | SpectatorInbox | Gesture


def signal(payload: Signal) -> Message:
    return Message("signal", json.encode(payload))


def error(refusal: Refused) -> Message:
    return Message("error", json.encode(Problem.of(refusal)))


def store_down() -> Refused:
    return Refused("store_unavailable", "The server cannot reach its storage. Play resumes by itself when it can.")
