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

from ..people.emblems import EmblemName, is_emblem_name
from .folders import file_in
from .handouts import Handout
from .journal import JOURNAL_PAGE_LENGTH, JournalPage, PrivateNote
from .page import PAGE_LENGTH, BinderPage, PageText, need_page
from .random_tables import RandomTable
from .ready_made import ReadyMade
from .reveals import Clue, Npc
from .scenes import Scene

PageKind = Literal["scene", "handout", "clue", "npc", "random_table", "journal_page", "private_note"]
_JOURNAL_KINDS = ("journal_page", "private_note")
PREPARED_KINDS = tuple(kind for kind in get_args(PageKind) if kind not in _JOURNAL_KINDS)
_KINDS: dict[PageKind, type[BinderPage]] = {
    "scene": Scene,
    "handout": Handout,
    "clue": Clue,
    "npc": Npc,
    "random_table": RandomTable,
    "journal_page": JournalPage,
    "private_note": PrivateNote,
}


def digest_of(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()


def new_page(step: Step, kind: PageKind, title: str, text: str) -> BinderPage:
    """An unshown Markdown page with its GM's side split off. The caller puts it."""
    blank = _KINDS[kind](id=step.new_id(), title=required(one_line(title), "A title"), markdown=True)
    return blank.written(step, text)


class CreatePage(Command, frozen=True, kw_only=True, tag="page.create"):
    """Writes a page in Markdown. All but a `journal_page` start unshown. Answers with `page`.

    A player can write a `journal_page`, a `private_note` or a `handout`, in no `folder`.
    """

    undoing: ClassVar[Undoing] = Undoing.PREPARES

    kind: PageKind = "handout"
    title: Phrase
    text: PageText = ""
    folder: Id | None = None

    def apply(self, step: Step) -> None:
        if self.kind not in ("handout", *_JOURNAL_KINDS) or self.folder:
            step.must_be_gm("prepare that")
        page = new_page(step, self.kind, self.title, self.text).created(step)
        step.answer["page"] = step.put(page).id
        if self.folder:
            file_in(step, self.folder, [page.id])


class EditPage(Command, frozen=True, kw_only=True, tag="page.edit"):
    """Changes a page. The GM's `text` includes the GM's side. `markdown: true` turns a plain text into Markdown.

    In `was`, `{"digest": …}` from `page.read` may stand for the old text. Given the old text itself, a journal page
    or private note merges this edit with any made since.
    """

    undoing: ClassVar[Undoing] = Undoing.PREPARES

    page: Id
    title: Phrase | None = None
    text: PageText | None = None
    markdown: bool = False
    emblem: EmblemName | None = None
    """For an NPC or a ready-made character, as in `emblem.choose`. An empty one takes it away."""
    was: Was = None

    def apply(self, step: Step) -> None:
        old = need_page(step, self.page, step.actor)
        if not old.editable_by(step.actor, step):
            raise Refused("forbidden", f"Only the {step.game.gm_title} or whoever wrote that page can change it.")
        text, was = old.text_for(step.actor), self.was or {}
        if was.get("text") == {"digest": digest_of(text)}:
            was = was | {"text": text}
        edit, base = replace(self, was=was), was.get("text")
        if isinstance(base, str) and self.text is not None and (both := old.merged(base, self.text)) is not None:
            edit = replace(edit, text=both, was=was | {"text": text})
        edit = rebased(edit, old, text=text)
        page = replace(old, markdown=True, text="") if self.markdown and not old.markdown else old
        page = page.retitled(old.title if edit.title is None else edit.title)
        if self.emblem is not None:
            if not isinstance(page, Npc | ReadyMade) or (self.emblem and not is_emblem_name(self.emblem)):
                raise Refused("malformed", "An NPC's emblem is named as at game-icons.net, such as “wolf-head”.")
            page = replace(page, emblem=self.emblem)
        step.put(page.written(step, text if edit.text is None else edit.text))


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    kind = OneField(PREPARED_KINDS if actor.gm else ("handout",))
    title = TextField(PHRASE_LENGTH, required=True)
    yield CreatePage.offer("Write a page", {"kind": kind, "title": title, "text": TextField(PAGE_LENGTH)})
    # Nobody else sees the GM's notes, so the GM is offered no private ones.
    kind, text = OneField(("journal_page",) if actor.gm else _JOURNAL_KINDS), TextField(JOURNAL_PAGE_LENGTH)
    yield CreatePage.offer("Write in the journal", {"kind": kind, "title": title, "text": text})


_WORDS = FieldWords({f"{type} text": "A page" for type in ("page.create", "page.edit")})
WRITING = Part(CreatePage, EditPage, _offers, _WORDS)
