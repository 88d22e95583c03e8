"""Puts an import's drafts in the room, in one step that one undo takes back."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from msgspec import Struct, json
from msgspec.structs import replace

from roundtale_rules.core import Refused, Step, Undoing
from roundtale_rules.core.text import comparable
from roundtale_rules.core.undo.past_steps import seen_by_table
from roundtale_rules.hosting.door import HostCommand
from roundtale_rules.hosting.upload_space import make_space
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.emblems import give_emblem
from roundtale_rules.table.people.portraits import Portrait
from roundtale_rules.table.people.subjects import audience_of
from roundtale_rules.table.pictures import Picture, PictureLink, SoundLink, rekeyed
from roundtale_rules.table.prep.binder_kinds import binder_of
from roundtale_rules.table.prep.folders import DEEPEST, TOP, Folder, file_in
from roundtale_rules.table.prep.random_tables import RandomTable
from roundtale_rules.table.stage.backdrops import RoomBackdrop
from roundtale_rules.table.stage.scene_token import SceneToken

from .drafts import Draft, Folders, Prep, as_title, bad_import
from .formats import PrepFormat

_NOBODY = "Its token of “{name:.60}” was left out, since no character of that name came with it."


class Uploaded(Struct, frozen=True):
    """The stored picture and sound of one draft. Their keys are made when they are put in the room."""

    picture: PictureLink | None = None
    sound: SoundLink | None = None


class Made(Struct, frozen=True, omit_defaults=True):
    """`rows` is the number of a random table's."""

    type: str
    id: str
    title: str
    rows: int | None = None


class RecordUploads(HostCommand, frozen=True, kw_only=True):
    """Comes before `ImportPrep`. Undo steps over it, so that the files are still there for a redo."""

    token_hash: str = ""
    uploads: tuple[Picture, ...]

    def apply(self, step: Step) -> None:
        step.must_be_gm("import into the binder")
        for upload in self.uploads:
            step.put(upload)
        make_space(step, keeping={upload.id for upload in self.uploads})


class DropUploads(HostCommand, frozen=True, kw_only=True):
    """Follows an `ImportPrep` that was refused."""

    token_hash: str = ""
    uploads: tuple[Picture, ...]

    def apply(self, step: Step) -> None:
        for upload in self.uploads:
            step.drop(upload)


class ImportPrep(HostCommand, frozen=True, kw_only=True):
    """Its answer is for `report`: the key of what each draft made, and by its index why a draft was not made whole."""

    undoing: ClassVar[Undoing] = Undoing.PREPARES
    slow: ClassVar[bool] = True

    token_hash: str = ""
    name: str
    drafts: Sequence[Draft]
    folder_titles: Sequence[tuple[Folders, str]] = ()
    uploaded: Mapping[int, Uploaded] = {}
    """By the index of the draft."""
    final_bytes: Mapping[str, int] = {}
    """By type, the size that its pages will have, if some of their texts come in later steps."""

    def apply(self, step: Step) -> None:
        step.must_be_gm("import into the binder")
        for kind, spec in step.game.specs.items():
            if spec.tag in self.final_bytes:
                spec.check(0, step.before.size(kind) + self.final_bytes[spec.tag], adding=True)
        keys, characters = ["-"] * len(self.drafts), dict[str, str]()
        reasons: dict[str, str | int] = {}
        # Characters come first, since encounters and tokens name them.
        for at, draft in sorted(enumerate(self.drafts), key=lambda each: each[1].command is None):
            try:
                keys[at] = _put(step, draft, self.uploaded.get(at, Uploaded()), characters)
                _finish(step, draft, keys[at].partition(":")[2], characters)
            except Refused as refusal:
                if refusal.code == "room_full":
                    raise
                reasons[str(at)] = refusal.message
        if reasons and not step.written:
            at, reason = int(first := next(iter(reasons))), reasons[first]
            raise bad_import(f"“{self.drafts[at].title}”: {reason}")
        self._put_in_folders(step, [key.partition(":")[2] for key in keys])
        step.answer = {"made": " ".join(keys), **reasons}
        step.label = f"Importing “{as_title(self.name)}”"
        step.undoing = Undoing.PREPARES
        if seen_by_table(step):
            # The table may read the label of such a step, and a file's name can give the plot away.
            step.undoing, step.label = Undoing.TAKES_BACK, "An import"

    def _put_in_folders(self, step: Step, ids: list[str]) -> None:
        listed, titles = {each.item.id for each in binder_of(step, step.actor, set(ids))}, dict(self.folder_titles)
        items: dict[Folders, list[str]] = {(): []}
        folder_ids: dict[Folders, str] = {}
        for draft, id in zip(self.drafts, ids, strict=True):
            if id in listed or draft.type == "folder":
                path = draft.folders[:DEEPEST]
                for folder in (path[:depth] for depth in range(1, len(path) + 1) if path[:depth] not in items):
                    items[folder], folder_ids[folder] = [], step.new_id()
                    items[folder[:-1]].append(folder_ids[folder])
                items[path] += [id] if id else []
        for path, id in folder_ids.items():
            step.put(Folder(id=id, title=as_title(titles.get(path, path[-1])) or "Untitled", items=tuple(items[path])))
        if items[()]:
            file_in(step, TOP, items[()])


