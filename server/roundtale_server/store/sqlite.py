"""The embedded store: one SQLite file, fully synced, used from one thread off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import monotonic
from typing import Any, Self, TypeVar

from msgspec import json

from .batch import Batcher
from .protocol import Listener, Snapshot, StoreError, Write

T = TypeVar("T")

FILE_NAME = "rooms.sqlite3"
TABLES = ("rooms", "fields", "entries", "pictures")
_LAYOUT = 1
_CREATE = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rooms (room TEXT PRIMARY KEY, head TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS fields (room TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (room, name));
CREATE TABLE IF NOT EXISTS entries (room TEXT, id INTEGER, value TEXT NOT NULL, PRIMARY KEY (room, id));
CREATE TABLE IF NOT EXISTS pictures (room TEXT, id TEXT, data BLOB NOT NULL, PRIMARY KEY (room, id));
PRAGMA user_version = {_LAYOUT};
COMMIT;
"""
_HEADS = "SELECT json_group_object(room, head) FROM rooms WHERE room IN (SELECT value FROM json_each(?))"
# Each statement gives up the interpreter's lock and must wait to get it back, so rows go in many at a time.
_ROWS_A_STATEMENT = 300


def read_only(file: Path) -> str:
    return f"{file.absolute().as_uri()}?mode=ro"


