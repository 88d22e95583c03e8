"""Patches: the difference between two JSON values, in the format that docs/protocol.md describes."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, fields

from .document import Document
from .entry import Entry
from .gate import Seen, Update
from .viewer import Viewer


class PatchedUpdate(Struct, omit_defaults=True):
    """An update for a connection that asked for `patches`."""

    put: dict[str, Seen] = {}
    patch: dict[str, Any] = {}
    """By key, for documents that the client holds already."""
    drop: list[str] = []
    entries: list[Entry] = []


def difference(old: Any, new: Any) -> Any:
    """The patch that turns `old` into `new`, which must differ."""
    kind = type(new)
    if kind is not type(old):
        return (new,)
    if kind is tuple or kind is list:
        return _list_difference(old, new)
    if kind is dict:
        return _dict_difference(old, new)
    if names := _field_names(new.__class__):
        pairs = zip(names, astuple(old), astuple(new), strict=False)
        return {name: difference(was, now) for name, was, now in pairs if was is not now and was != now}
    return (new,)


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    """Empty unless `kind` is a struct whose JSON is an object with every field in it."""
    if not issubclass(kind, Struct) or kind.__struct_config__.omit_defaults or kind.__struct_config__.array_like:
        return ()
    return tuple(field.encode_name for field in fields(kind))


def _dict_difference(old: Mapping[Any, Any], new: Mapping[Any, Any]) -> Any:
    # A patch adds members at the end, so any other order needs the whole value.
    if [key for key in old if key in new] + [key for key in new if key not in old] != list(new):
        return (new,)
    patch = {
        key: difference(old[key], now) if key in old else (now,)
        for key, now in new.items()
        if key not in old or old[key] != now
    }
    return patch | {key: () for key in old if key not in new}


def _list_difference(old: Sequence[Any], new: Sequence[Any]) -> Any:
    if len(old) == len(new):
        patch = {
            index: difference(was, now)
            for index, (was, now) in enumerate(zip(old, new, strict=False))
            if was is not now and was != now
        }
        # When most items differ, as after a rotation, the whole list is shorter.
        return patch if len(patch) * 2 <= len(new) + 1 else (new,)
    shorter, start, end = min(len(old), len(new)), 0, 0
    while start < shorter and old[start] == new[start]:
        start += 1
    while start + end < shorter and old[-1 - end] == new[-1 - end]:
        end += 1
    return start, len(old) - start - end, new[start : len(new) - end]


def patched(update: Update, viewer: Viewer, replaced: Mapping[str, Document]) -> PatchedUpdate:
    """`update` is what the gate lets `viewer` see. Each patch starts from what the gate let them see before."""
    put, patch = {}, {}
    for key, new in update.put.items():
        old = replaced[key].seen_by(viewer) if key in replaced else None
        if type(old) is not type(new):
            put[key] = new
        elif old != new:
            patch[key] = difference(old, new)
    return PatchedUpdate(put, patch, update.drop, update.entries)
