"""Ending a game session, and the moments of it that are worth starring."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    PUBLIC,
    Audience,
    Command,
    Documents,
    Entry,
    FeedQuery,
    Offer,
    Part,
    Passage,
    Refused,
    Span,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.text import EntryId

from ..prep.handouts import take_off_show
from .recap import MOST_MOMENTS, recap_moment
from .session import Session

_MOST_CANDIDATES = 1_000


class SessionEnded(Entry, frozen=True, kw_only=True, tag="session_end"):
    """A game session ended. Its `number` is 0 if the table never started one."""

    icon: ClassVar[str] = "📕"

    audience: Audience = "public"
    story: bool = True
    number: int

    def passage(self) -> Passage:
        return Passage("aside", self.text)

    def prominence(self) -> int:
        return 0


def end_session(step: Step, number: int | None) -> None:
    """`number` is the session that the GM meant to end, so that a form left open cannot end a later one."""
    step.must_be_gm("end a game session")
    session = step.one(Session)
    if session.ended or number not in (None, session.number):
        raise Refused("too_late", "That game session has ended already.")
    text = f"Session {session.number} ends." if session.number else "The session ends."
    step.put(replace(session, ended=step.say(SessionEnded(text=text, number=session.number)).id))
    take_off_show(step)


class EndSession(Command, frozen=True, kw_only=True, tag="session.end"):
    """The GM ends the game session. Play can go on, and `session.start` begins the next."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    number: EntryId | None = None

    def apply(self, step: Step) -> None:
        end_session(step, self.number)


class Highlight(Struct, frozen=True):
    """`text` is the entry's, shortened."""

    entry: int
    text: str
    caption: str
    starred: bool


class Highlights(Struct, frozen=True):
    """Oldest first."""

    moments: list[Highlight]


class FindHighlights(FeedQuery, frozen=True, kw_only=True, tag="session.highlights"):
    """Public moments past the entry `after`: the starred and captioned ones, and the twelve that most stand out."""

    after: EntryId = 0

    def span(self) -> Span:
        return Span(_MOST_CANDIDATES, after=self.after)

    def wants(self, entry: Entry) -> bool:
        stands = not (entry.struck or entry.removed) and entry.revises is None
        return stands and entry.visible_to(PUBLIC) and (entry.marked or entry.prominence() > 0)

    def answer(self, entries: Sequence[Entry]) -> Highlights:
        # Stars do not count in the ranking, so that starring one moment does not change which others are listed.
        ranked = sorted(entries, key=lambda entry: (entry.prominence(), entry.id))
        best = {entry.id for entry in ranked[-MOST_MOMENTS:]}
        listed = [(entry, recap_moment(entry)) for entry in entries if entry.id in best or entry.marked]
        return Highlights([Highlight(entry.id, each.text, each.caption, entry.starred) for entry, each in listed])


@offering(Session)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    session = room.one(Session)
    if actor.gm and not session.ended:
        yield EndSession.offer("End session", number=session.number)


SESSION_END = Part(SessionEnded, FindHighlights, _offers)
"""A game adds its own `session.end` command to this."""
PLAIN_SESSION_END = Part(SESSION_END, EndSession)
"""For games in which ending a session does nothing more."""
