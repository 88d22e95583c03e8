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
from ..rooms.live import bad_token
from ..store import StoreError
from .driver import SOCKET, Driver, Socket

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
    # Copied, because every server in the process shares the original.
    server.eio._async = {**server.eio._async, "websocket": Driver}

    async def connect(_sid: str, environ: dict[str, Any], auth: object) -> None:
        try:
            await _admit(rooms(), environ[SOCKET], auth)
        except Refused as refusal:
            raise _refusing(refusal) from None
        except StoreError:
            raise _refusing(store_down()) from None
        # It would be kept for as long as the connection, and nothing reads it again.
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
    live = await rooms.named_in(token, bad_token())
    socket.token_hash = hashed(token)
    live.company.must_have_space(live.viewer(socket.token_hash))
    socket.live = live


def _refusing(refusal: Refused) -> Exception:
    problem = {"code": refusal.code, "message": refusal.message}
    error: Exception = socketio.exceptions.ConnectionRefusedError()
    # JavaScript clients see only `data`; Python's are handed the whole.
    vars(error)["error_args"] = {**problem, "data": problem}
    return error
