"""A Markdown text as lines that can be cut apart without letting a secret out."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from roundtale_rules.core import Refused
from roundtale_rules.table.prep.markdown.gm_side import PLACEHOLDER, Split, split_comments

_FENCE = re.compile(r" {0,3}(`{3,}(?=[^`]*$)|~{3,})(.*)")
_HEADING = re.compile(r" {0,3}(#{1,6})[ \t\xa0]+(\S.*)")
_QUERIES = ("dataview", "dataviewjs", "query", "tasks", "base")
_HIDDEN_HTML = re.compile(
    r"`[^`\n]+`|<!--(.*?)(?:-->|\Z)|<(section|div|span)\b([^<>]{0,400}+)>",
    re.DOTALL | re.IGNORECASE,
)
_SECRET_CLASS = re.compile(r"""\bclass=(?:"[^"]*?|'[^']*?)?\bsecret\b""", re.IGNORECASE)
_MOST_LINES = 200_000
_LINK = re.compile(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|\[([^\[\]]*)\]\([^()]*\)")
_EMPHASIS = re.compile(r"[*`]+|(?<!\w)_+|(?<!_)_++(?!\w)|\\(?=\W)")


class Line(NamedTuple):
    """`text` has a placeholder for each comment. A fenced block of code is one `Line`."""

    text: str
    level: int = 0
    """Of a heading."""
    heading: str = ""
    """Its words, without formatting or comments."""
    code: bool = False


class Lines:
    """HTML comments, secret HTML elements and Obsidian's queries become `%%comments%%`, since no reader saw them."""

    def __init__(self, text: str) -> None:
        if text.count("\n") >= _MOST_LINES:
            raise Refused("too_large", f"A file can have at most {_MOST_LINES:,} lines.")
        self._split: Split = split_comments(text)
        self.has_queries = False
        lines = _lines(self._split.text)
        if "<" in text or any(line.code for line in lines):
            self._split = split_comments(self._with_more_comments(lines))
            lines = _lines(self._split.text)
        self.all = lines

    def text(self, lines: Iterable[Line]) -> str:
        return self._split.as_written("\n".join(line.text for line in lines)).strip()

    def _with_more_comments(self, lines: list[Line]) -> str:
        # Code is set aside, since it may quote HTML.
        code: list[str] = []
        for line in lines:
            if line.code:
                query = line.text.partition("\n")[0].strip(" `~").lower() in _QUERIES
                self.has_queries |= query
                code.append(self._comment(f"\n{line.text}\n") if query else line.text)
        text, parts, at = "\n".join("\x03" if line.code else line.text for line in lines), [], 0
        while found := _HIDDEN_HTML.search(text, at):
            secret = found[2] and _SECRET_CLASS.search(found[3])
            inside, end = _element(text, found) if secret else (found[1], found.end())
            parts += [text[at : found.start()], found[0] if inside is None else self._comment(inside)]
            at = end
        blocks = iter(code)
        return self._split.as_written(re.sub("\x03", lambda _: next(blocks), "".join([*parts, text[at:]])))

    def _comment(self, text: str) -> str:
        return "%% {} %%".format(self._split.as_written(text).replace("%%", ""))


def _element(text: str, opening: re.Match[str]) -> tuple[str, int]:
    """The inside of an element, and where it ends. One that is not closed runs to the end."""
    depth = 1
    for tag in re.compile(rf"<(/?){opening[2]}\b[^<>]{{0,400}}>", re.IGNORECASE).finditer(text, opening.end()):
        depth += -1 if tag[1] else 1
        if not depth:
            return text[opening.end() : tag.start()], tag.end()
    return text[opening.end() :], len(text)


def _lines(text: str) -> list[Line]:
    found: list[Line] = []
    code: list[str] = []
    opening = ""
    for line in text.split("\n"):
        fence = _FENCE.match(line)
        if code:
            code.append(line)
            if fence and fence[1].startswith(opening) and not fence[2].strip():
                found.append(Line("\n".join(code), code=True))
                code = []
        elif fence:
            opening, code = fence[1], [line]
        else:
            found.append(_line(line))
    return [*found, *map(_line, code)]


def _line(text: str) -> Line:
    heading = _HEADING.match(text)
    return Line(text, len(heading[1]), plain_words(heading[2]).rstrip("# ")) if heading else Line(text)


def plain_words(markdown: str) -> str:
    words = _LINK.sub(lambda link: link[1] or link[2] or "", PLACEHOLDER.sub("", markdown)[:2_000])
    return " ".join(_EMPHASIS.sub("", words).split())


def comments_of(line: Line) -> Line:
    """What must be kept of a heading that becomes a title."""
    return Line("".join(found[0] for found in PLACEHOLDER.finditer(line.text)))
