"""What each type of document declares: its limits, what it refers to, and whether a backup holds it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from .command import Command
from .document import Document
from .refusal import Refused
from .text import PROSE_LENGTH

MEGABYTE = 2**20
_EDIT_HEADROOM = MEGABYTE
"""Space beyond a type's limit, so that existing documents can still be edited when the type is full."""


def between(lowest: int, highest: int) -> Any:
    return Annotated[int, Meta(ge=lowest, le=highest)]


def up_to(most: int, member: Any = Any) -> Any:
    return Annotated[list[member], Meta(max_length=most)]


class Retiring(Struct, frozen=True):
    """How one document is put away: the `command`, its field for the id, and the document's field for its name."""

    command: type[Command]
    id_field: str
    name_field: str


class DocumentSpec:
    """Declares a document type's limits. Play and restoring both check against it.

    | Argument | Says |
    |---|---|
    | `backed_up` | Whether a backup holds it. Of a `personal` type it holds only the GM's own |
    | `most`, `megabytes` | How many a room holds, and their size in all as JSON |
    | `longest` | The most characters in any one text |
    | `refers_to` | By type of document, the fields that hold ids of that type, such as `"hands.seat"` |
    | `remembers` | Fields whose ids are history, and stay when what they name is gone |
    | `retiring` | How the GM can put many away in one step |
    | Any other | A field's annotated type, where play keeps it narrower than the struct says |
    """

    def __init__(
        self,
        kind: type[Document],
        *,
        backed_up: bool,
        personal: bool = False,
        most: int | None = None,
        megabytes: int = 4,
        longest: int = PROSE_LENGTH,
        refers_to: Mapping[type[Document], Sequence[str]] | None = None,
        remembers: Sequence[str] = (),
        retiring: Retiring | None = None,
        **fields: Any,
    ) -> None:
        self.kind = kind
        self.tag = str(kind.__struct_config__.tag)
        self.plural = f"{kind.noun}s" if kind.noun != Document.noun else f"“{self.tag}” documents"
        self.backed_up = backed_up
        self.personal = personal
        self.most = most
        self.megabytes = megabytes
        self.most_bytes = megabytes * MEGABYTE + _EDIT_HEADROOM
        self.longest = longest
        self.refers_to = refers_to or {}
        self.remembers = remembers
        self.retiring = retiring
        self.fields = fields

    def check(self, count: int, size: int, *, adding: bool) -> None:
        """Refuses `count` documents of `size` bytes in all, if a room cannot hold them."""
        if self.most is not None and count > self.most:
            raise self.full(self.most)
        if size > (self.megabytes * MEGABYTE if adding else self.most_bytes):
            raise Refused(
                "room_full", f"A room holds {self.megabytes} MB of {self.plural}. Shorten some, or put some away."
            )

    def full(self, most: int) -> Refused:
        return Refused("room_full", f"A room holds {most:,} {self.plural} at most. Put some away first.")

    def references(self, document: Document, kind: type[Document]) -> set[str]:
        """The ids in the fields that can name a document of `kind`."""
        return {id for path in self.refers_to.get(kind, ()) for id in _values(document, path.split("."))}


def _values(value: object, path: Sequence[str]) -> Iterator[str]:
    if isinstance(value, tuple):
        for member in value:
            yield from _values(member, path)
    elif path:
        # The field may be optional, or be in only one member of a union.
        yield from _values(getattr(value, path[0], None), path[1:])
    elif isinstance(value, str) and value:
        yield value
