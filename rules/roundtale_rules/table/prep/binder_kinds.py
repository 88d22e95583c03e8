"""What a feature or a game adds to the binder: a kind of document to list, or a cue that a page can hold."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from roundtale_rules.core import Audience, Command, Documents, Field, Item, OneField, Step, TextField, Viewer
from roundtale_rules.core.game import Extension

from ..pictures import PictureLink
from ..stage.backdrop_names import BackdropName
from .markdown.nodes import PageButton

_I = TypeVar("_I", bound=Item)


class Outline(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A line of the binder: the document `type:id`, without its text."""

    id: str
    type: str
    title: str
    shown: bool = False
    """A scene is live, a handout is shared, or a clue or NPC is revealed."""
    picture: PictureLink | None = None
    backdrop: BackdropName | None = None
    emblem: str = ""
    audience: Audience | None = None
    seats: tuple[str, ...] = ()
    author: str | None = None
    items: tuple[str, ...] = ()
    """What a folder holds, in order."""


class BinderKind(Extension, Generic[_I], frozen=True, kw_only=True):
    """Lists one class of documents in the binder, where they can be filed, searched, linked to and duplicated."""

    kind: type[_I]
    outline: Callable[[_I, Viewer], Outline | None]
    """None if that viewer's binder does not list it."""
    search_text: Callable[[_I, Viewer], str]
    """Made with `searchable`."""
    buttons: Callable[[_I, Documents], Sequence[PageButton]]
    duplicate: Callable[[_I, Step, str], Item]
    """Puts a copy with this title, which the table does not see."""


class Cue(Extension, frozen=True):
    """Turns the title of a `> [!word]` callout into buttons, or raises `Refused`. None leaves it to an earlier cue."""

    word: str
    buttons: Callable[[Documents, str], Sequence[PageButton] | None]


class Listed(Struct, frozen=True):
    """A document of someone's binder."""

    kind: BinderKind[Any]
    item: Item
    outline: Outline


def binder_of(room: Documents, viewer: Viewer, ids: Collection[str] | None = None) -> Iterator[Listed]:
    for kind in room.game.extensions(BinderKind):
        items = room.all(kind.kind) if ids is None else [room.find(kind.kind, id) for id in sorted(ids)]
        for item in items:
            if item and (outline := kind.outline(item, viewer)):
                yield Listed(kind, item, outline)


def button(label: str, command: type[Command], /, **fields: object) -> PageButton:
    return PageButton(label, {"type": command.__struct_config__.tag, **fields})


def one_page(actor: Viewer, ids: Iterable[str]) -> Field | None:
    """An offer's field for a page, or None if there is none. A GM who takes outlines is not sent the list."""
    if actor.gm and actor.outlines:
        return TextField(64, required=True)
    options = tuple(ids)
    return OneField(options) if options else None
