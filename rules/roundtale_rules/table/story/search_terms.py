"""What a search looks for, and how text is compared with it."""

import re
import unicodedata
from functools import lru_cache

# Only marks that writers often leave out: accents, and Hebrew's and Arabic's vowel signs. In Japanese or Hindi a mark
# makes another word.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670]")
_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ′", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‐‑–—", "-")
    | {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "\N{LATIN SMALL LETTER DOTLESS I}": "i", "æ": "ae", "œ": "oe"}
)
_EMPHASIS = re.compile(r"[*~`]")
_TERM = re.compile(r'"([^"]*)"?|([^\s"]+)')


def _folded(text: str) -> str:
    if not text.isascii():
        bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFKD", text).casefold())
        text = unicodedata.normalize("NFC", bare).translate(_PLAIN)
    return " ".join(text.lower().split())


@lru_cache(maxsize=64)
def _terms(query: str) -> tuple[str, ...]:
    return tuple(phrase.strip() or word for phrase, word in _TERM.findall(_folded(query)))


def words_in(*texts: str) -> list[str]:
    haystack = " ".join(map(_folded, texts))
    return haystack.split() + (_EMPHASIS.sub("", haystack).split() if _EMPHASIS.search(haystack) else [])


def words_sought(query: str) -> list[str]:
    """Whatever matches `query` has each of these inside one of its `words_in`."""
    return " ".join(_terms(query)).split()


def matches(query: str, *texts: str) -> bool:
    """Whether every word and quoted phrase is in one of `texts`. A phrase may run through bold or italic words."""
    haystack = "\n".join(map(_folded, texts))
    unmarked = _EMPHASIS.sub("", haystack)
    return all(term in haystack or term in unmarked for term in _terms(query))
