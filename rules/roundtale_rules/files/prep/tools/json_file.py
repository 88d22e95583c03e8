"""Reads a JSON file by the shape of what it holds: one document, a list of them, or one on each line."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from roundtale_rules.core import Refused
from roundtale_rules.core.sheet_format import JsonObject
from roundtale_rules.core.text import NAME_LENGTH, shortened

from ...sheet_emblem import take_emblem
from ...text_and_json import decode_text, parse_json
from ..characters import read_character
from ..drafts import MOST_DRAFTS, Draft, Prep, as_secret, bad_import, paragraphs
from .characters import ForeignCharacter, foreign_character, unescaped
from .foundry import read_journal, read_roll_table, titles_by_id
from .html_text import html_as_markdown, html_as_text
from .values import text_at

DEEPEST = 64
_ONE_A_LINE = re.compile(r"\}[ \t]*+[\r\n]\s*+\{")
_FOUNDRY_FIELDS = ("name", "formula", "flags", "ownership", "permission", "_stats")
_UNKNOWN = "This is not a Foundry journal, roll table or actor, a Roll20 character or handout, or a Roundtale sheet."
_OTHER_GAME = "Its numbers are not for {game}, so it became an NPC's page with its name and its story."
_BLANK = "This character has no name, no story, and no numbers for {game}."
_PORTRAIT = "A portrait inside a sheet file is read by “Import a sheet”, under Cast."


def read_json(prep: Prep, file: Draft, data: bytes) -> None:
    """`file` has the file's path, its folders, and its name as a title."""
    values = _documents(prep, file, data)
    names = titles_by_id([value for value in values if isinstance(value, dict)])
    folders = prep.own_folder(file.folders, file.title) if len(values) > 1 else file.folders
    for value in values:
        title = text_at(value, "name", "character.name", "handout.name") or file.title
        with prep.skipping(title):
            _read_document(prep, replace(file, title=title, folders=folders, aliases=[], fields={}), value, names)


def _documents(prep: Prep, file: Draft, data: bytes) -> list[Any]:
    text = re.sub("\r\n?", "\n", decode_text(data).strip())
    first = text.partition("\n")[0].strip()
    if not (first.startswith("{") and first.endswith("}") and _ONE_A_LINE.match(text, len(first) - 1)):
        value = _parsed(data)
        values = value if isinstance(value, list) else [value]
    else:
        # Foundry appends each change to a pack, so the last line with an id counts.
        latest: dict[str | int, Any] = {}
        for number, line in enumerate(_within_limit(text.split("\n")), 1):
            with prep.skipping(f"{file.title}, line {number}"):
                if line.strip(" \t\r\x00\x1a"):
                    value = _parsed(line.encode())
                    latest[text_at(value, "_id") or number] = value
        values = [value for value in latest.values() if not (isinstance(value, dict) and value.get("$$deleted"))]
    return _within_limit(values)


def _within_limit(values: list[Any]) -> list[Any]:
    if len(values) > MOST_DRAFTS:
        raise Refused("too_large", f"A JSON file can hold at most {MOST_DRAFTS:,} documents.")
    return values


def _parsed(data: bytes) -> Any:
    value = parse_json(data, "bad_import")
    level = [value]
    for _ in range(DEEPEST + 1):
        members = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        if not (level := [member for each in members for member in each]):
            return value
    raise Refused("too_large", f"That file's JSON is nested more than {DEEPEST} deep.")


def _read_document(prep: Prep, draft: Draft, value: Any, names: Mapping[str, str]) -> None:
    if not isinstance(value, dict):
        raise bad_import(_UNKNOWN)
    if character := foreign_character(value, prep.room.game):
        _read_character(prep, draft, character)
    elif isinstance(value.get("handout"), dict) or ("schema_version" in value and "notes" in value):
        _read_handout(prep, draft, value["handout"] if isinstance(value.get("handout"), dict) else value)
    elif _is_foundry_document(value, "results", list):
        read_roll_table(prep, draft, value, names)
    elif _is_foundry_document(value, "pages", list) or _is_foundry_document(value, "content", str):
        read_journal(prep, draft, value, names)
    elif value.get("roundtale") == "sheet":
        if value.pop("portrait", None):
            prep.skip(draft.title, _PORTRAIT)
        draft.type, draft.emblem = "character", take_emblem(value) or ""
        read_character(prep, draft, value)
    else:
        raise bad_import(_UNKNOWN)


def _is_foundry_document(value: JsonObject, field: str, kind: type) -> bool:
    """Many other programs' files have a field of that name too."""
    return isinstance(value.get(field), kind) and not value.keys().isdisjoint(_FOUNDRY_FIELDS)


def _read_handout(prep: Prep, draft: Draft, handout: JsonObject) -> None:
    notes, secrets = (html_as_markdown(unescaped(text_at(handout, field))) for field in ("notes", "gmnotes"))
    draft.text, draft.picture = paragraphs(notes, as_secret(secrets, "GM notes")), text_at(handout, "avatar")
    prep.add(draft)


def _read_character(prep: Prep, draft: Draft, character: ForeignCharacter) -> None:
    game, sheet = prep.room.game.title, character.sheet
    secrets = as_secret(html_as_markdown(character.secrets), "GM notes")
    if sheet is None:
        draft.type, draft.text = "npc", paragraphs(html_as_markdown(character.story), secrets)
        if not (character.name or draft.text):
            raise bad_import(_BLANK.format(game=game))
        prep.skip(draft.title, _OTHER_GAME.format(game=game))
        prep.add(draft)
        return
    story, hidden = html_as_text(character.story)
    draft.type, draft.title, draft.afterwards = "character", shortened(draft.title, NAME_LENGTH), sheet.afterwards
    draft.text = paragraphs(sheet.fields.pop("notes", ""), _without_comments(story))
    for what, why in sheet.left_out.items():
        prep.skip(f"{draft.title}: {what}", why)
    whole = paragraphs(*(f"**{name}**\n{text}" for name, text in sheet.long_texts.items()))
    more = paragraphs(secrets, as_secret(_without_comments(paragraphs(hidden, whole))))
    read_character(prep, draft, sheet.fields, more_notes=more)


def _without_comments(text: str) -> str:
    return re.sub("%(?=%)", "% ", text)
