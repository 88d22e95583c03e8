import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from redis.asyncio import Redis
from redis.asyncio.client import PubSub

from .protocol import Listener
from .redis_connection import FAILURES

CHANNEL = "roundtale:"
_SILENCE = 5
_RETRY = 0.5
log = logging.getLogger(__name__)


class RedisListener:
    """Pub/Sub on a connection of its own. Nothing stored depends on a message arriving."""

    def __init__(self, connect: Callable[[], Redis]) -> None:
        self._connect = connect
        self._listeners: dict[str, Listener] = {}
        self._pubsub: PubSub | None = None
        self._task: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task], timeout=0.5)

    async def watch(self, room: str, listener: Listener) -> None:
        self._listeners[room] = listener
        self._task = self._task or asyncio.create_task(self._keep_listening())
        if self._pubsub:
            # redis-py raises errors of any class when the link breaks under two tasks. The next link subscribes anew.
            with suppress(Exception):
                await self._pubsub.subscribe(CHANNEL + room)

    async def unwatch(self, room: str) -> None:
        if self._listeners.pop(room, None) and self._pubsub:
            with suppress(Exception):
                await self._pubsub.unsubscribe(CHANNEL + room)

    async def _keep_listening(self) -> None:
        while True:
            try:
                async with self._connect() as client, client.pubsub() as pubsub:
                    try:
                        await self._listen(pubsub)
                    finally:
                        self._pubsub = None
            except (IndexError, *FAILURES):
                # A cluster client that has lost every node raises IndexError when asked for one.
                pass
            except Exception:
                log.exception("listening to the other servers broke off")
            await asyncio.sleep(_RETRY)

    async def _listen(self, pubsub: PubSub) -> None:
        """Returns when the link has gone silent."""
        await pubsub.subscribe(CHANNEL)
        self._pubsub = pubsub
        await pubsub.subscribe(CHANNEL, *(CHANNEL + room for room in self._listeners))
        pinged = False
        while (message := await pubsub.get_message(timeout=_SILENCE)) or not pinged:
            pinged = message is None
            if message is None:
                await pubsub.ping()
            elif message["type"] in ("message", "subscribe"):
                room = message["channel"].decode(errors="replace").removeprefix(CHANNEL)
                if listener := self._listeners.get(room):
                    listener(room, message["data"] if message["type"] == "message" else None)
