"""What a client sends: commands, which change a room, and queries, which only read it."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from .entry import Entry
from .offers.offer import Argument, Field, Offer
from .text import Id
from .viewer import Viewer

if TYPE_CHECKING:
    from .room import Documents
    from .step import Step

_NO_FIELDS: Mapping[str, Field] = {}


class Undoing(Enum):
    """How undo treats the step that a command makes."""

    TAKES_BACK = auto()
    STEPS_OVER = auto()
    """It stays, and undo takes back the step before it."""
    STOPS = auto()
    """Neither it nor any earlier step can be undone."""
    VOIDS = auto()
    """Undo stops at it, as for `STOPS`. Only the GM can take it back, by voiding it, and undo then goes on."""
    PREPARES = auto()
    """Its own seat can take it back if the table saw nothing of it. Otherwise undo steps over it."""
    REWRITES_PAST = auto()
    """It updates the undo history itself: an undo, a redo, or a change made with `keep_through_undo`."""


# Defaults are left out so that a receipt's digest still matches after a later release has added a field.
class Command(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True, tag_field="type"):
    """A request to change a room. A subclass is tagged `noun.verb`, and its docstring is published in the schema."""

    undoing: ClassVar[Undoing]
    anonymous: ClassVar[bool] = False
    """Nothing stored or sent may say who did it, so it must be safe to repeat."""
    slow: ClassVar[bool] = False
    """It may take long enough to hold up other rooms, so a server decides it on a thread."""

    id: Id = ""

    @abstractmethod
    def apply(self, step: "Step") -> None:
        """Writes its effects to `step`, or raises `Refused`."""

    @classmethod
    def offer(
        cls,
        label: str,
        fields: Mapping[str, Field] = _NO_FIELDS,
        /,
        *,
        cost: int = 0,
        urgent: bool = False,
        hint: str = "",
        **args: Argument,
    ) -> Offer:
        return Offer(str(cls.__struct_config__.tag), label, args, fields, cost, urgent, hint)


class Query(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="type"):
    """A request to read a room. The fields of its answer join `ok` in the acknowledgement."""

    id: Id = ""
    """Ignored: allowed so that a client may send queries and commands the same way."""


class RoomQuery(Query, frozen=True, kw_only=True):
    """A query that is answered from a room's documents."""

    slow: ClassVar[bool] = False
    """It may take long enough to hold up other rooms, so a server answers it on a thread, from a snapshot."""

    @abstractmethod
    def answer(self, room: "Documents", viewer: Viewer) -> Struct: ...


class Span(Struct, frozen=True):
    """Up to `limit` entries: the oldest after the id `after` if it is given, else the newest before `before`."""

    limit: int
    after: int | None = None
    before: int | None = None


Keywords = Callable[[Entry, "Documents"], Iterable[str]]


class PageFilter(Struct, frozen=True):
    """How a query rules out a page of the feed without reading it again."""

    keywords: Keywords
    """What to remember of an entry. The server keeps one index for each such function."""
    may_match: Callable[[str], bool]
    """Is given the keywords of some entries, each between spaces. False only if the query wants none of them."""


class FeedQuery(Query, frozen=True, kw_only=True):
    """A query that is answered from the feed. It is given only entries that its viewer may see."""

    slow: ClassVar[bool] = False
    """Its `page_filter` may take long enough to hold up other rooms, so a server works that out on a thread."""

    @abstractmethod
    def span(self) -> Span: ...

    def wants(self, entry: Entry) -> bool:
        return True

    def filter(self, room: "Documents", viewer: Viewer) -> Callable[[Entry], bool]:
        """`wants`, for a query that also depends on the room's documents."""
        return self.wants

    def page_filter(self, room: "Documents", viewer: Viewer) -> PageFilter | None:
        """For a query that may have to look far back."""
        return None

    def has_enough(self, newest_first: Sequence[Entry]) -> bool:
        """Whether older entries could not change the answer."""
        return False

    @abstractmethod
    def answer(self, entries: Sequence[Entry]) -> Struct:
        """`entries` are the wanted ones in the span, oldest first."""
