"""Sheet files: one character as JSON, for any game that has a `SheetFormat`."""

from typing import Any

from msgspec import Struct, inspect, json

from roundtale_rules.core import Command, Documents, Game, Refused, Viewer
from roundtale_rules.core.sheet_format import JsonObject, SheetFormat, Unrecognised
from roundtale_rules.core.text import NAME_LENGTH, PROSE_LENGTH, folded, one_line, shortened
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.emblems import Emblem

from .prep.tools.characters import foreign_character
from .prep.tools.html_text import html_as_text
from .sheet_emblem import take_emblem
from .sheet_fields import FieldConverter, bad_sheet, take, whole_number
from .sheet_portrait import SheetPortrait, take_portrait
from .text_and_json import parse_json

FORMAT = 1
_MOST_LISTED = 50
_NOT_JSON = "That is not a sheet file: a sheet is JSON, and starts with {."


class SheetFile(Struct, frozen=True):
    name: str
    data: bytes


def _format(game: Game) -> SheetFormat:
    if game.sheet_format is None:
        raise Refused("not_found", f"{game.title} has no character sheets.")
    return game.sheet_format


def write_sheet(room: Documents, id: str, viewer: Viewer, portrait: SheetPortrait | None = None) -> SheetFile:
    """For anyone who sees all of the sheet. It names no seat and no room."""
    sheets, character = _format(room.game), room.find(Character, id)
    if character is None or (seen := character.seen_by(viewer)) is None:
        raise Refused("not_found", "That character is not on the table.")
    if seen is not character:
        raise Refused("forbidden", f"Only the {room.game.gm_title} sees the sheet of {character.name}.")
    fields = {"roundtale": "sheet", "format": FORMAT, "game": room.game.name, **sheets.file_fields(character)}
    if emblem := room.find(Emblem, id):
        fields["emblem"] = emblem.icon
    if portrait:
        fields["portrait"] = portrait
    return SheetFile(character.name, json.format(json.encode(fields), indent=2) + b"\n")


def read_sheet(room: Documents, data: bytes) -> tuple[Command, list[Unrecognised]]:
    """The command that makes the character in a file, and what else the file held."""
    sheets, converter = _format(room.game), FieldConverter()
    if data.startswith(b"PK\x03\x04"):
        raise bad_sheet("That is a zip file, not a sheet. A backup is restored from the home page.")
    value = parse_json(data, "bad_sheet", _NOT_JSON)
    given = _from_another_tabletop(value, room.game, converter.unrecognised) or _unwrapped(value, room.game)
    take_portrait(given)
    take_emblem(given)
    kinds = {name: inspect.type_info(kind) for name, kind in sheets.layout.items()}
    fields = converter.fields(sheets.normalise_layout(given, room), kinds)
    if "name" not in fields:
        raise bad_sheet("That file is not a sheet: it has no “name”.")
    fields = sheets.command_fields(sheets.match_names(fields, room, converter.unrecognised))
    command = room.game.read_command(json.encode({"type": sheets.command.__struct_config__.tag, **fields}))
    return command, list(dict.fromkeys(converter.unrecognised))[:_MOST_LISTED]


def read_portrait(room: Documents, data: bytes) -> SheetPortrait | None:
    """The portrait in a file that `read_sheet` takes."""
    return take_portrait(_unwrapped(parse_json(data, "bad_sheet", _NOT_JSON), room.game))


def read_emblem(room: Documents, data: bytes) -> str | None:
    """The emblem in a file that `read_sheet` takes."""
    return take_emblem(_unwrapped(parse_json(data, "bad_sheet", _NOT_JSON), room.game))


def _from_another_tabletop(value: Any, game: Game, unrecognised: list[Unrecognised]) -> JsonObject | None:
    """Secrets are left out, since the table reads a sheet. Importing the file into the binder keeps them."""
    character = foreign_character(value, game)
    if character is None or (sheet := character.sheet) is None:
        return None
    story, hidden = html_as_text(character.story)
    lost = [*sheet.left_out, *sheet.long_texts, *["injuries"] * bool(sheet.afterwards)]
    unrecognised += map(Unrecognised, map(one_line, [*lost, *["GM notes"] * bool(hidden or character.secrets)]))
    notes = shortened(f"{sheet.fields.get('notes', '')}\n\n{story}".strip(), PROSE_LENGTH)
    return sheet.fields | {"name": shortened(character.name, NAME_LENGTH), "notes": notes}


def _unwrapped(value: Any, game: Game) -> JsonObject:
    """The character's own fields, after checking the file's type, format version and game."""
    if isinstance(value, list) and len(value) > 1:
        raise bad_sheet(f"That file holds a list of {len(value)}. A sheet file holds one character.")
    fields = value[0] if isinstance(value, list) and value else value
    if not isinstance(fields, dict):
        raise bad_sheet("That file is not a sheet: a sheet is a JSON object with a “name”.")
    what, version, meant_for = take(fields, "roundtale"), whole_number(take(fields, "format")), take(fields, "game")
    if what is not None and folded(str(what)) != "sheet":
        raise bad_sheet(f"That file is a Roundtale {what!s:.20}, not a sheet.")
    if isinstance(version, int | float) and version > FORMAT:
        raise Refused("newer_format", "That sheet was saved by a newer version of Roundtale. Upgrade to import it.")
    if meant_for and folded(str(meant_for)) not in (folded(game.name), folded(game.title)):
        raise bad_sheet(f"That sheet is for the game “{meant_for!s:.40}”, and this table plays {game.title}.")
    if "name" not in map(folded, fields) and (inner := take(fields, "character", "sheet", "data")):
        return fields | _unwrapped(inner, game)
    return fields
