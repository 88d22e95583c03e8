"""Dated copies of the whole SQLite file. Unlike a room's backup they hold its keys, so links survive a restore."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from datetime import date
from pathlib import Path
from threading import Event, Thread
from time import monotonic

from .sqlite import FILE_NAME, TABLES, read_only

KEPT = 10
EVERY_SECONDS = 15 * 60
log = logging.getLogger(__name__)


@asynccontextmanager
async def keeping_copies(folder: Path) -> AsyncIterator[None]:
    """Enter it while holding the folder's lock: that is what makes this the only writer of copies."""
    # Asked before anyone is served, so that a new folder's first copy never races its first room.
    has_rooms = bool(await asyncio.to_thread(_heads_in, folder / FILE_NAME))
    if not has_rooms and (earlier := _copies(folder / "backups")):
        log.warning("There are no rooms here. If they are lost, “roundtale rooms recover” reads %s.", earlier[-1])
    stopping = Event()
    copier = Thread(target=_keep_copying, args=(folder, 0 if has_rooms else EVERY_SECONDS, stopping), daemon=True)
    copier.start()
    try:
        yield
    finally:
        stopping.set()
        await asyncio.to_thread(copier.join)


def _keep_copying(folder: Path, pause: float, stopping: Event) -> None:
    while not stopping.wait(pause):
        began = monotonic()
        try:
            if copy := write_copy(folder, date.today(), stopping):
                log.info("all rooms are backed up in %s", copy)
        except (sqlite3.Error, OSError) as error:
            if not stopping.is_set():
                log.error("the dated backup could not be written: %s", error)
        # A very large store is copied less often, so that copying never becomes the disk's main work.
        pause = max(EVERY_SECONDS, 100 * (monotonic() - began))


def write_copy(folder: Path, day: date, stopping: Event) -> Path | None:
    """Writes or renews a day's copy, unless nothing has happened: idle days must not push the others out."""
    shelf = folder / "backups"
    earlier = _copies(shelf)
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        heads = _heads(db)
        if not heads or (earlier and heads <= _heads_in(earlier[-1])):
            return None
        shelf.mkdir(mode=0o700, exist_ok=True)
        draft, copy = shelf / "unfinished", shelf / f"rooms-{day}.sqlite3"
        draft.unlink(missing_ok=True)
        db.set_progress_handler(stopping.is_set, 1_000)
        try:
            # This reads every row, so a damaged file fails here instead of replacing a sound copy.
            db.execute("PRAGMA synchronous = FULL")
            db.execute("VACUUM INTO ?", (str(draft.absolute()),))
            _carry_over(copy, draft)
            draft.replace(copy)
        finally:
            draft.unlink(missing_ok=True)
    for old in _copies(shelf)[:-KEPT]:
        old.unlink()
    return copy


def _carry_over(old: Path, new: Path) -> None:
    """A room that was deleted or lost today must stay in today's copy, which may be the only one that has it."""
    if gone := dict(_heads_in(old)).keys() - dict(_heads_in(new)).keys():
        with closing(sqlite3.connect(new.absolute().as_uri(), uri=True)) as db:
            db.execute("ATTACH ? AS old", (read_only(old),))
            with db:
                for table in TABLES:
                    db.executemany(f"REPLACE INTO {table} SELECT * FROM old.{table} WHERE room = ?", zip(gone))


def _copies(shelf: Path) -> list[Path]:
    return sorted(shelf.glob("rooms-????-??-??.sqlite3"))


def _heads(db: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(db.execute("SELECT room, head FROM rooms"))


def _heads_in(copy: Path) -> set[tuple[str, str]]:
    with suppress(sqlite3.Error), closing(sqlite3.connect(read_only(copy), uri=True)) as db:
        return _heads(db)
    return set()
