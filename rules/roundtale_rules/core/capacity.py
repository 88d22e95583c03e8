"""Checks a change against the limits that its document types declare."""

from .document import Document, Item
from .room import Change, Room, size_of
from .specs import MEGABYTE


def check_capacity(room: Room, change: Change) -> None:
    """Only growth is refused, so a full type blocks neither other types nor the removal of its own documents."""
    growth: dict[type[Document], tuple[int, int]] = {}
    for key in (*change.put, *change.drop):
        old, new = room.documents.get(key), change.put.get(key)
        kind = type(new or room.documents[key])
        # No limit is under a megabyte, so a small document that is alone of its type needs no running total.
        if not issubclass(kind, Item) and size_of(new) < MEGABYTE:
            continue
        if (spec := room.game.specs.get(kind)) and spec.backed_up:
            count, size = growth.get(kind, (0, 0))
            growth[kind] = count + (old is None) - (new is None), size + size_of(new) - size_of(old)
    for kind, (count, size) in growth.items():
        if count > 0 or size > 0:
            total = len(room.all(kind)) + count if count > 0 else 0
            room.game.specs[kind].check(total, room.size(kind) + size, adding=count > 0)
