"""The Redis store. A room's keys share one hash tag, so a cluster keeps them on one node.

roundtale:{room}:state     hash: the head, and the room's fields
roundtale:{room}:steps     hash: a ring of the latest steps, for other servers to catch up from
roundtale:{room}:entries   sorted set: entries, scored by id
roundtale:{room}:pictures  hash: pictures, by id
roundtale:{room}:BOX       hash: the counts of a ballot box, with its voters in BOX-voters
roundtale:store            hash: a mark, by which a Redis that has lost everything is noticed
"""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from hashlib import sha1
from itertools import chain
from typing import Any, Self

from msgspec import DecodeError, msgpack
from redis.exceptions import NoScriptError, ReadOnlyError, ResponseError

from ..invocation import program_name
from .ballots import BOXES, CAST_SCRIPT, SEAL_SCRIPT, Ballot, BoxLimits, Cast, Counts, read_counts
from .batch import Batcher
from .health import Health
from .protocol import DamagedError, Listener, Snapshot, StoreError, Write, step_number
from .redis_checks import LIST_REFUSED_COMMANDS, MARK_KEY, PROBE_KEY
from .redis_connection import FAILURES, by_node, connect, connect_node, escape_login, risky_settings, without_password
from .redis_listener import CHANNEL, RedisListener
from .temporary_values import TemporaryValues

_HEAD = "#head"
_RING = 64
# A failed script keeps its earlier writes, so it checks first; and `unpack` has a small limit, so it loops.
_COMMIT = f"""
local step = cmsgpack.unpack(ARGV[1])
if (redis.call('HGET', KEYS[1], '{_HEAD}') or '') ~= step[1] then return 0 end
local may = redis.acl_check_cmd
if may and not (may('HDEL', KEYS[1], '') and may('ZADD', KEYS[3], 0, '') and may('ZREMRANGEBYSCORE', KEYS[3], 0, 0))
then return redis.error_reply('NOPERM this user may not run HDEL, ZADD or ZREMRANGEBYSCORE') end
if step[6] then redis.call('DEL', KEYS[2]) end
redis.call('HSET', KEYS[2], tonumber(string.match(step[2], '%d+')) % {_RING}, ARGV[1])
redis.call('HSET', KEYS[1], '{_HEAD}', step[2])
for name, value in pairs(step[3]) do redis.call('HSET', KEYS[1], name, value) end
for _, name in ipairs(step[4]) do redis.call('HDEL', KEYS[1], name) end
for id, value in pairs(step[5]) do
  redis.call('ZREMRANGEBYSCORE', KEYS[3], id, id)
  redis.call('ZADD', KEYS[3], id, value)
end
if ARGV[2] then redis.pcall('PUBLISH', ARGV[2], step[2]) end
return 1
"""
_COMMIT_SHA = sha1(_COMMIT.encode(), usedforsecurity=False).hexdigest()
_STEPS_SINCE = f"""
local head = redis.call('HGET', KEYS[1], '{_HEAD}') or ''
if head == ARGV[1] then return {{}} end
local first, last, steps = ARGV[2] + 1, tonumber(string.match(head, '%d+') or 0), {{}}
if last < first or last - first >= {_RING} then return false end
for number = first, last do steps[#steps + 1] = redis.call('HGET', KEYS[2], number % {_RING}) or '' end
return steps
"""
_COUNT = "local n = redis.call('INCR', KEYS[1]) if n == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end return n"
_Arguments = tuple[str | bytes | int, ...]
_WRITE = msgpack.Decoder(Write)


def _key(room: str, part: str) -> str:
    return f"roundtale:{{{room}}}:{part}"


def _box_keys(room: str, box: str) -> tuple[str, str]:
    return _key(room, box), _key(room, f"{box}-voters")


def _head(stored: bytes | None) -> str:
    return stored.decode(errors="replace") if stored else ""


