"""Access control: filters every document and entry by what its viewer may see."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from .document import Document, Glimpse
from .entry import Entry
from .room import Change, Room
from .viewer import Viewer

Seen = Document | Glimpse


class Update(Struct, omit_defaults=True):
    """What one viewer learns of a change."""

    put: dict[str, Seen] = {}
    drop: list[str] = []
    entries: list[Entry] = []


def documents_for(viewer: Viewer, room: Room) -> dict[str, Seen]:
    if viewer.role == "knocking":
        return {}
    return {key: seen for key, document in room.documents.items() if (seen := document.seen_by(viewer)) is not None}


def entries_for(viewer: Viewer, entries: Iterable[Entry]) -> list[Entry]:
    return [] if viewer.role == "knocking" else [entry for entry in entries if entry.visible_to(viewer)]


def depends_on_seat(change: Change) -> bool:
    """If not, all viewers of one role get the same update."""
    return bool(change.put or change.drop) or any(entry.seats for entry in change.entries)


def update_for(viewer: Viewer, change: Change, replaced: Mapping[str, Document]) -> Update | None:
    """None if nothing that this viewer can see has changed. `replaced` is what `Room.apply` returned."""
    if viewer.role == "knocking":
        return None
    put: dict[str, Seen] = {}
    drop = [key for key in change.drop if replaced[key].seen_by(viewer) is not None] if change.drop else []
    for key, document in change.put.items():
        seen = document.seen_by(viewer)
        if seen is document:
            put[key] = seen
            continue
        seen_before = replaced[key].seen_by(viewer) if key in replaced else None
        if seen is None:
            if seen_before is not None:
                drop.append(key)
        elif seen != seen_before:
            put[key] = seen
    entries = [entry for entry in change.entries if entry.visible_to(viewer)]
    # An update of entries alone is shared by all connections of a role, so it must not depend on `outlines`.
    if viewer.outlines and (change.put or change.drop):
        entries = [entry.outlined() for entry in entries]
    return Update(put, drop, entries) if put or drop or entries else None
