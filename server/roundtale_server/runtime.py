"""What the rooms of one server share."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from secrets import token_hex
from typing import TypeVar

from ..store import Store, StoreError

T = TypeVar("T")

CHECK_SECONDS = 5
log = logging.getLogger(__name__)


@dataclass(slots=True)
class Tally:
    """Plain numbers, because a metrics library's own counters would take a lock on every command."""

    steps: int = 0
    conflicts: int = 0
    store_errors: int = 0
    refusals: Counter[str] = field(default_factory=Counter)


@dataclass
class Host:
    store: Store
    build: str = ""
    rate_limits: bool = True
    server: str = field(default_factory=lambda: token_hex(6))
    tally: Tally = field(default_factory=Tally)
    cut_off: set[str] = field(default_factory=set)
    """The rooms for which the store is down."""
    _stopping: bool = False
    _tasks: set[asyncio.Task[None]] = field(default_factory=set)
    _darkroom: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(2, "darkroom"))

    async def in_darkroom(self, work: Callable[[], T]) -> T:
        """Decoding a picture can take hundreds of megabytes, so only two are decoded at once."""
        if self._stopping:
            raise StoreError("The server is stopping.")
        return await asyncio.get_running_loop().run_in_executor(self._darkroom, work)

    def note_store(self, room: str, error: StoreError | None) -> None:
        """Logs an outage once, however many rooms it touches."""
        if self._stopping:
            return
        if error:
            if not self.cut_off:
                log.error("the store is down: %s", error)
            self.cut_off.add(room)
        else:
            self.cut_off.discard(room)
            if not self.cut_off:
                log.warning("the store is back")

    async def keep_checking_store(self) -> None:
        """A check logs what it finds, so the log tells of a loss even if nobody plays or asks for /healthz."""
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            with suppress(StoreError):
                await self.store.check()

    def spawn(self, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        """Runs work in the background until it ends or the server stops."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def stop(self) -> None:
        self._stopping = True
        self._darkroom.shutdown(wait=False, cancel_futures=True)
        for task in self._tasks:
            task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=0.5)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("background work failed", exc_info=task.exception())
