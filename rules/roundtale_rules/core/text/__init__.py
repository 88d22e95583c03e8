"""Length limits and normalisation for what people type, and helpers for counts and lists in sentences."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from ..refusal import Refused
from .keys_in_text import hide_keys

NAME_LENGTH = 60
PHRASE_LENGTH = 200
PROSE_LENGTH = 10_000

Id = Annotated[str, Meta(max_length=64)]
EntryId = Annotated[int, Meta(ge=0, le=2**53)]
Name = Annotated[str, Meta(max_length=NAME_LENGTH)]
Phrase = Annotated[str, Meta(max_length=PHRASE_LENGTH)]
Prose = Annotated[str, Meta(max_length=PROSE_LENGTH)]

# Controls and direction overrides would let one person's text disguise the text around it.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def composed(text: str) -> str:
    """In Unicode's composed form, unless that is longer, as for a few letters: it must not outgrow its limit."""
    return min(unicodedata.normalize("NFC", text), text, key=len)


def comparable(text: str) -> str:
    """A comparison key that ignores letter case and how an accent is encoded."""
    return unicodedata.normalize("NFC", text).casefold()


def folded(name: str) -> str:
    """A comparison key that is the same for `Close Combat`, `close-combat` and `closeCombat`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def clean_private_text(text: str) -> str:
    """`clean_text` with any keys left in, for a text that can never become public."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n")
    return composed(printable(lines)).strip()


def clean_text(text: str) -> str:
    """Text of any number of lines, as it is stored. It holds no key, since it may be shown to anyone later."""
    return hide_keys(clean_private_text(text))


def one_line(text: str) -> str:
    """A name or phrase, as it is stored."""
    return " ".join(clean_text(text).split())


def required(text: str, what: str) -> str:
    """`text`, unless it is empty. `what` starts the refusal, as in "A name"."""
    if not text:
        raise Refused("empty_text", f"{what} is needed.")
    return text


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def counted(number: float, one: str, many: str = "") -> str:
    """As in "1 die" and "3 dice"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(names: Iterable[str], conjunction: str = "and") -> str:
    """As in "Ana, Ben and Cy"."""
    *first, last = [*names] or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last
