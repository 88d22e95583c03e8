"""Offers: what a seat may do now, so that no client needs to know a rule."""

from collections.abc import Callable, Container, Iterable, Mapping
from typing import TYPE_CHECKING

from msgspec import Struct

from ..document import Document
from ..viewer import Viewer

if TYPE_CHECKING:
    from ..room import Documents


class _Field(Struct, frozen=True, tag_field="kind"):
    """A part of a command that the seat fills in."""


class TextField(_Field, frozen=True, tag="text"):
    """Up to `max` characters; not blank if `required`."""

    max: int
    required: bool = False


class NumberField(_Field, frozen=True, tag="number"):
    """A whole number from `min` to `max`."""

    min: int
    max: int


class FlagField(_Field, frozen=True, tag="flag"):
    """True or false."""


class OneField(_Field, frozen=True, tag="one"):
    """One of `options`."""

    options: tuple[str | int, ...]


class SomeField(_Field, frozen=True, tag="some"):
    """A list of different `options`: at least `min`, and at most `max` if there is one."""

    options: tuple[str | int, ...]
    min: int = 0
    max: int | None = None


class FacesField(_Field, frozen=True, tag="faces"):
    """A list of `count` faces, each from 1 to `sides`."""

    count: int
    sides: int


class EntryField(_Field, frozen=True, tag="entry"):
    """The id of a feed entry that this seat can see, of one of `kinds` if any are named.

    Each of the entry's fields that is named in `where` has one of the values listed for it.
    """

    kinds: tuple[str, ...] = ()
    where: Mapping[str, tuple[str | bool | None, ...]] = {}


Field = TextField | NumberField | FlagField | OneField | SomeField | FacesField | EntryField
Argument = str | int | bool | tuple[str | int, ...] | None


class Offer(Struct, frozen=True):
    """A command's `type` with its fixed `args`; with its `fields` filled in, it is accepted."""

    type: str
    label: str
    args: Mapping[str, Argument]
    fields: Mapping[str, Field]
    cost: int
    """What it takes from the game's shared resource, such as Storypath's Momentum."""
    urgent: bool
    """The table waits for this seat to do it."""
    hint: str
    warning: str = ""
    """Something secret that it would make public. Show it, and have it confirmed, before sending the command."""


_Offers = Callable[["Documents", Viewer], Iterable[Offer]]
_Condition = Callable[["Documents"], bool]
_Players = Callable[["Documents"], Container[str | None]]


class _SomeFields(Struct, frozen=True):
    kind: type[Document]
    fields: frozenset[str]


def only(kind: type[Document], *fields: str) -> _SomeFields:
    """For an offering that depends on which documents of a type exist and on these fields, and on no others.

    With a base class, a field may be one that only some of its subclasses have.
    """
    return _SomeFields(kind, frozenset(fields))


class Summary(Struct, frozen=True, eq=False):
    """A value worked out from some types of document. An offering that names it runs again only when it changes."""

    of: Callable[["Documents"], object]
    reads: tuple[type[Document], ...]


def summary(*reads: type[Document]) -> Callable[[Callable[["Documents"], object]], Summary]:
    """Decorates a function that returns all that an offering needs of these types, where they change often."""
    return lambda of: Summary(of, reads)


class Offering(Struct, frozen=True, eq=False):
    """The source of one feature's offers. They are worked out again only when something that it reads changes."""

    offers: _Offers
    reads: Mapping[type[Document], frozenset[str] | None]
    """By type of document, the fields that it depends on. None means all."""
    summaries: tuple[Summary, ...]
    only_while: _Condition | None
    """Checked once for the whole table: while it is false, nobody has any of these offers."""
    same_for_players: bool
    """It tells the GM from a player, but not one player from another."""
    players: _Players | None
    """The only seats, apart from the GM's, that can have any of these offers now."""

    def applies(self, room: "Documents") -> bool:
        return self.only_while is None or self.only_while(room)


def offering(
    *reads: type[Document] | _SomeFields | Summary,
    only_while: _Condition | None = None,
    same_for_players: bool = False,
    players: _Players | None = None,
) -> Callable[[_Offers], Offering]:
    """Decorates a function that yields a seat's offers. The test helper checks each declaration."""
    summaries = tuple(each for each in reads if isinstance(each, Summary))
    kinds = (each for each in reads if not isinstance(each, Summary))
    fields = dict((each.kind, each.fields) if isinstance(each, _SomeFields) else (each, None) for each in kinds)
    return lambda offers: Offering(offers, fields, summaries, only_while, same_for_players, players)


def nobody(room: "Documents") -> tuple[()]:
    """As an offering's `players`, when its offers are for the GM alone."""
    return ()
