"""Reads one Markdown file by its front matter."""

from typing import Any

from msgspec import Struct

from roundtale_rules.core.sheet_format import JsonObject
from roundtale_rules.core.text import clean_text, folded
from roundtale_rules.table.people.emblems import is_emblem_name
from roundtale_rules.table.people.portraits import Crop
from roundtale_rules.table.prep.writing import PREPARED_KINDS
from roundtale_rules.table.stage.backdrop_names import BackdropName

from ..sheet_fields import take
from .characters import read_character
from .drafts import Draft, PlacedToken, Prep, as_secret, bad_import, paragraphs
from .formats import PrepFormat, typed
from .front_matter import as_yaml, read_front_matter
from .markdown_notes import PRIVATE_TAGS, read_note

_PAGE_TYPES = {folded(kind): kind for kind in PREPARED_KINDS} | {"note": "handout", "table": "random_table"}
_SHEET_TYPES = {"character": "character", "opponent": "character", "readymade": "ready_made"}
_PRIVATE_FLAGS = ("gmonly", "dmonly", "secret", "private")
_SCENE_SETTINGS = ("markdown", "backdrop", "map", "tokens")
_TRUE = ("true", "yes", "y", "on", "1")
_ANOTHER_GAME = "This table's game has no “{type}”, so it became a note."


class _Settings(Struct):
    """Each is read alone, so that one that is wrong costs no other."""

    backdrop: BackdropName | None = None
    map: bool = False
    markdown: bool = True
    crop: Crop = Crop()
    tokens: tuple[PlacedToken, ...] = ()


def picture_line(path: str) -> str:
    """Makes an editor show a page's picture. It is no part of the page's text."""
    return f"![](<{path}>)"


def read_markdown(prep: Prep, draft: Draft, text: str) -> None:
    """`draft` has the file's path, its folders, and its name as a title."""
    fields, draft.text, unreadable, problem = read_front_matter(clean_text(text))
    if unreadable:
        prep.skip(draft.source, f"{problem} It is kept on the GM's side of the page.")
    private, stem, title = _is_private(fields), draft.title, _take_text(fields, "title")
    kind = folded(str(next((value for name, value in fields.items() if folded(name) == "type"), "")))
    draft.title, draft.aliases = title or stem, _texts(take(fields, "aliases")) + _texts(take(fields, "alias"))
    draft.picture, draft.sound = _take_text(fields, "picture"), _take_text(fields, "sound")
    draft.text = draft.text.removeprefix(picture_line(draft.picture)).strip()
    format = next((each for each in prep.room.game.extensions(PrepFormat) if folded(each.type) == kind), None)
    if format and not unreadable and not set(map(folded, fields)).isdisjoint(format.keys):
        take(fields, "type")
        prep.add(Draft(type=format.type, title=draft.title, source=draft.source, folders=draft.folders, fields=fields))
        if not draft.text:
            return
        draft.title, title, fields = f"{draft.title} (notes)", draft.title, {}
    elif kind in _SHEET_TYPES and "sheet" in fields and not unreadable:
        draft.type, draft.verbatim = _SHEET_TYPES[kind], True
        _take_settings(prep, draft, fields)
        draft.text = as_secret(draft.text) if private else draft.text
        read_character(prep, draft, fields["sheet"], named=bool(title))
        return
    elif kind in _PAGE_TYPES or kind == "character":
        draft.type, draft.verbatim = _PAGE_TYPES.get(kind, "npc"), bool(title) and kind in _PAGE_TYPES
        take(fields, "type")
    elif prep.game and kind in ("encounter", "setting") and not format:
        prep.skip(draft.source, _ANOTHER_GAME.format(type=kind))
    if not unreadable:
        _take_settings(prep, draft, fields)
    if not (prep.game and draft.verbatim):
        draft.aliases.append(stem)
    leftover = unreadable or (as_yaml(fields) if fields else "")
    properties = as_secret(leftover.replace("%%", "% %"), "Properties")
    if private and draft.fields.get("markdown") is False:
        draft.fields["markdown"] = True
    if draft.verbatim and not private:
        draft.text = paragraphs(draft.text, properties if draft.fields.get("markdown", True) else "")
        prep.add(draft)
    elif draft.text or draft.picture or properties or draft.type != "handout":
        draft.verbatim = False
        draft.fields.pop("markdown", None)
        stated = kind in _PAGE_TYPES or draft.type != "handout"
        filed_under = None if stated else [*_texts(take(fields, "tags")), *reversed(draft.folders)]
        read_note(prep, draft, titled=bool(title), private=private, properties=properties, filed_under=filed_under)
    else:
        raise bad_import("That file is empty.")


def _is_private(fields: JsonObject) -> bool:
    for name, value in fields.items():
        values = [folded(each.partition(" #")[0]) for each in _texts(value)]
        if folded(name) in _PRIVATE_FLAGS and not set(values).isdisjoint(_TRUE):
            return True
        if folded(name) in ("visibility", "tags") and not set(values).isdisjoint(PRIVATE_TAGS):
            return True
    return False


def _texts(value: Any) -> list[str]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str) and each]


def _take_text(fields: JsonObject, wanted: str) -> str:
    name = next((name for name, value in fields.items() if folded(name) == wanted and isinstance(value, str)), None)
    return "" if name is None else str(fields.pop(name)).strip()


def _take_settings(prep: Prep, draft: Draft, fields: JsonObject) -> None:
    portrayed = draft.type in ("character", "ready_made")
    if (portrayed or draft.type == "npc") and (emblem := _take_text(fields, "emblem")):
        if is_emblem_name(emblem):
            draft.emblem = emblem
        else:
            prep.skip(draft.source, "Its emblem is not named as at game-icons.net, such as “wolf-head”.")
    names = ("crop",) if portrayed else _SCENE_SETTINGS if draft.type == "scene" else ("markdown",)
    for name in names:
        if (value := take(fields, name)) is not None:
            with prep.skipping(draft.source):
                value = getattr(typed({name: value}, _Settings), name)
                if name in ("crop", "tokens"):
                    setattr(draft, name, value)
                else:
                    draft.fields[name] = value
