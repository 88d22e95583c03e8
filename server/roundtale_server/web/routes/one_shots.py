"""Listing the one-shots, and opening a room that is ready to play one."""

from asyncio import to_thread
from contextlib import suppress

from aiohttp import web
from msgspec import Struct

from roundtale_rules.core import Refused
from roundtale_rules.core.text import Name

from ...limits import NEW_ROOMS
from ...one_shots import need_one_shot, one_shots, set_up
from ...store import StoreError
from ..context import ROOMS, answer, body, must_be_host, spend_quota
from .rooms import new_room_response

routes = web.RouteTableDef()


class NewOneShotRoom(Struct):
    name: Name


@routes.get("/api/one-shots")
async def list_one_shots(request: web.Request) -> web.Response:
    return answer({"one_shots": list((await to_thread(one_shots)).values())})


@routes.post("/api/one-shots/{one_shot}/rooms")
async def open_one_shot(request: web.Request) -> web.Response:
    new, rooms = await body(request, NewOneShotRoom), request.app[ROOMS]
    one_shot = await to_thread(need_one_shot, request.match_info["one_shot"])
    await spend_quota(request, NEW_ROOMS)
    must_be_host(request)
    live, token = await rooms.open(one_shot.game, one_shot.title, new.name)
    try:
        first_page = await set_up(live, token, one_shot)
    except Refused:
        # Nobody has its token, so nobody else could delete it.
        with suppress(Refused, StoreError):
            await rooms.delete(live.name)
        raise
    return new_room_response(live, token, first_page=first_page)
