"""What every page of the binder has: a title, a text, and a GM's side."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, ClassVar, Self

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import Documents, Item, Refused, Step, Viewer
from roundtale_rules.core.text import PROSE_LENGTH, clean_text, one_line, required, shortened

from ..pictures import Illustrated, rekeyed
from ..story.search_terms import searchable
from .binder_kinds import Outline
from .markdown.gm_side import split_page
from .markdown.links import link_key, linked_titles
from .markdown.nodes import PageButton
from .markdown.tree import unformatted

PAGE_LENGTH = 200_000
MOST_ALIASES = 20
PageText = Annotated[str, Meta(max_length=PAGE_LENGTH)]
_NO_GM_SIDE = "Only the {gm} has a secret side to a page. Take out the %% marks or the [!…] line, and save again."


class BinderPage(Illustrated, frozen=True, kw_only=True, dict=True):
    """A base for scenes, handouts, clues, NPCs and random tables. Write its text with `written`."""

    noun: ClassVar[str] = "page"

    title: str
    text: str = ""
    """What may be shown: the page without its GM's side."""
    markdown: bool = False
    """If not, the text is shown as it was typed."""
    source: str = ""
    """The whole page, if it has a GM's side. Only the GM is sent it."""
    aliases: tuple[str, ...] = ()
    """Other titles that links find it by, such as those it had before. Only the GM is sent them."""

    def visible_to(self, viewer: Viewer) -> bool:
        return viewer.gm

    @property
    def on_stage(self) -> bool:
        """Whether every screen is drawing it, so that even a connection that takes outlines is sent it."""
        return False

    @property
    def prepared(self) -> bool:
        """Whether it is the GM's own. A link prefers such a page to a player's with the same title."""
        return True

    def seen_by(self, viewer: Viewer) -> Self | None:
        if not self.visible_to(viewer) or (viewer.outlines and not self.on_stage):
            return None
        return self if viewer.gm and not viewer.outlines else self._without_gm_side

    @property
    def _without_gm_side(self) -> Self:
        return replace(self, source="", aliases=()) if self.source or self.aliases else self

    def text_for(self, viewer: Viewer) -> str:
        return (viewer.gm and self.source) or self.text

    def plain_text(self) -> str:
        return unformatted(self.text) if self.markdown else shortened(self.text, PROSE_LENGTH)

    def written(self, step: Step, source: str) -> Self:
        """With this text. If it is not the GM who writes, the GM's side is kept."""
        if not step.actor.gm:
            return self.reworded(step, self.title, source)
        return self.with_source(clean_text(source))

    def created(self, step: Step) -> Self:
        """Hook: `page.create` is about to put it."""
        return self

    def merged(self, was: str, yours: str) -> str | None:
        """Its text with an edit that started from the text `was`. None if the writer has to choose between the two."""
        return None

    def reworded(self, step: Step, title: str, text: str) -> Self:
        """With this title and public text, for a writer who may not know of its GM's side. That moves to the top."""
        page, text = self.retitled(title), clean_text(text)
        if text == self.text:
            return page
        if self.markdown and not step.actor.gm and split_page(text).hidden:
            raise Refused("forbidden", _NO_GM_SIDE.format(gm=step.game.gm_title))
        return page.with_source(f"{split_page(self.source).gm_side()}\n\n{text}".strip())

    def retitled(self, title: str) -> Self:
        title = required(one_line(title), "A title")
        if not self.markdown or link_key(title) == link_key(self.title):
            return replace(self, title=title)
        kept = [alias for alias in self.aliases if link_key(alias) != link_key(title)]
        return replace(self, title=title, aliases=(*kept, self.title)[-MOST_ALIASES:])

    def with_source(self, source: str) -> Self:
        if len(source) > PAGE_LENGTH:
            raise Refused("too_long", f"A page can be at most {PAGE_LENGTH:,} characters long.")
        text = split_page(source).public() if self.markdown else source
        return replace(self, text=text, source="" if text == source else source)

    def links(self, viewer: Viewer) -> dict[str, str]:
        """The titles that it links to, by `link_key`."""
        return self._links if viewer.gm or not self.source else linked_titles(self.text)

    def search_text(self, viewer: Viewer) -> str:
        return self._search_text if viewer.gm or not self.source else searchable(self.title, self.text)

    @cached_property
    def _links(self) -> dict[str, str]:
        return linked_titles(self.source or self.text) if self.markdown else {}

    @cached_property
    def _search_text(self) -> str:
        return searchable(self.title, self.source or self.text)

    def outline(self) -> Outline:
        return Outline(id=self.id, type=str(self.__struct_config__.tag), title=self.title, picture=self.picture)

    def buttons(self, room: Documents) -> Sequence[PageButton]:
        """What the GM can do beside a link to it."""
        return ()

    def unshown(self) -> Self:
        return self

    def duplicate(self, step: Step, title: str) -> Item:
        """Puts an unshown copy, which shares its uploads."""
        copy = replace(self.unshown(), id=step.new_id(), title=title, aliases=())
        return step.put(rekeyed(copy, step))


def need_page(room: Documents, id: str, viewer: Viewer) -> BinderPage:
    """One that the viewer may not see does not exist."""
    page = room.find(BinderPage, id)
    if page is None or not page.visible_to(viewer):
        raise Refused("not_found", "That page is not in the binder.")
    return page
