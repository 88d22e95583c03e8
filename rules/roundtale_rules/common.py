"""The list of parts that every game has. A new shared feature adds its `Part` here."""

from roundtale_rules.core import Notice, Part, Revision
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.undo.commands import UNDO
from roundtale_rules.dice import Roll
from roundtale_rules.hosting.door import DOOR
from roundtale_rules.hosting.keys import KEYS
from roundtale_rules.hosting.mentions import MENTIONS
from roundtale_rules.hosting.tv import TVS
from roundtale_rules.hosting.uploads import UPLOADS
from roundtale_rules.hosting.webhook import WEBHOOKS
from roundtale_rules.spectators.parts import SPECTATORS
from roundtale_rules.table.chat.commands import CHAT
from roundtale_rules.table.chat.editing import EDITING
from roundtale_rules.table.chat.removal import REMOVAL
from roundtale_rules.table.people.authorship import AUTHORSHIP
from roundtale_rules.table.people.characters import CHARACTERS
from roundtale_rules.table.people.emblems import EMBLEMS
from roundtale_rules.table.people.seats import SEATS
from roundtale_rules.table.prep.binder import BINDER
from roundtale_rules.table.prep.handouts import HANDOUTS
from roundtale_rules.table.prep.scenes import SCENES
from roundtale_rules.table.settings import SETTINGS
from roundtale_rules.table.stage.backdrops import BACKDROPS
from roundtale_rules.table.stage.cards import CARDS
from roundtale_rules.table.stage.clocks import CLOCKS
from roundtale_rules.table.stage.maps import MAPS
from roundtale_rules.table.stage.safety import SAFETY
from roundtale_rules.table.stage.spotlight import SPOTLIGHT
from roundtale_rules.table.stage.title_cards import TITLE_CARDS
from roundtale_rules.table.stage.tokens import TOKENS
from roundtale_rules.table.stage.turns import TURNS
from roundtale_rules.table.story.archive import ARCHIVE
from roundtale_rules.table.story.history import HISTORY
from roundtale_rules.table.story.session import SESSIONS
from roundtale_rules.table.story.tidying import TIDYING
from roundtale_rules.table.story.unread import UNREAD

# These fields mean the same in the commands of every game.
_WORDS = FieldWords({"by": "The change", "faces": "The list of dice", "faces.*": "The number on a die"})
TABLE = Part(
    _WORDS,
    Notice,
    Revision,
    Roll,
    ARCHIVE,
    AUTHORSHIP,
    BINDER,
    BACKDROPS,
    CARDS,
    CHAT,
    CLOCKS,
    DOOR,
    EDITING,
    EMBLEMS,
    HANDOUTS,
    HISTORY,
    KEYS,
    CHARACTERS,
    MAPS,
    MENTIONS,
    REMOVAL,
    SAFETY,
    SCENES,
    SEATS,
    SESSIONS,
    SETTINGS,
    SPECTATORS,
    SPOTLIGHT,
    TIDYING,
    TITLE_CARDS,
    TOKENS,
    TURNS,
    TVS,
    UNDO,
    UNREAD,
    UPLOADS,
    WEBHOOKS,
)
