"""A snapshot: every room of either store, with its keys, as one SQLite file. It can be taken during play."""

import asyncio
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from .protocol import DamagedError, Store, StoreError
from .sqlite import SqliteStore
from .sqlite_files import FILE_NAME, read_only, uri
from .transfer import copy_room_in_play

Heads = set[tuple[str, str]]
"""Rooms, each with its head."""


@contextmanager
def drafting(draft: Path, file: Path) -> Iterator[None]:
    """`draft` starts empty, and replaces `file` only once it is whole and on the disk."""
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        yield
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(file)
    finally:
        with suppress(OSError):
            draft.unlink()


def copy_sqlite(folder: Path, draft: Path, stopping: Callable[[], bool] = bool) -> None:
    """This reads every row, so a damaged store fails here instead of replacing a sound snapshot."""
    try:
        with closing(sqlite3.connect(uri(folder.absolute() / FILE_NAME, "rw"), uri=True)) as db:
            db.set_progress_handler(stopping, 1_000)
            db.execute("VACUUM INTO ?", (str(draft.absolute()),))
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


async def copy_redis(source: Store, draft: Path, between_pages: Callable[[], object] = bool) -> dict[str, str]:
    """Returns the rooms that were left out as damaged, each with the cause."""
    target, damaged = await SqliteStore.open_draft(draft), {}
    try:
        for room in await source.rooms():
            try:
                await copy_room_in_play(room, source, target, between_pages)
            except DamagedError as error:
                await target.delete(room)
                damaged[room] = str(error)
    finally:
        await target.close()
    return damaged


async def write_snapshot(source: Store, file: Path) -> tuple[int, dict[str, str]]:
    """Returns the number of rooms written, and those left out as damaged."""
    draft, damaged = file.with_name(f"{file.name}.part"), {}
    with drafting(draft, file):
        if isinstance(source, SqliteStore):
            assert source.folder
            await asyncio.to_thread(copy_sqlite, source.folder, draft)
        else:
            damaged = await copy_redis(source, draft)
        if not heads_in(draft) and heads_in(file):
            raise StoreError("there are no rooms in the store, and that file holds some. It is left as it was.")
    return len(heads_in(file)), damaged


def heads_in(file: Path) -> Heads:
    """Empty if the file is missing or damaged."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(read_only(file), uri=True)) as db:
        return set(db.execute("SELECT room, head FROM rooms"))
    return set()
