"""Labels. One without # is refused if it looks like a part of the roll."""

import re

from roundtale_rules.core.text import PHRASE_LENGTH, one_line

from .location import Edit, Location

# "rod" spells two modifiers, yet is a word: several in a row count only with a number among them.
_DETACHED_MODIFIER = re.compile(
    r"(?:[kd][hl]?|xo?|r[ro]?|c[sf]|f)(?:$|\s|[!<>=≥≤]|[0-9])"
    r"|(?:min|max|ms|[ds]f|rro|tn?|i?e)\s?[0-9<>=≥≤]"
    r"|(?:even|odd|s[ad]?|[ds]f)\s*(?:$|[#\\]|for\s)",
    re.IGNORECASE | re.ASCII,
)
_OTHER_ROLLERS = {r"(?i)^tn?\s?(?=[0-9])": ">=", r"(?i)^ie\s?(?=[0-9])": "!", r"(?i)^e\s?(?=[0-9])": "xo"}
"""How dice bots write a target and explosions."""
_ADVANTAGE = re.compile(r"(?:adv|dis|advantage|disadvantage)\b", re.IGNORECASE)
_ONE_D20 = re.compile(r"\b1?d20\b", re.IGNORECASE)
_MORE_DICE = re.compile(r"\b[0-9]*d[0-9]+|(?:[+*×]|\s[-−])\s*[0-9]", re.IGNORECASE)
_WORDS_AFTER_TERM = re.compile(r"(?<=[0-9])\s+([^\W\d]+(?: [^\W\d]+)*)(?=\s*[-+]|$)")


def read_label(notation: str, location: Location, typed: str) -> str:
    """`notation` is all before `location`. `typed` is the label with its wide characters as they were."""
    marked = location.text[0] in "#\\"
    label = one_line(typed[marked:])
    if len(label) > PHRASE_LENGTH:
        raise location.refusal(f"a label can be at most {PHRASE_LENGTH} characters long.", "too_long")
    if marked:
        return label
    text, as_label = location.text, Edit(location.start, location.start, "# ")
    if word := _ADVANTAGE.match(text):
        rolled, found = _ONE_D20.subn("2d20kh" if text[0] in "aA" else "2d20kl", notation.rstrip())
        edits = [Edit(0, location.start + word.end(), rolled)] if found == 1 else []
        raise location.refusal("write 2d20kh for advantage, or 2d20kl for disadvantage.", instead=[*edits, as_label])
    if _DETACHED_MODIFIER.match(text):
        touching = re.sub(r"^([a-zA-Z]+)\s+(?=[0-9])", r"\1", text)
        for theirs, ours in _OTHER_ROLLERS.items():
            touching = re.sub(theirs, ours, touching)
        edits = [Edit(len(notation.rstrip()), location.end, touching), as_label]
        why = "a modifier must touch its dice. If this is a label, put # before it."
        if text[0] in "xX":
            edits.insert(0, Edit(location.start, location.start + 1, "*"))
            why = "a modifier must touch its dice. To multiply, write *. If this is a label, put # before it."
        raise location.refusal(why, instead=edits)
    if _MORE_DICE.search(text):
        whole = notation + text
        tagged = _WORDS_AFTER_TERM.sub(r"[\1]", whole)
        edits = [Edit(0, location.end, tagged)] if tagged != whole else []
        why = "this would not be rolled. Tag a term, as in 2d6[fire]+1d8, or put # before a label."
        raise location.refusal(why, instead=[*edits, as_label])
    return re.sub(r"(?i)^for ", "", label)
