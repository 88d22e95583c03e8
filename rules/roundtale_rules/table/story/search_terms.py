"""What a search looks for, and how text is compared with it."""

import re
import unicodedata
from functools import lru_cache

from roundtale_rules.core.text import shortened

# Only marks that writers often leave out: accents, and Hebrew's and Arabic's vowel signs. In Japanese or Hindi a mark
# makes another word.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670]")
_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ′", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‐‑–—", "-")
    | {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "\N{LATIN SMALL LETTER DOTLESS I}": "i", "æ": "ae", "œ": "oe"}
)
_TO_PLAIN = re.compile(f"[{''.join(map(chr, _PLAIN))}]")
_EXCERPT_LENGTH = 120
_EMPHASIS = re.compile(r"[*~`]")
_MARKUP = re.compile(r"^[#>\s]+(?:\[![\w-]+\])?|[*~`]|\[\[|\]\]|%%")
_TERM = re.compile(r'"([^"]*)"?|([^\s"]+)')


def _folded(text: str) -> str:
    if not text.isascii():
        bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFKD", text).casefold())
        text = _TO_PLAIN.sub(lambda found: found[0].translate(_PLAIN), unicodedata.normalize("NFC", bare))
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


def searchable(*texts: str) -> str:
    """Texts prepared for `found_in`, to keep where the same ones are searched often."""
    text = "\n".join(map(_folded, texts))
    return text.replace("*", "").replace("~", "").replace("`", "")


def found_in(query: str, prepared: str) -> bool:
    return all((_EMPHASIS.sub("", term) or term) in prepared for term in _terms(query))


def excerpt(query: str, text: str) -> str:
    """A little of the line of `text` that has the query's first word."""
    word = next(iter(words_sought(query)), "")
    line = next((line for line in text.split("\n") if word in _folded(line)), "") if word else ""
    line = _MARKUP.sub("", line).strip()
    start = line.rfind(" ", 0, max(_folded(line).find(word) - _EXCERPT_LENGTH // 4, 0)) + 1
    return shortened(f"…{line[start:]}" if start else line, _EXCERPT_LENGTH)
