import sqlite3
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial

from msgspec import json

from . import sqlite_ballots
from .ballots import Ballot, BoxLimits, Cast, Counts
from .batch import Batcher
from .health import STEP_PROBE_BYTES
from .protocol import Listener, Snapshot, StoreError, Write
from .sqlite_database import TABLES, Database
from .sqlite_files import keep_reserve, release_reserve
from .temporary_values import TemporaryValues

_HEADS = "SELECT json_group_object(room, head) FROM rooms WHERE room IN (SELECT value FROM json_each(?))"
# Each statement releases the GIL and must wait to get it back, so rows are inserted many at a time.
_ROWS_PER_STATEMENT = 300
_ROWS_PER_DELETION = 50
_PAGES_PER_SHRINK = 64


class SqliteStore(Database):
    """The `Store` for a single server: one SQLite file, fully synced. `Database` runs its statements."""

    shared = False

    def __init__(self) -> None:
        super().__init__()
        self._commits = Batcher[tuple[str, Write]](self._commit_all)
        self._values = TemporaryValues()

    async def ping(self) -> None:
        await self._column("SELECT 1 FROM rooms LIMIT 1")
        if self._write_failed:
            await self._run(lambda: self._probe(STEP_PROBE_BYTES))
            self._write_failed = False

    async def check(self) -> None:
        with self._health.checking() as size:
            await self._run(self._check_file_not_replaced)
            await self._column("SELECT 1 FROM rooms LIMIT 1")
            if size:
                await self._run(lambda: self._probe(size))
        if self._serving and (folder := self.folder):
            await self._run(lambda: keep_reserve(folder))

    def _probe(self, size: int) -> None:
        """Runs the statements of a step, and writes `size` bytes, for a room that nobody can see."""

        def write() -> None:
            self._commit([("", Write("", "0", {"a": ""}, ["b"], {"0": ""}))])
            self._delete("")
            self._db.execute("INSERT INTO pictures VALUES ('', '', zeroblob(?))", (size,))

        # A log that cannot grow can still be reused, once it has been copied into the database.
        with suppress(sqlite3.Error):
            self._checkpoint()
        self._transaction(write)
        self._transaction(lambda: self._delete(""))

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

    async def _commit_all(self, batch: list[tuple[str, Write]]) -> list[bool]:
        return await self._write(lambda: self._commit(batch), lambda: max(write.size for _, write in batch))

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
            "INSERT INTO rooms VALUES {} ON CONFLICT (room) DO UPDATE SET head = excluded.head",
            [(room, write.head) for room, write in taken],
        )
        self._upsert("fields", [(room, *field) for room, write in taken for field in write.put.items()])
        self._upsert("entries", [(room, *entry) for room, write in taken for entry in write.entries.items()])
        return results

    def _upsert(self, table: str, rows: Sequence[tuple[object, ...]]) -> None:
        key = "room, name" if table == "fields" else "room, id"
        self._rows(f"INSERT INTO {table} VALUES {{}} ON CONFLICT ({key}) DO UPDATE SET value = excluded.value", rows)

    def _rows(self, sql: str, rows: Sequence[tuple[object, ...]]) -> None:
        for start in range(0, len(rows), _ROWS_PER_STATEMENT):
            chunk = rows[start : start + _ROWS_PER_STATEMENT]
            marks = ",".join([f"({','.join('?' * len(chunk[0]))})"] * len(chunk))
            self._db.execute(sql.format(marks), [value for row in chunk for value in row])

    async def steps_since(self, room: str, head: str) -> list[Write] | None:
        """Only an operator's command writes beside the server, so reloading is cheaper than keeping steps."""
        return [] if await self.head(room) == head else None

    async def delete(self, room: str) -> None:
        try:
            await self._write(lambda: self._delete(room))
        except StoreError:
            await self._run(lambda: self._delete_on_a_full_disk(room))
        with suppress(StoreError):
            while await self._run(self._shrink):
                pass

    def _delete(self, room: str) -> None:
        for table in (*TABLES, "ballots"):
            self._db.execute(f"DELETE FROM {table} WHERE room = ?", (room,))

    def _delete_on_a_full_disk(self, room: str) -> None:
        """In transactions that each fit in the reserved space. The first makes the room disappear."""
        if self.folder:
            release_reserve(self.folder)
        erases = self._db.execute("PRAGMA secure_delete").fetchone()[0]
        # Overwriting a picture with zeros would need as much space as the picture.
        self._db.execute("PRAGMA secure_delete = OFF")
        try:
            self._transaction(lambda: self._db.execute("DELETE FROM rooms WHERE room = ?", (room,)))
            for table in TABLES[1:]:
                rows = f"SELECT rowid FROM {table} WHERE room = ? LIMIT {_ROWS_PER_DELETION}"
                delete = partial(self._db.execute, f"DELETE FROM {table} WHERE rowid IN ({rows})", (room,))
                while self._transaction(delete).rowcount:
                    with suppress(sqlite3.Error):
                        self._checkpoint()
            self._transaction(lambda: self._db.execute("DELETE FROM ballots WHERE room = ?", (room,)))
        finally:
            self._db.execute(f"PRAGMA secure_delete = {erases}")

    def _shrink(self) -> bool:
        """Gives some unused pages back to the disk. Returns whether there are more to give."""
        before = self._db.execute("PRAGMA freelist_count").fetchone()[0]
        if not before:
            return False
        self._db.executescript(f"PRAGMA incremental_vacuum({_PAGES_PER_SHRINK})")
        self._checkpoint()
        return bool(self._db.execute("PRAGMA freelist_count").fetchone()[0] < before)

    def _checkpoint(self) -> None:
        self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    async def entries(self, room: str, after: int, before: int, limit: int, *, newest: bool = False) -> list[str]:
        order = "DESC" if newest else "ASC"
        page = f"SELECT id, value FROM entries WHERE room = ? AND id > ? AND id < ? ORDER BY id {order} LIMIT ?"
        [found] = await self._column(
            f"SELECT json_group_object(CAST(id AS TEXT), value) FROM ({page})", room, after, before, limit
        )
        return [value for _, value in sorted(json.decode(found, type=dict[int, str]).items(), reverse=newest)]

    async def add_entries(self, room: str, entries: Mapping[int, str]) -> None:
        rows = [(room, *entry) for entry in entries.items()]
        await self._write(lambda: self._upsert("entries", rows), lambda: sum(map(len, entries.values())))

    async def put_picture(self, room: str, id: str, data: bytes) -> None:
        sql = "INSERT OR REPLACE INTO pictures VALUES (?, ?, ?)"
        await self._write(lambda: self._db.execute(sql, (room, id, data)), lambda: len(data))

    async def picture(self, room: str, id: str) -> bytes | None:
        return next(iter(await self._column("SELECT data FROM pictures WHERE room = ? AND id = ?", room, id)), None)

    async def picture_ids(self, room: str) -> list[str]:
        return await self._column("SELECT id FROM pictures WHERE room = ?", room)

    async def drop_pictures(self, room: str, ids: Collection[str]) -> None:
        sql = "DELETE FROM pictures WHERE room = ? AND id = ?"
        await self._write(lambda: self._db.executemany(sql, [(room, id) for id in ids]))

    async def cast(self, room: str, box: str, round: str, ballots: Sequence[Ballot], limits: BoxLimits) -> list[Cast]:
        return await self._write(lambda: sqlite_ballots.cast(self._db, room, box, round, ballots, limits))

    async def counts(self, room: str, box: str, round: str) -> Counts:
        return await self._run(lambda: sqlite_ballots.counts(self._db, room, box, round))

    async def seal(self, room: str, box: str, round: str, *, erase: bool = False) -> Counts:
        return await self._write(lambda: sqlite_ballots.seal(self._db, room, box, round, erase))

    # There is one server, so temporary values stay in its memory and nothing needs publishing.

    async def set_temporary(self, key: str, value: str, seconds: int) -> bool:
        return self._values.claim(key, value, seconds)

    async def read_temporary(self, key: str) -> str | None:
        return self._values.read(key)

    async def take_temporary(self, key: str) -> str | None:
        return self._values.take(key)

    async def count(self, key: str, seconds: int) -> int:
        return self._values.count(key, seconds)

    async def seconds_left(self, key: str) -> int:
        return self._values.seconds_left(key)

    async def watch(self, room: str, listener: Listener) -> None:
        pass

    async def unwatch(self, room: str) -> None:
        pass

    async def announce(self, room: str, message: bytes) -> None:
        pass
