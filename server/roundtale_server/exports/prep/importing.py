"""Imports a file or a folder into a room's binder. All that takes time runs on threads, so other rooms play on."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic
from typing import IO, TypeVar

from msgspec import Struct

from roundtale_rules.core import Documents, Refused
from roundtale_rules.files.prep.drafts import Prep, Skipped
from roundtale_rules.files.prep.file_kinds import kind_of, most_bytes, split_name
from roundtale_rules.files.prep.importing import DropUploads, Made, RecordUploads, import_command, report
from roundtale_rules.files.prep.large_imports import first_part, later_parts
from roundtale_rules.files.prep.reading import read_file, read_files

from ...rooms import LiveRoom
from ...store import StoreError
from .sources import Source, folder_source, zip_source
from .uploads import Uploads

T = TypeVar("T")

READING_SECONDS = 60
# Only one, since each busy thread takes a share of the interpreter from the event loop.
_IMPORT_THREAD = ThreadPoolExecutor(1, "import")


class ImportReport(Struct, frozen=True):
    made: list[Made]
    skipped: list[Skipped]


async def in_import_thread(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_IMPORT_THREAD, work)


async def import_file(live: LiveRoom, token_hash: str, name: str, file: IO[bytes]) -> ImportReport:
    """As the GM whose token that is. `file` is on disk. Raises `Refused`, and has then changed nothing."""
    prep, source = await in_import_thread(partial(_read, live.room.snapshot(), name, file))
    return await _store(live, token_hash, name, prep, source)


async def import_files(live: LiveRoom, token_hash: str, name: str, source: Source) -> ImportReport:
    """`import_file` for several files."""
    prep = await in_import_thread(partial(_read_source, live.room.snapshot(), name, source))
    return await _store(live, token_hash, name, prep, source)


async def load_adventure(live: LiveRoom, token_hash: str, path: Path) -> ImportReport:
    """`import_file` for a folder or a zip file on the server's own disk."""
    if not await asyncio.to_thread(path.is_dir):
        with await asyncio.to_thread(path.open, "rb") as file:
            return await import_file(live, token_hash, path.name, file)
    return await import_files(live, token_hash, path.name, await asyncio.to_thread(folder_source, path))


def _read(room: Documents, name: str, file: IO[bytes]) -> tuple[Prep, Source]:
    kind = kind_of(name)
    file.seek(0)
    if not (start := file.read(4)):
        raise Refused("bad_import", "That file is empty.")
    if kind == "zip" or (kind == "unnamed" and start == b"PK\x03\x04"):
        source = zip_source(file)
        return _read_source(room, split_name(name)[0], source), source
    data = start + file.read(most_bytes("json" if kind == "unnamed" else kind))
    return read_file(room, name, data), Source({name: len(data)}, lambda _: data)


def _read_source(room: Documents, name: str, source: Source) -> Prep:
    deadline = monotonic() + READING_SECONDS

    def read(path: str) -> bytes:
        if monotonic() > deadline:
            raise Refused("too_slow", f"Those files took over {READING_SECONDS} seconds to read. Import them in parts.")
        return source.read(path)

    return read_files(room, name, source.sizes, read)


async def _store(live: LiveRoom, token_hash: str, name: str, prep: Prep, source: Source) -> ImportReport:
    uploads = Uploads(live, prep, source)
    uploaded = await uploads.process()
    command, later = await asyncio.to_thread(lambda: first_part(import_command(prep, name, uploaded)))
    recorded = False
    try:
        if records := await uploads.store():
            await live.enact(RecordUploads(uploads=records), token_hash)
            recorded = True
        answer = await live.enact(command, token_hash)
    except Refused as refusal:
        # If the store did not answer, the step may have been written after all.
        if refusal.code != "store_unavailable" and records:
            with suppress(Refused, StoreError):
                if recorded:
                    await live.enact(DropUploads(uploads=records))
                await live.runtime.store.drop_pictures(live.name, [each.id for each in records])
        raise
    for part in later_parts(prep.drafts, later, answer):
        await live.enact(part)
    made = await asyncio.to_thread(report, prep, answer)
    return ImportReport(made, prep.skipped)
