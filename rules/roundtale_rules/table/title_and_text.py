"""The title and text that scenes, handouts and cards share."""

from typing import ClassVar, Protocol, TypedDict

from roundtale_rules.core import Command, TextField, Undoing
from roundtale_rules.core.editing import Was, rebased
from roundtale_rules.core.text import PHRASE_LENGTH, PROSE_LENGTH, Phrase, Prose, clean_text, one_line, required

TITLE_AND_TEXT = {"title": TextField(PHRASE_LENGTH, required=True), "text": TextField(PROSE_LENGTH)}


class _TitleAndText(TypedDict):
    title: str
    text: str


def _cleaned(title: str, text: str) -> _TitleAndText:
    return {"title": required(one_line(title), "A title"), "text": clean_text(text)}


class TitleAndTextCommand(Command, frozen=True, kw_only=True):
    """A base for commands that write a title and a text. That is preparation, which `step.undo` steps over."""

    undoing: ClassVar[Undoing] = Undoing.PREPARES

    title: Phrase
    text: Prose = ""

    def title_and_text(self) -> _TitleAndText:
        return _cleaned(self.title, self.text)


class _Titled(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def text(self) -> str: ...


class TitleAndTextEdit(Command, frozen=True, kw_only=True):
    """A base for commands that change a title or a text. What is left out stays as it is."""

    undoing: ClassVar[Undoing] = Undoing.PREPARES

    title: Phrase | None = None
    text: Prose | None = None
    was: Was = None

    def title_and_text(self, old: _Titled) -> _TitleAndText:
        edit = rebased(self, old)
        return _cleaned(old.title if edit.title is None else edit.title, old.text if edit.text is None else edit.text)
