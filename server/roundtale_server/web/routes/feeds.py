"""The public feed: a snapshot, paged history, and Server-Sent Events."""

import asyncio
from contextlib import suppress

from aiohttp import web
from msgspec import ValidationError, convert

from roundtale_rules.core import PUBLIC, Refused
from roundtale_rules.games import GAMES
from roundtale_rules.hosting.keys import Keys, hashed, same_key
from roundtale_rules.table.story.history import MOST_PER_PAGE, History

from ...delivery.messages import error
from ...delivery.reader import Message, Reader
from ...rooms import LiveRoom
from ...schema import json_schema
from ..context import ROOMS, answer
from ..view_response import ViewResponse

MOST_RESUMED = 1_000
_KEEP_ALIVE_SECONDS = 15
routes = web.RouteTableDef()


async def _room_of_feed(request: web.Request) -> LiveRoom:
    unknown = Refused("unknown_feed", "This feed link is not valid. Ask the GM for the current one.")
    live = await request.app[ROOMS].get_by_key(request.match_info["feed"], unknown)
    if not same_key(request.match_info["feed"], live.room.one(Keys).feed):
        raise unknown
    return live


@routes.get("/api/feeds/{feed}")
async def snapshot(request: web.Request) -> web.Response:
    return ViewResponse(request, (await _room_of_feed(request)).connections.view(PUBLIC))


@routes.get("/api/feeds/{feed}/entries")
async def history(request: web.Request) -> web.Response:
    live = await _room_of_feed(request)
    given: dict[str, object] = {
        name: value for name in ("after", "before", "limit") if (value := request.query.get(name))
    }
    if str(given.get("limit")).isdecimal() and len(str(given["limit"])) < 20:
        given["limit"] = min(int(str(given["limit"])), MOST_PER_PAGE)
    given["kinds"] = ",".join(request.query.getall("kinds", [])).replace(",", " ").split()
    try:
        query = convert(given, History, strict=False)
    except ValidationError:
        shape = "“after” and “before” are entry ids, “limit” is a whole number from 1, and “kinds” is a short list."
        raise Refused("malformed", shape) from None
    return answer(await live.feed.answer(PUBLIC, query))


class EventStream(Reader):
    """A Server-Sent Events reader. The body is not chunked, so all such readers share the same bytes."""

    __slots__ = ("ended",)

    def __init__(self, request: web.BaseRequest, token_hash: str) -> None:
        super().__init__(request, token_hash)
        self.ended = asyncio.Event()

    @staticmethod
    def framed(message: Message) -> bytes:
        mark = b"" if message.newest is None else b"id: %d\n" % message.newest
        return b"event: %b\n%bdata: %b\n\n" % (message.event.encode(), mark, message.payload)

    def close(self, why: Refused | None) -> None:
        if why:
            self.send(error(why))
        self.ended.set()
        self.close_transport()


_STREAM_HEAD = (
    b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream; charset=utf-8\r\nCache-Control: no-store, no-transform\r\n"
    b"Access-Control-Allow-Origin: *\r\nX-Accel-Buffering: no\r\nConnection: close\r\n\r\nretry: 1000\n"
)


@routes.get("/api/feeds/{feed}/events", allow_head=False)
async def events(request: web.Request) -> web.Response:
    live = await _room_of_feed(request)
    live.presence.check_reader_limit(PUBLIC)
    view = None
    if last := request.headers.get("Last-Event-ID", "").strip():
        known = last.isascii() and last.isdecimal() and len(last) <= 16
        missed = await live.feed.since(PUBLIC, int(last), MOST_RESUMED) if known else None
        view = live.connections.view(PUBLIC, missed, reset=missed is None)
    stream = EventStream(request, hashed(request.match_info["feed"]))
    stream.write(_STREAM_HEAD)
    try:
        live.attach(stream, view)
        while not (stream.ended.is_set() or stream.outbox.transport.is_closing()):
            with suppress(TimeoutError):
                async with asyncio.timeout(_KEEP_ALIVE_SECONDS):
                    await stream.ended.wait()
            stream.write(b": still here\n\n")
    except Refused as refusal:
        stream.close(refusal)
    finally:
        live.detach(stream)
    await stream.outbox.sent()
    # The transport is closed by now, so this goes nowhere.
    return web.Response()


@routes.get("/api/schemas/{game}")
async def schema(request: web.Request) -> web.Response:
    if request.match_info["game"] not in GAMES:
        raise Refused("not_found", f"There are schemas for: {', '.join(GAMES)}.")
    return answer(json_schema(GAMES[request.match_info["game"]]))


@routes.route("OPTIONS", "/api/feeds/{rest:.*}")
async def allow_any_origin(request: web.Request) -> web.Response:
    allowed = {"Access-Control-Allow-Methods": "GET", "Access-Control-Allow-Headers": "*, Last-Event-ID"}
    return web.Response(status=204, headers=allowed)
