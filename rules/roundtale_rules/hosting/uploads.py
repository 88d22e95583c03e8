"""Uploads: giving a page or a subject its picture. `UPLOADS` includes sounds and the quota."""

from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
    only,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import Id
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.portraits import Crop, Portrait
from roundtale_rules.table.people.seats import Seat
from roundtale_rules.table.people.subjects import SUBJECT_KINDS, audience_of, may_handle, need_subject, subjects
from roundtale_rules.table.pictures import Illustrated, Picture, PictureLink
from roundtale_rules.table.prep.handouts import Handout
from roundtale_rules.table.prep.page import BinderPage
from roundtale_rules.table.prep.ready_made import ReadyMade
from roundtale_rules.table.prep.reveals import Clue, Npc
from roundtale_rules.table.prep.scenes import Scene
from roundtale_rules.table.stage.card import Card

from .door import HostCommand
from .sounds import SOUNDS
from .upload_space import MOST_PICTURES, AskPictureSpace, make_space, remove_picture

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


class AddPicture(HostCommand, frozen=True, kw_only=True):
    """Gives `target` a picture whose bytes the server holds. The server deletes the bytes of any that this drops."""

    token_hash: str = ""
    target: str
    picture: Picture
    crop: Crop = Crop()
    """For a portrait. It replaces the old crop, which belonged to the old picture."""

    def apply(self, step: Step) -> None:
        document, picture = picture_target(step, step.actor, self.target), self.picture
        remove_picture(step, document)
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
            remove_picture(step, document)


class CropPortrait(Command, frozen=True, kw_only=True, tag="portrait.crop"):
    """Chooses the part of a portrait that is shown. `subject` is a seat, character or Extra."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    subject: Id
    crop: Crop = Crop()

    def apply(self, step: Step) -> None:
        document = picture_target(step, step.actor, f"portrait:{self.subject}")
        if document.picture:
            step.put(replace(document, crop=self.crop))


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
    CropPortrait,
    AskPictureSpace,
    _offers,
    SOUNDS,
    _crop_offers,
    _SPECS,
    _WORDS,
)
