"""What Foundry writes inside a text: references such as `@UUID[…]{label}`, and rolls."""

import re
from collections.abc import Mapping

_REFERENCE = r"@(?P<type>[A-Za-z]{1,20})\[(?P<target>[^\[\]\n]{1,500})\]"
_ROLL = r"\[\[(?P<roll>[^\[\]\n]{1,500})\]\]"
SPECIAL = re.compile(rf"(?:{_REFERENCE}|{_ROLL})(?:\{{(?P<label>[^{{}}\n]{{1,200}})\}})?|\[![\w-]{{1,20}}\]")
_LINKING = ("UUID", "Embed", "Compendium", "JournalEntry", "Actor", "Item", "Scene", "RollTable")
_ID = re.compile(r"[A-Za-z\d]{16}")
_ROLL_COMMAND = re.compile(r"/(?:gmr|gmroll|br|blindroll|sr|selfroll|pr|publicroll) ")


def with_links(text: str, names: Mapping[str, str]) -> str:
    """Markdown in which Foundry's references are links. `names` has the title of each known id."""
    return SPECIAL.sub(lambda found: as_markdown(found, names, "|"), text)


def as_markdown(found: re.Match[str], names: Mapping[str, str], bar: str) -> str:
    label = found["label"] or ""
    if found["roll"]:
        roll = _ROLL_COMMAND.sub("/r ", found["roll"]).replace("|", bar)
        return f"{label} [[{roll}]]".strip()
    if found["type"] not in _LINKING:
        return found[0]
    target = found["target"].removeprefix("uuid=").partition("#")[0]
    target = target.partition(" ")[0] if found["type"] == "Embed" else target
    last = target.rpartition(".")[2] if found["type"] in ("UUID", "Embed", "Compendium") else target
    title = names.get(last) or (label if _ID.fullmatch(last) and " " not in last else last)
    title, label = (" ".join(re.sub(r"[\[\]|#]", " ", each).split()) for each in (title, label))
    if not title:
        return label or "(a link to something that was not exported)"
    return f"[[{title}{bar}{label}]]" if label and label != title else f"[[{title}]]"
