"""The shared table with no game on top."""

from .common import TABLE
from .core import Game
from .table.story.session import PLAIN_SESSION_START

FREE = Game("free", "Free table", TABLE, PLAIN_SESSION_START)
