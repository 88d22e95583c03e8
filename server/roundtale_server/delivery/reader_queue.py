import asyncio
from collections.abc import Awaitable, Callable, Iterator

from .reader import Message, Reader

_BATCH_SIZE = 16
_BATCH_BYTES = 128 * 1024
"""Long messages go to fewer readers at a time, since a command waits for the batch under way."""


class ReaderQueue:
    """A room's feed readers. There may be thousands, so they are written to in small batches, between other work."""

    def __init__(self, between_batches: Callable[[], Awaitable[None]] = lambda: asyncio.sleep(0)) -> None:
        self._between_batches = between_batches
        self._readers: dict[Reader, int] = {}
        """For each, how many messages were published before it joined. Its view already includes those."""
        self._published = 0
        self._waiting: list[Message] = []
        self._task: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._readers)

    def __iter__(self) -> Iterator[Reader]:
        return iter(list(self._readers))

    def add(self, reader: Reader) -> None:
        self._readers[reader] = self._published

    def discard(self, reader: Reader) -> None:
        self._readers.pop(reader, None)

    def broadcast(self, message: Message) -> None:
        self._published += 1
        self._waiting.append(message)
        self._task = self._task or asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        """Messages that arrive during one round go out together in the next, in one write to each reader."""
        try:
            while self._waiting:
                messages, self._waiting = self._waiting, []
                first = self._published - len(messages)
                framed: dict[type[Reader], bytes] = {}
                readers = list(self._readers)
                size = sum(len(message.payload) for message in messages)
                at_once = min(_BATCH_SIZE, 1 + _BATCH_BYTES // (size + 1))
                for start in range(0, len(readers), at_once):
                    for reader in readers[start : start + at_once]:
                        # A reader that has left meanwhile is sent nothing.
                        seen = self._readers.get(reader, self._published)
                        if seen > first:
                            reader.write(b"".join(map(reader.framed, messages[seen - first :])))
                            continue
                        if (data := framed.get(type(reader))) is None:
                            data = framed[type(reader)] = b"".join(map(reader.framed, messages))
                        reader.write(data)
                    await self._between_batches()
        finally:
            self._task = None
