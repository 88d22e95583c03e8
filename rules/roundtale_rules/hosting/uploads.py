"""Uploads: giving a scene, a handout or a subject its picture, and a scene its sound, within the room's quota."""

from collections.abc import Collection, Iterable, Iterator
from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Offer,
    OneField,
    Part,
    Refused,
    RoomQuery,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.offer import only
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import Id
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.portraits import Crop, Portrait
from roundtale_rules.table.people.seats import Seat
from roundtale_rules.table.people.subjects import SUBJECT_KINDS, audience_of, may_handle, need_subject, subjects
from roundtale_rules.table.pictures import Illustrated, Picture, PictureLink, SoundLink
from roundtale_rules.table.prep.handouts import Handout
from roundtale_rules.table.prep.page import BinderPage
from roundtale_rules.table.prep.ready_made import ReadyMade
from roundtale_rules.table.prep.reveals import Clue, Npc
from roundtale_rules.table.prep.scenes import Scene
from roundtale_rules.table.stage.cards import Card

from .door import HostCommand

QUOTA_MEGABYTES = 100
QUOTA = QUOTA_MEGABYTES * 2**20
MOST_PICTURES = 500
_FULL = "This room's space for pictures and sounds is full ({megabytes} MB, or {count} files). Remove some first."
_TARGET_KINDS: dict[str, type[Illustrated]] = {
    "scene": Scene,
    "handout": Handout,
    "clue": Clue,
    "npc": Npc,
    "ready_made": ReadyMade,
}


def picture_target(room: Documents, actor: Viewer, target: str) -> Illustrated:
    """The document with the key `target`, if the actor may change its picture. A portrait need not exist yet."""
    kind, _, id = target.partition(":")
    document: Illustrated | None
    if kind == "portrait":
        document = room.find(Portrait, id) or Portrait(id=id, audience="gm")
        document = replace(document, audience=audience_of(need_subject(room, id, actor)))
    elif kind in _TARGET_KINDS:
        document = room.find(_TARGET_KINDS[kind], id)
        if document is None or document.seen_by(actor) is None:
            raise Refused("not_found", f"That {kind} is not on the table.")
    else:
        raise Refused("malformed", "A picture is for “scene:ID”, “handout:ID”, “clue:ID”, “npc:ID” or “portrait:ID”.")
    if not document.editable_by(actor, room):
        raise Refused("forbidden", f"That {document.noun} is not yours to change.")
    return document


def _release(step: Step, document: Illustrated, link: PictureLink | SoundLink | None) -> None:
    """Deletes an upload, unless another document has it too, as a duplicate does."""
    if link and (record := step.find(Picture, link.id)):
        others = (other for other in step.all(Illustrated) if other.key != document.key)
        if all(each.id != link.id for other in others for each in other.uploads().values()):
            step.drop(record)


def _remove_picture(step: Step, document: Illustrated) -> None:
    _release(step, document, document.picture)
    if isinstance(document, Portrait):
        step.drop(document)
    else:
        step.put(replace(document, picture=None))


def _in_use(room: Documents) -> set[str]:
    return {link.id for each in room.all(Illustrated) if each.in_use(room) for link in each.uploads().values()}


def within_quota(room: Documents) -> bool:
    pictures = room.all(Picture)
    return len(pictures) <= MOST_PICTURES and sum(picture.size for picture in pictures) <= QUOTA


def no_space() -> Refused:
    return Refused("room_full", _FULL.format(megabytes=QUOTA_MEGABYTES, count=MOST_PICTURES))


def free_space(room: Documents) -> tuple[int, int]:
    """How many more files and bytes fit, once `make_space` has done all that it can."""
    used = _in_use(room)
    sizes = [picture.size for picture in room.all(Picture) if picture.id in used]
    return MOST_PICTURES - len(sizes), QUOTA - sum(sizes)


def make_space(step: Step, keeping: Collection[str] = ()) -> None:
    """Drops the oldest uploads that nothing on the table has, until the room is within its quota."""
    used = {*_in_use(step), *keeping}
    unused = [picture for picture in reversed(list(step.all(Picture))) if picture.id not in used]
    while not within_quota(step):
        if not unused:
            raise no_space()
        oldest = unused.pop()
        step.drop(oldest)
        for document in [each for each in step.all(Illustrated) if each.picture and each.picture.id == oldest.id]:
            _remove_picture(step, document)


class AddPicture(HostCommand, frozen=True, kw_only=True):
    """Gives `target` a picture whose bytes the server holds. The server deletes the bytes of any that this drops."""

    token_hash: str = ""
    target: str
    picture: Picture
    crop: Crop = Crop()
    """For a portrait. It replaces the old crop, which belonged to the old picture."""

    def apply(self, step: Step) -> None:
        document, picture = picture_target(step, step.actor, self.target), self.picture
        _remove_picture(step, document)
        if isinstance(document, Portrait):
            document = replace(document, crop=self.crop)
        step.put(picture)
        step.put(replace(document, picture=PictureLink(picture.id, step.new_key(), picture.width, picture.height)))
        make_space(step)


