"""Writes a room's preparation as a zip file."""

from asyncio import to_thread
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from roundtale_rules.core import Documents, Refused
from roundtale_rules.files.prep.exporting import Adventure, write_adventure
from roundtale_rules.files.prep.reading import check_size

from ...audio import EXTENSIONS
from ...rooms import LiveRoom
from .importing import in_import_thread

_TOO_LARGE = "This binder is too large for one adventure, so download a backup instead. {limit}"


async def write_adventure_zip(live: LiveRoom, file: IO[bytes]) -> str:
    """Returns the adventure's title. The result is always within the limits of an import."""
    room = live.room.snapshot()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        adventure = await in_import_thread(lambda: _write_texts(room, archive))
        for path, record in adventure.uploads.items():
            if (data := await live.runtime.store.picture(live.name, record.id)) is not None:
                await to_thread(archive.writestr, path, data, ZIP_STORED)
    return adventure.title


def _write_texts(room: Documents, archive: ZipFile) -> Adventure:
    adventure = write_adventure(room, lambda record: EXTENSIONS.get(record.content_type, "webp"))
    texts = {path: text.encode() for path, text in adventure.texts.items()}
    try:
        check_size({path: len(data) for path, data in texts.items()} | dict.fromkeys(adventure.uploads, 0))
    except Refused as refusal:
        raise Refused("too_large", _TOO_LARGE.format(limit=refusal.message)) from None
    for path, data in texts.items():
        archive.writestr(path, data)
    return adventure
