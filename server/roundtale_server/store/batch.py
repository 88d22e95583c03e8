import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from .protocol import StoreError

T = TypeVar("T")


class Batcher(Generic[T]):
    """Group commit: writes that arrive while one batch is under way share the next round trip."""

    def __init__(self, flush: Callable[[list[T]], Awaitable[Sequence[bool | StoreError]]]) -> None:
        self._flush = flush
        self._items: list[T] = []
        self._waiting: list[asyncio.Future[bool]] = []
        self._task: asyncio.Task[None] | None = None

    def submit(self, item: T) -> asyncio.Future[bool]:
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._items.append(item)
        self._waiting.append(future)
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return future

    async def _drain(self) -> None:
        try:
            while self._items:
                items, waiting = self._items, self._waiting
                self._items, self._waiting = [], []
                results: Sequence[bool | Exception]
                try:
                    results = await self._flush(items)
                except Exception as error:
                    results = [error] * len(items)
                for future, result in zip(waiting, results, strict=True):
                    if future.cancelled():
                        continue
                    if isinstance(result, Exception):
                        future.set_exception(result)
                    else:
                        future.set_result(result)
        finally:
            self._task = None
