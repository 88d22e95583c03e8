"""Turns Markdown into `PageNode`s with markdown-it. Raw HTML stays text, and no picture loads from an address."""

import re
from collections.abc import Iterator, Sequence
from typing import cast
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from msgspec.structs import replace

from .gm_side import CUE_WORDS, PLACEHOLDER, Hidden
from .links import WIKI_LINK, dice_in, read_link
from .nodes import GM_TAGS, Content, NodeTag, PageNode, plain_text

_CALLOUT = re.compile(r"\[!([^\]|\n]{1,40})(?:\|[^\]\n]*)?\][+-]?[ \t]*(.*)\n?")
_WEB_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)
_BARE_ADDRESS = re.compile(r"(https?://[^\s<>\x01]*[^\s<>\x01.,;:!?)'\"])")
_BLOCK_ID = re.compile(r"(?:^|\s)\^[A-Za-z\d-]+$")
_TASK_BOXES = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}
# Emphasis nests without limit, and a tree is walked by recursion.
_DEEPEST = 40


def _wiki_link(state: StateInline, silent: bool) -> bool:
    found = WIKI_LINK.match(state.src, state.pos, state.posMax)
    # A secret inside the brackets must stay a piece of its own.
    if found is None or "\x01" in found[2]:
        return False
    if not silent:
        state.push("wiki_embed" if found[1] else "wiki_link", "", 0).content = found[2]
    state.pos = found.end()
    return True


def _callouts(state: StateCore) -> None:
    for quote, _, inline in zip(state.tokens, state.tokens[1:], state.tokens[2:], strict=False):
        if quote.type == "blockquote_open" and inline.type == "inline" and (found := _CALLOUT.match(inline.content)):
            quote.meta = {"kind": found[1].lower(), "title": found[2] or found[1].capitalize()}
            inline.content = inline.content[found.end() :]
    for token in state.tokens:
        if token.type == "inline" and "^" in token.content:
            token.content = _BLOCK_ID.sub("", token.content)


def _task_boxes(state: StateCore) -> None:
    for item, _, inline in zip(state.tokens, state.tokens[1:], state.tokens[2:], strict=False):
        if item.type == "list_item_open" and inline.type == "inline" and (box := _TASK_BOXES.get(inline.content[:4])):
            inline.content = box + inline.content[4:]


_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_MARKDOWN.inline.ruler.before("link", "wiki_link", _wiki_link)
_MARKDOWN.core.ruler.after("block", "callouts", _callouts)
_MARKDOWN.core.ruler.after("block", "task_boxes", _task_boxes)


class TreeBuilder:
    """Builds one page's tree. `hidden` are the pieces of its GM's side, which take the place of their placeholders."""

    def __init__(self, hidden: Sequence[Hidden]) -> None:
        self._hidden = hidden

    def blocks(self, text: str) -> Content:
        return self._nested(_MARKDOWN.parse(text))

    def inline(self, text: str) -> Content:
        return self._nested(_MARKDOWN.parseInline(text))

    def _nested(self, tokens: Sequence[Token]) -> Content:
        top: list[PageNode | str] = []
        stack: list[tuple[Token, list[PageNode | str]]] = []
        skipped = 0
        for token in tokens:
            if token.nesting and (skipped or (token.nesting > 0 and len(stack) == _DEEPEST)):
                skipped += token.nesting
            elif token.nesting > 0:
                stack.append((token, []))
            elif token.nesting < 0:
                opening, children = stack.pop()
                (stack[-1][1] if stack else top).extend(self._element(opening, tuple(children)))
            else:
                (stack[-1][1] if stack else top).extend(self._leaf(token))
        return tuple(top)

    def _element(self, token: Token, children: Content) -> Content:
        if token.type == "link_open":
            return (_anchor(str(token.attrs["href"]), children),)
        if token.meta:
            title = PageNode("title", self.inline(token.meta["title"]))
            return (PageNode("callout", (title, *children), kind=token.meta["kind"]),)
        if token.tag == "p":
            nodes = [child for child in children if isinstance(child, PageNode) and child.tag in (*GM_TAGS, "br")]
            if token.hidden or not children:
                return children
            if len(nodes) == len(children):
                return tuple(_as_block(node) for node in nodes if node.tag != "br")
        alignment = str(token.attrs.get("style", "")).removeprefix("text-align:")
        return (PageNode(cast(NodeTag, token.tag), children, kind=alignment, start=int(token.attrs.get("start", 1))),)

    def _leaf(self, token: Token) -> Content:
        match token.type:
            case "inline":
                return self._nested(token.children or ())
            case "softbreak" | "hardbreak" | "hr":
                return (PageNode("hr" if token.type == "hr" else "br"),)
            case "code_inline":
                return (PageNode("code", tuple(self._text(token.content))),)
            case "fence" | "code_block":
                return (PageNode("pre", tuple(self._text(token.content.rstrip("\n")))),)
            case "wiki_link" if dice := dice_in(token.content):
                return (PageNode("dice", (dice,), words=dice),)
            case "wiki_link" | "wiki_embed":
                link = read_link(token.content)
                if token.type == "wiki_embed":
                    return (PageNode("embed", (link.title,), words=link.title),)
                return (PageNode("link", (link.label,), words=link.title, heading=link.heading),)
            case "image":
                address = str(token.attrs["src"])
                node = _anchor(address, tuple(self._text(token.content or unquote(address))))
                return (replace(node, tag="embed") if node.tag == "link" else node,)
        pieces: list[PageNode | str] = []
        for at, part in enumerate(_BARE_ADDRESS.split(token.content)):
            pieces += [PageNode("a", (part,), href=part)] if at % 2 and not token.level else self._text(part)
        return tuple(pieces)

    def _text(self, text: str) -> Iterator[PageNode | str]:
        for at, part in enumerate(PLACEHOLDER.split(text) if self._hidden else [text]):
            if at % 2:
                yield self._gm_side(self._hidden[int(part)])
            elif part:
                yield part

    def _gm_side(self, piece: Hidden) -> PageNode:
        if not piece.word:
            body = piece.body.strip()
            return PageNode("secret", self.blocks(body)) if "\n" in body else PageNode("comment", self.inline(body))
        title = PageNode("title", self.inline(piece.title))
        children = (title, *self.blocks(piece.body)) if piece.title else self.blocks(piece.body)
        if piece.word in CUE_WORDS:
            return PageNode("cue", children, kind=piece.word, words=plain_text(title.children))
        return PageNode("secret", children)


def _as_block(node: PageNode) -> PageNode:
    return PageNode("secret", (PageNode("p", node.children),)) if node.tag == "comment" else node


def _anchor(address: str, children: Content) -> PageNode:
    """Any address that is not the web's is taken as the name of another page."""
    if _WEB_ADDRESS.match(address):
        return PageNode("a", children, href=address)
    title, _, heading = unquote(address).partition("#")
    return PageNode("link", children, words=title, heading=heading)
