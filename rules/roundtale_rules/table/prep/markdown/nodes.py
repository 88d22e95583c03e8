"""A page as a tree that a screen can draw without a parser. Every string in it is text, never HTML."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct

from ...pictures import PictureLink

NodeTag = Literal[
    "p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "pre", "hr", "table", "thead", "tbody", "tr", "th", "td",
    "blockquote", "callout", "title", "secret", "cue",
    "br", "strong", "em", "s", "code", "a", "link", "embed", "dice", "comment",
]  # fmt: skip
GM_TAGS = ("secret", "cue", "comment")
_INLINE = ("strong", "em", "s", "code", "a", "link", "embed", "dice")


class PageButton(Struct, frozen=True, omit_defaults=True):
    """Something that the GM can do with one tap, by sending `command`. With none, `label` says that it is done."""

    label: str
    command: dict[str, Any] | None = None


class PageNode(Struct, frozen=True, omit_defaults=True):
    """An element of a page. A `tag` that HTML has means the same; `secret`, `cue` and `comment` are the GM's side."""

    tag: NodeTag
    children: "tuple[PageNode | str, ...]" = ()
    href: str = ""
    """The web address of an `a`."""
    words: str = ""
    """The title that a `link` or `embed` names, the notation of `dice`, or what a `cue` asks for."""
    heading: str = ""
    """The part of its page that a `link` leads to."""
    kind: str = ""
    """The type of a `callout` or `cue`, the alignment of a cell, or the document type that a `link` leads to."""
    start: int = 1
    """The first number of an `ol`."""
    target: str = ""
    """The id that a `link` leads to. It is empty if the viewer may see nothing of that title."""
    picture: PictureLink | None = None
    buttons: tuple[PageButton, ...] = ()
    problem: str = ""
    """Why a `cue` has no buttons."""


Content = tuple[PageNode | str, ...]


def plain_text(content: Iterable[PageNode | str]) -> str:
    """Without formatting, struck words or the GM's side."""
    return "".join(map(_plain, content)).strip()


def _plain(node: PageNode | str) -> str:
    if isinstance(node, str):
        return node
    if node.tag in GM_TAGS or node.tag in ("s", "embed"):
        return ""
    if node.tag in _INLINE:
        return "".join(map(_plain, node.children))
    if node.tag == "tr":
        return " · ".join(_plain(cell).strip() for cell in node.children) + "\n"
    return plain_text(node.children) + ("\n" if node.tag in ("br", "li", "title", "thead") else "\n\n")
