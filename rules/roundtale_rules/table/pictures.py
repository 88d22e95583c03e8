"""Pictures and sounds. The server keeps the bytes; a document that has one carries the only key to it.

Undo brings back such a document only if the table cannot see it, and one that returns gets a new key.
"""

from typing import TYPE_CHECKING, ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core import Document, Documents, Item, Step, Viewer

D = TypeVar("D", bound=Document)


class Picture(Item, frozen=True, kw_only=True, tag="picture"):
    """The record of an upload, which nobody is sent. `size` is in bytes. A sound has one too, 0 wide and high."""

    noun: ClassVar[str] = "picture"

    size: int
    width: int
    height: int
    content_type: str

    @property
    def is_sound(self) -> bool:
        return self.content_type.startswith("audio/")


class PictureLink(Struct, frozen=True):
    """A picture as its viewers know it: `GET /api/images/{key}` fetches it. The `id` cannot fetch it."""

    id: str
    key: str
    width: int
    height: int


class SoundLink(Struct, frozen=True):
    """A sound as its listeners know it: `GET /api/sounds/{key}` fetches it. The `id` cannot fetch it."""

    id: str
    key: str
    seconds: int


class Illustrated(Item, frozen=True, kw_only=True):
    """A base for documents that can show a picture. Whoever sees one holds its key."""

    picture: PictureLink | None = None

    def uploads(self) -> dict[str, PictureLink | SoundLink]:
        """Its links to uploads, by the field that holds each."""
        return {"picture": self.picture} if self.picture else {}

    def editable_by(self, actor: Viewer, room: Documents) -> bool:
        return actor.gm

    def in_use(self, room: Documents) -> bool:
        """If not, its picture is deleted when the room runs out of space."""
        return True

    def brought_back(self, step: Step) -> None:
        # Its uploads may have been deleted meanwhile, to make space.
        if self.uploads():
            step.put(rekeyed(self, step))

    def seats_changed(self, step: Step) -> None:
        # A removed seat or former GM must not keep a working key. Restoring from the archive also calls this.
        if self.uploads():
            step.put(rekeyed(self, step))


class WithSound(Illustrated, frozen=True, kw_only=True):
    """A base for documents that can also carry a sound. Each declares the field, since it has another base too."""

    if TYPE_CHECKING:
        sound: SoundLink | None = None

    def uploads(self) -> dict[str, PictureLink | SoundLink]:
        return {**super().uploads(), "sound": self.sound} if self.sound else super().uploads()


def picture_for(room: Documents, key: str) -> str | None:
    """The id of the picture that a key opens, if any."""
    links = (document.picture for document in room.all(Illustrated))
    return next((link.id for link in links if link and key and link.key == key), None)


def sound_for(room: Documents, key: str) -> str | None:
    """The id of the sound that a key opens, if any."""
    links = (document.sound for document in room.all(WithSound))
    return next((link.id for link in links if link and key and link.key == key), None)


def without_keys(document: D) -> D:
    """The document with the keys to its uploads blanked, for a backup or the archive."""
    if isinstance(document, Illustrated) and (links := document.uploads()):
        return replace(document, **{field: replace(link, key="") for field, link in links.items()})
    return document


def rekey_all(step: Step) -> None:
    """Replaces every key to an upload, after a TV or feed key is revoked."""
    for document in list(step.all(Illustrated)):
        step.put(rekeyed(document, step))


def rekeyed(document: D, step: Step) -> D:
    """The document with new keys to its uploads, and without any that the room no longer has."""
    if isinstance(document, Illustrated) and (links := document.uploads()):
        kept = {field: link for field, link in links.items() if step.find(Picture, link.id)}
        renewed = {field: replace(link, key=step.new_key()) for field, link in kept.items()}
        return replace(document, **{field: renewed.get(field) for field in links})
    return document
