"""Lets a command find feed entries whose ids it does not know."""

from collections.abc import Callable

from .entry import Entry
from .step import Step


class SearchNeeded(Exception):
    """Put the `wanted` entries past `after` in `Room.entries`, set `Room.searched`, and decide again."""

    def __init__(self, after: int, wanted: Callable[[Entry], bool]) -> None:
        super().__init__(f"the feed past {after} has not been searched")
        self.after = after
        self.wanted = wanted


def search(step: Step, after: int, wanted: Callable[[Entry], bool]) -> list[Entry]:
    """Oldest first, whoever may see them. The room waits while the store is read, so a command searches only once."""
    room = step.before
    if not room.searched:
        raise SearchNeeded(after, wanted)
    found = (entry for entry in room.entries.values() if entry and entry.id > after and wanted(entry))
    return sorted(found, key=lambda entry: entry.id)
