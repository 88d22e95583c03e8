"""The shared table with no game on top."""

from .common import TABLE
from .core import Game
from .table.story.session import PLAIN_SESSION_START
from .table.story.session_end import PLAIN_SESSION_END

FREE = Game("free", "Free table", TABLE, PLAIN_SESSION_START, PLAIN_SESSION_END)
