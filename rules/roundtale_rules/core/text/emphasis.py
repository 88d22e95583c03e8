"""The light formatting that people type: `*italic*`, `**bold**`, `~~struck~~` and code in backticks.

The browser reads the same marks in `Formatted.tsx`.
"""

import re
from typing import Literal, NamedTuple, cast

Style = Literal["code", "bold", "italic", "struck"]

_MARKS = re.compile(
    r"`(?P<code>[^`\n]+)`"
    # Marks inside an address are part of it.
    r"|https?://[^\s<>]*[^\s<>*~]"
    r"|\*\*(?P<bold>\*[^*\n]+\*|[^*\n]+)\*\*"
    r"|(?<![\w*])\*(?P<italic>[^\s*][^*\n]*)\*(?![\w*])"
    r"|~~(?P<struck>[^~\n]+)~~"
)


class Emphasis(NamedTuple):
    style: Style
    inside: "list[str | Emphasis]"


def emphasised(text: str) -> list[str | Emphasis]:
    """`text` in pieces. A mark with no partner stays text."""
    pieces: list[str | Emphasis] = []
    done = 0
    for match in _MARKS.finditer(text):
        if style := match.lastgroup:
            inside: list[str | Emphasis] = [match[style]] if style == "code" else emphasised(match[style])
            pieces += [text[done : match.start()], Emphasis(cast(Style, style), inside)]
            done = match.end()
    return [piece for piece in (*pieces, text[done:]) if piece]


def plain(text: str) -> str:
    """For where formatting cannot be shown. Struck words are left out, since they would read as meant."""
    return re.sub(" {2,}", " ", _joined(emphasised(text))).strip()


def _joined(pieces: list[str | Emphasis]) -> str:
    kept = (piece for piece in pieces if isinstance(piece, str) or piece.style != "struck")
    return "".join(piece if isinstance(piece, str) else _joined(piece.inside) for piece in kept)
