"""Reads a file, or the files of a zip or a folder, into drafts. It can take seconds, and changes nothing."""

import re
from collections.abc import Callable, Mapping
from urllib.parse import unquote

from msgspec.structs import replace

from roundtale_rules.core import Documents, Refused
from roundtale_rules.core.specs import MEGABYTE
from roundtale_rules.core.text import clean_text, comparable
from roundtale_rules.table.prep.folders import DEEPEST
from roundtale_rules.table.prep.markdown.links import link_key
from roundtale_rules.table.prep.page import MOST_ALIASES, BinderPage

from ..text_and_json import decode_text
from .attachments import Attachments
from .cover import COVER, Entry, read_cover
from .drafts import Draft, Folders, Prep, as_title, bad_import
from .file_kinds import FileKind, kind_of, known_kind, most_bytes, split_name, too_large
from .markdown_file import read_markdown
from .markdown_notes import read_note
from .tools.html_text import html_as_markdown
from .tools.json_file import read_json

MOST_FILES = 12_000
TEXT_MEGABYTES = 32
_NOT_CONTENT = re.compile(r"(?:^|/)(?:\.|__MACOSX/|(?:Thumbs\.db|desktop\.ini)$)", re.IGNORECASE)
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_OTHER_FORMATS = (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"PK\x03\x04")
_STARTS_AS_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_TEXT_KINDS = ("markdown", "json", "html")
_ONLY_COVER = "That is only an adventure's cover. Import the zip file of the whole adventure."


def read_file(room: Documents, name: str, data: bytes) -> Prep:
    """One file that is not a zip. Raises `Refused` if it holds nothing to import."""
    prep, kind = Prep(room), kind_of(name)
    if kind == "sound":
        raise bad_import("A sound belongs to a scene. Open the scene, and choose More, then Add a sound.")
    if kind != "picture":
        if kind == "markdown" and len(data) <= most_bytes(kind) and read_cover(decode_text(data)):
            raise bad_import(_ONLY_COVER)
        _read_text(prep, name, (), kind, data)
    return _finished(prep, {name: ()} if kind == "picture" else {})


def read_files(room: Documents, name: str, sizes: Mapping[str, int], read: Callable[[str], bytes]) -> Prep:
    """The files of a zip or folder called `name`. `sizes` has each path, and `read` may raise `Refused`."""
    prep, sizes = Prep(room), {path: size for path, size in sizes.items() if not _NOT_CONTENT.search(path)}
    check_size(sizes)
    root, contents = _open_cover(prep, sizes, read)
    paths = {
        path.removeprefix(root): path for path in sizes if comparable(path) != comparable(root + COVER) or not prep.game
    }
    if deepest := next((path for path in paths if path.count("/") > DEEPEST), None):
        raise Refused("too_large", f"Folders can be nested {DEEPEST} deep at most, and “{deepest:.80}” is deeper.")
    # A vault stays together in one folder. An adventure is a binder already.
    together = prep.game or (len({path.partition("/")[0] for path in paths}) == 1)
    top = () if together else prep.own_folder((), name or "Imported")
    attachments: dict[str, Folders] = {}
    for path, title in _in_order(paths, contents):
        folders = (*top, *path.split("/")[:-1])
        if path.endswith("/"):
            prep.folder_titles[folders] = title
            prep.add(Draft(type="folder", title=title, folders=folders))
            continue
        with prep.skipping(path):
            kind = kind_of(path)
            if sizes[paths[path]] > most_bytes(kind):
                raise too_large(kind)
            if kind in ("picture", "sound"):
                attachments[paths[path]] = folders
            elif kind in _TEXT_KINDS:
                _read_text(prep, paths[path], folders, kind, read(paths[path]))
            elif kind == "zip":
                raise bad_import("A zip file inside a zip file is not opened. Import it by itself.")
            else:
                raise bad_import("Its name does not say what kind of file it is. Add .md if it is a note.")
    return _finished(prep, attachments)


def too_many_files() -> Refused:
    return Refused("too_large", f"An import can hold at most {MOST_FILES:,} files.")


def check_size(sizes: Mapping[str, int]) -> None:
    if len(sizes) > MOST_FILES:
        raise too_many_files()
    if sum(size for path, size in sizes.items() if known_kind(path) in _TEXT_KINDS) > TEXT_MEGABYTES * MEGABYTE:
        raise Refused("too_large", f"An import can hold at most {TEXT_MEGABYTES} MB of text, once it is unpacked.")
    if {"documents.jsonl", "entries.jsonl"} <= {path.rpartition("/")[2] for path in sizes}:
        raise bad_import("That is a backup of a whole room. Restore it from the home page.")


