"""A room's quota for pictures and sounds, and dropping the uploads that nothing uses."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    Documents,
    Refused,
    RoomQuery,
    Step,
    Viewer,
)
from roundtale_rules.table.people.portraits import Portrait
from roundtale_rules.table.pictures import Illustrated, Picture, PictureLink, SoundLink

QUOTA_MEGABYTES = 100
QUOTA = QUOTA_MEGABYTES * 2**20
MOST_PICTURES = 500
_FULL = "This room's space for pictures and sounds is full ({megabytes} MB, or {count} files). Remove some first."


def release_upload(step: Step, document: Illustrated, link: PictureLink | SoundLink | None) -> None:
    """Deletes an upload, unless another document has it too, as a duplicate does."""
    if link and (record := step.find(Picture, link.id)):
        others = (other for other in step.all(Illustrated) if other.key != document.key)
        if all(each.id != link.id for other in others for each in other.uploads().values()):
            step.drop(record)


def remove_picture(step: Step, document: Illustrated) -> None:
    release_upload(step, document, document.picture)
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
            remove_picture(step, document)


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
