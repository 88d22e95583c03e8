"""What note-takers mean by their tags, folders, headings and quotes, where they wrote no marks of ours."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby

from roundtale_rules.core.text import folded
from roundtale_rules.table.prep.markdown.gm_side import CUE_WORDS, SECRET_WORDS

from .drafts import as_secret, paragraphs
from .markdown_lines import Line, Lines, comments_of
from .markdown_tables import in_quote

_KINDS = {word + plural: word for word in ("scene", "npc", "clue") for plural in ("", "s")}
_TAG_LINE = re.compile(r"(?:#[^\W\d][\w/-]*+[ \t]*+)++")
_GM = "(?:gm|dm|storyguide|game master)"
_FOR_THE_GM = rf"for the {_GM}|{_GM}(?:['’]s)?(?:[ -](?:eyes only|only|notes?|info|secrets?))?"
_SECRET_HEADING = re.compile(rf"[^\w%]*+(?:secrets?(?: (?:and|&) [\w ]+)?|spoilers?|{_FOR_THE_GM}):?", re.IGNORECASE)
_READ_ALOUD = re.compile(
    r" {0,3}> ?\[!(?:quote|cite|read-?aloud|boxed)\][+-]? ?(?:read[ -]aloud:?\s*$)?", re.IGNORECASE
)
_CUE = re.compile(rf"\[!(?:{'|'.join(CUE_WORDS)})\]", re.IGNORECASE)
_SECRET = re.compile(rf" {{0,3}}> ?\[!(?:{'|'.join(SECRET_WORDS)})\]", re.IGNORECASE)
_EMBED = re.compile(r"\s*+!\[(?:\[[^\[\]]*+\]\]|[^\[\]]*+\]\([^()]*+\))\s*")
_INLINE_DICE = re.compile(r"`dice: ?(\d{0,2}d\d{1,4}(?: ?[+-] ?\d{1,3})?)`")


def kind_named(names: Iterable[str]) -> str:
    """The kind of page that the first such tag or folder names, or nothing."""
    return next((_KINDS[word] for name in names if (word := folded(name.rpartition("/")[2])) in _KINDS), "")


def tags_in(lines: Iterable[Line]) -> list[str]:
    return [tag for line in lines if _TAG_LINE.fullmatch(line.text) for tag in line.text.split("#")[1:]]


def page_text(text: Lines, lines: Sequence[Line], *, read_aloud_only: bool) -> str:
    """Tags and sections such as "Secrets" go on the GM's side. With `read_aloud_only`, so does all other text."""
    parts: list[str] = []
    at, lines = 0, [_in_our_marks(line) for line in lines]
    while at < len(lines):
        start = next((each for each in range(at, len(lines)) if _opens_secrets(lines[each])), len(lines))
        parts += _as_plans(text, lines[at:start]) if read_aloud_only else [text.text(lines[at:start])]
        if start == len(lines):
            break
        head = lines[start]
        at = next((each for each in range(start + 1, len(lines)) if 0 < lines[each].level <= head.level), len(lines))
        parts.append(as_secret(text.text([comments_of(head), *lines[start + 1 : at]]), head.heading))
    return paragraphs(*parts)


def has_boxed_text(lines: Sequence[Line]) -> bool:
    """Quotes set apart what is to be read aloud, and the writer used none of our cues."""
    if any(_CUE.search(line.text) for line in lines):
        return False
    return any(quoted and _is_boxed(block) for quoted, block in _blocks(lines))


def _opens_secrets(line: Line) -> bool:
    return bool(line.level and _SECRET_HEADING.fullmatch(line.heading))


def _in_our_marks(line: Line) -> Line:
    if _TAG_LINE.fullmatch(line.text):
        return Line(f"%%{line.text}%%")
    return line if line.code or "|" in line.text else line._replace(text=_INLINE_DICE.sub(r"[[\1]]", line.text))


def _blocks(lines: Sequence[Line]) -> list[tuple[bool, list[Line]]]:
    """Each quote, and each run of lines between quotes."""
    marked = zip(list(accumulate(lines, in_quote, initial=False))[1:], lines, strict=True)
    return [(quoted, [line for _, line in run]) for quoted, run in groupby(marked, lambda pair: pair[0])]


def _is_boxed(quote: list[Line]) -> bool:
    return "[!" not in quote[0].text or bool(_READ_ALOUD.match(quote[0].text))


def _as_plans(text: Lines, lines: Sequence[Line]) -> list[str]:
    """Boxed text gets a button to read it out. A picture on a line of its own stays public, to be the scene's."""
    parts = []
    for quoted, block in _blocks(lines):
        if quoted and _is_boxed(block):
            first = _READ_ALOUD.sub("> ", block[0].text, count=1)
            parts.append(text.text([Line("> [!read]"), *([Line(first)] if first.strip("> ") else []), *block[1:]]))
        elif quoted and _SECRET.match(block[0].text):
            parts.append(text.text(block))
        else:
            parts += [text.text([line]) for line in block if _EMBED.fullmatch(line.text)]
            parts.append(as_secret(text.text(line for line in block if not _EMBED.fullmatch(line.text))))
    return parts
