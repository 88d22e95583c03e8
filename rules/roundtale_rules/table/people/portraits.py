"""Portraits of seats, characters and Extras."""

from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import Audience, Documents, Step, Viewer

from ..pictures import Illustrated, rekeyed
from .seats import Seat
from .subjects import Subject, audience_of, find_subject, may_handle

_Percent = Annotated[int, Meta(ge=0, le=100)]


class Crop(Struct, frozen=True):
    """The square of a portrait that is shown, in percent.

    At a `zoom` of 100 it is the largest that fits. `x` and `y` slide it from the left or top (0) to the far edge (100).
    """

    x: _Percent = 50
    y: _Percent = 0
    zoom: Annotated[int, Meta(ge=100, le=300)] = 100


class Portrait(Illustrated, frozen=True, kw_only=True, tag="portrait"):
    """The picture of the seat, character or Extra that has the same `id`. It is kept while that is archived."""

    noun: ClassVar[str] = "portrait"

    audience: Audience
    crop: Crop = Crop()

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.in_audience(self.audience) else None

    def editable_by(self, actor: Viewer, room: Documents) -> bool:
        subject = find_subject(room, self.id)
        return subject is not None and may_handle(actor, subject)

    def in_use(self, room: Documents) -> bool:
        return find_subject(room, self.id) is not None

    def seats_changed(self, step: Step) -> None:
        # Unlike a character, a removed seat never comes back.
        if step.before.find(Seat, self.id) and not step.find(Seat, self.id):
            step.drop(self)
        else:
            super().seats_changed(step)


def refresh_portrait(step: Step, subject: Subject) -> None:
    """Shows a portrait to just those who may now see its subject."""
    portrait = step.find(Portrait, subject.id)
    if portrait and portrait.audience != audience_of(subject):
        step.put(rekeyed(replace(portrait, audience=audience_of(subject)), step))