class RemovePicture(Command, frozen=True, kw_only=True, tag="picture.remove"):
    """Deletes the picture of `scene:ID`, `handout:ID` or `portrait:ID`. Its offer lists where a seat may upload."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    target: Annotated[str, Meta(max_length=80)]

    def apply(self, step: Step) -> None:
        document = picture_target(step, step.actor, self.target)
        if document.picture:
            _remove_picture(step, document)


def sound_target(room: Documents, actor: Viewer, target: str) -> Scene:
    """The scene with the key `target`, if the actor may change its sound."""
    actor.must_be_gm("give a scene a sound", room.game.gm_title)
    kind, _, id = target.partition(":")
    if kind != "scene":
        raise Refused("malformed", "A sound is for “scene:ID”.")
    if (scene := room.find(Scene, id)) is None:
        raise Refused("not_found", "That scene is not on the table.")
    return scene


def _replace_sound(step: Step, scene: Scene, link: SoundLink | None) -> None:
    _release(step, scene, scene.sound)
    step.put(replace(scene, sound=link))


class AddSound(HostCommand, frozen=True, kw_only=True):
    """Gives a scene a sound whose bytes the server holds. The server deletes the bytes of any that this drops."""

    token_hash: str = ""
    target: str
    sound: Picture
    seconds: int

    def apply(self, step: Step) -> None:
        scene = sound_target(step, step.actor, self.target)
        _replace_sound(step, scene, SoundLink(step.put(self.sound).id, step.new_key(), self.seconds))
        make_space(step)


class RemoveSound(Command, frozen=True, kw_only=True, tag="sound.remove"):
    """The GM deletes a scene's sound."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    scene: Id

    def apply(self, step: Step) -> None:
        scene = sound_target(step, step.actor, f"scene:{self.scene}")
        if scene.sound:
            _replace_sound(step, scene, None)


class CropPortrait(Command, frozen=True, kw_only=True, tag="portrait.crop"):
    """Chooses the part of a portrait that is shown. `subject` is a seat, character or Extra."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    subject: Id
    crop: Crop = Crop()

    def apply(self, step: Step) -> None:
        document = picture_target(step, step.actor, f"portrait:{self.subject}")
        if document.picture:
            step.put(replace(document, crop=self.crop))


class PictureSpace(Struct, frozen=True):
    """In bytes. Only the GM learns what is `used`, since it counts hidden pictures."""

    quota: int
    used: int | None


class AskPictureSpace(RoomQuery, frozen=True, kw_only=True, tag="picture.quota"):
    """How much space the room has for pictures and sounds."""

    def answer(self, room: Documents, viewer: Viewer) -> PictureSpace:
        if not viewer.gm:
            return PictureSpace(QUOTA, None)
        return PictureSpace(QUOTA, QUOTA - free_space(room)[1])


def _by_players(handouts: Iterable[Handout]) -> list[Handout]:
    return [handout for handout in handouts if handout.author]


@offering(only(BinderPage), only(Handout, "author"), only(Character, "seat"), only(Card, "kind"), only(Seat))
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm and actor.outlines:
        yield RemovePicture.offer("Remove the picture", {"target": TextField(80, required=True)})
        return
    targets = [f"portrait:{subject.id}" for subject in subjects(room) if may_handle(actor, subject)]
    if actor.gm:
        targets += [page.key for kind in _TARGET_KINDS.values() for page in room.all(kind)]
    else:
        targets += [handout.key for handout in room.derived(Handout, _by_players) if handout.author == actor.seat]
    yield RemovePicture.offer("Remove the picture", {"target": OneField(tuple(targets))})


@offering(Portrait, *SUBJECT_KINDS)
def _crop_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    seen = (portrait for portrait in room.all(Portrait) if portrait.picture and portrait.seen_by(actor))
    if pictured := tuple(portrait.id for portrait in seen if portrait.editable_by(actor, room)):
        yield CropPortrait.offer("Crop the portrait", {"subject": OneField(pictured)})


@offering(Scene)
def _sound_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm and (scenes := tuple(scene.id for scene in room.all(Scene) if scene.sound)):
        yield RemoveSound.offer("Remove the sound", {"scene": OneField(scenes)})


_SPECS = Part(
    DocumentSpec(Picture, backed_up=True, most=MOST_PICTURES),
    DocumentSpec(
        Portrait,
        backed_up=True,
        most=MOST_PICTURES,
        refers_to={Picture: ["picture.id"], **{kind: ["id"] for kind in SUBJECT_KINDS}},
    ),
)
_WORDS = FieldWords({"crop.x": "The crop's place across the picture", "crop.y": "The crop's place down the picture"})
UPLOADS = Part(
    Picture,
    Portrait,
    RemovePicture,
    RemoveSound,
    CropPortrait,
    AskPictureSpace,
    _offers,
    _sound_offers,
    _crop_offers,
    _SPECS,
    _WORDS,
)
