"""Edits that keep other people's changes: a three-way merge for fields, and relative changes for numbers."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, ValidationError, convert, json
from msgspec.structs import fields, replace

from .command import Command
from .refusal import Refused
from .text import clean_text, one_line

C = TypeVar("C", bound=Command)
S = TypeVar("S", bound=Struct)

Was = Annotated[dict[str, Any], Meta(max_length=64)] | None
"""The type of a command's `was`: for each field that it changes, the value that its sender started from."""
Amount = Annotated[int, Meta(ge=-99, le=99)]
"""The type of a command's `by`: what to add to a number."""


class EditConflict(Struct, frozen=True):
    """A value that someone else changed too. `path` is a field, then keys or names inside it. Null means removed."""

    path: tuple[str, ...]
    theirs: Any
    yours: Any


class Conflicted(Refused):
    """An edit clashes with someone else's. The client shows `conflicts` for the sender to resolve."""

    def __init__(self, conflicts: list[EditConflict]) -> None:
        super().__init__("edit_conflict", "Someone else changed this while you were editing it, so it is not saved.")
        self.conflicts = tuple(conflicts)


def rebased(command: C, stored: object, /, **stored_as: object) -> C:
    """`command` with the changes that others have made since its `was` merged in. Raises `Conflicted`.

    A field's present value is the attribute of `stored` with its name, unless `stored_as` gives it. Check the actor's
    rights first, since a conflict shows the present value.
    """
    was: Mapping[str, Any] = getattr(command, "was", None) or {}
    if not was:
        return command
    known = {field.name: field for field in fields(command) if field.name not in ("id", "was")}
    merge, merged = _Merge(), {}
    for name, before in was.items():
        if name not in known or not (name in stored_as or hasattr(stored, name)):
            raise Refused("malformed", f"“was” cannot hold “{name:.60}”, which is not a field that this edits.")
        if (given := getattr(command, name)) is None and not known[name].required:
            continue
        present = stored_as[name] if name in stored_as else getattr(stored, name)
        yours, theirs = _as_json(given), _as_json(present)
        result = merge.value((name,), before, yours, theirs)
        if result == theirs:
            merged[name] = present
        elif result != yours:
            merged[name] = _from_json(result, known[name].type)
    if merge.conflicts:
        raise Conflicted(merge.conflicts)
    return replace(command, **merged)


def with_given(stored: S, command: Command) -> S:
    """`stored` with each of its fields for which `command` has a value. None, or no such field, leaves it as it is."""
    values = ((name, getattr(command, name, None)) for name in stored.__struct_fields__ if name != "id")
    return replace(stored, **{name: value for name, value in values if value is not None})


def add_clamped(number: int, by: int, lowest: int, highest: int) -> int:
    """`number + by`, limited to the bounds. A number that is already outside them is not pulled back in."""
    return max(min(lowest, number), min(number + by, max(highest, number)))


def set_or_add(number: int, total: int | None, by: int | None, highest: int, field: str, by_field: str = "by") -> int:
    """For a command that takes either a total, in `field`, or an amount, in `by_field`."""
    if total is not None and by is None:
        return total
    if total is None and by is not None:
        return add_clamped(number, by, 0, highest)
    raise Refused("malformed", f"That command needs either “{field}” or “{by_field}”.")


def _as_json(value: object) -> Any:
    return json.decode(json.encode(value))


def _from_json(value: object, kind: Any) -> object:
    try:
        return convert(value, kind)
    except ValidationError:
        raise Refused("too_long", "With what someone else changed meanwhile, that list is past its limit.") from None


def _same(sent: object, stored: object) -> bool:
    """A text equals its cleaned form, so a sender may give what it last sent as `was`."""
    return sent == stored or (isinstance(sent, str) and stored in (clean_text(sent), one_line(sent)))


def _by_name(items: object) -> dict[str, Any] | None:
    """None unless it is a list of texts, or of objects with a `name`, in which no name is there twice."""
    if not isinstance(items, list):
        return None
    names = [item.get("name") if isinstance(item, dict) else item for item in items]
    named = {one_line(name): item for name, item in zip(names, items, strict=True) if isinstance(name, str)}
    return named if len(named) == len(items) else None


class _Merge:
    def __init__(self) -> None:
        self.conflicts: list[EditConflict] = []

    def value(self, path: tuple[str, ...], was: Any, yours: Any, theirs: Any) -> Any:
        if yours == was or _same(yours, theirs):
            return theirs
        if _same(was, theirs):
            return yours
        if isinstance(was, dict) and isinstance(yours, dict) and isinstance(theirs, dict):
            # A rating of 0 is not stored, so a missing key counts as 0.
            return {key: self.value((*path, key), was.get(key, 0), yours[key], theirs.get(key, 0)) for key in yours}
        old, your, their = _by_name(was), _by_name(yours), _by_name(theirs)
        if old is not None and your is not None and their is not None:
            items = (self.value((*path, key), old.get(key), your.get(key), their.get(key)) for key in your | their)
            return [item for item in items if item is not None]
        self.conflicts.append(EditConflict(path, theirs, yours))
        return theirs
