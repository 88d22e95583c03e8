"""Clients of the public protocol, on real sockets, that keep every byte they are sent."""

import asyncio
import json
from itertools import count

import aiohttp

from support.patches import apply_patch, apply_update

TIMEOUT_SECONDS = 30


async def until(condition):
    """Waits for something that must happen. How long it takes is never asserted."""
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while not (result := condition()):  # noqa: ASYNC110  (the conditions are arbitrary)
            await asyncio.sleep(0.005)
    return result


class Connection:
    """A Socket.IO client that applies what it is told, as a browser does."""

    _ids = count()

    def __init__(self, ws, token, features=None):
        self.ws = ws
        self.token = token
        self.auth = {"token": token} | ({"features": features} if features else {})
        self._offer_groups = []
        self.received = []
        self.events = []
        self.views = []
        self.documents = {}
        self.entries = {}
        self.offers = []
        self.online = None
        self.error = None
        self.reading = asyncio.Event()
        """Cleared, the client stops reading."""
        self.reading.set()
        self._acks = {}
        self._read_task = asyncio.create_task(self._read())

    @property
    def seat(self):
        return self.views[-1]["you"]["seat"]

    @property
    def closed(self):
        return self._read_task.done()

    def of_kind(self, kind):
        return [entry for _, entry in sorted(self.entries.items()) if entry["kind"] == kind]

    def of_type(self, type):
        return [document for document in self.documents.values() if document["type"] == type]

    async def send(self, text):
        """Sends an event's JSON array as it stands, and returns the acknowledgement."""
        number = next(self._ids)
        answered = self._acks[number] = asyncio.get_running_loop().create_future()
        await self.ws.send_str(f"42{number}{text}")
        await asyncio.wait([answered, self._read_task], timeout=TIMEOUT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        if not answered.done():
            raise ConnectionError("no acknowledgement came")
        return answered.result()

    async def emit(self, event, payload):
        return await self.send(json.dumps([event, payload]))

    async def attempt(self, type, /, **fields):
        return await self.emit("command", {"id": f"c{next(self._ids)}", "type": type, **fields})

    async def __call__(self, type, /, **fields):
        """A command that must be accepted."""
        answer = await self.attempt(type, **fields)
        assert answer["ok"], answer
        return answer

    async def ask(self, type, /, **fields):
        return await self.emit("query", {"type": type, **fields})

    async def settle(self):
        """For a seat or TV: once this returns, all that its server sent before has arrived."""
        await self.ask("feed.history", limit=1)

    async def close(self):
        self.reading.set()
        await self.ws.close()
        await self._read_task

    async def _read(self):
        async for message in self.ws:
            if message.type is not aiohttp.WSMsgType.TEXT:
                return
            await self.reading.wait()
            packet = message.data
            self.received.append(packet)
            if packet.startswith("0"):
                await self.ws.send_str("40" + json.dumps(self.auth))
            elif packet == "2":
                await self.ws.send_str("3")
            elif packet.startswith("42"):
                self._on_event(*json.loads(packet[2:]))
            elif packet.startswith("43"):
                number, _, rest = packet[2:].partition("[")
                self._acks.pop(int(number)).set_result(json.loads(rest[:-1]))
            elif packet.startswith("44"):
                self.error = json.loads(packet[2:])["data"]

    def _on_event(self, event, payload):
        self.events.append((event, payload))
        if event == "view":
            self.views.append(payload)
            self.documents, self.entries, self.offers = dict(payload["documents"]), {}, []
        if event in ("view", "update"):
            self.documents = apply_update(self.documents, payload)
            if "offers" in payload:
                self._offer_groups = apply_patch(self._offer_groups, payload["offers"])
                self.offers = [offer for group in self._offer_groups for offer in group]
            self.entries.update((entry["id"], entry) for entry in payload.get("entries", ()))
        elif event == "offers":
            self.offers = payload
        elif event == "error":
            self.error = payload
        elif payload["type"] == "presence":
            self.online = payload["online"]


class Api:
    """One server's HTTP API and sockets."""

    def __init__(self, url, ssl=True):
        self.url = url.rstrip("/")
        self.session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, force_close=True, ssl=ssl))
        self._connections = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await asyncio.gather(*(connection.close() for connection in self._connections), return_exceptions=True)
        await self.session.close()

    async def request(self, method, path, *, token=None, headers=(), **options):
        """The status, and the body: parsed if it is JSON."""
        headers = dict(headers) | ({"Authorization": f"Bearer {token}"} if token else {})
        async with self.session.request(method, self.url + path, headers=headers, **options) as response:
            is_json = response.content_type == "application/json"
            return response.status, await (response.json() if is_json else response.read())

    async def get(self, path, **options):
        status, body = await self.request("GET", path, **options)
        assert status == 200, body
        return body

    async def post(self, path, token=None, **body):
        status, answer = await self.request("POST", path, token=token, json=body)
        assert status < 300, answer
        return answer

    async def open(self, game="free", title="A table", name="Gem"):
        return await self.post("/api/rooms", game=game, title=title, name=name)

    async def connect(self, token, features=None):
        """Returns once the connection has its view, or its `error`."""
        ws = await self.session.ws_connect(f"{self.url}/socket.io/?EIO=4&transport=websocket", max_msg_size=0)
        connection = Connection(ws, token, features)
        self._connections.append(connection)
        await until(lambda: connection.views or connection.error or connection.closed)
        return connection

    async def join(self, room, name):
        return await self.connect((await self.post(f"/api/invites/{room['invite']}/seats", name=name))["token"])

    async def tv(self, room):
        return await self.connect((await self.post(f"/api/rooms/{room['room']}/tvs", room["token"]))["token"])
