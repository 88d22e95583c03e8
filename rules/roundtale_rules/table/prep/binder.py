"""The binder's parts, beside scenes and handouts."""

from roundtale_rules.core import Part

from .cues import CUES
from .folders import FOLDERS
from .journal import JOURNAL
from .random_tables import RANDOM_TABLES
from .reading import READING
from .reveals import REVEALS
from .writing import WRITING

BINDER = Part(WRITING, READING, FOLDERS, REVEALS, RANDOM_TABLES, CUES, JOURNAL)
