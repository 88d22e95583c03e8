"""The binder's folders, and the order of what is in them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Annotated, ClassVar, Self

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Item,
    Offer,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.specs import DocumentSpec, up_to
from roundtale_rules.core.text import PHRASE_LENGTH, Id, Phrase, one_line, required, shortened

from ..story.search_terms import searchable
from .binder_kinds import BinderKind, Listed, Outline, binder_of

TOP = "top"
"""The id of the folder that holds the order of the top level. It exists once something has been moved there."""
MOST_IN_FOLDER = 15_000
DEEPEST = 12
_Ids = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=4_000)]


class Folder(Item, frozen=True, kw_only=True, tag="folder"):
    """A folder of the GM's binder. What is in no folder stands at the top level, after what the folder `top` lists."""

    noun: ClassVar[str] = "folder"

    title: str
    items: tuple[str, ...] = ()
    """Ids, in order. One that names nothing was put away, and returns to its place if it is brought back."""

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm and not viewer.outlines else None


def parents(room: Documents) -> dict[str, str]:
    """The folder of each filed id."""
    return {id: folder.id for folder in room.all(Folder) for id in folder.items}


def top_level_ids(room: Documents, ids: Iterable[str]) -> tuple[str, ...]:
    """The binder's top level in order: what has been moved there, then those of `ids` that are in no folder."""
    top, filed = room.find(Folder, TOP), parents(room)
    return (*(top.items if top else ()), *sorted(id for id in ids if id not in filed))


def folders_around(id: str, parent_of: dict[str, str]) -> list[str]:
    """Innermost first, without the top. It ends even if an edited backup has put a folder inside itself."""
    around: list[str] = []
    while (id := parent_of.get(id, TOP)) != TOP and id not in around:
        around.append(id)
    return around


def _listed(step: Step) -> dict[str, Listed]:
    return {each.item.id: each for each in binder_of(step, step.actor) if each.item.id != TOP}


def _top_level(step: Step) -> Folder:
    return Folder(id=TOP, title="", items=top_level_ids(step, _listed(step)))


def file_in(step: Step, folder_id: str, ids: Sequence[str], before: str | None = None) -> None:
    """Moves `ids` into a folder: ahead of `before` if that is in it, or else to its end."""
    folder, moved = _top_level(step) if folder_id == TOP else step.need(Folder, folder_id), set(ids)
    for old in [old for old in step.all(Folder) if not moved.isdisjoint(old.items)]:
        step.put(replace(old, items=tuple(id for id in old.items if id not in moved)))
    at = folder.items.index(before) if before in folder.items else len(folder.items)
    ahead, behind = ([id for id in part if id not in moved] for part in (folder.items[:at], folder.items[at:]))
    items = [*ahead, *ids, *behind]
    if len(items) > MOST_IN_FOLDER:
        present = _listed(step)
        items = [id for id in items if id in present]
    step.put(replace(folder, items=tuple(items)))


def _check_nesting(step: Step) -> None:
    parent_of = parents(step)
    for folder in step.all(Folder):
        around = folders_around(folder.id, parent_of)
        if folder.id in around:
            raise Refused("malformed", f"“{folder.title}” cannot go inside itself.")
        if len(around) >= DEEPEST:
            raise Refused("too_long", f"Folders can be nested {DEEPEST} deep at most.")


def _own_folder(step: Step, id: str) -> Folder:
    if id == TOP:
        raise Refused("not_found", "The top of the binder is not a folder that can be changed.")
    return step.need(Folder, id)


def _chosen(step: Step, ids: Collection[str]) -> list[Listed]:
    """Leaves out what has gone meanwhile, and what is inside a folder that is chosen too."""
    listed, parent_of, chosen = _listed(step), parents(step), dict.fromkeys(ids)
    found = [listed[id] for id in chosen if id in listed and chosen.keys().isdisjoint(folders_around(id, parent_of))]
    if not found:
        raise Refused("not_found", "None of that is in the binder any more.")
    return found


class _Organise(Command, frozen=True, kw_only=True):
    undoing: ClassVar[Undoing] = Undoing.PREPARES

    def apply(self, step: Step) -> None:
        step.must_be_gm("arrange the binder")
        self.organise(step)

    def organise(self, step: Step) -> None:
        raise NotImplementedError


