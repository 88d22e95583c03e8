import asyncio
import logging
from collections import deque
from collections.abc import Callable, Iterator

from aiohttp import web

from .. import limits

PIECE_BYTES = 32 * 1024
Split = Callable[[bytes], Iterator[bytes]]
log = logging.getLogger(__name__)


def pieces(data: bytes) -> Iterator[bytes]:
    return (data[start : start + PIECE_BYTES] for start in range(0, len(data), PIECE_BYTES))


class Outbox:
    """Writes to one connection without waiting.

    A transport copies whatever it cannot send at once. So large messages wait here, where all clients share one copy,
    and reach the transport a piece at a time. A client that falls too far behind, or reads nothing, is dropped.
    """

    __slots__ = ("_closing", "_largest", "_queue", "_queued", "_task", "_writer", "split", "transport")

    def __init__(self, request: web.BaseRequest) -> None:
        if request.transport is None:
            raise ConnectionError
        self.transport = request.transport
        self.split: Split = pieces
        self._writer = request.writer
        self._queue: deque[bytes] | None = None
        self._task: asyncio.Task[None] | None = None
        self._queued = self._largest = 0
        self._closing = False

    def write(self, data: bytes) -> None:
        transport = self.transport
        if self._closing or transport.is_closing():
            return
        if self._queue is None:
            if len(data) <= PIECE_BYTES and transport.get_write_buffer_size() <= PIECE_BYTES:
                transport.write(data)
                return
            self._queue = deque()
            self._task = asyncio.create_task(self._send(self._queue))
        # The view of a very full room may by itself be larger than the limit on unread bytes.
        elif self._queued > limits.UNREAD_BYTES + self._largest:
            self._drop()
            return
        self._queue.append(data)
        self._queued += len(data)
        self._largest = max(self._largest, len(data))

    def close(self) -> None:
        """Gives the client a second to read what is left."""
        self._closing = True
        if self._queue is None:
            self.transport.close()
        asyncio.get_running_loop().call_later(1, self.transport.abort)

    async def sent(self) -> None:
        """Returns once nothing is queued."""
        if self._task:
            await self._task

    async def _send(self, queue: deque[bytes]) -> None:
        try:
            while queue:
                for piece in self.split(queue[0]):
                    if self.transport.is_closing():
                        return
                    self.transport.write(piece)
                    if self.transport.get_write_buffer_size() > PIECE_BYTES:
                        async with asyncio.timeout(limits.STALLED_SECONDS):
                            await self._writer.drain()
                self._queued -= len(queue.popleft())
            if self._closing:
                self.transport.close()
        except TimeoutError:
            self._drop()
        except ConnectionError:
            self.transport.abort()
        finally:
            self._queue, self._task, self._queued = None, None, 0

    def _drop(self) -> None:
        log.info("a client that stopped reading was dropped")
        self.transport.abort()
