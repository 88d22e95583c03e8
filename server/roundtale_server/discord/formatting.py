"""Entries as Discord messages. All that users wrote is escaped, so it shows as they wrote it."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from roundtale_rules.core import Entry
from roundtale_rules.hosting.webhook import FeedPosition

LONGEST_MESSAGE = 2_000
# Leaves space for an entry's icon, and for the marks that quote and strike its lines.
_LONGEST_PIECE = LONGEST_MESSAGE - 20
_AROUND_A_LINE = len("\n> ~~~~")
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]@]|:(?! )|^[-+]|(?<=\d)[.)](?= )")
_WORD = re.compile(r"\S{1,200} *")


class Piece(Struct, frozen=True):
    place: FeedPosition
    text: str
    size: int
    """Its greatest length, struck through or not, so that an edited message always fits."""


def _length(text: str) -> int:
    """Discord may count an emoji as two."""
    return len(text.encode("utf-16-le")) // 2


def escaped(line: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", line)


def _wrapped(text: str) -> Iterator[str]:
    """Escaped lines, each short enough for a message."""
    for line in text.splitlines():
        current = ""
        for word in map(escaped, _WORD.findall(" ".join(line.split()))):
            if _length(current + word) > _LONGEST_PIECE - _AROUND_A_LINE:
                yield current.rstrip()
                current = ""
            current += word
        if current:
            yield current


def _split(text: str) -> Iterator[tuple[list[str], int]]:
    lines: list[str] = []
    size = 0
    for line in _wrapped(text):
        if size + (more := _length(line) + _AROUND_A_LINE) > _LONGEST_PIECE:
            yield lines, size
            lines, size = [], 0
        lines.append(line)
        size += more
    if lines:
        yield lines, size


def pieces(entries: Iterable[Entry], start: FeedPosition) -> Iterator[Piece]:
    """Only an entry's first line is unquoted, so nobody can type a line that passes for another entry."""
    for entry in entries:
        # It was secret when it happened. The entry that reveals it repeats its text.
        if entry.revealed:
            continue
        icon = entry.icon
        for number, (lines, size) in enumerate(_split(entry.text)):
            if (entry.id, number) >= start:
                text = "\n> ".join(f"~~{line}~~" if entry.struck else line for line in lines)
                yield Piece((entry.id, number), f"> {text}" if number else f"{icon} {text}", size + _length(icon))


def one_message(waiting: Iterable[Piece]) -> list[Piece]:
    """The first pieces that fit in one message."""
    taken, size = [], 0
    for piece in waiting:
        if (size := size + piece.size) > LONGEST_MESSAGE:
            break
        taken.append(piece)
    return taken


def content(message: Iterable[Piece]) -> str:
    return "\n".join(piece.text for piece in message)


def fitted(message: Iterable[Piece]) -> str:
    """A posted message's new content. If an entry in it has grown too long for that, the longest pieces are cut."""
    texts = [piece.text for piece in message]
    while (over := _length("\n".join(texts)) - LONGEST_MESSAGE) > 0:
        longest = max(texts, key=len)
        # A backslash at the end would have lost the character that it escapes.
        texts[texts.index(longest)] = longest[: max(len(longest) - over - 1, len(longest) // 2 - 1)].rstrip("\\") + "…"
    return "\n".join(texts)


def mention(user: str, name: str, title: str) -> str:
    return f"<@{user}> The story waits for {escaped(name)} at **{escaped(title)}**."


def greeting(title: str) -> str:
    return f"**{escaped(title)}** is connected. Its public rolls and story appear here."
