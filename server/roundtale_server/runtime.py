import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from secrets import token_hex
from typing import TypeVar

from .store import Store, StoreError

T = TypeVar("T")

CHECK_SECONDS = 5
log = logging.getLogger(__name__)


@dataclass(slots=True)
class Counters:
    """Plain numbers, because a metrics library's own counters would take a lock on every command."""

    steps: int = 0
    conflicts: int = 0
    store_errors: int = 0
    refusals: Counter[str] = field(default_factory=Counter)


@dataclass
class Runtime:
    """What all rooms on one server share: the store, counters, background tasks and image threads."""

    store: Store
    build: str = ""
    rate_limits: bool = True
    server_id: str = field(default_factory=lambda: token_hex(6))
    counters: Counters = field(default_factory=Counters)
    rooms_without_store: set[str] = field(default_factory=set)
    """The rooms that cannot reach the store."""
    _stopping: bool = False
    _tasks: set[asyncio.Task[None]] = field(default_factory=set)
    _image_threads: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(2, "image"))

    async def in_image_thread(self, work: Callable[[], T]) -> T:
        """Decoding a picture can take hundreds of megabytes, so only two are decoded at once."""
        if self._stopping:
            raise StoreError("The server is stopping.")
        return await asyncio.get_running_loop().run_in_executor(self._image_threads, work)

    def report_store_state(self, room: str, error: StoreError | None) -> None:
        """Logs an outage once, however many rooms it touches."""
        if self._stopping:
            return
        if error:
            if not self.rooms_without_store:
                log.error("the store is down: %s", error)
            self.rooms_without_store.add(room)
        else:
            self.rooms_without_store.discard(room)
            if not self.rooms_without_store:
                log.warning("the store is back")

    async def keep_checking_store(self) -> None:
        """A failed check is logged, so lost data is reported even if nobody plays or requests /healthz."""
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
        self._image_threads.shutdown(wait=False, cancel_futures=True)
        for task in self._tasks:
            task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=0.5)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("background work failed", exc_info=task.exception())
