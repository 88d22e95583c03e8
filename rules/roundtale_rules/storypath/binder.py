"""Storypath in the binder: its opponents, and the cue `[!roll]` as a call for a roll."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import json
from msgspec.structs import replace

from roundtale_rules.core import Documents, Part, Refused, Step, Viewer
from roundtale_rules.core.text import NAME_LENGTH, folded, shortened
from roundtale_rules.table.people.emblems import Emblem, give_emblem
from roundtale_rules.table.people.portraits import Portrait
from roundtale_rules.table.pictures import rekeyed
from roundtale_rules.table.prep.binder_kinds import BinderKind, Cue, Outline, button
from roundtale_rules.table.prep.markdown.nodes import PageButton
from roundtale_rules.table.story.search_terms import searchable

from .actions.calling import CallAction
from .house_rules import StorypathRules
from .sheets.roster import EditSheet
from .sheets.sheet import Sheet
from .sheets.traits import ATTRIBUTES

_CALL = re.compile(r"(?:(?P<label>.*): *)?(?P<skill>[^\d+,:]+)\+(?P<attribute>[^\d+,:]+)(?:,(?P<terms>.*))?")
_DIFFICULTY = re.compile(r"difficulty (\d{1,3})", re.IGNORECASE)
_COMPLICATION = re.compile(r"complication (\d{1,3})(?: *\((.*)\))?", re.IGNORECASE)
_TERMS = re.compile(r"(?:[^,(]|\([^)]*\)?)+")
_UNKNOWN_TERM = "“{term}” is not a term of a roll. Write “difficulty 2”, “Complication 1 (Alarm)” or “secret”."


def _named(words: str, names: Sequence[str], unknown: str) -> str:
    if found := next((name for name in names if folded(name) == folded(words)), None):
        return found
    raise Refused("not_found", unknown.format(name=words.strip()))


def _terms(words: str) -> dict[str, Any]:
    fields: dict[str, Any] = {"complications": []}
    for term in filter(None, map(str.strip, _TERMS.findall(words))):
        if found := _DIFFICULTY.fullmatch(term):
            fields["difficulty"] = int(found[1])
        elif found := _COMPLICATION.fullmatch(term):
            fields["complications"].append({"name": found[2] or "", "rating": int(found[1])})
        elif term.lower() == "secret":
            fields["secret"] = True
        else:
            raise Refused("malformed", _UNKNOWN_TERM.format(term=term))
    return fields


def _call(room: Documents, words: str) -> Sequence[PageButton] | None:
    """A button for each player's character, and one for them all. Anything but a Skill and Attribute is dice."""
    found = _CALL.fullmatch(words)
    if found is None:
        return None
    fields = _terms(found["terms"] or "") | {
        "label": found["label"] or "",
        "skill": _named(found["skill"], room.one(StorypathRules).skills, "This table has no Skill called “{name}”."),
        "attribute": _named(found["attribute"], ATTRIBUTES, "There is no Attribute called “{name}”."),
    }
    party = [sheet for sheet in room.all(Sheet) if sheet.kind == "full"]
    if not party:
        raise Refused("not_found", "This roll can be called once a player has a character.")
    everyone = button("Call everyone", CallAction, characters=[sheet.id for sheet in party], **fields)
    # Refuses a number that is out of range now, and not when the button is pressed.
    room.game.read_command(json.encode(everyone.command))
    each = [button(f"Call {sheet.name}", CallAction, characters=[sheet.id], **fields) for sheet in party]
    return [*each, everyone] if len(party) > 1 else each


def _outline(sheet: Sheet, viewer: Viewer) -> Outline | None:
    listed = viewer.gm and sheet.kind != "full"
    return Outline(id=sheet.id, type="character", title=sheet.name, shown=not sheet.hidden) if listed else None


def _buttons(sheet: Sheet, room: Documents) -> Sequence[PageButton]:
    return [button("Reveal", EditSheet, character=sheet.id, hidden=False) if sheet.hidden else PageButton("Revealed")]


def _duplicate(sheet: Sheet, step: Step, title: str) -> Sheet:
    copy = step.put(replace(sheet, id=step.new_id(), name=shortened(title, NAME_LENGTH), hidden=True))
    if portrait := step.find(Portrait, sheet.id):
        step.put(rekeyed(replace(portrait, id=copy.id, audience="gm"), step))
    if emblem := step.find(Emblem, sheet.id):
        give_emblem(step, copy, emblem.icon)
    return copy


_OPPONENTS = BinderKind(
    kind=Sheet,
    outline=_outline,
    search_text=lambda sheet, _: searchable(sheet.name, sheet.concept, sheet.notes),
    buttons=_buttons,
    duplicate=_duplicate,
)
STORYPATH_BINDER = Part(_OPPONENTS, Cue("roll", _call))
