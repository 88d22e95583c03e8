"""The tree of a page's text. The parser is loaded on first use, since most commands never need it."""

from functools import lru_cache

from roundtale_rules.core.text import PROSE_LENGTH, shortened

from .gm_side import split_page
from .nodes import Content, plain_text


@lru_cache(maxsize=32)
def page_tree(source: str) -> Content:
    """Its links and cues are not yet resolved."""
    from .parser import TreeBuilder

    split = split_page(source)
    return TreeBuilder(split.hidden).blocks(split.text)


def unformatted(text: str, most: int = PROSE_LENGTH) -> str:
    """The start of a page's public text, for an entry or a card, which hold no Markdown."""
    plain = plain_text(page_tree(text[:most]))
    return shortened(plain + "…" if len(text) > most else plain, most)