def _open_cover(prep: Prep, sizes: Mapping[str, int], read: Callable[[str], bytes]) -> tuple[str, list[Entry]]:
    """The folder that the adventure is in, and its contents, if these files are one."""
    path = min((path for path in sizes if comparable(f"/{path}").endswith(f"/{COVER.lower()}")), key=len, default=None)
    if path is None or sizes[path] > most_bytes("markdown") or not (found := read_cover(decode_text(read(path)))):
        return "", []
    cover, contents = found
    prep.game = cover.game or "any"
    if cover.backdrop:
        prep.add(Draft(type="room_backdrop", title=cover.backdrop))
    return path[: -len(COVER)], contents


def _in_order(paths: Mapping[str, str], contents: list[Entry]) -> list[tuple[str, str]]:
    """What the contents list comes first. The rest is sorted as people count, with 2 ahead of 10."""
    by_key = {comparable(path): path for path in paths}
    listed: dict[str, str] = {}
    for title, path in contents:
        path = path.removeprefix("./")
        if path.endswith("/") and path.count("/") <= DEEPEST:
            listed[path] = title
        elif found := by_key.get(comparable(path)) or by_key.get(comparable(unquote(path))):
            listed[found] = title
    rest = sorted(
        paths.keys() - listed, key=lambda path: (re.sub(r"\d+", lambda n: n[0].zfill(9), comparable(path)), path)
    )
    return [*listed.items(), *((path, "") for path in rest)]


def _read_text(prep: Prep, path: str, folders: Folders, kind: FileKind, data: bytes) -> None:
    if len(data) > most_bytes("json" if kind == "unnamed" else kind):
        raise too_large("markdown" if kind == "unnamed" else kind)
    if not data:
        raise bad_import("That file is empty.")
    text, (stem, extension) = decode_text(data), split_name(path)
    if kind == "json" or (extension in ("", "txt") and _STARTS_AS_JSON.match(text)):
        return read_json(prep, Draft(type="handout", title=stem, source=path, folders=folders), data)
    start = text[:8_000].rstrip("\x00")
    if data.startswith(_OTHER_FORMATS) or len(_CONTROLS.findall(start)) > len(start) // 50:
        raise bad_import(
            "That file is not text. Markdown, text, JSON, HTML, pictures and zips of them can be imported."
        )
    if len(data) > most_bytes("markdown"):
        raise too_large("markdown")
    draft = Draft(type="handout", title=stem, source=path, folders=folders)
    if kind != "html":
        return read_markdown(prep, draft, text)
    if not (markdown := html_as_markdown(text)):
        raise bad_import("That file has no text.")
    draft.text, draft.aliases = markdown, [stem]
    return read_note(prep, draft, titled=False)


def _finished(prep: Prep, attachments: dict[str, Folders]) -> Prep:
    Attachments(prep, attachments).attach()
    kinds = {
        kind.__struct_config__.tag: kind for kind in prep.room.game.documents.types if issubclass(kind, BinderPage)
    }
    drafts, prep.drafts = prep.drafts, []
    for draft in drafts:
        with prep.skipping(draft.title):
            if kind := kinds.get(draft.type):
                draft.page, draft.text, draft.fields = _page(kind, draft), "", {}
            prep.drafts.append(draft)
    must_hold_something(prep)
    return prep


def _page(kind: type[BinderPage], draft: Draft) -> BinderPage:
    aliases = {link_key(alias): alias for alias in map(as_title, draft.aliases)}
    others = [alias for key, alias in aliases.items() if key not in ("", link_key(draft.title))]
    fields = {"markdown": True, **draft.fields, **({"emblem": draft.emblem} if draft.emblem else {})}
    blank = kind(id="", title=draft.title, aliases=tuple(others[-MOST_ALIASES:]))
    return replace(blank, **fields).with_source(clean_text(draft.text))


def must_hold_something(prep: Prep) -> None:
    if prep.drafts or (prep.game and not prep.skipped):
        return
    if not prep.skipped:
        raise bad_import("That file holds nothing to import.")
    first, *others = prep.skipped
    if others:
        raise bad_import(f"Nothing in that file could be imported. The first is “{first.name}”: {first.reason}")
    raise bad_import(f"“{first.name}”: {first.reason}")
