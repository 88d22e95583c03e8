"""The cues that every game has: `[!roll]` with dice notation, and `[!clock]`."""

import re
from collections.abc import Sequence

from roundtale_rules.core import Documents, Part, Refused
from roundtale_rules.core.text import NAME_LENGTH, comparable
from roundtale_rules.dice.notation import read_formula

from ..chat.commands import Say
from ..stage.clocks import MOST_SEGMENTS, Clock, StartClock, TickClock
from .binder_kinds import Cue, button
from .markdown.nodes import PageButton

_USUAL_SEGMENTS = 4
_CLOCK = re.compile(r"(.*?)(?:, *(\d{1,3})(?: segments?)?)?(, *secret)?", re.IGNORECASE)


def _dice(room: Documents, words: str) -> Sequence[PageButton]:
    read_formula(words)
    return [button("Roll", Say, text=f"/r {words}"), button("In secret", Say, text=f"/gmr {words}")]


def _clock(room: Documents, words: str) -> Sequence[PageButton]:
    found = _CLOCK.fullmatch(words)
    if found is None or not 0 < len(title := found[1].strip()) <= NAME_LENGTH:
        raise Refused("malformed", f"Name the clock in up to {NAME_LENGTH} characters, as in “The tide, 6 segments”.")
    if (segments := int(found[2] or _USUAL_SEGMENTS)) > MOST_SEGMENTS:
        raise Refused("out_of_range", f"A clock has {MOST_SEGMENTS} segments at most.")
    if running := next((clock for clock in room.all(Clock) if comparable(clock.title) == comparable(title)), None):
        return [button("Tick", TickClock, clock=running.id)]
    return [button("Start the clock", StartClock, title=title, segments=segments, secret=bool(found[3]))]


CUES = Part(Cue("roll", _dice), Cue("clock", _clock))
