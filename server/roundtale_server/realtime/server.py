"""The Socket.IO server and its handshake."""

from collections.abc import Callable
from typing import Any

import socketio
from aiohttp import web

from roundtale_rules.core import Refused
from roundtale_rules.hosting.keys import hashed

from ..delivery.messages import store_down
from ..limits import FRAME_BYTES
from ..rooms import Rooms
from ..rooms.replica import bad_token
from ..store import StoreError
from .driver import SOCKET, connect_error, install_driver
from .socket import Socket

_PING_SECONDS = 10


def attach_socketio(app: web.Application, rooms: Callable[[], Rooms]) -> None:
    server = socketio.AsyncServer(
        async_mode="aiohttp",
        transports=["websocket"],
        async_handlers=False,
        # Tokens are the only authority and no cookie is used, so the origin proves nothing.
        cors_allowed_origins=[],
        ping_interval=_PING_SECONDS,
        ping_timeout=_PING_SECONDS,
        max_http_buffer_size=FRAME_BYTES,
        # Each connection's own reader already times out.
        monitor_clients=False,
    )
    install_driver(server)

    async def connect(_sid: str, environ: dict[str, Any], auth: object) -> None:
        try:
            await _admit(rooms(), environ[SOCKET], auth)
        except Refused as refusal:
            raise connect_error(refusal) from None
        except StoreError:
            raise connect_error(store_down()) from None
        # Frees memory: the library keeps it for the whole connection, and nothing reads it again.
        environ.clear()

    async def handle(request: web.Request) -> web.StreamResponse:
        if request.query.get("transport") != "websocket" or "sid" in request.query:
            raise Refused("malformed", 'This server speaks WebSocket only: connect with transports: ["websocket"].')
        response: web.StreamResponse = await server.handle_request(request)
        return response

    server.on("connect", connect)
    app.router.add_get("/socket.io/", handle)


async def _admit(rooms: Rooms, socket: Socket, auth: object) -> None:
    token = auth.get("token") if isinstance(auth, dict) else None
    if not isinstance(token, str):
        raise Refused("bad_token", "Connect with auth: {token}: a seat's token, a TV's, or a feed key.")
    live = await rooms.get_by_key(token, bad_token())
    socket.token_hash = hashed(token)
    live.presence.check_reader_limit(live.viewer(socket.token_hash))
    socket.live = live
