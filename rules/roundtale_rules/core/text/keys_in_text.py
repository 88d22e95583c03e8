"""Finds invitations, tokens and other keys in what people type, by their shape, since tokens are stored as hashes."""

import re

HIDDEN = "(private link hidden)"
"""Shorter than any key, so a text never outgrows its limit."""

# The letters of `RandomDice.secret`.
_LETTER = "[a-hjkmnp-z2-9]"
_SECRET = rf"-(?P<secret>{_LETTER}{{22,32}})"
_WEBHOOK = r"/api(?:/v\d{1,3})?/webhooks/\d{1,24}/[\w-]{20,200}"
_FLAGS = re.ASCII | re.IGNORECASE
_QUICK_CHECK = re.compile(f"{_SECRET}|{_WEBHOOK}", _FLAGS)
_LINK = re.compile(
    rf"(?:https?://[\w.:/#%?=&\[\]-]{{0,200}}?)?(?:{_LETTER}{{10}}{_SECRET}|{_WEBHOOK})(?:\?[\w=&,%-]+)?", _FLAGS
)
# Text like "aaaaaaaaaa-rrrr…" can have a key's shape. Only 1 real key in 50 million has fewer different letters.
_FEWEST_LETTERS = 8


def _hidden(link: re.Match[str]) -> str:
    return link[0] if link["secret"] and len(set(link["secret"].lower())) < _FEWEST_LETTERS else HIDDEN


def hide_keys(text: str) -> str:
    """Replaces each key of any room and each Discord webhook, with the link around it."""
    return _LINK.sub(_hidden, text) if _QUICK_CHECK.search(text) else text
