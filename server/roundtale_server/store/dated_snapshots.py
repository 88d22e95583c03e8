"""Dated snapshots of either store, as SQLite files. They hold the rooms' keys, so links survive a restore."""

import asyncio
import logging
import shutil
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from datetime import date
from functools import partial
from pathlib import Path
from threading import Event, Thread
from time import monotonic

from ..invocation import program_name
from ..settings import Settings
from . import open_store
from .protocol import Store, StoreError
from .snapshots import Heads, copy_redis, copy_sqlite, drafting, heads_in
from .sqlite_database import TABLES
from .sqlite_files import BACKUPS, FILE_NAME, MEGABYTE, lock, read_only, uri

KEPT = 10
EVERY_SECONDS = 15 * 60
_MARGIN_BYTES = 200 * MEGABYTE
_Write = Callable[[Path, date, Event], Path | None]
log = logging.getLogger(__name__)


@asynccontextmanager
async def writing_dated_snapshots(settings: Settings, store: Store) -> AsyncIterator[None]:
    folder, has_rooms = settings.data_dir, True
    # Checked before serving starts, so that a new store's first snapshot never races its first room.
    with suppress(StoreError):
        has_rooms = bool(await store.rooms())
    if not has_rooms and (earlier := _snapshots(folder)):
        log.warning(
            "There are no rooms here. If they are lost, “%s rooms recover” reads %s.", program_name(), earlier[-1]
        )
    stopping, pause = Event(), 0 if has_rooms else EVERY_SECONDS
    write = partial(snapshot_redis, settings.redis_url) if settings.redis_url else snapshot_sqlite
    copier = Thread(target=_snapshot_loop, args=(write, folder, pause, stopping), daemon=True)
    copier.start()
    try:
        yield
    finally:
        stopping.set()
        await asyncio.to_thread(copier.join)


def _snapshot_loop(write: _Write, folder: Path, pause: float, stopping: Event) -> None:
    while not stopping.wait(pause):
        began = monotonic()
        try:
            if copy := write(folder, date.today(), stopping):
                log.info("the rooms are backed up in %s", copy)
        except (sqlite3.Error, OSError, StoreError) as error:
            if not stopping.is_set():
                log.error("the dated snapshot could not be written: %s", error)
        # A very large store is copied less often, so that copying never becomes the disk's main work.
        pause = max(EVERY_SECONDS, 100 * (monotonic() - began))


def snapshot_sqlite(folder: Path, day: date, stopping: Event) -> Path | None:
    with closing(sqlite3.connect(read_only(folder / FILE_NAME), uri=True)) as db:
        heads = set(db.execute("SELECT room, head FROM rooms"))
        pages, free, page = (
            db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("page_count", "freelist_count", "page_size")
        )
    return _renew(folder, day, heads, (pages - free) * page, lambda draft: copy_sqlite(folder, draft, stopping.is_set))


def snapshot_redis(url: str, folder: Path, day: date, stopping: Event) -> Path | None:
    """It has its own event loop and connections, so that play never waits behind it."""

    def between_pages() -> None:
        if stopping.is_set():
            raise StoreError("the server is stopping")
        # Redis does not tell how large the copy will be.
        _make_space(folder, 0)

    def fill(draft: Path) -> None:
        for room, cause in runner.run(copy_redis(store, draft, between_pages)).items():
            log.error("room %s is left out of the dated snapshot: %s", room, cause)

    with asyncio.Runner() as runner:
        store = runner.run(open_store(Settings(redis_url=url)))
        try:
            rooms = runner.run(store.rooms())
            heads = {(room, str(head)) for room, head in zip(rooms, runner.run(store.heads(rooms)), strict=True)}
            return _renew(folder, day, heads, sum(copy.stat().st_size for copy in _snapshots(folder)[-1:]), fill)
        finally:
            runner.run(store.close())


def _renew(folder: Path, day: date, heads: Heads, size: int, fill: Callable[[Path], None]) -> Path | None:
    """Writes or renews a day's snapshot. Skipped if nothing changed, so that idle days do not evict older ones."""
    if not heads:
        return None
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Servers on one Redis may share the folder.
    if (held := lock(folder / "backups.lock")) is None:
        return None
    with closing(held):
        if (earlier := _snapshots(folder)) and heads <= heads_in(earlier[-1]):
            return None
        (folder / BACKUPS).mkdir(mode=0o700, exist_ok=True)
        draft, copy = folder / BACKUPS / "unfinished", folder / BACKUPS / f"rooms-{day}.sqlite3"
        with drafting(draft, copy):
            _make_space(folder, size)
            fill(draft)
            if gone := dict(heads_in(copy)).keys() - dict(heads_in(draft)).keys():
                _make_space(folder, copy.stat().st_size)
                _carry_over(gone, copy, draft)
        for old in _snapshots(folder)[:-KEPT]:
            old.unlink()
    return copy


def _make_space(folder: Path, size: int) -> None:
    """Keeps a margin of the disk free, by deleting the oldest snapshots if that is enough, but never the newest."""
    disk = shutil.disk_usage(folder / BACKUPS)
    short = size + min(_MARGIN_BYTES, disk.total // 4) - disk.free
    if short <= 0:
        return
    older = {copy: copy.stat().st_size for copy in _snapshots(folder)[:-1]}
    if sum(older.values()) < short:
        raise StoreError(f"the disk is nearly full. Free {short // MEGABYTE + 1} MB in {folder}.")
    for copy, freed in older.items():
        if short > 0:
            copy.unlink()
            short -= freed
            log.warning("the disk is nearly full, so %s is deleted", copy)


def _carry_over(rooms: set[str], old: Path, new: Path) -> None:
    """A room that was deleted or lost today must stay in today's copy, which may be the only one that has it."""
    with closing(sqlite3.connect(uri(new.absolute(), "rw"), uri=True)) as db:
        db.execute("ATTACH ? AS old", (read_only(old),))
        with db:
            for table in TABLES:
                db.executemany(f"REPLACE INTO {table} SELECT * FROM old.{table} WHERE room = ?", zip(rooms))


def _snapshots(folder: Path) -> list[Path]:
    try:
        return sorted((folder / BACKUPS).glob("rooms-????-??-??.sqlite3"))
    except OSError:
        # A server on Redis starts even if it may not read its data folder.
        return []
