"""Takes words out of feed entries, and out of the documents that copied them."""

from collections.abc import Iterable

from .entry import Entry
from .step import Step


def redact(step: Step, entries: Iterable[Entry]) -> None:
    """Stores `entries` in place of versions that held more words, or that more people could see."""
    by_id = {entry.id: entry for entry in entries}
    for entry in by_id.values():
        step.revise(entry)
    for key, stored in step.before.documents.items():
        if document := step.written.get(key, stored):
            document.entries_redacted(step, by_id)
