"""Documents: a room's live state."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, Self

from msgspec import Struct

from .entry import Entry
from .viewer import Viewer

if TYPE_CHECKING:
    from .step import Step


class Glimpse(Struct, frozen=True, kw_only=True, tag_field="type"):
    """A partial copy of a document, sent in its place to a viewer who may see only some of its fields."""


class Document(Struct, frozen=True, kw_only=True, tag_field="type"):
    """A piece of live state of which a room has at most one. Its key is its type."""

    noun: ClassVar[str] = "thing"
    """What a refusal calls it."""

    @property
    def key(self) -> str:
        return str(self.__struct_config__.tag)

    def seen_by(self, viewer: Viewer) -> "Self | Glimpse | None":
        """What `viewer` may see: `self`, a `Glimpse` or None. The published schema uses an override's return type."""
        return None

    def restored(self, step: "Step", replaced: Self) -> None:
        """Hook: undo or redo put this back in place of `replaced`. Override it to add a correction to the feed."""

    def brought_back(self, step: "Step") -> None:
        """Hook: undo or redo of a step that the table saw made this exist again."""

    def entries_redacted(self, step: "Step", entries: Mapping[int, Entry]) -> None:
        """Hook: these entries, by id, lost text or viewers. Override it to drop what was copied from them."""

    def seats_changed(self, step: "Step") -> None:
        """Hook: a seat was removed or the GM changed. Override it to drop references to the old seat."""


class Item(Document, frozen=True, kw_only=True):
    """A document of which a room may have many. Its key is `type:id`."""

    id: str

    @property
    def key(self) -> str:
        return f"{self.__struct_config__.tag}:{self.id}"
