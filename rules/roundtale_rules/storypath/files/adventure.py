"""Storypath in an adventure: its encounters, and its ready-made characters."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from roundtale_rules.core import Documents, Part, Refused, Step
from roundtale_rules.core.sheet_format import JsonObject
from roundtale_rules.core.text import comparable
from roundtale_rules.files.prep.formats import Exported, PrepFormat, SheetConverter, typed
from roundtale_rules.table.prep.ready_made import READY_MADE_PAGES, ReadyMadeSheets

from ..fights.encounters import Encounter, FoeList, SaveEncounter
from ..sheets.roster import CreateSheet
from ..sheets.sheet import BLANKS, Sheet
from .foundry import from_foundry
from .roll20 import from_roll20


class _EncounterFile(Struct):
    foes: FoeList = ()
    characters: tuple[str, ...] = ()


def _read(step: Step, title: str, fields: JsonObject, characters: Mapping[str, str]) -> Encounter:
    file = typed(fields, _EncounterFile)
    if unknown := [name for name in file.characters if comparable(name) not in characters]:
        raise Refused("not_found", f"This encounter needs the character “{unknown[0]:.60}”, who did not come with it.")
    ids = tuple(characters[comparable(name)] for name in file.characters)
    try:
        SaveEncounter(title=title, foes=file.foes, characters=ids).apply(step)
    except Refused as refusal:
        # Too many foes in one encounter is no reason to refuse the whole import.
        raise Refused("bad_import", refusal.message) from None
    return step.need(Encounter, str(step.answer["encounter"]))


def _write(room: Documents, characters: Mapping[str, str]) -> Iterator[Exported]:
    for each in room.all(Encounter):
        names = [characters[id] for id in each.characters if id in characters]
        yield Exported(each.id, each.title, {"foes": each.foes, "characters": names or None})


def _build(command: CreateSheet, room: Documents) -> Sheet:
    if command.kind != "full":
        raise Refused("malformed", "A ready-made character is a player’s, with Attributes and Skills.")
    return command.applied_to(BLANKS["full"])


ADVENTURES = Part(
    PrepFormat(type="encounter", keys=("foes", "characters"), read=_read, write=_write),
    READY_MADE_PAGES,
    ReadyMadeSheets(_build),
    SheetConverter(foundry=from_foundry, roll20=from_roll20),
)
