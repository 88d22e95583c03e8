"""Gives pages the pictures and sounds that they name. A picture that is no page's own becomes a handout."""

import re
from collections.abc import Iterable
from posixpath import dirname, join, normpath
from urllib.parse import unquote

from roundtale_rules.core.text import comparable
from roundtale_rules.table.prep.markdown.gm_side import split_page
from roundtale_rules.table.prep.markdown.links import read_link

from .drafts import Draft, Folders, Prep
from .file_kinds import known_kind, split_name

_EMBED = re.compile(
    r"!\[\[([^\[\]\n]{1,500})\]\]|!\[[^\[\]\n]{0,500}\]\((?:<([^<>\n]{1,500})>|([^()<>\"\n]{1,500}+))[^()\n]{0,200}+\)"
)
_WEB = re.compile("(?:https?:)?//", re.IGNORECASE)
_MISSING = "“{title}” names this file, but it was not among those imported. Zip it with the page, or upload it there."
_ON_THE_WEB = "“{title}” names this web address, and nothing is loaded from another host. Upload the file to the page."
_UNUSED_SOUND = "No scene has this sound. Name it in a scene's front matter as “sound”, or upload it to the scene."


class Attachments:
    """`files` are the pictures and sounds of an import, with the folders that each is in."""

    def __init__(self, prep: Prep, files: dict[str, Folders]) -> None:
        self._prep = prep
        self._files = files
        self._by_path = {comparable(path): path for path in files}
        self._by_name = {comparable(path.rpartition("/")[2]): path for path in sorted(files, key=len, reverse=True)}
        self._owned: set[str] = set()
        self._embedded: set[str] = set()

    def attach(self) -> None:
        for draft in self._prep.drafts:
            draft.picture = self._named(draft, draft.picture, "picture")
            draft.sound = self._named(draft, draft.sound, "sound") if draft.type == "scene" else ""
            if "![" in draft.text and draft.fields.get("markdown", True):
                self._embeds(draft)
        for path, folders in self._files.items():
            if known_kind(path) == "sound" and path not in self._owned:
                self._prep.skip(path, _UNUSED_SOUND)
            elif known_kind(path) != "sound" and (path in self._embedded or path not in self._owned):
                stem, name = split_name(path)[0], path.rpartition("/")[2]
                self._prep.add(
                    Draft(type="handout", title=stem, source=path, folders=folders, picture=path, aliases=[name])
                )

    def _find(self, draft: Draft, name: str) -> str:
        """As Obsidian does: beside the note, from the top, or by its name alone."""
        for each in (name, unquote(name)):
            each = comparable(each.replace("\\", "/"))
            beside = normpath(join(comparable(dirname(draft.source)), each))
            if (
                path := self._by_path.get(beside)
                or self._by_path.get(each)
                or self._by_name.get(each.rpartition("/")[2])
            ):
                return path
        return ""

    def _named(self, draft: Draft, name: str, kind: str) -> str:
        if not name:
            return ""
        name = read_link(name.strip("![]")).title if name.endswith("]]") else name
        if _WEB.match(name):
            self._prep.skip(name, _ON_THE_WEB.format(title=draft.title))
        elif (path := self._find(draft, name)) and (known_kind(path) == "sound") == (kind == "sound"):
            self._owned.add(path)
            return path
        else:
            self._prep.skip(name, _MISSING.format(title=draft.title))
        return ""

    def _embeds(self, draft: Draft) -> None:
        """The first picture outside the GM's side becomes the page's own, so that showing the page shows it."""
        public = set() if draft.verbatim else {found[0] for found in _EMBED.finditer(split_page(draft.text).public())}
        for written, name in _embeds(draft.text):
            field = "sound" if known_kind(name) == "sound" else "picture"
            fits = draft.type == "scene" or (field == "picture" and draft.type != "random_table")
            if not (path := self._find(draft, name)):
                if not draft.verbatim:
                    self._prep.skip(name, _MISSING.format(title=draft.title))
            elif fits and written in public and not getattr(draft, field):
                setattr(draft, field, path)
                draft.text = draft.text.replace(written, "")
                self._owned.add(path)
            elif not (draft.verbatim and path in self._owned):
                self._embedded.add(path)


def _embeds(text: str) -> Iterable[tuple[str, str]]:
    """Each embedded picture or sound as it is written, with the name of its file."""
    named = {
        found[0]: read_link(found[1]).title if found[1] else (found[2] or found[3]).strip()
        for found in _EMBED.finditer(text)
    }
    return [
        (written, name)
        for written, name in named.items()
        if known_kind(name) in ("picture", "sound") and not _WEB.match(name)
    ]
