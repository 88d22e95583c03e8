"""Refreshers update data that one document copies from others, such as the name of whoever has the turn."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from .document import Document
from .room import kinds_of

if TYPE_CHECKING:
    from .step import Step

_Refresh = Callable[["Step"], None]


class Refresher(Struct, frozen=True, eq=False):
    """Runs after any command, undo included, that wrote a type of document in `reads`. Empty means any type."""

    refresh: _Refresh
    reads: frozenset[type[Document]]


def refresher(*reads: type[Document]) -> Callable[[_Refresh], Refresher]:
    """Decorates a function that writes only what is out of date."""
    return lambda refresh: Refresher(refresh, frozenset(reads))


def refresh(step: "Step") -> None:
    if not step.written:
        return
    written = (new or step.before.documents.get(key) for key, new in step.written.items())
    kinds = {kind for document in written if document for kind in kinds_of(type(document))}
    for each in step.game.refreshers:
        if not each.reads or not kinds.isdisjoint(each.reads):
            each.refresh(step)
