"""Putting away the pages that have no command of their own for it."""

from typing import ClassVar

from roundtale_rules.core import Command, Refused, Step, Undoing
from roundtale_rules.core.specs import DocumentSpec, Retiring
from roundtale_rules.core.text import Id

from ..pictures import Picture, without_keys
from ..story.archive import archive
from .journal import RetireFromJournal
from .page import PAGE_LENGTH, BinderPage, need_page


class RetirePage(Command, frozen=True, kw_only=True, tag="page.retire"):
    """The GM puts a clue, an NPC or a random table away in the archive, from which it comes back unshown."""

    undoing: ClassVar[Undoing] = Undoing.PREPARES

    page: Id

    def apply(self, step: Step) -> None:
        step.must_be_gm("put that page away")
        page = need_page(step, self.page, step.actor)
        retiring = step.game.specs[type(page)].retiring
        if retiring is None or retiring.command is not RetirePage:
            command = (retiring.command if retiring else RetireFromJournal).__struct_config__.tag
            raise Refused("malformed", f"A {page.noun} is put away with “{command}”.")
        archive(step, without_keys(page.unshown()), f"“{page.title}”", "gm")


def page_spec(kind: type[BinderPage], most: int) -> DocumentSpec:
    return DocumentSpec(
        kind,
        backed_up=True,
        most=most,
        megabytes=16,
        longest=PAGE_LENGTH,
        refers_to={Picture: ["picture.id"]},
        retiring=Retiring(RetirePage, "page", "title"),
    )
