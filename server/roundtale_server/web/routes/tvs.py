"""Pairing a TV: it shows a short code, the GM types it, and the TV collects its token."""

from secrets import choice, token_urlsafe

from aiohttp import web
from msgspec import Struct

from roundtale_rules.core import Refused
from roundtale_rules.core.text import Id
from roundtale_rules.hosting.keys import hashed
from roundtale_rules.hosting.tv import PairTv, must_have_space_for_tv

from ...limits import TV_CODES, TV_GUESSES
from ...rooms import new_token
from ..context import ROOMS, answer, body, caller, spend_quota

CODE_SECONDS = 600
# No vowels, so that it spells nothing; no look-alikes, since it is read across a room.
_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
_LENGTH = 6
routes = web.RouteTableDef()


class Pairing(Struct):
    code: Id | None = None
    """With none, the caller gets the token, for a window of their own."""


class Ticket(Struct):
    ticket: Id


@routes.post("/api/pairings")
async def show_code(request: web.Request) -> web.Response:
    await spend_quota(request, TV_CODES)
    ticket = token_urlsafe(24)
    while True:
        code = "".join(choice(_LETTERS) for _ in range(_LENGTH))
        if await request.app[ROOMS].store.set_temporary(f"tv-code:{code}", hashed(ticket), CODE_SECONDS):
            return answer({"code": code, "ticket": ticket, "seconds": CODE_SECONDS}, 201)


@routes.post("/api/pairings/token")
async def collect_token(request: web.Request) -> web.Response:
    """The token is made only now, so that it is never stored."""
    ticket, rooms = (await body(request, Ticket)).ticket, request.app[ROOMS]
    granted = await rooms.store.take_temporary(f"tv-grant:{hashed(ticket)}")
    if granted is None:
        return answer({"token": None})
    room, code, gm_token_hash = granted.split()
    token = new_token(room)
    await (await rooms.get(room)).enact(PairTv(token_hash=hashed(token), name=f"TV {code}"), gm_token_hash)
    return answer({"token": token})


@routes.post("/api/rooms/{room}/tvs")
async def pair(request: web.Request) -> web.Response:
    live, _, token_hash = (await caller(request)).must_be_gm("pair a TV")
    typed, store = (await body(request, Pairing)).code, request.app[ROOMS].store
    if typed is None:
        token = new_token(live.name)
        await live.enact(PairTv(token_hash=hashed(token), name=""), token_hash)
        return answer({"token": token}, 201)
    must_have_space_for_tv(live.room)
    await spend_quota(request, TV_GUESSES)
    code = "".join(filter(str.isalnum, typed)).upper()
    ticket_hash = await store.take_temporary(f"tv-code:{code}")
    if ticket_hash is None:
        raise Refused("unknown_code", "No TV is showing that code. It may have changed: look again.")
    await store.set_temporary(f"tv-grant:{ticket_hash}", f"{live.name} {code} {token_hash}", 60)
    return answer({"token": None}, 202)
