"""From feed entries to prose, in Markdown or HTML. Each format is a template with the same three macros."""

from collections.abc import Iterable
from datetime import date, tzinfo
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from msgspec.structs import replace

from roundtale_rules.core import Entry, Passage, Viewer
from roundtale_rules.core.text.emphasis import plain
from roundtale_rules.core.text.keys_in_text import hide_keys
from roundtale_rules.table.chat.commands import Chat
from roundtale_rules.table.stage.clocks import ClockMoved
from roundtale_rules.table.story.session import SessionBegan

from .markup import as_html, as_markdown, direction, literal, paragraphs

_TEMPLATES = Environment(
    loader=PackageLoader("roundtale_server.exports.story"),
    autoescape=select_autoescape(["html"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(
    paragraphs=paragraphs, literal=literal, as_html=as_html, as_markdown=as_markdown, direction=direction
)


class _StoryItem(NamedTuple):
    entry: Entry
    passage: Passage
    caption: str
    day: date
    verbatim: bool
    """The text is shown without emphasis: in a roll, an asterisk multiplies."""


class StoryWriter:
    """Writes what `reader` may see, a page of entries at a time."""

    def __init__(self, format: str, reader: Viewer, zone: tzinfo, *, all_chat: bool) -> None:
        self._macros: Any = _TEMPLATES.get_template(f"story.{format}").module
        self._reader = reader
        self._zone = zone
        self._all_chat = all_chat
        self._empty = True
        self._chat_left_out = False
        self._filled_clocks: set[str] = set()

    def opening(self, title: str, part: str, game: str) -> bytes:
        return str(self._macros.opening(title, part, game)).encode()

    def page(self, entries: Iterable[Entry]) -> bytes:
        items = [*filter(None, map(self._story_item, entries))]
        self._empty = self._empty and not items
        return str(self._macros.page(items)).encode()

    def closing(self) -> bytes:
        return str(self._macros.closing(self._empty, self._chat_left_out)).encode()

    def _story_item(self, entry: Entry) -> _StoryItem | None:
        if entry.struck or entry.revises is not None or (entry.removed and not entry.story):
            return None
        if not entry.visible_to(self._reader):
            self._chat_left_out |= entry.marked and isinstance(entry, Chat)
            return None
        passage = None if self._repeats(entry) else entry.passage()
        if isinstance(entry, Chat) and (entry.marked or (self._all_chat and not entry.ooc)):
            passage = Passage("narration", entry.said, entry.name)
        if passage is None and not entry.marked:
            return None
        verbatim, day = passage is None, entry.at.astimezone(self._zone).date()
        passage = passage or Passage("beat", entry.text)
        # Release 1.0.0 stored keys as they were typed.
        passage, caption = replace(passage, text=hide_keys(passage.text)), hide_keys(entry.caption)
        if passage.style == "beat" and caption:
            # A caption tells the moment better than the dice do, so they become its footnote.
            note = passage.text if verbatim else plain(passage.text)
            return _StoryItem(entry, Passage("beat", caption, note=note), "", day, verbatim=False)
        return _StoryItem(entry, passage, plain(caption), day, verbatim)

    def _repeats(self, entry: Entry) -> bool:
        """A clock that is ticked back and filled again is told once, unless it was emptied or a session has begun."""
        if isinstance(entry, SessionBegan):
            self._filled_clocks.clear()
        if not isinstance(entry, ClockMoved):
            return False
        if entry.value == 0:
            self._filled_clocks.discard(entry.clock)
        repeats = entry.clock in self._filled_clocks
        if entry.story:
            self._filled_clocks.add(entry.clock)
        return repeats
