"""Uploads: giving a scene, a handout or a subject its picture, within the room's quota."""

from collections.abc import Iterator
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
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.text import Id
from roundtale_rules.table.people.portraits import Crop, Portrait
from roundtale_rules.table.people.subjects import SUBJECT_KINDS, audience_of, may_handle, need_subject, subjects
from roundtale_rules.table.pictures import Illustrated, Picture, PictureLink
from roundtale_rules.table.prep.handouts import Handout
from roundtale_rules.table.prep.scenes import Scene

from .door import HostCommand

QUOTA_MEGABYTES = 100
QUOTA = QUOTA_MEGABYTES * 2**20
MOST_PICTURES = 500

_FRAMES: dict[str, type[Illustrated]] = {"scene": Scene, "handout": Handout}


def frame_for(room: Documents, actor: Viewer, target: str) -> Illustrated:
    """The document with the key `target`, if the actor may change its picture. A portrait need not exist yet."""
    kind, _, id = target.partition(":")
    frame: Illustrated | None
    if kind == "portrait":
        frame = room.find(Portrait, id) or Portrait(id=id, audience="gm")
        frame = replace(frame, audience=audience_of(need_subject(room, id, actor)))
    elif kind in _FRAMES:
        frame = room.find(_FRAMES[kind], id)
        if frame is None or frame.seen_by(actor) is None:
            raise Refused("not_found", f"That {kind} is not on the table.")
    else:
        raise Refused("malformed", "A picture is for “scene:ID”, “handout:ID” or “portrait:ID”.")
    if not frame.editable_by(actor, room):
        raise Refused("forbidden", f"That {frame.noun} is not yours to change.")
    return frame


def _clear(step: Step, frame: Illustrated) -> None:
    if frame.picture and (picture := step.find(Picture, frame.picture.id)):
        step.drop(picture)
    if isinstance(frame, Portrait):
        step.drop(frame)
    else:
        step.put(replace(frame, picture=None))


def _in_use(room: Documents) -> set[str]:
    return {frame.picture.id for frame in room.all(Illustrated) if frame.picture and frame.in_use(room)}


def within_quota(room: Documents) -> bool:
    pictures = room.all(Picture)
    return len(pictures) <= MOST_PICTURES and sum(picture.size for picture in pictures) <= QUOTA


def _make_space(step: Step) -> None:
    """The pictures of what was put away are kept for its return, until their space is needed."""
    used = _in_use(step)
    waiting = {frame.picture.id: frame for frame in step.all(Illustrated) if frame.picture}
    spare = [picture for picture in reversed(list(step.all(Picture))) if picture.id not in used]
    while not within_quota(step):
        if not spare:
            limit = f"{QUOTA_MEGABYTES} MB, or {MOST_PICTURES} pictures"
            raise Refused("room_full", f"This room's space for pictures is full ({limit}). Remove some first.")
        oldest = spare.pop()
        step.drop(oldest)
        if oldest.id in waiting:
            _clear(step, waiting[oldest.id])


class AddPicture(HostCommand, frozen=True, kw_only=True):
    """Gives `target` a picture whose bytes the host holds. The host deletes those of the records that this drops."""

    token_hash: str = ""
    target: str
    picture: Picture
    crop: Crop = Crop()
    """For a portrait. The crop of the picture before it would not suit this one."""

    def apply(self, step: Step) -> None:
        frame, picture = frame_for(step, step.actor, self.target), self.picture
        _clear(step, frame)
        if isinstance(frame, Portrait):
            frame = replace(frame, crop=self.crop)
        step.put(picture)
        step.put(replace(frame, picture=PictureLink(picture.id, step.new_key(), picture.width, picture.height)))
        _make_space(step)


class RemovePicture(Command, frozen=True, kw_only=True, tag="picture.remove"):
    """Deletes the picture of `scene:ID`, `handout:ID` or `portrait:ID`. Its offer lists where a seat may upload."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    target: Annotated[str, Meta(max_length=80)]

    def apply(self, step: Step) -> None:
        frame = frame_for(step, step.actor, self.target)
        if frame.picture:
            _clear(step, frame)


class CropPortrait(Command, frozen=True, kw_only=True, tag="portrait.crop"):
    """Chooses the part of a portrait that is shown. `subject` is a seat, character or Extra."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    subject: Id
    crop: Crop = Crop()

    def apply(self, step: Step) -> None:
        frame = frame_for(step, step.actor, f"portrait:{self.subject}")
        if frame.picture:
            step.put(replace(frame, crop=self.crop))


class PictureSpace(Struct, frozen=True):
    """In bytes. Only the GM learns what is `used`, since it counts hidden pictures."""

    quota: int
    used: int | None


class AskPictureSpace(RoomQuery, frozen=True, kw_only=True, tag="picture.quota"):
    """How much space the room has for pictures."""

    def answer(self, room: Documents, viewer: Viewer) -> PictureSpace:
        if not viewer.gm:
            return PictureSpace(QUOTA, None)
        used = _in_use(room)
        return PictureSpace(QUOTA, sum(picture.size for picture in room.all(Picture) if picture.id in used))


@offering(Scene, Handout, *SUBJECT_KINDS)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    targets = [f"portrait:{subject.id}" for subject in subjects(room) if may_handle(actor, subject)]
    targets += [frame.key for kind in _FRAMES.values() for frame in room.all(kind) if frame.editable_by(actor, room)]
    yield RemovePicture.offer("Remove the picture", {"target": OneField(tuple(targets))})


@offering(Portrait, *SUBJECT_KINDS)
def _crop_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    seen = (portrait for portrait in room.all(Portrait) if portrait.picture and portrait.seen_by(actor))
    if pictured := tuple(portrait.id for portrait in seen if portrait.editable_by(actor, room)):
        yield CropPortrait.offer("Crop the portrait", {"subject": OneField(pictured)})


UPLOADS = Part(Picture, Portrait, RemovePicture, CropPortrait, AskPictureSpace, _offers, _crop_offers)
