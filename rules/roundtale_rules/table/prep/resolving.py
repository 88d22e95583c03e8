"""Completes a page's tree for one viewer: where its links lead, and the GM's buttons."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from roundtale_rules.core import Documents, Refused, Viewer
from roundtale_rules.core.text import PROSE_LENGTH

from ..chat.commands import Say
from .binder_kinds import Cue, Listed, binder_of, button
from .folders import folders_around, parents
from .markdown.links import link_key, link_keys
from .markdown.nodes import Content, PageButton, PageNode, plain_text
from .page import BinderPage

_CUE_LENGTH = 500


class Titles:
    """Finds what a link leads to, among what one viewer may see."""

    def __init__(self, room: Documents, viewer: Viewer) -> None:
        self._room = room
        self._viewer = viewer

    @cached_property
    def _by_key(self) -> dict[str, list[Listed]]:
        titles: dict[str, list[Listed]] = defaultdict(list)
        aliases: dict[str, list[Listed]] = defaultdict(list)
        for each in binder_of(self._room, self._viewer):
            if each.outline.type != "folder":
                titles[link_key(each.outline.title)].append(each)
            for alias in each.item.aliases if isinstance(each.item, BinderPage) else ():
                aliases[link_key(alias)].append(each)
        return {**aliases, **titles}

    @cached_property
    def _parents(self) -> dict[str, str]:
        return parents(self._room)

    def find(self, title: str, source: str = "") -> Listed | None:
        """Of several with one title, a prepared one, and of those the one that shares most folders with `source`."""
        found = next(filter(None, map(self._by_key.get, link_keys(title))), [])
        found = [each for each in found if not isinstance(each.item, BinderPage) or each.item.prepared] or found
        if len(found) < 2:
            return next(iter(found), None)
        around = set(folders_around(source, self._parents))
        return max(found, key=lambda each: len(around.intersection(folders_around(each.item.id, self._parents))))


class Resolver:
    """Resolves the tree of the page `source`."""

    def __init__(self, room: Documents, viewer: Viewer, source: str) -> None:
        self.titles = Titles(room, viewer)
        self._room = room
        self._viewer = viewer
        self._source = source

    def resolved(self, content: Content) -> Content:
        return tuple(node if isinstance(node, str) else self._node(node) for node in content)

    def _node(self, node: PageNode) -> PageNode:
        if node.tag == "cue" and node.kind != "read" and node.words:
            # Its own buttons stand for those of any link in its first line.
            node = replace(node, children=(PageNode("title", (node.words,)), *node.children[1:]))
        if node.children:
            node = replace(node, children=self.resolved(node.children))
        if node.tag in ("link", "embed"):
            return self._link(node)
        if not self._viewer.gm or node.tag not in ("cue", "dice", "blockquote", "callout"):
            return node
        try:
            return replace(node, buttons=tuple(self._buttons(node)))
        except Refused as refusal:
            return replace(node, problem=refusal.message)

    def _link(self, node: PageNode) -> PageNode:
        if not node.words:
            return replace(node, target=self._source)
        found = self.titles.find(node.words, self._source)
        if found is None:
            return node
        playable = self._viewer.gm and found.item.id != self._source
        return replace(
            node,
            target=found.item.id,
            kind=found.outline.type,
            picture=found.outline.picture if node.tag == "embed" else None,
            buttons=tuple(found.kind.buttons(found.item, self._room)) if playable else (),
        )

    def _buttons(self, node: PageNode) -> Sequence[PageButton]:
        if node.tag == "dice":
            return self._cue("roll", node.words)[:1]
        if node.tag == "cue" and node.kind != "read":
            return self._cue(node.kind, node.words)
        body = [child for child in node.children if isinstance(child, str) or child.tag != "title"]
        passage = plain_text(body) or node.words
        if len(line := f"/desc {passage}") > PROSE_LENGTH:
            raise Refused("too_long", f"A passage can be read out if it is under {PROSE_LENGTH:,} characters long.")
        return [button("Read out", Say, text=line)] if passage else []

    def _cue(self, word: str, words: str) -> Sequence[PageButton]:
        if len(words) > _CUE_LENGTH:
            raise Refused("too_long", f"The first line of a [!{word}] can be at most {_CUE_LENGTH} characters long.")
        for cue in reversed(self._room.game.extensions(Cue)):
            if cue.word == word and (buttons := cue.buttons(self._room, words)) is not None:
                return buttons
        raise Refused("not_found", f"This game has no [!{word}].")
