"""Takes words out of feed entries, and out of the documents that copied them."""

from collections.abc import Iterable

from .entry import Entry
from .step import Step


def redact(step: Step, entries: Iterable[Entry]) -> None:
    """Stores `entries` in place of versions that held more words, or that more people could see."""
    by_id = {entry.id: entry for entry in entries}
    for entry in by_id.values():
        step.revise(entry)
    for document in step.before.documents.values():
        document.entries_redacted(step, by_id)
