"""Turns the HTML of Foundry and Roll20 into a page's Markdown. What is secret there goes on the GM's side."""

import re
from collections.abc import Mapping
from textwrap import indent
from typing import Any
from urllib.parse import unquote

from bs4 import BeautifulSoup, ParserRejectedMarkup, Tag
from markdownify import ATX, MarkdownConverter

from roundtale_rules.core import Refused
from roundtale_rules.core.text import clean_text, printable

from ..drafts import as_secret, bad_import, paragraphs
from .references import SPECIAL, as_markdown

DEEPEST = 100
_LONGEST = 1_000_000
_MOST_TAGS = 50_000
_CONTAINERS = ("[document]", "html", "body", "main", "article", "section", "div")
_NUMBERS = {"start": re.compile("[0-9]{1,6}"), "colspan": re.compile("1?[0-9]")}
_ODD_HEADING = re.compile(r"h\d\d")
_WEB = re.compile("https?://|mailto:", re.IGNORECASE)


class _Converter(MarkdownConverter):
    def __init__(self, names: Mapping[str, str], bar: str = "|") -> None:
        super().__init__(heading_style=ATX, bullets="-", escape_misc=True, table_infer_header=True)
        self._names = names
        self._bar = bar

    def escape(self, text: str, parent_tags: set[str]) -> str:
        escape, parts, at = super().escape, [], 0  # type: ignore[misc]  # the library's stub leaves it out
        for found in SPECIAL.finditer(text):
            bar = "\\|" if "table" in parent_tags else self._bar
            parts += [escape(text[at : found.start()], parent_tags), as_markdown(found, self._names, bar)]
            at = found.end()
        return "".join([*parts, escape(text[at:], parent_tags)])

    def convert_img(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        source = str(el.get("src", ""))
        if _WEB.match(source):
            return "![](<{}>)".format(re.sub(r"[<>\s]", "", source))
        name = "a pasted picture.png" if source.startswith("data:") else unquote(source.partition("?")[0])
        return "![[{}]]".format(re.sub(r"[\[\]|#\s]", " ", name.rpartition("/")[2])) if name else ""

    def convert_li(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        # The library counts the items ahead of each one, which takes minutes for a long list.
        bullet = f"{el.get('value', '1')}. " if el.parent and el.parent.name == "ol" else "- "
        return bullet + indent(text.strip(), " " * len(bullet)).lstrip() + "\n" if text.strip() else ""

    def convert_title(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return ""

    def convert_section(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f" {text} " if "_inline" in parent_tags else f"\n\n{text.strip()}\n\n"

    def markdown(self, element: Any) -> str:
        # With no comment marks, nothing in the text can hide the first line of a secret's callout.
        return re.sub("%(?=%)", "%\u2060", clean_text(self.convert_soup(element)))


def _parsed(html: str) -> BeautifulSoup:
    if len(html) > _LONGEST or html.count("<") > _MOST_TAGS:
        raise Refused("too_large", f"A page's HTML can have at most {_LONGEST:,} characters and {_MOST_TAGS:,} tags.")
    # Python's parser searches the rest of the text again for each tag or comment that is never closed.
    unclosed = html.find("<!--", html.rfind("-->") + 1)
    closed, end, rest = (html if unclosed < 0 else html[:unclosed]).rpartition(">")
    html = closed + end + rest.replace("<", "&lt;")
    try:
        # The wrapper keeps a short text from being taken for a file's name.
        soup = BeautifulSoup(f"<body>{printable(html)}", "html.parser")
    except ParserRejectedMarkup:
        raise bad_import("Its HTML is damaged.") from None
    level: list[Tag] = [soup]
    for _ in range(DEEPEST + 2):
        level = [child for tag in level for child in tag.children if isinstance(child, Tag)]
        for tag in level:
            _tidy(tag)
        if not level:
            return soup
    raise Refused("too_large", f"Its HTML is nested more than {DEEPEST} deep.")


def _tidy(tag: Tag) -> None:
    """Removes numbers that the converter cannot read, and numbers the items of a list."""
    tag.name = "span" if _ODD_HEADING.match(tag.name) else tag.name
    for name, pattern in _NUMBERS.items():
        if name in tag.attrs and not pattern.fullmatch(str(tag[name])):
            del tag[name]
    if tag.name == "ol":
        for number, item in enumerate(tag.find_all("li", recursive=False), int(str(tag.get("start", "1")))):
            item["value"] = str(number)


def _is_secret(tag: Tag) -> bool:
    classes = [name.lower() for name in tag.get_attribute_list("class")]
    return "secret" in classes and "revealed" not in classes


def _secrets(tag: Tag) -> list[Tag]:
    """The outermost ones."""
    children = (child for child in tag.children if isinstance(child, Tag))
    return [secret for child in children for secret in ([child] if _is_secret(child) else _secrets(child))]


def _blocks(container: Tag, converter: _Converter) -> list[str]:
    """A secret inside a list or a table follows it, since only a callout of its own is sure to be withheld."""
    blocks: list[str] = []
    public = Tag(name="div")
    while container.contents:
        child = container.contents[0].extract(0)
        secrets = ([child] if _is_secret(child) else _secrets(child)) if isinstance(child, Tag) else []
        if isinstance(child, Tag) and secrets and child.name in _CONTAINERS and not _is_secret(child):
            blocks += [converter.markdown(public), *_blocks(child, converter)]
            public = Tag(name="div")
            continue
        if not secrets or secrets[0] is not child:
            public.append(child)
        if secrets:
            hidden = [as_secret(converter.markdown(secret.extract())) for secret in secrets]
            blocks += [converter.markdown(public), *hidden]
            public = Tag(name="div")
    return [*blocks, converter.markdown(public)]


def to_markdown(html: str, names: Mapping[str, str]) -> str:
    return paragraphs(*_blocks(_parsed(html), _Converter(names)))


def to_cell(html: str, names: Mapping[str, str]) -> str:
    soup, converter = _parsed(html), _Converter(names, "\\|")
    hidden = " ".join(converter.markdown(secret.extract()) for secret in _secrets(soup))
    cell = f"%% {hidden} %% {converter.markdown(soup)}" if hidden else converter.markdown(soup)
    return re.sub(r"(?<!\\)\|", r"\\|", " ".join(cell.split()))


def to_text(html: str) -> tuple[str, str]:
    soup = _parsed(html)
    hidden = paragraphs(*(_plain(secret.extract()) for secret in _secrets(soup)))
    return _plain(soup), hidden


def _plain(tag: Tag) -> str:
    for block in tag.find_all(("p", "br", "li", "div", "tr", "h1", "h2", "h3", "h4")):
        block.append("\n")
    text = SPECIAL.sub(lambda found: found["label"] or found["roll"] or found[0], tag.get_text())
    return clean_text("\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n")))))
