"""A three-way merge of texts that never refuses and never drops what either writer added."""

import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

# Comparing takes cubic time at worst, so a longer changed stretch counts as replaced whole.
_MOST_COMPARED = 400
_MOST_WORD_MERGES = 20
_WORD = re.compile(r"\w+|\W")


class _Hunk(NamedTuple):
    """`new` takes the place of the old tokens from `start` up to `end`."""

    start: int
    end: int
    new: Sequence[str]


def _shared_start(one: Sequence[str], other: Sequence[str]) -> int:
    unequal = (at for at, (left, right) in enumerate(zip(one, other, strict=False)) if left != right)
    return next(unequal, min(len(one), len(other)))


def _hunks(old: Sequence[str], new: Sequence[str]) -> list[_Hunk]:
    head = 0
    # Trimming short texts too would match the full stop of an added sentence with that of the sentence before it.
    if max(len(old), len(new)) > _MOST_COMPARED:
        head = _shared_start(old, new)
        tail = _shared_start(old[head:][::-1], new[head:][::-1])
        old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    if max(len(old), len(new)) > _MOST_COMPARED:
        return [_Hunk(head, head + len(old), new)]
    codes = SequenceMatcher(None, old, new).get_opcodes()
    return [_Hunk(head + start, head + end, new[at:to]) for code, start, end, at, to in codes if code != "equal"]


def _line_hunks(old: Sequence[str], text: str) -> list[_Hunk]:
    """Rewritten lines are paired one to one where their number is the same, so that each can be merged by word."""
    hunks = []
    for hunk in _hunks(old, text.split("\n")):
        if hunk.end - hunk.start == len(hunk.new):
            pairs = enumerate(hunk.new, hunk.start)
            hunks += [_Hunk(at, at + 1, [line]) for at, line in pairs if line != old[at]]
        else:
            hunks.append(hunk)
    return hunks


def _applied(old: Sequence[str], hunks: Sequence[_Hunk]) -> list[str]:
    """Without all that any hunk takes out, and with all that each puts in."""
    gone = {at for hunk in hunks for at in range(hunk.start, hunk.end)}
    added: dict[int, list[str]] = defaultdict(list)
    for hunk in sorted(hunks, key=lambda hunk: hunk.end > hunk.start):
        added[hunk.start] += hunk.new
    merged: list[str] = []
    for at, token in enumerate(old):
        merged += added.get(at, ())
        if at not in gone:
            merged.append(token)
    return merged + added[len(old)]


def _merged_words(was: str, theirs: str, yours: str) -> str | None:
    """None if both changed the same words."""
    old = _WORD.findall(was)
    their, your = (_hunks(old, _WORD.findall(text)) for text in (theirs, yours))
    your = [hunk for hunk in your if hunk not in their]
    if any(one.start < other.end and other.start < one.end for one in their for other in your):
        return None
    return "".join(_applied(old, their + your))


def merged_text(was: str, theirs: str, yours: str) -> str:
    """`was` with both writers' changes. Where both rewrote the same words, both versions of the line are kept."""
    if was in (theirs, yours):
        return yours if was == theirs else theirs
    old = was.split("\n") if was else []
    hunks = {(hunk.start, hunk.end): hunk for hunk in _line_hunks(old, theirs)}
    more, tries = [], _MOST_WORD_MERGES
    for hunk in _line_hunks(old, yours):
        place = hunk.start, hunk.end
        rival = hunks.get(place)
        if rival == hunk:
            continue
        if rival and rival.new and hunk.new and hunk.end > hunk.start and (tries := tries - 1) >= 0:
            versions = ("\n".join(lines) for lines in (old[hunk.start : hunk.end], rival.new, hunk.new))
            if (both := _merged_words(*versions)) is not None:
                hunks[place] = hunk._replace(new=[both])
                continue
        more.append(hunk)
    return "\n".join(_applied(old, [*hunks.values(), *more]))