class CreateFolder(_Organise, frozen=True, kw_only=True, tag="folder.create"):
    """The GM adds a folder, inside `folder` if one is given. Answers with `folder`."""

    title: Phrase
    folder: Id | None = None

    def organise(self, step: Step) -> None:
        new = step.put(Folder(id=step.new_id(), title=required(one_line(self.title), "A title")))
        step.label = f"Adding the folder “{new.title}”"
        if self.folder:
            file_in(step, self.folder, [new.id])
            _check_nesting(step)
        step.answer["folder"] = new.id


class RenameFolder(_Organise, frozen=True, kw_only=True, tag="folder.rename"):
    """The GM renames a folder."""

    folder: Id
    title: Phrase

    def organise(self, step: Step) -> None:
        step.put(replace(_own_folder(step, self.folder), title=required(one_line(self.title), "A title")))


class RemoveFolder(_Organise, frozen=True, kw_only=True, tag="folder.remove"):
    """The GM removes a folder. What it held takes its place."""

    folder: Id

    def organise(self, step: Step) -> None:
        folder = _own_folder(step, self.folder)
        step.label = f"Removing the folder “{folder.title}”"
        outer = parents(step).get(folder.id, TOP)
        file_in(step, outer, folder.items, folder.id)
        step.drop(folder)
        if kept := step.find(Folder, outer):
            step.put(replace(kept, items=tuple(id for id in kept.items if id != folder.id)))


class MoveInBinder(_Organise, frozen=True, kw_only=True, tag="binder.move"):
    """The GM moves the documents with these `ids` into a `folder`, or to the top level: ahead of `before`, or last."""

    ids: _Ids
    folder: Id = TOP
    before: Id | None = None

    def organise(self, step: Step) -> None:
        chosen = _chosen(step, self.ids)
        step.label = f"Moving “{chosen[0].outline.title}”" if len(chosen) == 1 else f"Moving {len(chosen):,} things"
        file_in(step, self.folder, [each.item.id for each in chosen], self.before)
        _check_nesting(step)


class DuplicateInBinder(_Organise, frozen=True, kw_only=True, tag="binder.duplicate"):
    """The GM copies the documents with these `ids`, each unshown and after its original. Answers with `copy`."""

    ids: _Ids

    def organise(self, step: Step) -> None:
        chosen, parent_of = _chosen(step, self.ids), parents(step)
        step.label = f"Copying “{chosen[0].outline.title}”" if len(chosen) == 1 else f"Copying {len(chosen):,} things"
        outer = {parent_of.get(each.item.id, TOP) for each in chosen}
        folders = [_top_level(step) if id == TOP else step.need(Folder, id) for id in outer]
        titles = (shortened(f"{each.outline.title} (copy)", PHRASE_LENGTH) for each in chosen)
        copies = {each.item.id: each.kind.duplicate(each.item, step, next(titles)) for each in chosen}
        for folder in folders:
            pairs = ((id, copies[id].id) if id in copies else (id,) for id in folder.items)
            step.put(replace(folder, items=tuple(id for pair in pairs for id in pair)))
        step.answer["copy"] = copies[chosen[-1].item.id].id


def _duplicate(folder: Folder, step: Step, title: str) -> Folder:
    listed = _listed(step)

    def copy(item: Folder, title: str) -> Folder:
        # Each is taken out of `listed`, so that a folder inside itself is copied only once.
        inside = [each for id in item.items if (each := listed.pop(id, None))]
        copies = [
            copy(each.item, each.item.title)
            if isinstance(each.item, Folder)
            else each.kind.duplicate(each.item, step, each.outline.title)
            for each in inside
        ]
        return step.put(Folder(id=step.new_id(), title=title, items=tuple(each.id for each in copies)))

    return copy(folder, title)


def _outline(folder: Folder, viewer: Viewer) -> Outline | None:
    return Outline(id=folder.id, type="folder", title=folder.title, items=folder.items) if viewer.gm else None


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        yield CreateFolder.offer("Add a folder", {"title": TextField(PHRASE_LENGTH, required=True)})


_KIND = BinderKind(
    kind=Folder,
    outline=_outline,
    search_text=lambda folder, _: searchable(folder.title),
    buttons=lambda *_: (),
    duplicate=_duplicate,
)
_SPEC = DocumentSpec(Folder, backed_up=True, most=1_000, remembers=["items"], items=up_to(MOST_IN_FOLDER, Id))
FOLDERS = Part(Folder, CreateFolder, RenameFolder, RemoveFolder, MoveInBinder, DuplicateInBinder, _offers, _KIND, _SPEC)
