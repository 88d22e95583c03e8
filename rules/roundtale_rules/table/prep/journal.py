"""The pages that players keep: the table's shared journal, and each seat's private notes."""

from typing import ClassVar, Self

from msgspec.structs import replace

from roundtale_rules.core import Command, Documents, Item, Notice, Part, Refused, Step, Undoing, Viewer
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.specs import DocumentSpec, Retiring
from roundtale_rules.core.text import Id, Prose, clean_text, required
from roundtale_rules.core.text.merging import merged_text

from ..people.seats import MOST_SEATS, Seat, actor_name
from ..pictures import Picture
from ..story.archive import archive
from .binder_kinds import Outline
from .handouts import Handout
from .markdown.gm_side import split_page
from .page import BinderPage, need_page

JOURNAL_PAGE_LENGTH = 50_000
"""Short enough that an edit fits one message together with the text that it started from."""
MOST_NOTES_PER_SEAT = 100
_NO_SECRET_SIDE = "A {noun} has no secret side. Take out the %% marks or the [!…] line, and save again."


class _PlayerPage(BinderPage, frozen=True, kw_only=True):
    """A base for pages that are no part of the GM's preparation, and have no GM's side."""

    @property
    def prepared(self) -> bool:
        return False

    def written(self, step: Step, source: str) -> Self:
        text = clean_text(source)
        if len(text) > JOURNAL_PAGE_LENGTH:
            raise Refused("too_long", f"A {self.noun} holds {JOURNAL_PAGE_LENGTH:,} characters. Start another.")
        if split_page(text).hidden:
            raise Refused("malformed", _NO_SECRET_SIDE.format(noun=self.noun))
        return replace(self, text=text)

    def merged(self, was: str, yours: str) -> str:
        return merged_text(clean_text(was), self.text, clean_text(yours))


class JournalPage(_PlayerPage, frozen=True, kw_only=True, tag="journal_page"):
    """A page that every seat reads and writes. Edits made at the same time are merged."""

    noun: ClassVar[str] = "journal page"

    last_writer: str | None = None
    """The seat that last changed its text."""

    def visible_to(self, viewer: Viewer) -> bool:
        return viewer.seated

    def editable_by(self, actor: Viewer, room: Documents) -> bool:
        return actor.seated

    def written(self, step: Step, source: str) -> Self:
        page = super().written(step, source)
        return page if page == self else replace(page, last_writer=step.actor.seat)

    def created(self, step: Step) -> Self:
        step.say(Notice(text=f"{actor_name(step)} started “{self.title}” in the journal.", bookkeeping=True))
        return self

    def outline(self) -> Outline:
        return replace(super().outline(), shown=True, author=self.last_writer)

    def duplicate(self, step: Step, title: str) -> Item:
        return step.put(Handout(id=step.new_id(), title=title, text=self.text, markdown=True))


class PrivateNote(_PlayerPage, frozen=True, kw_only=True, tag="private_note"):
    """A page that only the seat `author` is sent: not the GM, and no backup unless that seat is the GM's."""

    noun: ClassVar[str] = "private note"

    author: str = ""

    def visible_to(self, viewer: Viewer) -> bool:
        return viewer.seated and viewer.seat == self.author

    def editable_by(self, actor: Viewer, room: Documents) -> bool:
        return self.visible_to(actor)

    def created(self, step: Step) -> Self:
        if len(notes_of(step, step.actor.seat)) >= MOST_NOTES_PER_SEAT:
            raise Refused("room_full", f"You can keep {MOST_NOTES_PER_SEAT} private notes. Delete one first.")
        return replace(self, author=step.actor.seat)

    def seats_changed(self, step: Step) -> None:
        if step.find(Seat, self.author) is None:
            step.drop(self)


def notes_of(room: Documents, seat: str) -> list[PrivateNote]:
    return [note for note in room.all(PrivateNote) if note.author == seat]


def _need(step: Step, id: str) -> _PlayerPage:
    page = need_page(step, id, step.actor)
    if not isinstance(page, _PlayerPage):
        raise Refused("not_found", "That is neither a page of the journal nor a private note.")
    return page


class AddToJournal(Command, frozen=True, kw_only=True, tag="journal.add"):
    """Adds a paragraph to the end of a journal page, or of one's own private note."""

    undoing: ClassVar[Undoing] = Undoing.PREPARES

    page: Id
    text: Prose

    def apply(self, step: Step) -> None:
        page, text = _need(step, self.page), required(clean_text(self.text), "Something to add")
        step.put(page.written(step, f"{page.text}\n\n{text}"))


class RetireFromJournal(Command, frozen=True, kw_only=True, tag="journal.retire"):
    """Anyone puts a journal page away in the archive. One's own private note is deleted, and only undo has it."""

    undoing: ClassVar[Undoing] = Undoing.PREPARES

    page: Id

    def apply(self, step: Step) -> None:
        page = _need(step, self.page)
        if isinstance(page, PrivateNote):
            step.drop(page)
        else:
            archive(step, replace(page, aliases=()), f"“{page.title}”")


_JOURNAL_SPEC = DocumentSpec(
    JournalPage,
    backed_up=True,
    most=500,
    megabytes=8,
    longest=JOURNAL_PAGE_LENGTH,
    refers_to={Picture: ["picture.id"]},
    remembers=["last_writer"],
    retiring=Retiring(RetireFromJournal, "page", "title"),
)
_NOTE_SPEC = DocumentSpec(
    PrivateNote,
    backed_up=True,
    personal=True,
    most=MOST_SEATS * MOST_NOTES_PER_SEAT,
    megabytes=16,
    longest=JOURNAL_PAGE_LENGTH,
    refers_to={Seat: ["author"], Picture: ["picture.id"]},
)
_WORDS = FieldWords({"journal.add text": "What is added at once"})
JOURNAL = Part(JournalPage, PrivateNote, AddToJournal, RetireFromJournal, _JOURNAL_SPEC, _NOTE_SPEC, _WORDS)
