"""Makes a new room from a backup. It is stored in chunks, and becomes visible only with the last write."""

import re
from asyncio import shield, to_thread
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import IO, TypeVar

from msgspec import Struct, json
from msgspec.structs import replace

from roundtale_rules.core import Document, Item, Refused, Room
from roundtale_rules.core.decoding.read import read
from roundtale_rules.core.specs import MEGABYTE
from roundtale_rules.files.backup import bad_backup, decide_restore
from roundtale_rules.files.backup_lines import LAST_ID, BackupLineReader
from roundtale_rules.files.text_and_json import decode_text
from roundtale_rules.games import GAMES
from roundtale_rules.hosting.keys import hashed
from roundtale_rules.hosting.upload_space import MOST_PICTURES, QUOTA, QUOTA_MEGABYTES
from roundtale_rules.table.pictures import Illustrated, Picture

from ...audio import MOST_SOUND_BYTES, CheckedSound, check_sound
from ...imaging import MOST_UPLOAD_BYTES, ProcessedImage, process_stored_image
from ...rooms import LiveRoom, Rooms, new_room_name, new_token
from ...rooms.clock import now
from ...rooms.dice import DICE
from ...runtime import Runtime
from ...store import Store, StoreError
from .archive import Archive
from .layout import DOCUMENTS, ENTRIES, FORMAT, MANIFEST, MOST_ENTRIES, Manifest, left_out, upload_path

T = TypeVar("T")

_CHUNK_BYTES = MEGABYTE // 4
_TIMED_ID = re.compile("[0-9a-f]{11}")


class _Version(Struct):
    """The fields that a manifest has in every version."""

    roundtale: str = ""
    format: int = 0


async def restore(rooms: Rooms, file: IO[bytes]) -> tuple[LiveRoom, str, list[str]]:
    """Returns the new room, its GM's token, and sentences on what the backup did not hold."""
    archive = await to_thread(Archive, file)
    manifest = _manifest(await to_thread(archive.whole, MANIFEST, MEGABYTE))
    game, name = GAMES[manifest.game], new_room_name()
    lines, token = BackupLineReader(game, DICE), new_token(name)
    documents = await _documents(archive, lines, manifest.documents)
    try:
        documents = await _store_pictures(archive, documents, rooms.runtime, name)
        last = await _store_entries(archive, lines, manifest.entries, rooms.store, name)
        room = Room(game, name, documents, max(last, *map(_created_at, documents), 0))
        change = await to_thread(decide_restore, room, hashed(token), DICE, now())
        return await rooms.create(room, change), token, left_out(manifest)
    except BaseException:
        with suppress(StoreError):
            await shield(rooms.delete(name))
        raise


def _created_at(document: Document) -> int:
    """The room's clock starts past every id, even if the server that gave them out was ahead of this one."""
    timed = isinstance(document, Item) and _TIMED_ID.fullmatch(document.id)
    return min(int(timed[0], 16), LAST_ID) if timed else 0


def _manifest(data: bytes) -> Manifest:
    text = decode_text(data)
    with _errors_located_at(MANIFEST):
        version = read(json.Decoder(_Version, strict=False), text, "file")
    if version.roundtale != "backup" or version.format < 1:
        raise bad_backup(f"That zip file is not a Roundtale backup: its {MANIFEST} is for something else.")
    if version.format > FORMAT:
        raise Refused("newer_format", "That backup was made by a newer version of Roundtale. Upgrade to restore it.")
    with _errors_located_at(MANIFEST):
        manifest = read(json.Decoder(Manifest, strict=False), text, "file")
    if manifest.game not in GAMES:
        raise Refused("unknown_game", f"That backup is of the game “{manifest.game:.40}”, which this server lacks.")
    if manifest.entries > MOST_ENTRIES:
        raise Refused("room_full", f"A backup holds {MOST_ENTRIES:,} entries at most.")
    return manifest


@contextmanager
def _errors_located_at(place: str) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        if refusal.code == "unknown_line":
            raise bad_backup(f"In {place}: This game has no document of that “type”.") from None
        code = "bad_backup" if refusal.code == "malformed" else refusal.code
        raise Refused(code, f"In {place}: {refusal.message}") from None


async def _read(archive: Archive, name: str, reader: Callable[[str], T], expected: int) -> AsyncIterator[T]:
    """Reads in a thread, a batch at a time, so that other rooms are not blocked."""
    batches, count = archive.lines(name), 0
    while (batch := await to_thread(next, batches, None)) is not None:
        for number, line in batch:
            with _errors_located_at(f"{name}, line {number}"):
                value = reader(line)
            if (count := count + 1) > expected:
                raise bad_backup(f"{name} has more lines than the {expected} that {MANIFEST} counts.")
            yield value
    if count < expected:
        raise bad_backup(f"{name} is cut short: it has {count} lines, and {MANIFEST} counts {expected}.")


async def _documents(archive: Archive, lines: BackupLineReader, expected: int) -> list[Document]:
    documents: dict[str, Document] = {}
    async for document in _read(archive, DOCUMENTS, lines.document, expected):
        if documents.setdefault(document.key, document) is not document:
            raise bad_backup(f"“{document.key}” is in {DOCUMENTS} twice.")
        with _errors_located_at(DOCUMENTS):
            lines.count(document)
    return list(documents.values())


async def _store_pictures(archive: Archive, documents: list[Document], runtime: Runtime, room: str) -> list[Document]:
    """Returns the documents, with each picture's or sound's size and type corrected from its file."""
    pictures: dict[str, Picture] = {}
    for record in [document for document in documents if isinstance(document, Picture)]:
        upload = await _read_upload(archive, record, runtime)
        pictures[record.id] = upload.document(record.id)
        if len(pictures) > MOST_PICTURES or sum(picture.size for picture in pictures.values()) > QUOTA:
            limit = f"{QUOTA_MEGABYTES} MB, or {MOST_PICTURES}"
            raise Refused("room_full", f"This backup has more pictures and sounds than a room holds ({limit}).")
        await runtime.store.put_picture(room, record.id, upload.data)

    def corrected(document: Document) -> Document:
        links = document.uploads() if isinstance(document, Illustrated) else {}
        for field, held in links.items():
            if held.id in pictures and pictures[held.id].is_sound != (field == "sound"):
                raise bad_backup(f"The {field} of “{document.key}” names the wrong kind of file.")
        if isinstance(document, Illustrated) and (link := document.picture) and (picture := pictures.get(link.id)):
            return replace(document, picture=replace(link, width=picture.width, height=picture.height))
        return pictures[document.id] if isinstance(document, Picture) else document

    return list(map(corrected, documents))


async def _read_upload(archive: Archive, record: Picture, runtime: Runtime) -> ProcessedImage | CheckedSound:
    path = upload_path(record)
    data = await to_thread(archive.whole, path, MOST_SOUND_BYTES if record.is_sound else MOST_UPLOAD_BYTES)
    with _errors_located_at(path):
        if record.is_sound:
            return await runtime.in_image_thread(partial(check_sound, data))
        return await runtime.in_image_thread(partial(process_stored_image, data))


async def _store_entries(archive: Archive, lines: BackupLineReader, expected: int, store: Store, room: str) -> int:
    """Returns the last id."""
    chunk: dict[int, str] = {}
    last = size = 0
    async for entry in _read(archive, ENTRIES, lines.entry, expected):
        last = entry.id
        chunk[last] = json.encode(entry).decode()
        if (size := size + len(chunk[last])) > _CHUNK_BYTES:
            await store.add_entries(room, chunk)
            chunk, size = {}, 0
    await store.add_entries(room, chunk)
    return last
