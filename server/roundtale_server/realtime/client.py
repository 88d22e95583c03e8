from collections.abc import Mapping
from itertools import count
from typing import Any
from urllib.parse import urlsplit

import socketio
from msgspec import convert

from roundtale_rules.core import Bot, Offer, Refused

_TIMEOUT_SECONDS = 20


class BotClient:
    """A demo bot's Socket.IO client. Keeps `bot` up to date with what the server sends its seat."""

    def __init__(self, seat: str, name: str) -> None:
        self._documents: dict[str, Mapping[str, Any]] = {}
        self._entries: dict[int, Mapping[str, Any]] = {}
        self.bot = Bot(seat, name, self._documents, [])
        self._ids = count()
        self._socket = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        self._socket.on("view", self._view)
        self._socket.on("update", self._update)
        self._socket.on("offers", self._offers)

    async def connect(self, url: str, token: str) -> None:
        path = f"{urlsplit(url).path}/socket.io"
        try:
            await self._socket.connect(
                url, auth={"token": token}, transports=["websocket"], socketio_path=path, wait_timeout=_TIMEOUT_SECONDS
            )
        except socketio.exceptions.SocketIOError as error:
            raise ConnectionError(str(error)) from None

    async def close(self) -> None:
        await self._socket.disconnect()

    async def command(self, command: Mapping[str, object]) -> Mapping[str, Any]:
        return await self._call("command", {"id": f"bot-{next(self._ids)}", **command})

    async def catch_up(self) -> None:
        """Messages keep their order, so an answer proves that everything before it has arrived."""
        await self._call("query", {"type": "feed.history", "limit": 1})

    async def _call(self, event: str, payload: Mapping[str, object]) -> Mapping[str, Any]:
        try:
            answer: Mapping[str, Any] = await self._socket.call(event, payload, timeout=_TIMEOUT_SECONDS)
        except socketio.exceptions.SocketIOError:
            raise ConnectionError("the connection was lost") from None
        if not answer["ok"]:
            raise Refused(answer["error"]["code"], answer["error"]["message"])
        return answer

    def _view(self, view: Mapping[str, Any]) -> None:
        self._documents.clear()
        self._entries.clear()
        self._update({"put": view["documents"], "entries": view["entries"]})

    def _update(self, update: Mapping[str, Any]) -> None:
        for key in update.get("drop", ()):
            del self._documents[key]
        self._documents.update(update.get("put", {}))
        self._entries.update({entry["id"]: entry for entry in update.get("entries", ())})
        self.bot.entries = list(self._entries.values())

    def _offers(self, offers: object) -> None:
        self.bot.offers = convert(offers, list[Offer])
