"""Opening a room, joining it, and what else needs a new token."""

from typing import Annotated

import segno
from aiohttp import web
from msgspec import Meta, Struct

from roundtale_rules.core import Refused
from roundtale_rules.core.text import Id, Name, Phrase
from roundtale_rules.hosting.door import (
    AskForSeat,
    IssueToken,
    WithdrawKnock,
    must_be_invited,
    not_knocking,
    unknown_invite,
)
from roundtale_rules.hosting.keys import Keys, hashed
from roundtale_rules.table.people.seats import Seat
from roundtale_rules.table.settings import Settings

from ...limits import JOINS, NEW_ROOMS
from ...rooms import LiveRoom, new_token
from ..context import ROOMS, answer, body, caller, charge, must_be_host
from ..view_response import ViewResponse

_MESSAGES_A_QR = 10
"""Drawing one is that much more work than a command."""
routes = web.RouteTableDef()


class NewRoom(Struct):
    game: Id
    title: Phrase
    name: Name


class NewSeat(Struct):
    name: Name = ""
    claims: Id | None = None
    """A seat that was the caller's: the GM is asked to give it back."""
    returning: bool = False
    """Claims the seat that has this `name`."""


class QrText(Struct):
    text: Annotated[str, Meta(min_length=1, max_length=400)]


def opened(live: LiveRoom, token: str, **more: object) -> web.Response:
    """What the GM of a new or restored room is told."""
    keys, seat = live.room.one(Keys), live.viewer(hashed(token)).seat
    links = {"room": live.name, "seat": seat, "token": token, "invite": keys.invite, "feed": keys.feed}
    return answer({**links, **more}, 201)


@routes.post("/api/rooms")
async def open_room(request: web.Request) -> web.Response:
    new = await body(request, NewRoom)
    await charge(request, NEW_ROOMS)
    must_be_host(request)
    return opened(*await request.app[ROOMS].open(new.game, new.title, new.name))


@routes.get("/api/rooms/{room}")
async def read_room(request: web.Request) -> web.Response:
    """The `view` that a socket with this token would get."""
    live, viewer, _ = await caller(request, seated=False)
    return ViewResponse(request, live.audience.view(viewer))


@routes.delete("/api/rooms/{room}")
async def delete_room(request: web.Request) -> web.Response:
    live, _, _ = (await caller(request)).must_be_gm("delete the room")
    await request.app[ROOMS].delete(live.name)
    return web.Response(status=204)


async def _invited(request: web.Request) -> LiveRoom:
    live = await request.app[ROOMS].named_in(request.match_info["invite"], unknown_invite())
    must_be_invited(live.room, request.match_info["invite"])
    return live


@routes.get("/api/invites/{invite}")
async def read_invitation(request: web.Request) -> web.Response:
    room = (await _invited(request)).room
    settings = room.one(Settings)
    seats = [] if settings.door == "locked" else list(room.all(Seat))
    return answer(
        {"room": room.name, "game": room.game.name, "title": settings.title, "door": settings.door, "seats": seats}
    )


@routes.post("/api/invites/{invite}/seats")
async def ask_for_seat(request: web.Request) -> web.Response:
    new = await body(request, NewSeat)
    await charge(request, JOINS)
    live = await _invited(request)
    token = new_token(live.name)
    invite = request.match_info["invite"]
    asking = AskForSeat(
        token_hash=hashed(token), invite=invite, name=new.name, claims=new.claims, returning=new.returning
    )
    seated = await live.enact(asking)
    return answer({"room": live.name, "seat": seated["seat"], "token": token}, 202 if seated.get("waiting") else 201)


@routes.delete("/api/rooms/{room}/knock")
async def withdraw_knock(request: web.Request) -> web.Response:
    live, viewer, token_hash = await caller(request, seated=False)
    if viewer.role != "knocking":
        # Anyone may hold a feed key, so it must never take up the room's turn.
        raise not_knocking()
    await live.enact(WithdrawKnock(token_hash=token_hash))
    return web.Response(status=204)


@routes.post("/api/rooms/{room}/seats/{seat}/tokens")
async def issue_token(request: web.Request) -> web.Response:
    live, _, token_hash = await caller(request)
    seat, token = request.match_info["seat"], new_token(live.name)
    await live.enact(IssueToken(token_hash=hashed(token), seat=seat), token_hash)
    return answer({"room": live.name, "seat": seat, "token": token}, 201)


@routes.post("/api/rooms/{room}/qr")
async def draw_qr(request: web.Request) -> web.Response:
    """Posted, so that the link in it stays out of addresses and logs."""
    live, viewer, token_hash = await caller(request, seated=False)
    if not viewer.seated and viewer.role != "tv":
        raise Refused("forbidden", "Only a seat or a TV can ask for a QR code.")
    live.company.spend(viewer.seat or token_hash, _MESSAGES_A_QR)
    # Choosing the best mask would cost tens of milliseconds; any one scans.
    code = segno.make_qr((await body(request, QrText)).text, mask=2)
    return answer({"rows": ["".join(map(str, row)) for row in code.matrix]})
