import asyncio
import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Any, Self, TypeVar

from ..invocation import program_name
from .health import Health
from .protocol import StoreError
from .sqlite_files import BACKUPS, FILE_NAME, keep_reserve, lock, make_space_to_open, must_be_writable, read_only

T = TypeVar("T")

TABLES = ("rooms", "fields", "entries", "pictures")
_LAYOUT = 1
OLDEST_LIBRARY = (3, 27)
"""The first with VACUUM INTO. No statement may need a newer one."""
# No part of the layout, since an older release ignores it. A snapshot may lack it.
_CREATE_BALLOTS = """
CREATE TABLE IF NOT EXISTS ballots (
  room TEXT, box TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (room, box, name)
) WITHOUT ROWID;
"""
_CREATE = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rooms (room TEXT PRIMARY KEY, head TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS fields (room TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (room, name));
CREATE TABLE IF NOT EXISTS entries (room TEXT, id INTEGER, value TEXT NOT NULL, PRIMARY KEY (room, id));
CREATE TABLE IF NOT EXISTS pictures (room TEXT, id TEXT, data BLOB NOT NULL, PRIMARY KEY (room, id));
{_CREATE_BALLOTS}
PRAGMA user_version = {_LAYOUT};
COMMIT;
"""


class Database:
    """One SQLite file: opens it, and runs its statements on one thread off the event loop."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._db: sqlite3.Connection
        self._open: list[sqlite3.Connection] = []
        self._health = Health()
        self._write_failed = self._closed = self._serving = False
        self.folder: Path | None = None
        """None for a snapshot."""
        self._file: tuple[Path, os.stat_result] | None = None
        """The database as it was opened."""
        self._rescued: Path | None = None

    @classmethod
    async def open(cls, folder: Path, *, serving: bool) -> Self:
        store = cls()
        advice = f"Move {FILE_NAME}* aside, and give a file from “backups” to “{program_name()} rooms recover”."
        await store._opened(lambda: store._connect(folder, serving), f"Cannot keep rooms in {folder}", advice)
        store._serving = store._health.logs = serving
        return store

    @classmethod
    async def open_copy(cls, file: Path) -> Self:
        """A snapshot, for reading only."""
        store = cls()

        def attach() -> None:
            if not store._attach(read_only(file)):
                raise sqlite3.DatabaseError("it is not a snapshot")

        advice = f"This takes a snapshot. A room's zip file is for “{program_name()} rooms restore”."
        return await store._opened(attach, f"Cannot read rooms from {file}", advice)

    @classmethod
    async def open_draft(cls, file: Path) -> Self:
        """A snapshot to be written. Its writer syncs it once, at the end."""
        store = cls()

        def create() -> None:
            store._attach(str(file.absolute()))
            store._db.executescript(f"PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; {_CREATE}")
            # Replayed steps may remove users' text.
            store._db.execute("PRAGMA secure_delete = ON")

        return await store._opened(create, f"Cannot write {file}", "Delete it.")

    async def _opened(self, connect: Callable[[], object], failure: str, advice: str) -> Self:
        """`advice` is for a file that is damaged, or no database at all."""
        try:
            await self._run(connect)
        except StoreError as error:
            await self.close()
            if type(error.__cause__) is sqlite3.DatabaseError:
                raise StoreError(f"{failure}: {error}. {advice}") from None
            raise StoreError(f"{failure}: {error}") from None
        return self

    def _attach(self, uri: str) -> int:
        """Returns the file's layout."""
        if sqlite3.sqlite_version_info < OLDEST_LIBRARY:
            oldest = ".".join(map(str, OLDEST_LIBRARY))
            raise StoreError(f"this Python has SQLite {sqlite3.sqlite_version}, and Roundtale needs {oldest} or newer.")
        self._db = sqlite3.connect(uri, timeout=3, isolation_level=None, uri=uri.startswith("file:"))
        self._open.append(self._db)
        layout: int = self._db.execute("PRAGMA user_version").fetchone()[0]
        if layout > _LAYOUT:
            raise StoreError("its rooms were stored by a newer version of Roundtale. Upgrade to open them.")
        return layout

    def _connect(self, folder: Path, serving: bool) -> None:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(f"it cannot be made ({error.strerror}). Choose another --data-dir.") from None
        must_be_writable(folder)
        make_space_to_open(folder)
        if serving:
            if (held := lock(folder / "server.lock")) is None:
                raise StoreError("another Roundtale server is using it. Stop it, or choose another --data-dir.")
            self._open.append(held)
        file = folder.absolute() / FILE_NAME
        layout = self._attach(str(file))
        if not layout:
            # Only a new file can be given this, which lets it shrink when a room is deleted.
            self._db.execute("PRAGMA auto_vacuum = INCREMENTAL")
        # Without `fullfsync` a Mac leaves writes in the drive's own cache.
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;")
        # Play must not depend on space in the temporary folder, and one large write must not hold its space for ever.
        self._db.executescript(f"PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = {8 * 2**20};")
        self._db.executescript(_CREATE if layout < _LAYOUT else _CREATE_BALLOTS)
        self.folder, self._file = folder.absolute(), (file, file.stat())
        if serving:
            keep_reserve(folder)

    async def _run(self, work: Callable[[], T], *, writing: Callable[[], int] | None = None) -> T:
        """`writing` gives the size of a write."""
        if self._closed:
            raise StoreError("The server is stopping.")
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            raise self._health.failed(error, writing=writing() if writing else None) from error

    async def _write(self, work: Callable[[], T], size: Callable[[], int] = int) -> T:
        try:
            return await self._run(lambda: self._transaction(work), writing=size)
        except StoreError:
            self._write_failed = True
            raise

    def _transaction(self, work: Callable[[], T]) -> T:
        self._check_file_not_replaced()
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            return work()

    def _check_file_not_replaced(self) -> None:
        """SQLite goes on writing to a file that was deleted, and all of it is gone when the process ends."""
        if self._file is None:
            return
        file, opened = self._file
        with suppress(FileNotFoundError, NotADirectoryError):
            if os.path.samestat(file.stat(), opened):
                return
        lost = f"{file} was deleted, moved or replaced while in use."
        if not self._serving:
            raise OSError(lost)
        try:
            self._rescued = self._rescued or self._rescue(file.parent)
        except (sqlite3.Error, OSError) as error:
            raise OSError(f"{lost} Its rooms could not be saved: {error}. Download their backups now.") from None
        raise OSError(f"{lost} Stop the server, and give {self._rescued} to “{program_name()} rooms recover”.")

    def _rescue(self, folder: Path) -> Path:
        """The open connection is the last way to read the rooms."""
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / BACKUPS).mkdir(mode=0o700, exist_ok=True)
        file = folder / BACKUPS / f"rescued-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
        try:
            with closing(sqlite3.connect(file)) as copy:
                self._db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.Error:
            file.unlink(missing_ok=True)
            raise
        return file

    async def _column(self, sql: str, *values: object) -> list[Any]:
        return await self._run(lambda: [row[0] for row in self._db.execute(sql, values)])

    async def close(self) -> None:
        def close_all() -> None:
            while self._open:
                self._open.pop().close()

        if not self._closed:
            self._closed, self._health.logs = True, False
            await asyncio.get_running_loop().run_in_executor(self._thread, close_all)
            self._thread.shutdown()
