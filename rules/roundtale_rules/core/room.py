"""A room: its documents, and the feed entries that are loaded."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Reversible
from functools import cache
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from msgspec import Struct, json

from .document import Document, Item
from .entry import Entry
from .offers.offer import Offer
from .refusal import Refused
from .viewer import Viewer

if TYPE_CHECKING:
    from .game import Game

D = TypeVar("D", bound=Document)
_T = TypeVar("_T")
_D_co = TypeVar("_D_co", bound=Document, covariant=True)
# The documents of one class, by id. A type cannot say which class, and `cast` would cost a call on every read.
_Index = dict[str, Any]
_EMPTY: _Index = {}


class _DocumentsView(Collection[_D_co], Reversible[_D_co], Protocol):
    """A live view of the documents of one class."""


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
    """Looks up documents by class. It is the base of `Room` and `Step`, so offers and commands can share checks."""

    def __init__(self, game: "Game", indexes: dict[type[Document], _Index]) -> None:
        self.game = game
        self._indexes = indexes
        self._derived: dict[type[Document], dict[object, Any]] = {}

    def all(self, kind: type[D]) -> _DocumentsView[D]:
        """Oldest first."""
        return self._indexes.get(kind, _EMPTY).values()

    def find(self, kind: type[D], id: str | None = "") -> D | None:
        return None if id is None else self._indexes.get(kind, _EMPTY).get(id)

    def one(self, kind: type[D]) -> D:
        """A document that every room of this game has."""
        found: D = self._indexes[kind][""]
        return found

    def need(self, kind: type[D], id: str = "") -> D:
        found = self.find(kind, id)
        if found is None:
            raise Refused("not_found", f"That {kind.noun} is not on the table.")
        return found

    def derived(self, kind: type[D], compute: Callable[[Collection[D]], _T]) -> _T:
        """`compute` of all documents of a class, kept until one of them changes. It must be a module-level function."""
        kept = self._derived.setdefault(kind, {})
        if compute not in kept:
            kept[compute] = compute(self.all(kind))
        value: _T = kept[compute]
        return value

    def _writable_index(self, kind: type[Document]) -> _Index:
        return self._indexes.setdefault(kind, {})

    def _insert(self, document: Document) -> Document | None:
        """Returns the document that this one replaces."""
        id = document.id if isinstance(document, Item) else ""
        replaced = None
        for kind in kinds_of(type(document)):
            self._derived.pop(kind, None)
            index = self._writable_index(kind)
            replaced = index.get(id)
            # Sorted by id, so that a reloaded room iterates in the same order as the original.
            misplaced = replaced is None and bool(index) and id < next(reversed(index))
            index[id] = document
            if misplaced:
                self._indexes[kind] = dict(sorted(index.items()))
        return replaced

    def _remove(self, document: Document) -> Document | None:
        id = document.id if isinstance(document, Item) else ""
        removed = None
        for kind in kinds_of(type(document)):
            self._derived.pop(kind, None)
            removed = self._writable_index(kind).pop(id, None)
        return removed


class Room(Documents):
    """A room's current state in memory: its documents and loaded entries. Only `apply` changes it."""

    def __init__(self, game: "Game", name: str, documents: Iterable[Document] = (), clock: int = 0) -> None:
        super().__init__(game, {})
        self.name = name
        self.clock = clock
        """The last id given to an entry or a document."""
        # A room stored before its game gained an initial document still gets it.
        found = {document.key: document for document in (*game.initial_documents, *documents)}
        self.documents = dict(sorted(found.items()))
        self.entries: dict[int, Entry | None] = {}
        """The part of the feed that is loaded. None marks an id that is known not to exist."""
        self.searched = True
        """Whether `entries` holds all that a search would find. A server that keeps the feed elsewhere clears it."""
        self.final_counts: Mapping[str, int] | None = {}
        """The votes of the poll that a command closes. A server that takes votes sets it to None until asked."""
        self._sizes: dict[type[Document], int] = {}
        # In the order of their ids, since an index that holds several types is sorted again for each late arrival.
        for document in sorted(self.documents.values(), key=lambda each: each.id if isinstance(each, Item) else ""):
            self._insert(document)

    def snapshot(self) -> Documents:
        """The documents as they are now, which later changes leave alone."""
        return Documents(self.game, {kind: dict(index) for kind, index in self._indexes.items()})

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
            self._remove(replaced[key])
        for key, document in change.put.items():
            self.documents[key] = document
            if (old := self._insert(document)) is not None:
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
