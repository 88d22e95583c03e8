"""Finds the pages of a long feed that hold entries of some kinds, or starred or captioned ones."""

from collections.abc import Iterator

from roundtale_rules.core import Documents, Entry
from roundtale_rules.core.command import PageFilter

MARKED = "*"


def _tags(entry: Entry, room: Documents) -> Iterator[str]:
    yield str(entry.__struct_config__.tag)
    if entry.marked:
        yield MARKED


def pages_with(*tags: str) -> PageFilter:
    """Each of `tags` is a kind of entry, or `MARKED`."""
    spaced = [f" {tag} " for tag in tags]
    return PageFilter(_tags, lambda found: any(map(found.__contains__, spaced)))
