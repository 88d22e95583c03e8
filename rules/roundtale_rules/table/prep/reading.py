"""Reading the binder: its outlines, one page, a preview, and search."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import Document, Documents, Part, Refused, RoomQuery, Viewer
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.text import Id, Phrase, clean_text
from roundtale_rules.core.viewer import ANY_PLAYER

from ..story.search_terms import excerpt, found_in, matches
from .binder_kinds import BinderKind, Listed, Outline, binder_of
from .markdown.gm_side import split_page
from .markdown.links import link_key
from .markdown.nodes import Content, PageButton, PageNode
from .markdown.tree import page_tree
from .page import BinderPage, PageText, need_page
from .resolving import Resolver, Titles
from .writing import digest_of

MOST_FOUND = 50


class BinderOutlines(Struct, frozen=True):
    """In no order: the folders give it."""

    outlines: list[Outline]


class ListBinder(RoomQuery, frozen=True, kw_only=True, tag="binder.list"):
    """An outline of everything in the asker's binder, or only of these `ids`."""

    ids: Annotated[frozenset[Id], Meta(max_length=1_000)] | None = None

    def answer(self, room: Documents, viewer: Viewer) -> BinderOutlines:
        return BinderOutlines([each.outline for each in binder_of(room, viewer, self.ids)])


class BinderMatch(Struct, frozen=True):
    """`excerpt` is the text around the first word that was searched for."""

    outline: Outline
    excerpt: str


class BinderMatches(Struct, frozen=True):
    """The first 50 of `total`, with matching titles first."""

    matches: list[BinderMatch]
    total: int


class SearchBinder(RoomQuery, frozen=True, kw_only=True, tag="binder.search"):
    """What the asker's binder has with every word and "quoted phrase" of `text`, as in `feed.search`."""

    slow: ClassVar[bool] = True

    text: Phrase

    def answer(self, room: Documents, viewer: Viewer) -> BinderMatches:
        listed = (each for each in binder_of(room, viewer) if each.outline.title)
        found = [each for each in listed if found_in(self.text, each.kind.search_text(each.item, viewer))]
        found.sort(key=lambda each: not matches(self.text, each.outline.title))
        return BinderMatches([self._match(each, viewer) for each in found[:MOST_FOUND]], len(found))

    def _match(self, found: Listed, viewer: Viewer) -> BinderMatch:
        text = found.item.text_for(viewer) if isinstance(found.item, BinderPage) else ""
        return BinderMatch(found.outline, excerpt(self.text, text))


class PageContent(Struct, frozen=True):
    """A page as a tree."""

    nodes: Content


class OpenPage(Struct, frozen=True):
    """`document` has no text of its own here: `text` is what the asker may read, and edits."""

    document: Document
    outline: Outline
    text: str
    digest: str
    nodes: Content
    buttons: tuple[PageButton, ...]
    backlinks: list[Outline]
    """The pages that link to it."""


def _tree(text: str, markdown: bool) -> Content:
    return page_tree(text) if markdown else (PageNode("p", (text,)),) if text else ()


def _backlinks(room: Documents, viewer: Viewer, page: BinderPage, titles: Titles) -> list[Outline]:
    keys, found = [link_key(title) for title in (page.title, *page.aliases)], []
    for other in room.all(BinderPage):
        links = other.links(viewer) if other is not page and other.visible_to(viewer) else {}
        targets = (titles.find(links[key], other.id) for key in keys if key in links)
        if any(target and target.item is page for target in targets):
            found.append(other.outline())
    return found


class ReadPage(RoomQuery, frozen=True, kw_only=True, tag="page.read"):
    """A page that the asker may see. Only the GM gets its GM's side and its buttons."""

    slow: ClassVar[bool] = True

    page: Id

    def answer(self, room: Documents, viewer: Viewer) -> OpenPage:
        page, resolver = need_page(room, self.page, viewer), Resolver(room, viewer, self.page)
        text = page.text_for(viewer)
        return OpenPage(
            replace(page, text="", source="", aliases=page.aliases if viewer.gm else ()),
            page.outline(),
            text,
            digest_of(text),
            resolver.resolved(_tree(text, page.markdown)),
            tuple(page.buttons(room)) if viewer.gm else (),
            _backlinks(room, viewer, page, resolver.titles),
        )


class RenderPage(RoomQuery, frozen=True, kw_only=True, tag="page.render"):
    """A page that the asker may see, as the table sees it: with no GM's side, even for the GM."""

    slow: ClassVar[bool] = True

    page: Id

    def answer(self, room: Documents, viewer: Viewer) -> PageContent:
        page = need_page(room, self.page, viewer)
        resolver = Resolver(room, ANY_PLAYER if viewer.gm else viewer, page.id)
        return PageContent(resolver.resolved(_tree(page.text, page.markdown)))


class PreviewPage(RoomQuery, frozen=True, kw_only=True, tag="page.preview"):
    """How a seat's Markdown would look to that seat, or `for_table` to the players. `page` is the one being edited."""

    slow: ClassVar[bool] = True

    text: PageText
    page: Id = ""
    for_table: bool = False

    def answer(self, room: Documents, viewer: Viewer) -> PageContent:
        if not viewer.seated:
            raise Refused("forbidden", "Only someone with a seat at this table can write a page.")
        text = split_page(clean_text(self.text)).public() if self.for_table else clean_text(self.text)
        resolver = Resolver(room, ANY_PLAYER if self.for_table else viewer, self.page)
        return PageContent(resolver.resolved(page_tree(text)))


_KIND: BinderKind[BinderPage] = BinderKind(
    kind=BinderPage,
    outline=lambda page, viewer: page.outline() if page.visible_to(viewer) else None,
    search_text=lambda page, viewer: page.search_text(viewer),
    buttons=lambda page, room: page.buttons(room),
    duplicate=lambda page, step, title: page.duplicate(step, title),
)
READING = Part(
    _KIND, ListBinder, SearchBinder, ReadPage, RenderPage, PreviewPage, FieldWords({"page.preview text": "A page"})
)
