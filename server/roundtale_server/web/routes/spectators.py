"""What the spectators' page calls. Its key opens only these routes."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from time import monotonic
from typing import NamedTuple
from zlib import MAX_WBITS

import segno
from aiohttp import web
from aiohttp.typedefs import Handler

from roundtale_rules.core import PUBLIC, Documents, Refused, Span
from roundtale_rules.hosting.keys import same_key
from roundtale_rules.spectators.ballots import Cheer, Choice, Suggestion, Vote
from roundtale_rules.spectators.page import CODE_LENGTH, spectators_of

from ...limits import BALLOT_BYTES, REQUESTS_PER_SPECTATOR, SHORT_LINKS, SPECTATOR_QRS
from ...rooms.clock import now
from ...spectators.page import SpectatorPage
from ...spectators.service import RoomSpectators, code_key, spectators_at
from ...spectators.socket import CompressingSocket, SpectatorSocket
from ..client_address import client_address, rate_limit_key
from ..context import ROOMS, SETTINGS, answer, body, spend_quota
from ..view_response import ViewResponse

_STORY_PAGE = 30
_SOCKETS_PER_SPECTATOR = 4
routes = web.RouteTableDef()


def _closed() -> Refused:
    return Refused("unknown_link", "This spectators' page is not open. Ask the GM for the current link.")


def _address_group(request: web.Request, salt: str) -> str:
    """One of 65,536 groups, each shared by too many addresses to tell which it was. Empty if there are no limits."""
    settings = request.app[SETTINGS]
    if not settings.rate_limits:
        return ""
    address = rate_limit_key(client_address(request, settings.trusted_proxies))
    return blake2b(f"{salt}:{address}".encode(), digest_size=2).hexdigest()


class _Spectator(NamedTuple):
    room: RoomSpectators
    page: SpectatorPage
    address: str


async def _spectator(request: web.Request, *, fresh: bool = True) -> _Spectator:
    """Unless it must be `fresh`, a key that this server knows costs no call to the store."""
    key, rooms = request.match_info["key"], request.app[ROOMS]
    live = rooms.held.get(key.partition("-")[0])
    page = spectators_at(live).page if live and not live.closed else None
    if live is None or page is None or not same_key(key, page.key) or (fresh and rooms.store.shared):
        live = await rooms.get_by_key(key, _closed())
        if (page := spectators_at(live).page) is None or not same_key(key, page.key):
            raise _closed()
    live.used = monotonic()
    room, address = spectators_at(live), _address_group(request, key)
    if address:
        room.throttle.spend(address, REQUESTS_PER_SPECTATOR * spectators_of(live.room).per_address)
    return _Spectator(room, page, address)


@routes.get("/w/{code}")
async def short_link(request: web.Request) -> web.Response:
    code, rooms = request.match_info["code"].lower(), request.app[ROOMS]
    await spend_quota(request, SHORT_LINKS, _address_group(request, ""))
    name = await rooms.store.read_temporary(code_key(code)) if len(code) == CODE_LENGTH and code.isalnum() else None
    page = spectators_of((await rooms.get_by_key(name, _closed())).room) if name else None
    # A wrong code leads to the page too, which says so better than an error would.
    key = page.secret if page and same_key(code, page.code) else "closed"
    return web.Response(status=302, headers={"Location": f"../watch/{key}"})


@routes.get("/api/watch/{key}")
async def snapshot(request: web.Request) -> web.Response:
    room, page, _ = await _spectator(request)
    page.send_due(spectators_of(room.live.room).delay)
    if (view := page.view()) is None:
        raise Refused("wrong_phase", "This page runs behind the table, and has nothing to show yet.")
    return ViewResponse(request, view)


@routes.get("/api/watch/{key}/socket", allow_head=False)
async def socket(request: web.Request) -> web.WebSocketResponse:
    room, page, address = await _spectator(request)
    # aiohttp writes nothing itself, since a pong could land in the middle of a frame that is sent in pieces.
    response = web.WebSocketResponse(autoping=False, autoclose=False, max_msg_size=BALLOT_BYTES)
    await response.prepare(request)
    reader = (CompressingSocket if response.compress == MAX_WBITS else SpectatorSocket)(request, address)
    try:
        if room.page is not page:
            raise _closed()
        page.add(reader, _SOCKETS_PER_SPECTATOR * spectators_of(room.live.room).per_address)
    except Refused as refusal:
        reader.close(refusal)
        return response
    try:
        # A spectator has nothing to say here, so any message ends the connection.
        await response.receive()
    finally:
        page.discard(reader)
        reader.close(None)
    return response


@routes.get("/api/watch/{key}/story")
async def story(request: web.Request) -> web.Response:
    """Story entries from before those of the view."""
    room, page, _ = await _spectator(request)
    given = request.query.get("before", "")
    if given and not (given.isascii() and given.isdecimal() and len(given) <= 16):
        raise Refused("malformed", "“before” is the id of an entry.")
    oldest = next(iter(page.delayed.entries), 0) if page.delayed.ready else 0
    span = Span(_STORY_PAGE, before=min(int(given or oldest), oldest))
    # A revealed entry may be one that the delayed page has yet to hear of.
    found = await room.live.feed.find(PUBLIC, span, lambda entry: entry.story and not entry.revealed)
    return answer({"entries": found, "more": len(found) == _STORY_PAGE})


@routes.get("/api/watch/{key}/pages/{page}")
async def rendered_page(request: web.Request) -> web.Response:
    page = (await _spectator(request, fresh=False)).page
    return web.Response(body=await page.rendered(request.match_info["page"]), content_type="application/json")


@lru_cache(maxsize=64)
def _qr_rows(text: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(text, mask=2).matrix]


@routes.get("/api/watch/{key}/qr")
async def draw_qr(request: web.Request) -> web.Response:
    """For an overlay, which has no seat. `server` is the address by which spectators reach this server."""
    _, page, address = await _spectator(request)
    server = request.query.get("server", "")
    if not (server.isascii() and 0 < len(server) <= 300):
        raise Refused("malformed", "“server” is this server's address, of up to 300 characters and ending in a slash.")
    await spend_quota(request, SPECTATOR_QRS, address)
    return answer({"rows": _qr_rows(f"{server}watch/{page.key}")})


def _ballot_route(kind: type[Vote | Cheer | Suggestion]) -> Handler:
    async def cast(request: web.Request) -> web.Response:
        room, page, address = await _spectator(request, fresh=False)
        if (request.content_length or 0) > BALLOT_BYTES:
            raise Refused("too_large", f"This request can be at most {BALLOT_BYTES // 1024} KB.")
        ballot, arrived = await body(request, kind), now()

        def choose(documents: Documents) -> Sequence[Choice]:
            if room.page is not page:
                raise _closed()
            return [ballot.choice(documents, arrived)]

        await room.ballots.cast(choose, address)
        return answer({"counted": 1})

    return cast


routes.post("/api/watch/{key}/votes")(_ballot_route(Vote))
routes.post("/api/watch/{key}/cheers")(_ballot_route(Cheer))
routes.post("/api/watch/{key}/suggestions")(_ballot_route(Suggestion))
