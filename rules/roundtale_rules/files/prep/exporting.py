"""The preparation as an adventure: Markdown files, and the paths of their pictures and sounds."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, count

from msgspec import Struct

from roundtale_rules.core import Documents, Viewer
from roundtale_rules.core.sheet_format import JsonObject
from roundtale_rules.core.text import comparable
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.emblems import Emblem
from roundtale_rules.table.people.portraits import Crop, Portrait
from roundtale_rules.table.people.seats import gm_seat
from roundtale_rules.table.pictures import Picture, PictureLink, SoundLink
from roundtale_rules.table.prep.binder_kinds import binder_of
from roundtale_rules.table.prep.folders import DEEPEST, TOP, Folder, top_level_ids
from roundtale_rules.table.prep.handouts import Handout
from roundtale_rules.table.prep.markdown.gm_side import split_page
from roundtale_rules.table.prep.page import BinderPage
from roundtale_rules.table.prep.random_tables import RandomTable
from roundtale_rules.table.prep.ready_made import ReadyMade, ready_made_characters
from roundtale_rules.table.prep.reveals import Revealable
from roundtale_rules.table.prep.scenes import Scene
from roundtale_rules.table.settings import Settings
from roundtale_rules.table.stage.backdrops import RoomBackdrop
from roundtale_rules.table.stage.scene_token import SceneToken

from .cover import COVER, Cover, Entry, write_cover
from .formats import PrepFormat
from .front_matter import with_front_matter
from .markdown_file import picture_line

_GM = Viewer("gm")
_UNPORTABLE = re.compile(r'[\\/:*?"<>|#^%\[\]]')
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d|__macosx|thumbs\.db|desktop\.ini", re.IGNORECASE)
_NAME_BYTES = 100
_ATTACHMENTS = "Attachments"


class Adventure(Struct, frozen=True):
    """Both are by path."""

    title: str
    texts: dict[str, str]
    uploads: dict[str, Picture]


def write_adventure(room: Documents, extension: Callable[[Picture], str]) -> Adventure:
    """Holds nothing that a player wrote, and nothing of what has been shown or played."""
    return _Writer(room, extension).adventure()


class _Writer:
    def __init__(self, room: Documents, extension: Callable[[Picture], str]) -> None:
        self._room = room
        self._extension = extension
        self._taken = {comparable(COVER), comparable(f"{_ATTACHMENTS}/")}
        self._uploads: dict[str, str] = {}
        self._titles = {each.item.id: each.outline.title for each in binder_of(room, _GM) if each.item.id != TOP}
        gm = gm_seat(room).id
        kept = [each for each in room.all(Character) if each.id in self._titles or each.seat == gm]
        self._characters = {each.id: each for each in kept} if room.game.sheet_format else {}
        self._titles |= {id: each.name for id, each in self._characters.items()}
        self._ready_made = ready_made_characters(room)
        self._tokens: dict[str, list[SceneToken]] = defaultdict(list)
        for token in room.all(SceneToken):
            self._tokens[token.scene].append(token)
        self._names: dict[str, str] = {}

    def adventure(self) -> Adventure:
        room = self._room
        paths = dict(self._paths(top_level_ids(room, self._titles), "", set()))
        uses = Counter(comparable(each.name) for each in self._characters.values())
        for id, each in self._characters.items():
            self._names[id] = each.name if uses[comparable(each.name)] == 1 else paths[id].rpartition("/")[2]
        texts, contents, others = {}, [], {}
        for format in room.game.extensions(PrepFormat):
            for other in format.write(room, self._names):
                id = other.id or format.type
                others[id] = with_front_matter({"type": format.type, "title": other.title, **other.fields}, "")
                if not other.id:
                    paths[id], self._titles[id] = self._free_path("", other.title, ".md"), other.title
        for id, path in paths.items():
            if text := others.get(id) or self._text(id, path):
                texts[path] = text
            if text or path.endswith("/"):
                contents.append(Entry(self._titles[id], path))
        title, backdrop = room.one(Settings).title, room.find(RoomBackdrop)
        cover = Cover(title=title, game=room.game.name, backdrop=backdrop.backdrop if backdrop else None)
        uploads = {path: room.need(Picture, id) for id, path in self._uploads.items()}
        return Adventure(title, {COVER: write_cover(cover, contents), **texts}, uploads)

    def _paths(self, ids: tuple[str, ...], folder: str, seen: set[str]) -> Iterator[tuple[str, str]]:
        for id in ids:
            if id in self._titles and id not in seen:
                seen.add(id)
                inner = self._room.find(Folder, id)
                if inner and folder.count("/") >= DEEPEST:
                    yield from self._paths(inner.items, folder, seen)
                    continue
                # An encounter names a character by its file where two have one name, so those differ across folders.
                path = self._free_path(folder, self._titles[id], "/" if inner else ".md", id in self._characters)
                yield id, path
                yield from self._paths(inner.items, path, seen) if inner else ()

    def _free_path(self, folder: str, title: str, ending: str, unique_name: bool = False) -> str:
        name = " ".join(_UNPORTABLE.sub(" ", title).split()).encode()[:_NAME_BYTES].decode(errors="ignore").strip(". ")
        name = f"Page {name}".strip() if not name or _RESERVED.fullmatch(name) else name
        for each in chain([name + ending], (f"{name} {number}{ending}" for number in count(2))):
            keys = {comparable(folder + each), *([comparable(f"/{each}")] if unique_name else [])}
            if keys.isdisjoint(self._taken):
                self._taken |= keys
                return folder + each
        raise AssertionError("the numbers have no end")

    def _upload(self, link: PictureLink | SoundLink | None, title: str, beside: str) -> str:
        """Its path from the file `beside`."""
        if link is None or (record := self._room.find(Picture, link.id)) is None:
            return ""
        if link.id not in self._uploads:
            self._uploads[link.id] = self._free_path(f"{_ATTACHMENTS}/", title, f".{self._extension(record)}")
        return "../" * beside.count("/") + self._uploads[link.id]

    def _text(self, id: str, path: str) -> str:
        page, character = self._room.find(BinderPage, id), self._characters.get(id)
        if character:
            fields, text = self._character(character, path)
        elif isinstance(page, Scene | Revealable | RandomTable | ReadyMade) or (
            isinstance(page, Handout) and not page.author
        ):
            fields, text = self._page(page, path), page.source or page.text
        else:
            return ""
        return with_front_matter(fields, f"{picture_line(fields['picture'])}\n\n{text}" if fields["picture"] else text)

    def _page(self, page: BinderPage, path: str) -> JsonObject:
        fields: JsonObject = {
            "type": page.__struct_config__.tag,
            "title": page.title,
            "aliases": page.aliases or None,
            "markdown": None if page.markdown else False,
            "picture": self._upload(page.picture, page.title, path),
            "emblem": getattr(page, "emblem", None),
        }
        if isinstance(page, Scene):
            placed = (token for token in self._tokens[page.id] if token.subject in self._names)
            fields |= {
                "backdrop": page.backdrop,
                "map": page.map or None,
                "sound": self._upload(page.sound, page.title, path),
                "tokens": [{"character": self._names[each.subject], "x": each.x, "y": each.y} for each in placed]
                or None,
            }
        if page.id in self._ready_made:
            fields["sheet"] = self._sheet(self._ready_made[page.id])
        return fields

    def _character(self, character: Character, path: str) -> tuple[JsonObject, str]:
        sheet, portrait = self._sheet(character), self._room.find(Portrait, character.id)
        emblem = self._room.find(Emblem, character.id)
        notes = "" if split_page(sheet.get("notes", "")).hidden else sheet.pop("notes", "")
        del sheet["name"]
        fields = {
            "type": "character",
            "title": character.name,
            "picture": self._upload(portrait.picture if portrait else None, character.name, path),
            "crop": portrait.crop if portrait and portrait.crop != Crop() else None,
            "emblem": emblem.icon if emblem else None,
            "sheet": sheet,
        }
        return fields, notes

    def _sheet(self, character: Character) -> JsonObject:
        assert self._room.game.sheet_format is not None
        return {
            name: value
            for name, value in self._room.game.sheet_format.file_fields(character).items()
            if name != "hidden"
        }
