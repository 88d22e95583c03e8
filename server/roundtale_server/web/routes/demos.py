"""Demos: recordings for the home page, and for a test signal a room in which bots play, which is deleted afterwards."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from time import monotonic

from aiohttp import web
from msgspec import Struct

from roundtale_rules.core import Demo, Refused
from roundtale_rules.core.text import Id
from roundtale_rules.hosting.door import AskForSeat
from roundtale_rules.hosting.keys import Keys, hashed

from ...demo import DEMOS, play, record
from ...limits import NEW_ROOMS
from ...reachability import http_url
from ...rooms import Rooms, new_token
from ..context import ROOMS, RateLimited, answer, body, must_be_host, spend_quota

# Demo rooms have fixed names, so even a server that dies mid-demo leaves no more than this many behind.
MOST_DEMOS = 8
PACE = 2.5
LINGER_SECONDS = 120
ABANDONED_SECONDS = 10
CHECK_SECONDS = 1
_LEASE_SECONDS = 900
routes = web.RouteTableDef()
log = logging.getLogger(__name__)


class NewDemo(Struct):
    game: Id


def _demo_of(game: str) -> Demo:
    if game not in DEMOS:
        raise Refused("unknown_game", f"There are demos of: {', '.join(DEMOS)}.")
    return DEMOS[game]


@routes.get("/api/demos/{game}")
async def recorded_demo(request: web.Request) -> web.Response:
    game = request.match_info["game"]
    _demo_of(game)
    response = web.Response(body=await asyncio.to_thread(record, game), content_type="application/json")
    response.enable_compression()
    return response


@routes.post("/api/demos")
async def start_demo(request: web.Request) -> web.Response:
    game, rooms = (await body(request, NewDemo)).game, request.app[ROOMS]
    demo = _demo_of(game)
    await spend_quota(request, NEW_ROOMS)
    must_be_host(request)
    name = await _free_name(rooms)
    await rooms.delete(name)
    live, token = await rooms.open(game, demo.title, demo.names[0], room=name)
    keys, tokens = live.room.one(Keys), [token]
    for bot in demo.names[1:]:
        tokens.append(new_token(name))
        await live.enact(AskForSeat(token_hash=hashed(tokens[-1]), invite=keys.invite, name=bot))
    seats = [{"seat": live.viewer(hashed(token)).seat, "token": token} for token in tokens]
    own_url = http_url(*request.get_extra_info("sockname")[:2])
    rooms.runtime.spawn(_run(rooms, name, keys.feed, own_url, demo, seats))
    return answer({"room": name, "feed": keys.feed}, 201)


def _abandoned(name: str) -> str:
    """The key that is set while nobody watches a demo. Whoever takes it, on any server, has that demo's place."""
    return f"{name}:abandoned"


async def _free_name(rooms: Rooms) -> str:
    store, names = rooms.store, [f"demo{slot}" for slot in range(MOST_DEMOS)]
    for name in names:
        if await store.set_temporary(name, "playing", _LEASE_SECONDS):
            # A server that died may have left it set.
            await store.take_temporary(_abandoned(name))
            return name
    for name in names:
        if await store.take_temporary(_abandoned(name)):
            await store.take_temporary(name)
            if await store.set_temporary(name, "playing", _LEASE_SECONDS):
                return name
    raise RateLimited(f"{MOST_DEMOS} demos are playing already. Try again in a few minutes.", 60)


async def _play_and_linger(url: str, demo: Demo, seats: Sequence[Mapping[str, str]]) -> None:
    try:
        async with asyncio.timeout(_LEASE_SECONDS - 2 * LINGER_SECONDS):
            await play(url, demo, seats, PACE)
        await asyncio.sleep(LINGER_SECONDS)
    except (Refused, OSError) as error:
        log.warning("a demo broke off: %r", error)


async def _readers(rooms: Rooms, name: str, feed: str) -> int | None:
    """How many watch a demo, on all servers. None if its room is gone, or is now another demo's."""
    with suppress(Refused):
        live = await rooms.get(name)
        if live.room.one(Keys).feed == feed:
            return live.connections.counts().readers + live.presence.peers.readers
    return None


async def _run(rooms: Rooms, name: str, feed: str, url: str, demo: Demo, seats: Sequence[Mapping[str, str]]) -> None:
    """A demo that nobody watches plays on, until another needs its place."""
    store, playing = rooms.store, rooms.runtime.spawn(_play_and_linger(url, demo, seats))
    watched, offered = monotonic(), False
    try:
        while not playing.done() and (readers := await _readers(rooms, name, feed)) is not None:
            if readers:
                if offered and not await store.take_temporary(_abandoned(name)):
                    break
                watched, offered = monotonic(), False
            elif not offered and monotonic() - watched >= ABANDONED_SECONDS:
                offered = await store.set_temporary(_abandoned(name), feed, _LEASE_SECONDS)
            await asyncio.wait([playing], timeout=CHECK_SECONDS)
    finally:
        playing.cancel()
        if not offered or (
            await _readers(rooms, name, feed) is not None and await store.take_temporary(_abandoned(name))
        ):
            await rooms.delete(name)
            await store.take_temporary(name)