class RedisStore:
    """The `Store` that several servers can share."""

    shared = True

    def __init__(self, url: str) -> None:
        # redis-py types each command for its blocking and its asyncio client at once, which mypy cannot await.
        self._redis: Any = connect(url)
        self._listener = RedisListener(lambda: connect_node(url, self._redis))
        self._commits = Batcher[_Arguments](self._commit_all)
        self._write_failed = False
        self._health = Health()
        self._marked = False
        self._local_counts = TemporaryValues()
        """Used while Redis refuses writes, so that rate-limited reads such as a backup still work."""

    @classmethod
    async def open(cls, url: str, *, serving: bool) -> Self:
        url = escape_login(url)
        store = cls(url)
        try:
            await store.ping()
        except StoreError as error:
            await store.close()
            raise StoreError(f"Cannot reach Redis at {without_password(url)}: {error}") from None
        if serving:
            store._health.logs = True
            with suppress(StoreError):
                await store.check()
        return store

    async def _call(self, *command: str | bytes | int, writing: int | None = None) -> Any:
        """`writing` is the size of a write."""
        try:
            return await self._redis.execute_command(*command)
        except FAILURES as error:
            failure = self._health.failed(error, writing=writing)
            raise (DamagedError(str(error)) if str(error).startswith("WRONGTYPE") else failure) from error

    async def _pipeline(self, commands: Sequence[_Arguments], key_at: int) -> list[Any]:
        """A command that fails has its exception as its result. Each node of a cluster can fail separately."""
        groups = by_node(self._redis, (command[key_at] for command in commands))
        if len(groups) < 2:
            return await self._send(commands)
        answers = await asyncio.gather(*(self._send([commands[index] for index in group]) for group in groups))
        results = dict(zip(chain(*groups), chain(*answers), strict=True))
        return [results[index] for index in range(len(commands))]

    async def _send(self, commands: Sequence[_Arguments]) -> list[Any]:
        try:
            pipeline = self._redis.pipeline(transaction=False)
            for command in commands:
                pipeline.execute_command(*command)
            return list(await pipeline.execute(raise_on_error=False))
        except FAILURES as error:
            return [error] * len(commands)

    async def close(self) -> None:
        self._health.logs = False
        await self._listener.close()
        await self._redis.aclose()

    async def ping(self) -> None:
        if not self._write_failed:
            await self._call("EXISTS", PROBE_KEY)
            return
        try:
            await self._call("SET", PROBE_KEY, 1, "EX", 1)
        except StoreError as error:
            if isinstance(error.__cause__, ReadOnlyError) and hasattr(self._redis, "connection_pool"):
                # It has been demoted. New connections to the same address find the new primary.
                with suppress(*FAILURES):
                    await self._redis.connection_pool.disconnect(inuse_connections=False)
            raise
        self._write_failed = False

    async def check(self) -> None:
        with self._health.checking() as size:
            await self.ping()
            if refused := await self._call(*LIST_REFUSED_COMMANDS):
                raise StoreError(f"Redis's ACL does not let this user run {refused.decode()} on “roundtale:*”.")
            if not self._marked:
                await self._call("HSET", MARK_KEY, "used", 1)
                self._marked = True
            elif not await self._call("EXISTS", MARK_KEY):
                raise StoreError(
                    f"Redis has lost its data. Give a snapshot to “{program_name()} rooms recover”, "
                    "or restart this server to go on without the rooms."
                )
            # The key never exists, so nothing is stored, but Redis refuses this whenever it would refuse a write.
            await self._call("SET", f"{PROBE_KEY}:absent", bytes(size), "XX")

    async def warnings(self) -> list[str]:
        return await risky_settings(self._redis)

    async def rooms(self) -> list[str]:
        try:
            keys = {key async for key in self._redis.scan_iter(match=_key("*", "state"), count=1000)}
        except FAILURES as error:
            raise StoreError(str(error)) from error
        return sorted(key.decode().partition("{")[2].partition("}")[0] for key in keys)

    async def load(self, room: str) -> Snapshot | None:
        found = await self._call("HGETALL", _key(room, "state"))
        fields = {name.decode(errors="replace"): value.decode(errors="replace") for name, value in found.items()}
        return Snapshot(fields.pop(_HEAD), fields) if _HEAD in fields else None

    async def head(self, room: str) -> str:
        return _head(await self._call("HGET", _key(room, "state"), _HEAD))

    async def heads(self, rooms: Sequence[str]) -> Sequence[str | StoreError]:
        heads = await self._pipeline([("HGET", _key(room, "state"), _HEAD) for room in rooms], key_at=1)
        return [StoreError(str(head)) if isinstance(head, Exception) else _head(head) for head in heads]

    async def commit(self, room: str, write: Write, *, wake: bool = False) -> bool:
        arguments = (3, _key(room, "state"), _key(room, "steps"), _key(room, "entries"), msgpack.encode(write))
        return await self._commits.submit((*arguments, CHANNEL + room) if wake else arguments)

    async def _commit_all(self, batch: list[_Arguments]) -> list[bool | StoreError]:
        results = await self._pipeline([("EVALSHA", _COMMIT_SHA, *arguments) for arguments in batch], key_at=3)
        if unknown := [index for index, result in enumerate(results) if isinstance(result, NoScriptError)]:
            again = await self._pipeline([("EVAL", _COMMIT, *batch[index]) for index in unknown], key_at=3)
            for index, result in zip(unknown, again, strict=True):
                results[index] = result
        return [
            self._failed(result, arguments) if isinstance(result, Exception) else result == 1
            for result, arguments in zip(results, batch, strict=True)
        ]

    def _failed(self, error: Exception, arguments: _Arguments) -> StoreError:
        self._write_failed = True
        size = sum(len(argument) for argument in arguments if isinstance(argument, bytes))
        # redis-py may quote the start of the failed command, which can hold users' text.
        return self._health.failed(str(error).rpartition(" of pipeline caused error: ")[2], writing=size)

    async def steps_since(self, room: str, head: str) -> list[Write] | None:
        keys = (_key(room, "state"), _key(room, "steps"))
        found = await self._call("EVAL", _STEPS_SINCE, 2, *keys, head, step_number(head))
        if found is None:
            return None
        try:
            steps = [_WRITE.decode(packed) for packed in found]
        except DecodeError:
            return None
        for step in steps:
            if step.expected != head:
                return None
            head = step.head
        return steps

    async def delete(self, room: str) -> None:
        keys = [_key(room, part) for part in ("state", "steps", "entries", "pictures")]
        await self._call("UNLINK", *keys, *(key for box in BOXES for key in _box_keys(room, box)))
        # The servers' polls notice it too.
        with suppress(StoreError):
            await self.announce(room, b"0")

    async def entries(self, room: str, after: int, before: int, limit: int, *, newest: bool = False) -> list[str]:
        span = (f"({before}", f"({after}", "BYSCORE", "REV") if newest else (f"({after}", f"({before}", "BYSCORE")
        found = await self._call("ZRANGE", _key(room, "entries"), *span, "LIMIT", 0, limit)
        return [entry.decode(errors="replace") for entry in found]

    async def add_entries(self, room: str, entries: Mapping[int, str]) -> None:
        if entries:
            parts = (part for entry in entries.items() for part in entry)
            await self._call("ZADD", _key(room, "entries"), *parts, writing=sum(map(len, entries.values())))

    async def put_picture(self, room: str, id: str, data: bytes) -> None:
        await self._call("HSET", _key(room, "pictures"), id, data, writing=len(data))

    async def picture(self, room: str, id: str) -> bytes | None:
        data: bytes | None = await self._call("HGET", _key(room, "pictures"), id)
        return data

    async def picture_ids(self, room: str) -> list[str]:
        return [id.decode() for id in await self._call("HKEYS", _key(room, "pictures"))]

    async def drop_pictures(self, room: str, ids: Collection[str]) -> None:
        if ids:
            await self._call("HDEL", _key(room, "pictures"), *ids)

    async def cast(self, room: str, box: str, round: str, ballots: Sequence[Ballot], limits: BoxLimits) -> list[Cast]:
        packed = msgpack.encode(ballots)
        arguments = (*_box_keys(room, box), round, packed, msgpack.encode(limits))
        return list(map(Cast, await self._call("EVAL", CAST_SCRIPT, 2, *arguments, writing=len(packed))))

    async def counts(self, room: str, box: str, round: str) -> Counts:
        found = await self._call("HGETALL", _key(room, box))
        return read_counts({name.decode(): value.decode() for name, value in found.items()}, round)

    async def seal(self, room: str, box: str, round: str, *, erase: bool = False) -> Counts:
        found = await self._call("EVAL", SEAL_SCRIPT, 2, *_box_keys(room, box), round, int(erase), writing=1)
        texts = [each.decode() for each in found]
        return read_counts(dict(zip(texts[::2], texts[1::2], strict=True)), round)

    async def set_temporary(self, key: str, value: str, seconds: int) -> bool:
        return bool(await self._call("SET", f"roundtale:note:{key}", value, "NX", "EX", seconds, writing=len(value)))

    async def read_temporary(self, key: str) -> str | None:
        value: bytes | None = await self._call("GET", f"roundtale:note:{key}")
        return None if value is None else value.decode()

    async def take_temporary(self, key: str) -> str | None:
        value: bytes | None = await self._call("GETDEL", f"roundtale:note:{key}")
        return None if value is None else value.decode()

    async def count(self, key: str, seconds: int) -> int:
        try:
            return int(await self._call("EVAL", _COUNT, 1, f"roundtale:note:{key}", seconds, writing=1))
        except StoreError as error:
            if not isinstance(error.__cause__, ResponseError):
                raise
            return self._local_counts.count(key, seconds)

    async def seconds_left(self, key: str) -> int:
        with suppress(*FAILURES):
            if (left := await self._redis.execute_command("TTL", f"roundtale:note:{key}")) >= 0:
                return int(left) + 1
        return self._local_counts.seconds_left(key)

    async def watch(self, room: str, listener: Listener) -> None:
        await self._listener.watch(room, listener)

    async def unwatch(self, room: str) -> None:
        await self._listener.unwatch(room)

    async def announce(self, room: str, message: bytes) -> None:
        await self._call("PUBLISH", CHANNEL + room, message)
