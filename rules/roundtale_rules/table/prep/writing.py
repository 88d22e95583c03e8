"""Writing the binder's pages in Markdown."""

from collections.abc import Iterator
from hashlib import blake2b
from typing import ClassVar, Literal, get_args

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Was, rebased
from roundtale_rules.core.text import PHRASE_LENGTH, Id, Phrase, one_line, required

from .folders import file_in
from .handouts import Handout
from .page import PAGE_LENGTH, BinderPage, PageText, need_page
from .random_tables import RandomTable
from .reveals import Clue, Npc
from .scenes import Scene

PageKind = Literal["scene", "handout", "clue", "npc", "random_table"]
_KINDS: dict[PageKind, type[BinderPage]] = {
    "scene": Scene,
    "handout": Handout,
    "clue": Clue,
    "npc": Npc,
    "random_table": RandomTable,
}


def digest_of(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()


def new_page(step: Step, kind: PageKind, title: str, text: str) -> BinderPage:
    """An unshown Markdown page with its GM's side split off. The caller puts it."""
    blank = _KINDS[kind](id=step.new_id(), title=required(one_line(title), "A title"), markdown=True)
    return blank.written(step, text)


class CreatePage(Command, frozen=True, kw_only=True, tag="page.create"):
    """Writes a page in Markdown, unshown. A player can write only a `handout`, in no `folder`. Answers with `page`."""

    undoing: ClassVar[Undoing] = Undoing.PREPARES

    kind: PageKind = "handout"
    title: Phrase
    text: PageText = ""
    folder: Id | None = None

    def apply(self, step: Step) -> None:
        if self.kind != "handout" or self.folder:
            step.must_be_gm("prepare that")
        page = new_page(step, self.kind, self.title, self.text)
        if isinstance(page, Handout) and not step.actor.gm:
            page = replace(page, author=step.actor.seat)
        step.answer["page"] = step.put(page).id
        if self.folder:
            file_in(step, self.folder, [page.id])


class EditPage(Command, frozen=True, kw_only=True, tag="page.edit"):
    """Changes a page. The GM's `text` includes the GM's side. `markdown: true` turns a plain text into Markdown.

    In `was`, `{"digest": …}` from `page.read` may stand for the old text.
    """

    undoing: ClassVar[Undoing] = Undoing.PREPARES

    page: Id
    title: Phrase | None = None
    text: PageText | None = None
    markdown: bool = False
    was: Was = None

    def apply(self, step: Step) -> None:
        old = need_page(step, self.page, step.actor)
        if not old.editable_by(step.actor, step):
            raise Refused("forbidden", f"Only the {step.game.gm_title} or whoever wrote that page can change it.")
        text, was = old.text_for(step.actor), self.was or {}
        if was.get("text") == {"digest": digest_of(text)}:
            was = was | {"text": text}
        edit = rebased(replace(self, was=was), old, text=text)
        page = replace(old, markdown=True, text="") if self.markdown and not old.markdown else old
        page = page.retitled(old.title if edit.title is None else edit.title)
        step.put(page.written(step, text if edit.text is None else edit.text))


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    kind = OneField(get_args(PageKind) if actor.gm else ("handout",))
    title = TextField(PHRASE_LENGTH, required=True)
    yield CreatePage.offer("Write a page", {"kind": kind, "title": title, "text": TextField(PAGE_LENGTH)})


_WORDS = FieldWords({f"{type} text": "A page" for type in ("page.create", "page.edit")})
WRITING = Part(CreatePage, EditPage, _offers, _WORDS)
