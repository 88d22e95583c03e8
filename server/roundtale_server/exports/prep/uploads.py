"""Checks and stores the pictures and sounds of an import. One that is bad, or does not fit, is skipped."""

from time import monotonic

from roundtale_rules.core import Refused
from roundtale_rules.files.prep.drafts import Prep
from roundtale_rules.files.prep.importing import Uploaded
from roundtale_rules.files.prep.reading import must_hold_something
from roundtale_rules.hosting.upload_space import free_space, no_space
from roundtale_rules.table.pictures import Picture, PictureLink, SoundLink

from ...audio import CheckedSound, check_sound
from ...imaging import LONGEST_SIDE, PORTRAIT_SIDE, ProcessedImage, process_stored_image
from ...rooms import LiveRoom
from ...rooms.upload_ids import new_upload_id
from .sources import Source

_SECONDS = 150
"""With reading, this keeps an import within the time that a proxy waits and that an upload's id is leased for."""
_TOO_SLOW = "The pictures before this one took all the time that an import has. Import it by itself."
_SOUND = 0


class Uploads:
    """The uploads of one import."""

    def __init__(self, live: LiveRoom, prep: Prep, source: Source) -> None:
        self._live = live
        self._prep = prep
        self._source = source
        self._files, self._bytes = free_space(live.room)
        self._deadline = monotonic() + _SECONDS
        self._done: dict[tuple[str, int], tuple[Picture, ProcessedImage | CheckedSound] | None] = {}

    async def process(self) -> dict[int, Uploaded]:
        """By the index of the draft. A handout that was made for a picture goes if that is skipped."""
        drafts, found = self._prep.drafts, {}
        self._prep.drafts = []
        for draft in drafts:
            picture = await self._file(draft.picture, PORTRAIT_SIDE if draft.command else LONGEST_SIDE)
            sound = await self._file(draft.sound, _SOUND)
            if picture or not draft.picture or draft.picture != draft.source:
                found[len(self._prep.drafts)] = Uploaded(
                    PictureLink(picture[0].id, "", picture[0].width, picture[0].height) if picture else None,
                    SoundLink(sound[0].id, "", sound[1].seconds)
                    if sound and isinstance(sound[1], CheckedSound)
                    else None,
                )
                self._prep.drafts.append(draft)
        must_hold_something(self._prep)
        return found

    async def store(self) -> tuple[Picture, ...]:
        kept = [each for each in self._done.values() if each]
        for record, file in kept:
            await self._live.runtime.store.put_picture(self._live.name, record.id, file.data)
        return tuple(record for record, _ in kept)

    async def _file(self, path: str, side: int) -> tuple[Picture, ProcessedImage | CheckedSound] | None:
        if path and (path, side) not in self._done:
            self._done[path, side] = None
            try:
                file = await self._checked(path, side)
            except Refused as refusal:
                self._prep.skip(path, refusal.message)
            else:
                self._done[path, side] = file.document(new_upload_id()), file
        return self._done.get((path, side))

    async def _checked(self, path: str, side: int) -> ProcessedImage | CheckedSound:
        def work() -> ProcessedImage | CheckedSound:
            data = self._source.read(path)
            return check_sound(data) if side == _SOUND else process_stored_image(data, side)

        if self._files <= 0:
            raise no_space()
        if monotonic() > self._deadline:
            raise Refused("too_slow", _TOO_SLOW)
        file = await self._live.runtime.in_image_thread(work)
        if len(file.data) > self._bytes:
            raise no_space()
        self._files, self._bytes = self._files - 1, self._bytes - len(file.data)
        return file
