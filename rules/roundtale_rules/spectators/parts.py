"""All that spectators touch, as one part of every game."""

from roundtale_rules.core import Part

from .cheers import CHEERS
from .page import PAGE
from .poll_commands import POLLS
from .poll_drafts import POLL_DRAFTS
from .remote_links import REMOTE_LINKS
from .suggestions import SUGGESTIONS

SPECTATORS = Part(PAGE, POLLS, POLL_DRAFTS, CHEERS, SUGGESTIONS, REMOTE_LINKS)
