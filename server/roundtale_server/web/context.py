"""What every route needs: the rooms, the caller, the body and the answer."""

import asyncio
from typing import NamedTuple, TypeVar

from aiohttp import web
from msgspec import json

from roundtale_rules.core import Refused, Viewer
from roundtale_rules.core.decoding.read import read
from roundtale_rules.hosting.keys import hashed, same_key

from ..limits import BODY_SECONDS, Quota
from ..rooms import LiveRoom, Rooms
from ..rooms.replica import no_seat
from ..settings import Settings
from .client_address import client_address, rate_limit_key

T = TypeVar("T")

ROOMS = web.AppKey("rooms", Rooms)
SETTINGS = web.AppKey("settings", Settings)


class RateLimited(Refused):
    """`seconds` is how long the caller must wait."""

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__("rate_limited", message)
        self.seconds = seconds


class Caller(NamedTuple):
    live: LiveRoom
    viewer: Viewer
    token_hash: str

    def must_be_gm(self, action: str) -> "Caller":
        self.viewer.must_be_gm(action, self.live.room.game.gm_title)
        return self


async def caller(request: web.Request, *, seated: bool = True) -> Caller:
    """Authenticates a request for `/api/rooms/{room}/…`, and counts it against the seat's rate limit."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    live = await request.app[ROOMS].get(request.match_info["room"])
    if scheme.lower() != "bearer":
        raise Refused("bad_token", "This needs a seat's token, sent as “Authorization: Bearer TOKEN”.")
    token_hash = hashed(token.strip())
    viewer = live.viewer(token_hash)
    live.presence.spend(viewer.seat or token_hash)
    if seated and not viewer.seated:
        raise no_seat()
    return Caller(live, viewer, token_hash)


def must_be_host(request: web.Request) -> None:
    """For routes that make a room. Anyone may, unless the server has a host key."""
    key = request.app[SETTINGS].host_key
    if key and not same_key(request.headers.get("X-Host-Key", ""), key):
        raise Refused("bad_host_key", "New rooms on this server need its host key. Ask whoever runs it.")


async def body(request: web.Request, kind: type[T]) -> T:
    try:
        async with asyncio.timeout(BODY_SECONDS):
            # PowerShell and Notepad put a byte-order mark first.
            data = (await request.read()).removeprefix(b"\xef\xbb\xbf")
    except TimeoutError:
        raise Refused("too_slow", f"That request did not arrive within {BODY_SECONDS} seconds.") from None
    return read(json.Decoder(kind), data or b"{}", "request", words={})


def answer(value: object, status: int = 200) -> web.Response:
    return web.Response(body=json.encode(value), status=status, content_type="application/json")


async def spend_quota(request: web.Request, quota: Quota, group: str = "") -> None:
    """Counts a request against its address, or against a `group` of addresses if the address must not be stored."""
    settings = request.app[SETTINGS]
    if not settings.rate_limits:
        return
    address = group or rate_limit_key(client_address(request, settings.trusted_proxies))
    store, key = request.app[ROOMS].store, f"{quota.name}:{address}"
    if await store.count(key, quota.seconds) > quota.times:
        limit = f"{quota.times} in {quota.seconds // 60} minutes"
        message = f"Too many {quota.what} from your address: the limit is {limit}."
        raise RateLimited(message, await store.seconds_left(key))
