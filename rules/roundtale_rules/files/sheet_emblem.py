"""The emblem inside a sheet file."""

from roundtale_rules.core import Step
from roundtale_rules.core.sheet_format import JsonObject
from roundtale_rules.hosting.door import HostCommand
from roundtale_rules.table.people.emblems import give_emblem, is_emblem_name
from roundtale_rules.table.people.subjects import need_subject


def take_emblem(fields: JsonObject) -> str | None:
    """Removes and returns it. Anything else under that name, such as a description, stays among the fields."""
    name = fields.get("emblem")
    if not (isinstance(name, str) and is_emblem_name(name)):
        return None
    del fields["emblem"]
    return name


class ImportEmblem(HostCommand, frozen=True, kw_only=True):
    """Undo steps over this, so one undo takes back the whole import."""

    token_hash: str = ""
    character: str
    emblem: str

    def apply(self, step: Step) -> None:
        give_emblem(step, need_subject(step, self.character, step.actor), self.emblem)
