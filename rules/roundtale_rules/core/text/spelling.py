"""Refusals that offer other ways to write the same text."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from ..refusal import Refused

MOST_SPELLINGS = 8
_MOST_TRIES = 24
_MOST_CHARACTERS_TRIED = 3_000
"""A long text gets fewer tries, so that its refusal is still quick."""
_HALFWIDTH = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {0x3000: ord(" ")}


def to_halfwidth(text: str) -> str:
    """With ASCII for the wide characters of East Asian keyboards. Every character keeps its place."""
    return text.translate(_HALFWIDTH)


class Spelling(Struct, frozen=True):
    """`text` can be sent in place of the refused command's `text`. `meaning` says how it will be read."""

    text: str
    meaning: str


class RefusedWithSpellings(Refused):
    """A refusal with checked suggestions. Each of `spellings` can replace the whole of `text`."""

    def __init__(self, code: str, message: str, text: str, spellings: Iterable[Spelling]) -> None:
        super().__init__(code, message)
        self.text = text
        self.spellings = tuple(spellings)


class RefusedWithRewrites(Refused):
    """A refusal with texts that fix its error. They may have other errors, so `checked` parses them first."""

    def __init__(self, code: str, message: str, rewritten: Iterable[str]) -> None:
        super().__init__(code, message)
        self.rewritten = list(rewritten)

    def checked(self, text: str, meaning: Callable[[str], str]) -> RefusedWithSpellings:
        """Offers only what `meaning` reads without a refusal, and each meaning once."""
        waiting, found = deque(self.rewritten), dict[str, str]()
        for _ in range(min(_MOST_TRIES, 2 + _MOST_CHARACTERS_TRIED // (len(text) + 1))):
            if not waiting or len(found) == MOST_SPELLINGS:
                break
            candidate = waiting.popleft()
            try:
                found.setdefault(meaning(candidate), candidate)
            except Refused as refusal:
                waiting.extend(refusal.rewritten if isinstance(refusal, RefusedWithRewrites) else ())
        return RefusedWithSpellings(
            self.code, self.message, text, (Spelling(each, words) for words, each in found.items())
        )


@contextmanager
def spellings_for_line(line: str) -> Iterator[None]:
    """Puts the start of `line`, such as "/gmr ", before each spelling, so that a secret roll stays secret."""
    try:
        yield
    except RefusedWithSpellings as refusal:
        if not line.endswith(refusal.text):
            raise Refused(refusal.code, refusal.message) from None
        start = line.removesuffix(refusal.text)
        spellings = (Spelling(start + each.text, each.meaning) for each in refusal.spellings)
        raise RefusedWithSpellings(refusal.code, refusal.message, line, spellings) from None
