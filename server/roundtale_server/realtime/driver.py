"""The only module that uses the internals of python-engineio and python-socketio.

python-socketio keeps the handshake, the heartbeat and the closing. Events pass through this driver instead of
`emit` and handlers, which start tasks for every recipient and every message, and let acknowledgements overtake updates.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import socketio
from aiohttp import WSMsgType, web
from msgspec import DecodeError, Struct, json

from roundtale_rules.core import Refused

from ..limits import FRAME_BYTES, MESSAGES_PER_SECOND
from .events import acknowledgement
from .frames import frame, in_parts
from .socket import Socket

SOCKET = "roundtale.socket"
# An event, with or without binary attachments, in the default namespace; then the number to acknowledge it by.
_EVENT = re.compile(r"4(?:2|5\d{1,9}-)(?:/,)?(\d{0,18})", re.ASCII)
_NAMESPACE = re.compile(r"40(/[\w/.-]{0,100},)?", re.ASCII)
_FEATURES = ("parts", "patches", "outlines")
_PING, _PONG, _CONNECT, _DISCONNECT = "2", "3", "40", "41"


def install_driver(server: socketio.AsyncServer) -> None:
    # Copied, because every server in the process shares the original.
    server.eio._async = {**server.eio._async, "websocket": Driver}


def connect_error(refusal: Refused) -> Exception:
    problem = {"code": refusal.code, "message": refusal.message}
    error: Exception = socketio.exceptions.ConnectionRefusedError()
    # JavaScript clients see only `data`; Python's are handed the whole.
    vars(error)["error_args"] = {**problem, "data": problem}
    return error


class _Auth(Struct):
    token: str
    features: Any = None


def _handshake(packet: str, socket: Socket) -> str:
    """A connect packet with nothing but its token: python-socketio would log what it cannot read, and not answer."""
    start = match[0] if (match := _NAMESPACE.match(packet)) else _CONNECT
    try:
        auth = json.decode(packet[len(start) :], type=_Auth)
    except (DecodeError, RecursionError):
        return start
    socket.features = frozenset(name for name in _FEATURES if isinstance(auth.features, list) and name in auth.features)
    if "parts" in socket.features:
        socket.outbox.split = in_parts
    return start + json.encode({"token": auth.token}).decode()


class Driver:
    """Replaces engineio's aiohttp WebSocket class. `tests/server/test_engineio.py` checks that the two still match."""

    _ws: web.WebSocketResponse
    _socket: Socket

    def __init__(self, handler: Callable[["Driver"], Awaitable[None]], _server: object) -> None:
        self._handler = handler
        self._pinged = False

    async def __call__(self, environ: dict[str, Any]) -> web.StreamResponse:
        request: web.Request = environ["aiohttp.request"]
        # Compression costs 200 KB a connection, and would make every client's bytes different.
        self._ws = web.WebSocketResponse(compress=False, max_msg_size=FRAME_BYTES, timeout=1)
        if request.transport is None or not self._ws.can_prepare(request):
            raise Refused("malformed", "That is not a WebSocket handshake.")
        self._socket = environ[SOCKET] = Socket(request)
        await self._ws.prepare(request)
        try:
            await self._handler(self)
        finally:
            self._leave()
        return self._ws

    async def send(self, packet: str) -> None:
        socket = self._socket
        socket.write(frame(packet.encode()))
        self._pinged |= packet == _PING
        if packet.startswith(_CONNECT) and socket.live:
            try:
                socket.live.attach(socket)
            except Refused as refusal:
                socket.close(refusal)

    async def wait(self) -> str | None:
        """Answers events, in order, until a packet comes that is engineio's to handle. None ends the connection."""
        socket = self._socket
        while True:
            message = await self._ws.receive()
            if message.type is WSMsgType.BINARY:
                continue
            if message.type is not WSMsgType.TEXT:
                return None
            packet: str = message.data
            if event := _EVENT.match(packet):
                answer = await acknowledgement(socket, packet[event.end() :])
                socket.release(frame(b"43%b[%b]" % (event[1].encode(), answer)) if event[1] else b"")
            elif packet == _PONG and not self._pinged:
                # This pong answers the ping after a part, or is the one that the Rust client sends on connecting.
                continue
            elif packet.startswith(_DISCONNECT) or (packet == _PONG and socket.live is None):
                # Also drop a client that has sent no valid token by its first heartbeat.
                return None
            elif packet in (_PONG, "1"):
                self._pinged = False
                return packet
            elif packet.startswith(_CONNECT) and socket.live is None:
                # Each try at a token may cost the store a read.
                return _handshake(packet, socket) if socket.bucket.use(MESSAGES_PER_SECOND) else None

    async def close(self) -> None:
        self._leave()
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(1):
                await self._ws.close()
        self._socket.close_transport()

    def _leave(self) -> None:
        live, self._socket.live = self._socket.live, None
        if live:
            live.detach(self._socket)
