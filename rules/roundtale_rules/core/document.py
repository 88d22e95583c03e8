"""Documents: a room's live state."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, Self

from msgspec import Struct

from .entry import Entry
from .viewer import Viewer

if TYPE_CHECKING:
    from .step import Step


class Glimpse(Struct, frozen=True, kw_only=True, tag_field="type"):
    """What a viewer gets in place of a document that they may see only in part. Built field by field."""


class Document(Struct, frozen=True, kw_only=True, tag_field="type"):
    """A piece of live state of which a room has at most one. Its key is its type."""

    noun: ClassVar[str] = "thing"
    """What a refusal calls it."""

    @property
    def key(self) -> str:
        return str(self.__struct_config__.tag)

    def seen_by(self, viewer: Viewer) -> "Self | Glimpse | None":
        """All of it (`self`), a glimpse, or nothing. The published schema is read off an override's return type."""
        return None

    def restored(self, step: "Step", replaced: Self) -> None:
        """Undo or redo has put this back in place of `replaced`: the place to append a correcting line."""

    def entries_redacted(self, step: "Step", entries: Mapping[int, Entry]) -> None:
        """These entries, by id, lost words or viewers: the place to drop whatever this document copied from them."""

    def seats_changed(self, step: "Step") -> None:
        """A seat was removed or the GM's seat changed hands: the place to let go of it."""


class Item(Document, frozen=True, kw_only=True):
    """A document of which a room may have many. Its key is `type:id`."""

    id: str

    @property
    def key(self) -> str:
        return f"{self.__struct_config__.tag}:{self.id}"
