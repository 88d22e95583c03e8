"""Writes a backup a page at a time. Compressing and the disk are left to a thread, so other rooms play on."""

import re
from asyncio import to_thread
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from time import gmtime
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from msgspec import UNSET, Struct, UnsetType, json
from msgspec.structs import replace

from roundtale_rules.core import Change, Document, Entry
from roundtale_rules.files.backup import documents_to_back_up
from roundtale_rules.table.people.seats import Seat, gm_seat
from roundtale_rules.table.pictures import Illustrated, Picture
from roundtale_rules.table.settings import Settings
from roundtale_rules.table.story.archive import Archived

from ...rooms import LiveRoom
from .layout import DOCUMENTS, ENTRIES, FORMAT, MANIFEST, MOST_ENTRIES, MOST_STORY_BYTES, Manifest, upload_path

_ENCODER = json.Encoder()
# A shorter room name was chosen by a person, and may also be a word in the story.
_RANDOM_NAME_LENGTH = 10


class _StoryTooLong(Exception):
    pass


async def write_backup(live: LiveRoom, file: IO[bytes]) -> Manifest:
    """Writes the room as it is now. The result is always within the limits of a restore."""
    room = live.room
    documents, gm, end = documents_to_back_up(room), gm_seat(room).viewer, room.clock + 1
    with _restored_from_archive(live) as restored:
        try:
            return await _write(live, file, documents, live.feed.pages(gm, before=end), restored)
        except _StoryTooLong:
            after, left_out = await _newest_that_fit(live.feed.pages(gm, before=end, newest=True))
            file.seek(0)
            file.truncate()
            return await _write(live, file, documents, live.feed.pages(gm, after, end), restored, left_out)


async def _write(
    live: LiveRoom,
    file: IO[bytes],
    documents: list[Document],
    story: AsyncIterator[list[Entry]],
    restored: set[int],
    left_out: int | UnsetType = UNSET,
) -> Manifest:
    room, keys = live.room, _pasted_keys(live.name)

    def write_lines(member: IO[bytes], values: Sequence[Struct]) -> int:
        return member.write(keys.sub(b"[key]", _ENCODER.encode_lines(values)))

    with ZipFile(file, "w") as archive:
        documents = await _write_pictures(live, archive, _with_unique_seat_names(documents, keys))
        with archive.open(_member(DOCUMENTS), "w") as member:
            await to_thread(write_lines, member, documents)
        entries = size = 0
        with archive.open(_member(ENTRIES), "w") as member:
            async for page in story:
                as_it_was = [replace(entry, struck=False) if entry.id in restored else entry for entry in page]
                size += await to_thread(write_lines, member, as_it_was)
                entries += len(page)
                if not left_out and not _fits(entries, size):
                    raise _StoryTooLong
        manifest = Manifest(
            format=FORMAT,
            game=room.game.name,
            title=room.one(Settings).title,
            documents=len(documents),
            entries=entries,
            entries_left_out=left_out,
        )
        archive.writestr(_member(MANIFEST), keys.sub(b"[key]", json.format(json.encode(manifest), indent=2)) + b"\n")
    return manifest


def _fits(entries: int, size: int) -> bool:
    return entries <= MOST_ENTRIES and size <= MOST_STORY_BYTES


async def _newest_that_fit(newest_first: AsyncIterator[list[Entry]]) -> tuple[int, int]:
    """The id of the newest entry that does not fit, and how many do not."""
    entries = size = after = left_out = 0
    async for page in newest_first:
        for entry in page:
            entries, size = entries + 1, size + len(_ENCODER.encode(entry)) + 1
            if not _fits(entries, size):
                after, left_out = after or entry.id, left_out + 1
    return after, left_out


def _with_unique_seat_names(documents: list[Document], keys: re.Pattern[bytes]) -> list[Document]:
    """Two seats whose names differ only in a pasted key would have one name in the backup, which a restore refuses."""
    return [
        replace(each, name=f"[key] {each.id}") if isinstance(each, Seat) and keys.search(each.name.encode()) else each
        for each in documents
    ]


@contextmanager
def _restored_from_archive(live: LiveRoom) -> Iterator[set[int]]:
    """Collects archive entries restored during the backup. Their documents are not in it, so they stay archived."""
    entries: set[int] = set()

    def watch(change: Change) -> None:
        entries.update(entry.id for entry in change.entries if isinstance(entry, Archived))

    live.listeners.append(watch)
    try:
        yield entries
    finally:
        live.listeners.remove(watch)


def _pasted_keys(room: str) -> re.Pattern[bytes]:
    """People paste the invitation, a seat's link or a webhook into chat and notes."""
    secret = "(?:-[a-z0-9]{20,})" + "?" * (len(room) >= _RANDOM_NAME_LENGTH)
    return re.compile(rf"{room}{secret}|/webhooks/\d+/[\w-]+".encode())


async def _write_pictures(live: LiveRoom, archive: ZipFile, documents: list[Document]) -> list[Document]:
    """Returns the documents without any picture or sound that has been deleted meanwhile."""
    gone = set()
    for picture in documents:
        if isinstance(picture, Picture):
            if (data := await live.runtime.store.picture(live.name, picture.id)) is None:
                gone.add(picture.id)
            else:
                await to_thread(archive.writestr, _member(upload_path(picture), ZIP_STORED), data)
    return [
        replace(each, **{field: None for field, link in each.uploads().items() if link.id in gone})
        if isinstance(each, Illustrated)
        else each
        for each in documents
        if not (isinstance(each, Picture) and each.id in gone)
    ]


def _member(name: str, compression: int = ZIP_DEFLATED) -> ZipInfo:
    member = ZipInfo(name, gmtime()[:6])
    member.compress_type = compression
    member.external_attr = 0o644 << 16
    return member
