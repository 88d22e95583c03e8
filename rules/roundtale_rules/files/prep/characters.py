"""Drafts of characters, from an adventure, a sheet file or another tabletop."""

from typing import Any

from msgspec import json

from roundtale_rules.core import Refused
from roundtale_rules.core.text import PROSE_LENGTH, folded
from roundtale_rules.table.prep.markdown.gm_side import split_page
from roundtale_rules.table.prep.ready_made import ReadyMadeSheets

from ..sheet_file import read_sheet
from .drafts import Draft, Prep, as_secret, bad_import, paragraphs

_AS_NPC = "{cause} It became an NPC's page, without its numbers."
_UNKNOWN = "This table's sheets have no “{field}”, or not in that form."


def read_character(prep: Prep, draft: Draft, sheet: Any, *, named: bool = True, more_notes: str = "") -> None:
    """`draft.text` is about the character. What the sheet cannot hold or keep secret goes in a note beside it."""
    try:
        note = _read_sheet(prep, draft, sheet, named)
    except Refused as refusal:
        prep.skip(draft.title, _AS_NPC.format(cause=refusal.message))
        # The notes on an opponent's sheet were for the GM alone.
        draft.type, draft.text, draft.command = "npc", as_secret(draft.text), None
        prep.add(draft)
        return
    prep.add(draft)
    if text := paragraphs(note, more_notes):
        prep.add(
            Draft(type="handout", title=f"{draft.title} (notes)", source=draft.source, folders=draft.folders, text=text)
        )


def _read_sheet(prep: Prep, draft: Draft, sheet: Any, named: bool) -> str:
    """Returns the text that needs a note."""
    game = prep.room.game
    if game.sheet_format is None:
        raise bad_import(f"{game.title} has no character sheets.")
    if not isinstance(sheet, dict):
        raise bad_import("Its “sheet” is not a list of “name: value” lines.")
    given = set(map(folded, sheet))
    defaults = {"name": draft.title, "game": prep.game if prep.game != "any" else ""}
    sheet = {name: value for name, value in defaults.items() if name not in given} | sheet
    note, split = "", split_page(draft.text)
    if draft.type == "character":
        note = draft.text
        if "notes" in game.sheet_format.layout and "notes" not in given and len(split.public()) <= PROSE_LENGTH:
            sheet["notes"], note = split.public(), split.gm_side()
    command, unrecognised = read_sheet(prep.room, json.encode(sheet))
    builders = game.extensions(ReadyMadeSheets)
    if draft.type == "ready_made":
        if not builders:
            raise bad_import(f"{game.title} has no ready-made characters.")
        builders[0].build(command, prep.room)
        fields = json.decode(json.encode(command))
        draft.fields["sheet"] = {name: value for name, value in fields.items() if name != "type"}
    else:
        draft.command, draft.text = game.sheet_format.unshown(command), ""
    if not named or draft.type == "character":
        draft.title = getattr(command, "name", draft.title)
    for each in unrecognised:
        if not each.kept:
            prep.skip(draft.title, _UNKNOWN.format(field=each.name))
    return note
