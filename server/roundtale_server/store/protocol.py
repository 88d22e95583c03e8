from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from .ballots import Ballot, BoxLimits, Cast, Counts

LAST_ID = 2**53


class StoreError(Exception):
    """The store did not answer. If that was to a write, it may or may not have happened."""


class DamagedError(StoreError):
    """What is stored of one room cannot be read, though the store itself works."""


class Snapshot(Struct, frozen=True):
    head: str
    fields: dict[str, str]


class Write(Struct, frozen=True, array_like=True, gc=False):
    """One step. A head is `number.nonce`: after a failover two different steps can bear one number."""

    expected: str
    """The head that the step was decided on; empty for a new room."""
    head: str
    put: dict[str, str]
    drop: list[str]
    entries: dict[str, str]
    """By id, as text, since Lua would print a number of this size with an exponent."""
    erases: bool = False
    """The step removes users' text, so the store must keep no copy of the steps before it."""

    @property
    def size(self) -> int:
        return sum(map(len, (*self.put.values(), *self.entries.values())))


def step_number(head: str) -> int:
    return int(head.partition(".")[0] or 0)


Listener = Callable[[str, bytes | None], None]
"""Called with a room and a message published there, or with None when messages may have been missed."""


class Store(Protocol):
    """Keeps each room's fields, entries and pictures, as text and bytes. It knows nothing of games."""

    shared: bool
    """Whether other servers may be holding the same rooms."""

    async def close(self) -> None: ...

    async def ping(self) -> None:
        """Once a write has failed this writes too, since a full store still answers reads."""

    async def check(self) -> None:
        """Raises if anything is wrong, even what play can go on without, such as space for a picture."""

    async def warnings(self) -> list[str]:
        """Settings of the store under which rooms can be lost."""

    async def rooms(self) -> list[str]: ...

    async def load(self, room: str) -> Snapshot | None: ...

    async def head(self, room: str) -> str:
        """Empty for a room that does not exist."""

    async def heads(self, rooms: Sequence[str]) -> Sequence[str | StoreError]:
        """Each room has its own outcome: one may be damaged, or on the part of a cluster that is down."""

    async def commit(self, room: str, write: Write, *, wake: bool = False) -> bool:
        """Writes all of it, or returns False if the room is not at `write.expected`. `wake` publishes the new head."""

    async def steps_since(self, room: str, head: str) -> list[Write] | None:
        """The steps after `head`. None if they are no longer kept, or if `head` is not in this room's history."""

    async def delete(self, room: str) -> None:
        """Also deletes its entries, pictures and ballots, even if the room was never committed."""

    async def entries(self, room: str, after: int, before: int, limit: int, *, newest: bool = False) -> list[str]:
        """The first `limit` strictly between two ids; with `newest`, the last, newest first."""

    async def add_entries(self, room: str, entries: Mapping[int, str]) -> None:
        """For a restore. The room becomes visible only with its first commit."""

    async def put_picture(self, room: str, id: str, data: bytes) -> None: ...

    async def picture(self, room: str, id: str) -> bytes | None: ...

    async def picture_ids(self, room: str) -> list[str]: ...

    async def drop_pictures(self, room: str, ids: Collection[str]) -> None: ...

    async def cast(self, room: str, box: str, round: str, ballots: Sequence[Ballot], limits: BoxLimits) -> list[Cast]:
        """Counts ballots in order, in one write that is as durable as a step."""

    async def counts(self, room: str, box: str, round: str) -> Counts: ...

    async def seal(self, room: str, box: str, round: str, *, erase: bool = False) -> Counts:
        """Ends a round: it takes no more ballots, and forgets its voters. With `erase` its counts go too."""

    async def set_temporary(self, key: str, value: str, seconds: int) -> bool:
        """Sets a value that expires, for all servers. Returns False if the key is taken."""

    async def read_temporary(self, key: str) -> str | None: ...

    async def take_temporary(self, key: str) -> str | None:
        """Reads a temporary value and deletes it."""

    async def count(self, key: str, seconds: int) -> int:
        """Increments a counter, which expires `seconds` after its first increment."""

    async def seconds_left(self, key: str) -> int:
        """Until a counter expires."""

    async def watch(self, room: str, listener: Listener) -> None: ...

    async def unwatch(self, room: str) -> None: ...

    async def announce(self, room: str, message: bytes) -> None:
        """Publishes to the servers that watch a room. The message may be lost."""
