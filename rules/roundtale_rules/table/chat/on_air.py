"""Going on air takes earlier table chat out of the public feed."""

from msgspec.structs import replace

from roundtale_rules.core import Entry, Revision, Step
from roundtale_rules.core.redaction import redact
from roundtale_rules.core.search import search
from roundtale_rules.dice import Roll


def _could_be_chat(entry: Entry) -> bool:
    inline = isinstance(entry, Roll) and entry.mode == "inline"
    return entry.audience == "public" and (inline or isinstance(entry, Revision) or _is_chat(entry))


def _is_chat(entry: Entry) -> bool:
    # By its tag, since the chat module imports the settings that call this one.
    return entry.__struct_config__.tag == "chat"


def withdraw_chat(step: Step, after: int) -> None:
    """Limits public chat later than the entry `after`, and its inline rolls, to the table."""
    withdrawn: dict[int, Entry] = {}
    for entry in search(step, after, _could_be_chat):
        # Inline rolls take the ids that directly follow their message.
        inside = isinstance(entry, Roll) and entry.id - 1 in withdrawn
        if _is_chat(entry) or inside or entry.revises in withdrawn:
            withdrawn[entry.id] = replace(entry, audience="table")
    redact(step, withdrawn.values())
