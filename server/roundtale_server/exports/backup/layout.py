"""What is in a backup, and how large it may be: as large as play can make a room."""

from msgspec import UNSET, Struct, UnsetType

from roundtale_rules.core import Refused
from roundtale_rules.core.specs import MEGABYTE
from roundtale_rules.games import GAMES
from roundtale_rules.hosting.upload_space import QUOTA
from roundtale_rules.table.pictures import Picture

from ...audio import EXTENSIONS

FORMAT = 2
"""Format 1 lacks only fields that have defaults, so it is read as it is."""
MANIFEST = "manifest.json"
DOCUMENTS = "documents.jsonl"
ENTRIES = "entries.jsonl"

MOST_STORY_BYTES = 1_024 * MEGABYTE
MOST_ENTRIES = 5_000_000
"""A room's story has no limit, so a story past these two is backed up without its oldest entries."""
LONGEST_LINE = 2 * MEGABYTE
_DOCUMENT_BYTES = max(sum(spec.most_bytes for spec in game.specs.values() if spec.backed_up) for game in GAMES.values())
MOST_UNPACKED_BYTES = _DOCUMENT_BYTES + QUOTA + MOST_STORY_BYTES + MEGABYTE
# Deflate adds a little to what it cannot shrink, and a zip file lists its members.
MOST_BYTES = MOST_UNPACKED_BYTES + 2 * MEGABYTE


class Manifest(Struct, kw_only=True):
    """The counts reveal a file that was cut short between two lines."""

    roundtale: str = "backup"
    format: int
    game: str
    title: str = ""
    documents: int
    entries: int
    entries_left_out: int | UnsetType = UNSET


def left_out(manifest: Manifest) -> list[str]:
    """What a room restored from this backup lacks. The GM is not told how much players kept private."""
    notes = [
        "No backup holds players’ private notes, their saved rolls and the whispers between players. "
        "Each player is told when they take their seat again.",
        "The links are new. Send the invitation again, pair any TV, and connect Discord if you use it.",
    ]
    if count := manifest.entries_left_out:
        notes.insert(0, f"The story was too long for one backup: its oldest {count:,} lines are left out.")
    return notes


def upload_path(record: Picture) -> str:
    if record.is_sound:
        return f"sounds/{record.id}.{EXTENSIONS.get(record.content_type, 'mp3')}"
    return f"pictures/{record.id}.webp"


def too_large() -> Refused:
    return Refused("too_large", f"A backup can be at most {MOST_BYTES // MEGABYTE:,} MB.")
