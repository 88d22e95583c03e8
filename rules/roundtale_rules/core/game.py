"""A game: its document, entry, command and query types, collected from its parts."""

from collections.abc import Callable, Generator, Mapping, Sequence
from functools import cached_property, reduce
from operator import or_
from typing import Any, Generic, TypeVar

from msgspec import Raw, Struct, json

from .command import Command, Query
from .decoding.field_words import FieldWords
from .decoding.read import read
from .document import Document
from .entry import Entry
from .offers.offer import Offer, Offering
from .refresh import Refresher
from .sheet_format import SheetFormat
from .specs import DocumentSpec

T = TypeVar("T")


class Bot(Struct):
    """A seat in a demo, with what the public protocol has told it so far, as plain JSON."""

    seat: str
    name: str
    documents: Mapping[str, Mapping[str, Any]]
    offers: Sequence[Offer]
    entries: Sequence[Mapping[str, Any]] = ()


class Caption(Struct, frozen=True):
    """Tells a demo's viewer what is happening and why, until the next caption. Moves before the first are not shown."""

    text: str


Play = Generator[tuple[Bot, Mapping[str, object]] | Caption, Mapping[str, Any], None]
"""Yields a caption, or a bot and its command; is sent the acknowledgement once every bot has caught up."""


class Demo(Struct, frozen=True):
    """A short game for bots. `play` is given one bot for each name; the first is the GM."""

    title: str
    names: tuple[str, ...]
    play: Callable[[Sequence[Bot]], Play]
    seed: int = 0
    """For the dice of its recording. Choose one that shows the game's range of results."""


class Extension(Struct, frozen=True):
    """A base for what one part supplies to another, which finds it with `Game.extensions`."""


_E = TypeVar("_E", bound=Extension)
_Member = (
    type[Document]
    | type[Entry]
    | type[Command]
    | type[Query]
    | Offering
    | Refresher
    | Document
    | FieldWords
    | DocumentSpec
    | SheetFormat
    | Extension
)


class Part:
    """One feature of a game: its types, offerings, refreshers, specs, and the documents that a room starts with."""

    def __init__(self, *members: "_Member | Part") -> None:
        self.members: list[_Member] = []
        for member in members:
            self.members += member.members if isinstance(member, Part) else [member]


class _TypeUnion(Generic[T]):
    def __init__(self, base: type[T], members: Sequence[_Member]) -> None:
        kinds = (type(member) if isinstance(member, Document) else member for member in members)
        self.types = tuple(dict.fromkeys(kind for kind in kinds if isinstance(kind, type) and issubclass(kind, base)))

    @cached_property
    def decoder(self) -> "json.Decoder[T]":
        return json.Decoder(reduce(or_, self.types))


class Game:
    """The registry of one game's types. Rooms store and routes take `name`; `title` and `gm_title` are displayed."""

    def __init__(
        self,
        name: str,
        title: str,
        *parts: Part,
        gm_title: str = "GM",
        demo: Demo | None = None,
        count_hints: Mapping[tuple[int, int], str] | None = None,
    ) -> None:
        members = Part(*parts).members
        self.name = name
        self.title = title
        self.gm_title = gm_title
        self.demo = demo
        self.count_hints = count_hints or {}
        """Advice for a free roll that counts like the game's own pools, by the dice's sides and lowest hit."""
        self.initial_documents = tuple(member for member in members if isinstance(member, Document))
        self.offerings = tuple(member for member in members if isinstance(member, Offering))
        self.refreshers = tuple(member for member in members if isinstance(member, Refresher))
        self.specs = {member.kind: member for member in members if isinstance(member, DocumentSpec)}
        self.sheet_format = next((member for member in members if isinstance(member, SheetFormat)), None)
        self._extensions = [member for member in members if isinstance(member, Extension)]
        self._field_words = {
            field: words
            for member in members
            if isinstance(member, FieldWords)
            for field, words in member.words.items()
        }
        self.documents = _TypeUnion(Document, members)
        self.entries = _TypeUnion(Entry, members)
        self.commands = _TypeUnion(Command, members)  # type: ignore[type-abstract]  # only ever given to issubclass
        self.queries = _TypeUnion(Query, members)

    def extensions(self, kind: type[_E]) -> list[_E]:
        """In the order of the game's parts."""
        return [each for each in self._extensions if isinstance(each, kind)]

    def read_command(self, data: bytes | str | Raw) -> Command:
        return read(self.commands.decoder, data, "command", self._field_words)

    def read_query(self, data: bytes | str | Raw) -> Query:
        return read(self.queries.decoder, data, "query", self._field_words)

    def read_document(self, data: bytes | str | Raw) -> Document:
        return self.documents.decoder.decode(data)

    def read_entry(self, data: bytes | str | Raw) -> Entry:
        return self.entries.decoder.decode(data)
