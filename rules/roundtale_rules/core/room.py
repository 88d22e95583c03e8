"""A room: its documents, and the feed entries that are at hand."""

from collections.abc import Collection, Iterable, Iterator, Reversible
from functools import cache
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from msgspec import Struct, json

from .document import Document, Item
from .entry import Entry
from .offer import Offer
from .refusal import Refused
from .viewer import Viewer

if TYPE_CHECKING:
    from .game import Game

D = TypeVar("D", bound=Document)
_D_co = TypeVar("_D_co", bound=Document, covariant=True)
# Each shelf holds only its own class, which a dictionary's type cannot say; `cast` would cost a call on every read.
_Shelf = dict[str, Any]
_EMPTY: _Shelf = {}


class _Row(Collection[_D_co], Reversible[_D_co], Protocol):
    """A shelf's documents, not copied."""


class Change(Struct, frozen=True):
    """All that one command does."""

    put: dict[str, Document]
    drop: list[str]
    entries: list[Entry]
    """New and revised."""
    clock: int
    answer: dict[str, str | int]
    """Joins `ok` in the acknowledgement. It is stored, so it never holds a credential."""


def size_of(document: Document | None) -> int:
    """In bytes, as it is stored."""
    return len(json.encode(document)) if document else 0


@cache
def kinds_of(kind: type[Document]) -> tuple[type[Document], ...]:
    """The classes under which a document can be looked up: its own, and bases such as `Character`."""
    return tuple(base for base in kind.__mro__ if issubclass(base, Document) and base not in (Document, Item))


class Documents:
    """Reads documents by their class. Rules and offers both read through this, so they share predicates."""

    def __init__(self, game: "Game", shelves: dict[type[Document], _Shelf]) -> None:
        self.game = game
        self._shelves = shelves

    def all(self, kind: type[D]) -> _Row[D]:
        """Oldest first."""
        return self._shelves.get(kind, _EMPTY).values()

    def find(self, kind: type[D], id: str | None = "") -> D | None:
        return None if id is None else self._shelves.get(kind, _EMPTY).get(id)

    def one(self, kind: type[D]) -> D:
        """A document that every room of this game has."""
        found: D = self._shelves[kind][""]
        return found

    def need(self, kind: type[D], id: str = "") -> D:
        found = self.find(kind, id)
        if found is None:
            raise Refused("not_found", f"That {kind.noun} is not on the table.")
        return found

    def _shelf(self, kind: type[Document]) -> _Shelf:
        return self._shelves.setdefault(kind, {})

    def _shelve(self, document: Document) -> Document | None:
        """Returns the document that this one replaces."""
        slot = document.id if isinstance(document, Item) else ""
        replaced = None
        for kind in kinds_of(type(document)):
            shelf = self._shelf(kind)
            replaced = shelf.get(slot)
            # Ids rise with time. Keeping to their order makes a reloaded room decide as the original would.
            misplaced = replaced is None and bool(shelf) and slot < next(reversed(shelf))
            shelf[slot] = document
            if misplaced:
                self._shelves[kind] = dict(sorted(shelf.items()))
        return replaced

    def _unshelve(self, document: Document) -> Document | None:
        slot = document.id if isinstance(document, Item) else ""
        removed = None
        for kind in kinds_of(type(document)):
            removed = self._shelf(kind).pop(slot, None)
        return removed


class Room(Documents):
    """Changes only through `apply`."""

    def __init__(self, game: "Game", name: str, documents: Iterable[Document] = (), clock: int = 0) -> None:
        super().__init__(game, {})
        self.name = name
        self.clock = clock
        """The last id given to an entry or a document."""
        # A room stored before its game gained a fixture still gets it.
        found = {document.key: document for document in (*game.initial_documents, *documents)}
        self.documents = dict(sorted(found.items()))
        self.entries: dict[int, Entry | None] = {}
        """The part of the feed that is at hand. None marks an id that is known not to exist."""
        self.searched = True
        """Whether `entries` holds all that a search would find. A host that keeps the feed elsewhere clears it."""
        self._sizes: dict[type[Document], int] = {}
        for document in self.documents.values():
            self._shelve(document)

    def size(self, kind: type[Document]) -> int:
        """The bytes of all documents of one type. They are counted when first asked for, and then kept up to date."""
        if kind not in self._sizes:
            self._sizes[kind] = sum(map(size_of, self.all(kind)))
        return self._sizes[kind]

    def apply(self, change: Change) -> dict[str, Document]:
        """Returns the documents that were replaced or dropped."""
        replaced = {}
        for key in change.drop:
            replaced[key] = self.documents.pop(key)
            self._unshelve(replaced[key])
        for key, document in change.put.items():
            self.documents[key] = document
            if (old := self._shelve(document)) is not None:
                replaced[key] = old
        for sign, documents in ((1, change.put), (-1, replaced)):
            for document in documents.values():
                if type(document) in self._sizes:
                    self._sizes[type(document)] += sign * size_of(document)
        for entry in change.entries:
            self.entries[entry.id] = entry
        self.clock = change.clock
        return replaced

    def offers(self, viewer: Viewer) -> Iterator[Offer]:
        """What a seat may do now."""
        if viewer.seated:
            for offering in self.game.offerings:
                if offering.applies(self):
                    yield from offering.offers(self, viewer)
