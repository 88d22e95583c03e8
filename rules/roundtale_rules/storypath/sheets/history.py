"""Each sheet's history: the notices in the feed that are about it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from msgspec import Meta

from roundtale_rules.core import Entry, FeedQuery, Notice, Part, Span, Step
from roundtale_rules.core.text import EntryId, Id
from roundtale_rules.table.story.history import Page

from .details import LIST_NAMES, Aspiration, Equipment
from .sheet import Sheet
from .traits import Trait

_MOST_DETAILS = 30
_RATINGS = ("dots", "rating", "value", "dice")


def record(step: Step, sheet: Sheet, text: str, details: Sequence[str] = (), *, bookkeeping: bool = False) -> None:
    """Adds a line to the feed and to the sheet's history."""
    if len(details) > _MOST_DETAILS:
        details = [*details[: _MOST_DETAILS - 1], f"And {len(details) - _MOST_DETAILS + 1} more changes"]
    step.say(
        Notice(text=text, audience=sheet.audience, about=sheet.key, details=tuple(details), bookkeeping=bookkeeping)
    )


def changes(old: Sheet, new: Sheet) -> list[str]:
    """One line for each difference. Long texts are named, not quoted."""
    return [
        line for field in Sheet.__struct_fields__ for line in _changes(field, getattr(old, field), getattr(new, field))
    ]


def _changes(field: str, old: object, new: object) -> Iterator[str]:
    if old == new:
        return
    title = field.replace("_", " ").capitalize()
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old | new:
            if old.get(name, 0) != new.get(name, 0):
                yield f"{name.title() if field == 'attributes' else name}: {old.get(name, 0)} → {new.get(name, 0)}"
    elif isinstance(old, tuple) and isinstance(new, tuple):
        before, after = ({each.name: each for each in traits} for traits in (old, new))
        yield from _list_changes(LIST_NAMES.get(field, title), before, after)
    elif field == "hidden":
        yield "Hidden from the players" if new else "Shown to the players"
    elif field == "notes":
        yield "Notes changed"
    else:
        yield f"{title}: {'none' if old in ('', None) else old} → {'none' if new in ('', None) else new}"


def _list_changes(title: str, old: Mapping[str, Trait], new: Mapping[str, Trait]) -> Iterator[str]:
    for name in {**old, **new}:
        was, now = old.get(name), new.get(name)
        if was is None:
            yield f"{title}: added “{name}”"
        elif now is None:
            yield f"{title}: removed “{name}”"
        elif was != now:
            yield _trait_change(title, was, now)


def _trait_change(title: str, old: Trait, new: Trait) -> str:
    if isinstance(old, Equipment) and isinstance(new, Equipment) and old.equipped != new.equipped:
        return f"Equipped “{new.name}”" if new.equipped else f"Stowed “{new.name}”"
    if isinstance(old, Aspiration) and isinstance(new, Aspiration) and old.fulfilled != new.fulfilled:
        return f"Marked “{new.name}” as fulfilled" if new.fulfilled else f"Marked “{new.name}” as not yet fulfilled"
    for field in _RATINGS:
        if getattr(old, field, None) != getattr(new, field, None):
            return f"{new.name}: {getattr(old, field)} → {getattr(new, field)}"
    return f"{title}: changed “{new.name}”"


class SheetHistory(FeedQuery, frozen=True, kw_only=True, tag="character.history"):
    """The last notices about a character's sheet short of `before`, without those that were undone."""

    character: Id
    before: EntryId | None = None
    limit: Annotated[int, Meta(ge=1, le=200)] = 50

    def span(self) -> Span:
        return Span(self.limit, before=self.before)

    def wants(self, entry: Entry) -> bool:
        return isinstance(entry, Notice) and entry.about == f"character:{self.character}" and not entry.struck

    def answer(self, entries: Sequence[Entry]) -> Page:
        return Page(entries)


SHEET_HISTORY = Part(SheetHistory)
