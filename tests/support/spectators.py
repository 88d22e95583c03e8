"""A spectator on the real socket, and the requests that the page sends."""

import asyncio
import json

import aiohttp

from support.patches import apply_update
from support.wire import until


class Spectator:
    """Applies what it is told, as the page does, and keeps every byte."""

    def __init__(self, api, key):
        self.api, self.key = api, key
        self.received, self.documents, self.entries = [], {}, {}
        self.views, self.tally, self.error = 0, None, None

    async def connect(self, compress=15):
        """Returns once the server has said something. It offers compression as a browser does, unless that is 0."""
        self.ws = await self.api.session.ws_connect(f"{self.api.url}/api/watch/{self.key}/socket", compress=compress)
        self._reading = asyncio.create_task(self._read())
        await until(lambda: self.tally or self.closed)
        return self

    @property
    def closed(self):
        return self._reading.done()

    def heard(self, text):
        return text in "".join(self.received)

    async def _read(self):
        async for message in self.ws:
            if message.type is not aiohttp.WSMsgType.TEXT:
                return
            self.received.append(message.data)
            event, payload = json.loads(message.data)
            if event == "view":
                self.views, self.documents, self.entries = self.views + 1, payload["documents"], {}
            if event in ("view", "update"):
                self.documents = apply_update(self.documents, payload)
                self.entries.update((entry["id"], entry) for entry in payload.get("entries", ()))
            elif event == "signal":
                self.tally = payload
            else:
                self.error = payload


async def send(api, key, route, headers=(), **body):
    """Gives "counted", or the error's code."""
    status, answer = await api.request("POST", f"/api/watch/{key}/{route}", headers=headers, json=body)
    return "counted" if status < 300 else answer["error"]["code"]


def signal(connection, type):
    """The latest signal of a type that a seat, TV or feed reader was sent."""
    signals = [payload for event, payload in connection.events if event == "signal" and payload["type"] == type]
    return signals[-1] if signals else {}
