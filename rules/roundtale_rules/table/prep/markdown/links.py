"""Links between pages: `[[Title]]`, `[[Title#Heading]]` and `[[Title|label]]`."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from roundtale_rules.core.text import comparable

WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]\n]{1,500})\]\]")
_FILE_LINK = re.compile(r"\]\(<?([^()<>:\n]{1,500}\.md)[#>)]")
_DICE = re.compile(r"(?:/(?:r|roll)\s+(?=\S)|(?=(?:\d+\s*[-+]\s*)?\d*d\d+(?:[-+*/!<>=\dkhldr]|\s[-+]\s)*$))(.+)")


class Link(NamedTuple):
    title: str
    heading: str
    label: str


def read_link(inside: str) -> Link:
    target, _, label = inside.replace("\\|", "|").partition("|")
    title, _, heading = (part.strip() for part in target.partition("#"))
    return Link(title, heading, label.strip() or title or heading)


def dice_in(inside: str) -> str | None:
    """The notation, if the brackets hold a roll such as `[[2d6]]` or `[[/r 2d6]]`."""
    return found[1] if (found := _DICE.match(inside.strip())) else None


def link_key(title: str) -> str:
    """What a link and a title are compared by."""
    return " ".join(comparable(title).removesuffix(".md").split())


def link_keys(title: str) -> tuple[str, str]:
    """A link may give a file's path, of which only the last part is a title."""
    return link_key(title), link_key(title.rpartition("/")[2])


def linked_titles(text: str) -> dict[str, str]:
    """By `link_key`, in the order of the text."""
    titles = [read_link(inside).title for _, inside in WIKI_LINK.findall(text)] if "[[" in text else []
    titles += map(unquote, _FILE_LINK.findall(text)) if ".md" in text else ()
    return {key: title for title in titles for key in link_keys(title)}
