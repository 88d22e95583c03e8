"""The shared table with no game on top, and simple characters for whatever is played at it."""

from roundtale_rules.common import TABLE
from roundtale_rules.core import Game
from roundtale_rules.table.story.session import PLAIN_SESSION_START
from roundtale_rules.table.story.session_end import PLAIN_SESSION_END

from .character import CHARACTERS
from .demo import DEMO
from .playing import PLAYING
from .sheet_file import SHEET_FILES

FREE = Game(
    "free", "Free table", TABLE, PLAIN_SESSION_START, PLAIN_SESSION_END, CHARACTERS, PLAYING, SHEET_FILES, demo=DEMO
)
