"""The shared table: what every room has, whatever its game."""

from ..core import Notice, Part, Revision
from ..core.undo import UNDO
from ..dice import Roll
from .archive import ARCHIVE
from .authorship import AUTHORSHIP
from .cards import CARDS
from .chat import CHAT
from .clocks import CLOCKS
from .door import DOOR
from .field_words import FIELD_WORDS
from .handouts import HANDOUTS
from .history import HISTORY
from .keys import KEYS
from .persona import PERSONAS
from .removal import REMOVAL
from .safety import SAFETY
from .scenes import SCENES
from .seats import SEATS
from .session import SESSIONS
from .settings import SETTINGS
from .specs import SPECS
from .spotlight import SPOTLIGHT
from .tidying import TIDYING
from .tokens import TOKENS
from .turns import TURNS
from .tv import TVS
from .uploads import UPLOADS
from .webhook import WEBHOOKS

TABLE = Part(
    FIELD_WORDS,
    Notice,
    Revision,
    Roll,
    ARCHIVE,
    AUTHORSHIP,
    CARDS,
    CHAT,
    CLOCKS,
    DOOR,
    HANDOUTS,
    HISTORY,
    KEYS,
    PERSONAS,
    REMOVAL,
    SAFETY,
    SCENES,
    SEATS,
    SESSIONS,
    SETTINGS,
    SPECS,
    SPOTLIGHT,
    TIDYING,
    TOKENS,
    TURNS,
    TVS,
    UNDO,
    UPLOADS,
    WEBHOOKS,
)
