"""Pictures. The server keeps the bytes; a document that shows one carries the only key to it.

Undo brings back such a document only if the table cannot see it, and one that returns gets a new key.
"""

from typing import ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core import Document, Documents, Item, Step, Viewer

D = TypeVar("D", bound=Document)


class Picture(Item, frozen=True, kw_only=True, tag="picture"):
    """The record of an upload, which nobody is sent. `size` is in bytes."""

    noun: ClassVar[str] = "picture"

    size: int
    width: int
    height: int
    content_type: str


class PictureLink(Struct, frozen=True):
    """A picture as its viewers know it: `GET /api/images/{key}` fetches it. The `id` cannot fetch it."""

    id: str
    key: str
    width: int
    height: int


class Illustrated(Item, frozen=True, kw_only=True):
    """A base for documents that can show a picture. Whoever sees one holds its key."""

    picture: PictureLink | None = None

    def editable_by(self, actor: Viewer, room: Documents) -> bool:
        return actor.gm

    def in_use(self, room: Documents) -> bool:
        """If not, its picture is deleted when the room runs out of space."""
        return True

    def seats_changed(self, step: Step) -> None:
        # A removed seat or former GM must not keep a working key. Restoring from the archive also calls this.
        if self.picture:
            step.put(rekeyed(self, step))


def picture_for(room: Documents, key: str) -> str | None:
    """The id of the picture that a key opens, if any."""
    links = (document.picture for document in room.all(Illustrated))
    return next((link.id for link in links if link and key and link.key == key), None)


def without_keys(document: D) -> D:
    """The document with its picture key blanked, for a backup or the archive."""
    if isinstance(document, Illustrated) and document.picture:
        return replace(document, picture=replace(document.picture, key=""))
    return document


def rekey_all(step: Step) -> None:
    """Replaces every picture key, after a TV or feed key is revoked."""
    for document in list(step.all(Illustrated)):
        step.put(rekeyed(document, step))


def rekeyed(document: D, step: Step) -> D:
    """The document with a new key to its picture, or without its picture if the room no longer has that."""
    if isinstance(document, Illustrated) and (link := document.picture):
        kept = step.find(Picture, link.id)
        return replace(document, picture=replace(link, key=step.new_key()) if kept else None)
    return document
