"""Splits a page into what the table may read and the GM's side: `%%comments%%` and some callouts.

The GM's own view of a page is built from the same split, so what is marked there as secret is exactly what is withheld.
Where the Markdown is ambiguous, the text is withheld.
"""

import re
from typing import NamedTuple

SECRET_WORDS = ("secret", "secrets", "gm", "dm", "gm-only", "dm-only", "spoiler", "spoilers", "private")
CUE_WORDS = ("read", "roll", "clock", "challenge", "fight")
"""Callouts that become buttons. They are plans, so the table does not see them either."""

# Stored text has no control characters, so these cannot be typed.
PLACEHOLDER = re.compile("\x01(\\d+)\x02")
_ONLY_PLACEHOLDERS = re.compile("[ \t>]*\x01\\d+\x02(?:[ \t]|\x01\\d+\x02)*")
_SPACED_PLACEHOLDER = re.compile(" \x01\\d+\x02(?![^\\s.,;:!?])")
_WORDS = "|".join((*SECRET_WORDS, *CUE_WORDS))
_CALLOUT = re.compile(
    rf"(?P<prefix>[\s>*+.)\d\x01\x02-]*)\[!\s*(?P<word>{_WORDS})\s*(?:\|[^\]]*)?\][+-]?(?P<title>.*)", re.IGNORECASE
)
_QUOTE_MARKS = re.compile(r"[ \t>]*")
_HEADING = re.compile(r" {0,3}#{1,6}(?:\s|$)")
_FENCE = re.compile(r"[ \t>]*(`{3,}(?=[^`]*$)|~{3,})(.*)")
_CODE_OR_COMMENT = re.compile(r"\\[%`\\]|``[^`]+``|`[^`]+`|%%")
_DEEPEST = 8


class Hidden(NamedTuple):
    """One piece of the GM's side. `word` is its callout's type, or empty for a comment."""

    word: str
    title: str
    body: str
    written: str
    """As it stood in the page."""


class Split(NamedTuple):
    """`text` has a `PLACEHOLDER` for each piece, with its index in `hidden`. A piece may have placeholders too."""

    text: str
    hidden: list[Hidden]

    def public(self) -> str:
        if not self.hidden:
            return self.text
        lines = (line for line in self.text.split("\n") if not _ONLY_PLACEHOLDERS.fullmatch(line))
        text = PLACEHOLDER.sub("", _SPACED_PLACEHOLDER.sub("", "\n".join(lines)))
        return re.sub(r"\n{3,}", "\n\n", text).strip()

    def gm_side(self) -> str:
        """The pieces alone, as Markdown."""
        return "\n\n".join(self.as_written(found[0]) for found in PLACEHOLDER.finditer(self.text))

    def as_written(self, text: str) -> str:
        """Some of `text`, with its pieces put back."""
        return PLACEHOLDER.sub(lambda found: self.as_written(self.hidden[int(found[1])].written), text)


def split_page(source: str) -> Split:
    hidden: list[Hidden] = []
    text = _hide_comments(source, hidden) if "%%" in source else source
    return Split(_hide_callouts(text, hidden, _DEEPEST), hidden)


def split_comments(source: str) -> Split:
    """Like `split_page`, but callouts stay in the text."""
    hidden: list[Hidden] = []
    return Split(_hide_comments(source, hidden) if "%%" in source else source, hidden)


def _hide(piece: Hidden, hidden: list[Hidden]) -> str:
    hidden.append(piece)
    return f"\x01{len(hidden) - 1}\x02"


def _hide_comments(source: str, hidden: list[Hidden]) -> str:
    """A `%%` in code is no mark. A comment that is never closed runs to the end."""
    kept, done, at, fences = [], 0, 0, True
    while at < len(source):
        end = _line_end(source, at)
        if fences and source[at - 1 : at] in ("", "\n") and (fence := _FENCE.match(source, at, end)):
            if closed := _fence_end(source, end, fence[1]):
                at = closed
                continue
            fences = False
        while mark := _CODE_OR_COMMENT.search(source, at, end):
            at = mark.end()
            if mark[0] == "%%":
                close = found if (found := source.find("%%", at)) >= 0 else len(source)
                body = source[at:close]
                piece = Hidden("", "", _hide_callouts(body, hidden, _DEEPEST), f"%%{body.rstrip('%')}%%")
                kept += [source[done : mark.start()], _hide(piece, hidden)]
                done = at = close + 2
                end = end if at <= end else _line_end(source, at)
        at = end + 1
    return "".join([*kept, source[done:]])


def _line_end(source: str, start: int) -> int:
    return found if (found := source.find("\n", start)) >= 0 else len(source)


def _fence_end(source: str, start: int, opening: str) -> int | None:
    while start < len(source):
        end = _line_end(source, start + 1)
        fence = _FENCE.match(source, start + 1, end)
        if fence and fence[1].startswith(opening) and not fence[2].strip():
            return end + 1
        start = end
    return None


def _hide_callouts(text: str, hidden: list[Hidden], levels: int) -> str:
    if "[!" not in text or not levels:
        return text
    lines, kept, at = text.split("\n"), [], 0
    while at < len(lines):
        header = _CALLOUT.match(lines[at])
        if header is None:
            kept.append(lines[at])
            at += 1
            continue
        depth, (outer, _, inner) = header["prefix"].count(">"), header["prefix"].rpartition(">")
        body = _callout_body(lines, at + 1, depth, header["word"].lower() in CUE_WORDS)
        title = "".join(found[0] for found in PLACEHOLDER.finditer(inner)) + header["title"].strip()
        written = "\n".join([f"> [!{header['word']}] {title}", *(f"> {line}" for line in body)])
        piece = Hidden(header["word"].lower(), title, _hide_callouts("\n".join(body), hidden, levels - 1), written)
        gap = [outer.rstrip()] if not outer.strip(" \t>") else []
        kept += [*gap, outer + _hide(piece, hidden), *gap]
        at += 1 + len(body)
    return "\n".join(kept)


def _callout_body(lines: list[str], start: int, depth: int, cue: bool) -> list[str]:
    """Its lines without their quote marks. As in any quote, a line that lacks the marks continues a paragraph."""
    body: list[str] = []
    for at in range(start, len(lines)):
        line = lines[at]
        marks = _QUOTE_MARKS.match(line)
        assert marks is not None
        quoted, rest = marks[0].count(">"), line[marks.end() :]
        if cue and quoted == depth and _CALLOUT.match(line):
            break
        if depth and quoted >= depth:
            body.append(line.split(">", depth)[-1].removeprefix(" "))
        elif rest and not _HEADING.match(line):
            body.append(rest)
        else:
            break
    return body
