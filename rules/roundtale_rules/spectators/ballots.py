"""What a spectator sends: a vote, a cheer or a suggestion. Each is checked against the room, and leaves it alone."""

import re
import unicodedata
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from roundtale_rules.core import Documents, Refused
from roundtale_rules.core.text import Id, comparable, folded, one_line, required

from .cheers import Cheers, cheer_targets
from .polls import Poll, open_poll
from .suggestions import SuggestionBox

CHEER_SECONDS = 5
"""A spectator can cheer once in this time."""
SUGGESTION_LENGTH = 140
MOST_SUGGESTIONS = 200
MOST_CHAT_LINES = 1_000

BoxName = Literal["poll", "cheers", "suggestions"]
_Voter = Annotated[str, Meta(min_length=1, max_length=128)]
_CHAT_VOTE = re.compile(r"(?:!vote\s*|[#!])?(.*)", re.IGNORECASE | re.DOTALL)


class Choice(Struct, frozen=True, gc=False):
    """What is to be counted. A later one of the same `voter`, in the same `round` and `period`, replaces it."""

    box: BoxName
    round: str
    """The id of the poll, of the meters' current filling, or of the request for suggestions."""
    voter: str
    choice: str
    label: str = ""
    """How to show `choice`."""
    period: int = 0
    """A voter counts once in each period. Only cheers have more than one."""


def _passed(time: datetime, now: int) -> bool:
    return time.timestamp() * 1000 <= now


def time_is_up(poll: Poll, now: int) -> bool:
    return poll.closes is not None and _passed(poll.closes, now)


def too_late(box: BoxName) -> Refused:
    return Refused(
        "too_late",
        {
            "poll": "That poll has closed, so this vote was not counted.",
            "cheers": "Cheering is paused for now.",
            "suggestions": "The GM is no longer taking those suggestions.",
        }[box],
    )


class Vote(Struct, frozen=True, gc=False):
    """`option` counts from 0."""

    poll: Id
    option: Annotated[int, Meta(ge=0)]
    voter: _Voter

    def choice(self, room: Documents, now: int) -> Choice:
        poll = open_poll(room)
        if poll is None or poll.id != self.poll or time_is_up(poll, now):
            raise too_late("poll")
        if self.option >= len(poll.options):
            raise Refused("out_of_range", f"That poll's options are numbered from 0 to {len(poll.options) - 1}.")
        return Choice("poll", poll.id, f"browser:{self.voter}", str(self.option))


class Cheer(Struct, frozen=True, gc=False):
    """`target` is the id of a meter."""

    target: Id
    voter: _Voter

    def choice(self, room: Documents, now: int) -> Choice:
        cheers = room.find(Cheers)
        if cheers is None or cheers.full or (cheers.resumes and not _passed(cheers.resumes, now)):
            raise too_late("cheers")
        if self.target not in cheer_targets(room):
            raise Refused("not_found", "There is no such meter to cheer for.")
        return Choice("cheers", cheers.round, self.voter, self.target, period=now // (CHEER_SECONDS * 1000))


class Suggestion(Struct, frozen=True, gc=False):
    """Those that differ only in case, spacing and punctuation are merged."""

    box: Id
    text: Annotated[str, Meta(max_length=SUGGESTION_LENGTH)]
    voter: _Voter

    def choice(self, room: Documents, now: int) -> Choice:
        box = room.find(SuggestionBox)
        if box is None or box.id != self.box:
            raise too_late("suggestions")
        text = required(one_line(self.text), "A suggestion")
        # Not `folded`, which drops the vowel signs of scripts such as Devanagari, and emoji.
        letters = "".join(each for each in comparable(text) if unicodedata.category(each)[0] not in "PZ")
        return Choice("suggestions", box.id, self.voter, letters or text, text)


class ChatLine(Struct, frozen=True, gc=False):
    """A line of a stream's chat. `platform` keeps equal names on different sites apart."""

    name: _Voter
    text: Annotated[str, Meta(max_length=2_000)]
    platform: Annotated[str, Meta(max_length=32)] = ""


class ChatLines(Struct, frozen=True):
    """Oldest first. With `poll`, they count only while that poll is the open one."""

    votes: Annotated[list[ChatLine], Meta(max_length=MOST_CHAT_LINES)]
    poll: Id | None = None

    def choices(self, room: Documents, now: int) -> list[Choice]:
        """One for each line that is an option's number, counted from 1, or its words."""
        poll = open_poll(room)
        if poll is None or self.poll not in (None, poll.id) or time_is_up(poll, now):
            raise too_late("poll")
        by_words = {folded(option) or option: index for index, option in enumerate(poll.options)}
        by_words |= {str(index + 1): index for index in range(len(poll.options))}
        found = []
        for line in self.votes:
            typed = _CHAT_VOTE.sub(r"\1", line.text.strip(), count=1)
            if (option := by_words.get(folded(typed) or typed)) is not None:
                voter = f"chat:{comparable(line.platform)}:{comparable(line.name.strip().removeprefix('@'))}"
                found.append(Choice("poll", poll.id, voter, str(option)))
        return found
