"""Game sessions: the numbered evenings of play in a campaign."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from msgspec import Meta

from roundtale_rules.core import (
    Audience,
    Command,
    Document,
    Documents,
    Entry,
    Offer,
    Part,
    Passage,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.specs import DocumentSpec, between


class Session(Document, frozen=True, kw_only=True, tag="session"):
    """The current game session. Its `number` is 0 before the first."""

    number: int = 0
    began: int = 0
    """The id of the entry that opened it."""
    ended: int = 0
    """The id of the entry that ended it, once the GM has."""

    def seen_by(self, viewer: Viewer) -> Self:
        return self


class SessionBegan(Entry, frozen=True, kw_only=True, tag="session"):
    """A game session began."""

    icon: ClassVar[str] = "📖"

    audience: Audience = "public"
    story: bool = True
    number: int

    def passage(self) -> Passage:
        return Passage("chapter", f"Session {self.number}")


def begin_session(step: Step, number: int | None) -> None:
    """`number` is the session that the GM meant to start, so that a double tap starts only one."""
    step.must_be_gm("start a game session")
    following = step.one(Session).number + 1
    if number not in (None, following):
        raise Refused("too_late", f"The next game session is number {following}, not {number}.")
    entry = step.say(SessionBegan(text=f"Session {following} begins.", number=following))
    step.put(Session(number=following, began=entry.id))


class StartSession(Command, frozen=True, kw_only=True, tag="session.start"):
    """The GM starts the next game session."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    number: Annotated[int, Meta(ge=0, le=2**53)] | None = None

    def apply(self, step: Step) -> None:
        begin_session(step, self.number)


@offering(Session)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        number = room.one(Session).number + 1
        yield StartSession.offer(f"Start session {number}", number=number)


SESSIONS = Part(Session(), SessionBegan, DocumentSpec(Session, backed_up=True, number=between(0, 10**6)))
PLAIN_SESSION_START = Part(StartSession, _offers)
"""For games in which starting a session does nothing more."""
