"""A room's feed readers. There may be thousands, so they are served a few at a time, between other work."""

import asyncio
from collections.abc import Iterator

from .reader import Message, Reader

_AT_A_TIME = 16


class Crowd:
    def __init__(self) -> None:
        self._readers: dict[Reader, int] = {}
        """Each with the number of messages that were told before it came, which its view already reflects."""
        self._told = 0
        self._waiting: list[Message] = []
        self._task: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._readers)

    def __iter__(self) -> Iterator[Reader]:
        return iter(list(self._readers))

    def add(self, reader: Reader) -> None:
        self._readers[reader] = self._told

    def discard(self, reader: Reader) -> None:
        self._readers.pop(reader, None)

    def tell(self, message: Message) -> None:
        self._told += 1
        self._waiting.append(message)
        self._task = self._task or asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        """Messages that arrive during one round go out together in the next, in one write to each reader."""
        try:
            while self._waiting:
                messages, self._waiting = self._waiting, []
                first = self._told - len(messages)
                framed: dict[type[Reader], bytes] = {}
                readers = list(self._readers)
                for start in range(0, len(readers), _AT_A_TIME):
                    for reader in readers[start : start + _AT_A_TIME]:
                        # One that has left meanwhile counts as told.
                        told = self._readers.get(reader, self._told)
                        if told > first:
                            reader.write(b"".join(map(reader.framed, messages[told - first :])))
                            continue
                        if (data := framed.get(type(reader))) is None:
                            data = framed[type(reader)] = b"".join(map(reader.framed, messages))
                        reader.write(data)
                    await asyncio.sleep(0)
        finally:
            self._task = None
