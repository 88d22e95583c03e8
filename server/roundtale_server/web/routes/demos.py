"""The home page's demos: bots play in a room of their own, which is deleted afterwards."""

import asyncio
import logging
from collections.abc import Mapping, Sequence

from aiohttp import web
from msgspec import Struct

from roundtale_rules.core import Demo, Refused
from roundtale_rules.core.text import Id
from roundtale_rules.hosting.door import AskForSeat
from roundtale_rules.hosting.keys import Keys, hashed

from ...demo import DEMOS, play
from ...limits import NEW_ROOMS
from ...reachability import http_url
from ...rooms import Rooms, new_token
from ..context import ROOMS, RateLimited, answer, body, must_be_host, spend_quota

# Demo rooms have fixed names, so even a server that dies mid-demo leaves no more than this many behind.
MOST_DEMOS = 8
PACE = 2.5
LINGER_SECONDS = 120
_LEASE_SECONDS = 900
routes = web.RouteTableDef()
log = logging.getLogger(__name__)


class NewDemo(Struct):
    game: Id


@routes.post("/api/demos")
async def start_demo(request: web.Request) -> web.Response:
    game, rooms = (await body(request, NewDemo)).game, request.app[ROOMS]
    if game not in DEMOS:
        raise Refused("unknown_game", f"There are demos of: {', '.join(DEMOS)}.")
    await spend_quota(request, NEW_ROOMS)
    must_be_host(request)
    demo, name = DEMOS[game], await _free_name(rooms)
    await rooms.delete(name)
    live, token = await rooms.open(game, demo.title, demo.names[0], room=name)
    keys, tokens = live.room.one(Keys), [token]
    for bot in demo.names[1:]:
        tokens.append(new_token(name))
        await live.enact(AskForSeat(token_hash=hashed(tokens[-1]), invite=keys.invite, name=bot))
    seats = [{"seat": live.viewer(hashed(token)).seat, "token": token} for token in tokens]
    own_url = http_url(*request.get_extra_info("sockname")[:2])
    rooms.runtime.spawn(_run(rooms, name, own_url, demo, seats))
    return answer({"room": name, "feed": keys.feed}, 201)


async def _free_name(rooms: Rooms) -> str:
    for name in (f"demo{slot}" for slot in range(MOST_DEMOS)):
        if await rooms.store.set_temporary(name, "playing", _LEASE_SECONDS):
            return name
    raise RateLimited(f"{MOST_DEMOS} demos are playing already. Try again in a few minutes.", 60)


async def _run(rooms: Rooms, name: str, url: str, demo: Demo, seats: Sequence[Mapping[str, str]]) -> None:
    try:
        async with asyncio.timeout(_LEASE_SECONDS - 2 * LINGER_SECONDS):
            await play(url, demo, seats, PACE)
        await asyncio.sleep(LINGER_SECONDS)
    except (Refused, OSError) as error:
        log.warning("a demo broke off: %r", error)
    finally:
        await rooms.delete(name)
        await rooms.store.take_temporary(name)
