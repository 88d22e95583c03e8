"""What people typed, as HTML or Markdown. Emphasis is kept, and nothing else becomes markup."""

import re
from unicodedata import bidirectional

from markupsafe import Markup

from roundtale_rules.core.text.emphasis import Emphasis, emphasised

# Beyond CommonMark's own marks: tables, strike-through, mathematics, Jekyll's braces, and what GitHub links by itself.
_MARKS = re.compile(r"[\\`*_\[\]{}#|~$@]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_MARKUP = re.compile(r"[<>]|&(?=#?\w+;)")
_BLOCK_START = re.compile(r"^([0-9]+(?=[.)])|(?=[-+=:]))")
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
_TAGS = {"code": "code", "bold": "strong", "italic": "em", "struck": "s"}
_DELIMITERS = {"bold": "**", "italic": "*", "struck": "~~"}
_ENDS_APART = re.compile(r"[\s(“\"]\Z")
_STARTS_APART = re.compile(r"[\s.,;:!?)”\"]")


def paragraphs(text: str) -> list[list[str]]:
    """Each paragraph as a list of its lines."""
    blocks = ([line.strip() for line in block.splitlines()] for block in re.split(r"\n\s*\n", text))
    return [lines for block in blocks if (lines := [*filter(None, block)])]


def direction(text: str) -> str:
    """For `dir`. It goes by most of the words, as the client does: a line of Arabic may start with an English name."""
    words = [set(map(bidirectional, word)) for word in ([] if text.isascii() else text.split())]
    leftwards = sum(bool(kinds & {"R", "AL"}) for kinds in words)
    rightwards = sum("L" in kinds and not kinds & {"R", "AL"} for kinds in words)
    return "rtl" if leftwards and leftwards >= rightwards else "ltr"


def as_html(line: str) -> Markup:
    return _html(emphasised(line))


def _html(pieces: list[str | Emphasis]) -> Markup:
    tagged = Markup("<{0}>{1}</{0}>")
    return Markup().join(
        piece if isinstance(piece, str) else tagged.format(_TAGS[piece.style], _html(piece.inside)) for piece in pieces
    )


def literal(text: str) -> str:
    """One line of Markdown that shows exactly `text`."""
    return _BLOCK_START.sub(r"\1\\", _escaped(" ".join(text.split())))


def as_markdown(line: str) -> str:
    """Like `literal`, with its emphasis."""
    return _BLOCK_START.sub(r"\1\\", _markdown(emphasised(" ".join(line.split()))))


def _escaped(text: str) -> str:
    return _MARKS.sub(r"\\\g<0>", _MARKUP.sub(lambda mark: _ENTITIES[mark[0]], text))


def _markdown(pieces: list[str | Emphasis]) -> str:
    padded = [" ", *pieces, " "]
    return "".join(
        _escaped(piece) if isinstance(piece, str) else _delimited(before, piece, after)
        for before, piece, after in zip(padded, pieces, padded[2:], strict=False)
    )


def _delimited(before: str | Emphasis, piece: Emphasis, after: str | Emphasis) -> str:
    """Markdown's own marks are reliable only around whole words, so anything else gets an HTML tag."""
    inside, tag, mark = _markdown(piece.inside), _TAGS[piece.style], _DELIMITERS.get(piece.style)
    apart = (
        isinstance(before, str) and isinstance(after, str) and _ENDS_APART.search(before) and _STARTS_APART.match(after)
    )
    if mark and apart and inside == inside.strip() and len(piece.inside) == 1 and isinstance(piece.inside[0], str):
        return f"{mark}{inside}{mark}"
    return f"<{tag}>{inside}</{tag}>"
