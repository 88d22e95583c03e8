"""What a change does to the outlines that a connection holds."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from roundtale_rules.core import Change, Document, Game, Viewer

from .binder_kinds import BinderKind, Outline

BinderChange = tuple[BinderKind[Any], Document | None, Document | None]
"""A document's kind, and its versions before and after."""


@cache
def _kind_of(game: Game, document_type: type[Document]) -> BinderKind[Any] | None:
    return next((kind for kind in game.extensions(BinderKind) if issubclass(document_type, kind.kind)), None)


def binder_changes(game: Game, change: Change, replaced: Mapping[str, Document]) -> list[BinderChange]:
    written = {**replaced, **change.put}
    kinds = ((key, _kind_of(game, type(document))) for key, document in written.items())
    return [(kind, replaced.get(key), change.put.get(key)) for key, kind in kinds if kind]


def changed_outlines(viewer: Viewer, changes: Sequence[BinderChange]) -> tuple[list[Outline], list[str]]:
    """The outlines of the documents that changed in any way that this viewer may see, and the ids that are gone."""
    put, drop, whole = [], [], Viewer(viewer.role, viewer.seat)
    for kind, old, new in changes:
        if new and (outline := kind.outline(new, whole)):
            if old is None or old.seen_by(whole) != new.seen_by(whole):
                put.append(outline)
        elif old and (outline := kind.outline(old, whole)):
            drop.append(outline.id)
    return put, drop