def _put(step: Step, draft: Draft, uploaded: Uploaded, characters: dict[str, str]) -> str:
    if draft.page:
        links: dict[str, Any] = {"picture": uploaded.picture} | ({"sound": uploaded.sound} if uploaded.sound else {})
        return step.put(rekeyed(replace(draft.page, id=step.new_id(), **links), step)).key
    if draft.command:
        draft.command.apply(step)
        character = step.need(Character, str(step.answer["character"]))
        characters[comparable(character.name)] = characters[comparable(draft.source.rpartition("/")[2])] = character.id
        if draft.emblem:
            give_emblem(step, character, draft.emblem)
        if uploaded.picture:
            portrait = Portrait(
                id=character.id, audience=audience_of(character), picture=uploaded.picture, crop=draft.crop
            )
            step.put(rekeyed(portrait, step))
        return character.key
    if draft.type == "room_backdrop" and step.find(RoomBackdrop) is None:
        step.put(json.decode(json.encode({"backdrop": draft.title}), type=RoomBackdrop))
    format = next((each for each in step.game.extensions(PrepFormat) if each.type == draft.type), None)
    return format.read(step, draft.title, draft.fields, characters).key if format else "-"


def _finish(step: Step, draft: Draft, id: str, characters: Mapping[str, str]) -> None:
    for fields in draft.afterwards if draft.command else ():
        step.game.read_command(json.encode({**fields, "character": id})).apply(step)
    subjects = [(token, characters.get(comparable(token.character))) for token in draft.tokens]
    for token, subject in subjects:
        if subject:
            step.put(SceneToken(id=f"{id}-{subject}", scene=id, subject=subject, x=token.x, y=token.y, audience="gm"))
    if missing := [token.character for token, subject in subjects if not subject]:
        raise bad_import(_NOBODY.format(name=missing[0]))


def import_command(prep: Prep, name: str, uploaded: Mapping[int, Uploaded] | None = None) -> ImportPrep:
    return ImportPrep(
        name=name, drafts=prep.drafts, folder_titles=list(prep.folder_titles.items()), uploaded=uploaded or {}
    )


def report(prep: Prep, answer: Mapping[str, object]) -> list[Made]:
    """What `ImportPrep` made. What it refused joins `prep.skipped`."""
    made = []
    for at, (draft, key) in enumerate(zip(prep.drafts, str(answer["made"]).split(), strict=True)):
        if reason := answer.get(str(at)):
            prep.skip(draft.title, str(reason))
        if key != "-":
            type, _, id = key.partition(":")
            rows = len(draft.page.table.rows) if isinstance(draft.page, RandomTable) else None
            made.append(Made(type, id, draft.title, rows))
    return made