class SqliteStore:
    shared = False

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._db: sqlite3.Connection
        self._open: list[sqlite3.Connection] = []
        self._commits = Batcher[tuple[str, Write]](lambda batch: self._write(lambda: self._commit(batch)))
        self._notes: dict[str, tuple[float, str]] = {}
        self._write_failed = False

    @classmethod
    async def open(cls, folder: Path, *, serving: bool) -> Self:
        store = cls()
        advice = f"Move {FILE_NAME}* aside, and bring the rooms back from “backups” with “roundtale rooms recover”."
        return await store._opened(lambda: store._connect(folder, serving), f"Cannot keep rooms in {folder}", advice)

    @classmethod
    async def open_copy(cls, file: Path) -> Self:
        """A dated backup, for reading only."""
        store = cls()
        advice = "A room's zip file is for “roundtale rooms restore”."
        return await store._opened(lambda: store._attach(read_only(file)), f"Cannot read rooms from {file}", advice)

    async def _opened(self, connect: Callable[[], object], failure: str, advice: str) -> Self:
        """`advice` is for a file that is damaged, or no database at all."""
        try:
            await self._run(connect)
        except StoreError as error:
            await self.close()
            damaged = type(error.__cause__) is sqlite3.DatabaseError
            raise StoreError(f"{failure}: {error}" + f". {advice}" * damaged) from None
        return self

    def _attach(self, uri: str) -> int:
        """Returns the file's layout."""
        self._db = sqlite3.connect(uri, timeout=3, isolation_level=None, uri=uri.startswith("file:"))
        self._open.append(self._db)
        layout: int = self._db.execute("PRAGMA user_version").fetchone()[0]
        if layout > _LAYOUT:
            raise StoreError("its rooms were stored by a newer version of Roundtale. Upgrade to open them.")
        return layout

    def _connect(self, folder: Path, serving: bool) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if serving:
            # SQLite's own lock works on every system, and dies with the process.
            self._open.append(sqlite3.connect(folder / "server.lock", timeout=1, isolation_level=None))
            try:
                self._open[0].execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError:
                raise StoreError(
                    "another Roundtale server is using it. Stop it, or choose another --data-dir."
                ) from None
        layout = self._attach(str(folder.absolute() / FILE_NAME))
        # Without `fullfsync` a Mac leaves writes in the drive's own cache.
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;")
        if layout < _LAYOUT:
            self._db.executescript(_CREATE)

    async def _run(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(str(error)) from error

    async def _write(self, work: Callable[[], T]) -> T:
        def transaction() -> T:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                return work()

        try:
            return await self._run(transaction)
        except StoreError:
            self._write_failed = True
            raise

    async def _column(self, sql: str, *values: object) -> list[Any]:
        return await self._run(lambda: [row[0] for row in self._db.execute(sql, values)])

    async def close(self) -> None:
        def close_all() -> None:
            while self._open:
                self._open.pop().close()

        await self._run(close_all)
        self._thread.shutdown()

    async def ping(self) -> None:
        await self._column("SELECT 1 FROM rooms LIMIT 1")
        if self._write_failed:
            # Larger than a step, so that a disk with a page to spare does not count as mended.
            await self.put_picture("", "", bytes(256 * 1024))
            await self.drop_pictures("", [""])
            self._write_failed = False

    async def warnings(self) -> list[str]:
        return []

    async def rooms(self) -> list[str]:
        return await self._column("SELECT room FROM rooms ORDER BY room")

    async def load(self, room: str) -> Snapshot | None:
        fields = "SELECT json_group_object(name, value) FROM fields WHERE room = :room"
        sql = f"SELECT head, ({fields}) FROM rooms WHERE room = :room"
        row = await self._run(lambda: self._db.execute(sql, {"room": room}).fetchone())
        return Snapshot(row[0], json.decode(row[1], type=dict[str, str])) if row else None

    def _heads(self, rooms: Sequence[str]) -> dict[str, str]:
        return json.decode(self._db.execute(_HEADS, (json.encode(rooms).decode(),)).fetchone()[0], type=dict[str, str])

    async def head(self, room: str) -> str:
        return (await self._run(lambda: self._heads([room]))).get(room, "")

    async def heads(self, rooms: Sequence[str]) -> Sequence[str | StoreError]:
        try:
            heads = await self._run(lambda: self._heads(rooms))
        except StoreError as error:
            return [error] * len(rooms)
        return [heads.get(room, "") for room in rooms]

    async def commit(self, room: str, write: Write, *, wake: bool = False) -> bool:
        return await self._commits.submit((room, write))

    def _commit(self, batch: list[tuple[str, Write]]) -> list[bool]:
        heads = self._heads([room for room, _ in batch])
        results, taken = [], []
        for room, write in batch:
            # A room's second write in one batch is a conflict too: its caller tries again.
            results.append(heads.get(room, "") == write.expected)
            if results[-1]:
                heads[room] = "taken"
                taken.append((room, write))
        self._rows(
            "DELETE FROM fields WHERE (room, name) IN (SELECT * FROM (VALUES {}))",
            [(room, name) for room, write in taken for name in write.drop],
        )
        self._rows(
            "INSERT INTO rooms VALUES {} ON CONFLICT DO UPDATE SET head = excluded.head",
            [(room, write.head) for room, write in taken],
        )
        self._upsert("fields", [(room, *field) for room, write in taken for field in write.put.items()])
        self._upsert("entries", [(room, *entry) for room, write in taken for entry in write.entries.items()])
        return results

    def _upsert(self, table: str, rows: Sequence[tuple[object, ...]]) -> None:
        self._rows(f"INSERT INTO {table} VALUES {{}} ON CONFLICT DO UPDATE SET value = excluded.value", rows)

    def _rows(self, sql: str, rows: Sequence[tuple[object, ...]]) -> None:
        for start in range(0, len(rows), _ROWS_A_STATEMENT):
            chunk = rows[start : start + _ROWS_A_STATEMENT]
            marks = ",".join([f"({','.join('?' * len(chunk[0]))})"] * len(chunk))
            self._db.execute(sql.format(marks), [value for row in chunk for value in row])

    async def steps_since(self, room: str, head: str) -> list[Write] | None:
        """Only an operator's command writes beside the server, so reloading is cheaper than keeping steps."""
        return [] if await self.head(room) == head else None

    async def delete(self, room: str) -> None:
        await self._write(
            lambda: [self._db.execute(f"DELETE FROM {table} WHERE room = ?", (room,)) for table in TABLES]
        )

    async def entries(self, room: str, after: int, before: int, limit: int, *, newest: bool = False) -> list[str]:
        order = "DESC" if newest else "ASC"
        page = f"SELECT id, value FROM entries WHERE room = ? AND id > ? AND id < ? ORDER BY id {order} LIMIT ?"
        [found] = await self._column(
            f"SELECT json_group_object(CAST(id AS TEXT), value) FROM ({page})", room, after, before, limit
        )
        return [value for _, value in sorted(json.decode(found, type=dict[int, str]).items(), reverse=newest)]

    async def add_entries(self, room: str, entries: Mapping[int, str]) -> None:
        await self._write(lambda: self._upsert("entries", [(room, *entry) for entry in entries.items()]))

    async def put_picture(self, room: str, id: str, data: bytes) -> None:
        await self._column("INSERT OR REPLACE INTO pictures VALUES (?, ?, ?)", room, id, data)

    async def picture(self, room: str, id: str) -> bytes | None:
        return next(iter(await self._column("SELECT data FROM pictures WHERE room = ? AND id = ?", room, id)), None)

    async def picture_ids(self, room: str) -> list[str]:
        return await self._column("SELECT id FROM pictures WHERE room = ?", room)

    async def drop_pictures(self, room: str, ids: Collection[str]) -> None:
        sql = "DELETE FROM pictures WHERE room = ? AND id = ?"
        await self._write(lambda: self._db.executemany(sql, [(room, id) for id in ids]))

    # There is one server, so notes stay in its memory and there is nobody to announce anything to.

    async def claim_note(self, key: str, value: str, seconds: int) -> bool:
        now = monotonic()
        if self._notes.get(key, (0, ""))[0] > now:
            return False
        if len(self._notes) % 256 == 255:
            self._notes = {key: note for key, note in self._notes.items() if note[0] > now}
        self._notes[key] = (now + seconds, value)
        return True

    async def take_note(self, key: str) -> str | None:
        until, value = self._notes.pop(key, (0, ""))
        return value if until > monotonic() else None

    async def count(self, key: str, seconds: int) -> int:
        await self.claim_note(key, "0", seconds)
        until, value = self._notes[key]
        self._notes[key] = (until, str(int(value) + 1))
        return int(value) + 1

    async def watch(self, room: str, listener: Listener) -> None:
        pass

    async def unwatch(self, room: str) -> None:
        pass

    async def announce(self, room: str, message: bytes) -> None:
        pass
