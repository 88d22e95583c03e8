"""Creating, joining and deleting a room, and issuing tokens."""

from typing import Annotated

import segno
from aiohttp import web
from msgspec import Meta, Struct

from roundtale_rules.core import Refused
from roundtale_rules.core.text import Id, Name, Phrase
from roundtale_rules.hosting import door
from roundtale_rules.hosting.keys import Keys, hashed
from roundtale_rules.table.people.seats import Seat
from roundtale_rules.table.settings import Settings

from ...limits import JOINS, NEW_ROOMS
from ...rooms import LiveRoom, new_token
from ..context import ROOMS, answer, body, caller, must_be_host, spend_quota
from ..view_response import ViewResponse

_MESSAGES_PER_QR = 10
"""A QR code counts as this many messages, since it takes that much more work."""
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


def new_room_response(live: LiveRoom, token: str, **more: object) -> web.Response:
    """The response to the GM of a new or restored room."""
    keys, seat = live.room.one(Keys), live.viewer(hashed(token)).seat
    links = {"room": live.name, "seat": seat, "token": token, "invite": keys.invite, "feed": keys.feed}
    return answer({**links, **more}, 201)


@routes.post("/api/rooms")
async def open_room(request: web.Request) -> web.Response:
    new = await body(request, NewRoom)
    await spend_quota(request, NEW_ROOMS)
    must_be_host(request)
    return new_room_response(*await request.app[ROOMS].open(new.game, new.title, new.name))


@routes.get("/api/rooms/{room}")
async def read_room(request: web.Request) -> web.Response:
    """The `view` that a socket with this token would get."""
    live, viewer, _ = await caller(request, seated=False)
    return ViewResponse(request, live.connections.view(viewer))


@routes.delete("/api/rooms/{room}")
async def delete_room(request: web.Request) -> web.Response:
    live, _, _ = (await caller(request)).must_be_gm("delete the room")
    await request.app[ROOMS].delete(live.name)
    return web.Response(status=204)


async def _room_of_invite(request: web.Request) -> LiveRoom:
    live = await request.app[ROOMS].get_by_key(request.match_info["invite"], door.unknown_invite())
    door.must_be_invited(live.room, request.match_info["invite"])
    return live


@routes.get("/api/invites/{invite}")
async def read_invitation(request: web.Request) -> web.Response:
    room = (await _room_of_invite(request)).room
    settings = room.one(Settings)
    seats = [] if settings.door == "locked" else list(room.all(Seat))
    return answer(
        {"room": room.name, "game": room.game.name, "title": settings.title, "door": settings.door, "seats": seats}
    )


@routes.post("/api/invites/{invite}/seats")
async def ask_for_seat(request: web.Request) -> web.Response:
    new = await body(request, NewSeat)
    await spend_quota(request, JOINS)
    live = await _room_of_invite(request)
    token = new_token(live.name)
    invite = request.match_info["invite"]
    asking = door.AskForSeat(
        token_hash=hashed(token), invite=invite, name=new.name, claims=new.claims, returning=new.returning
    )
    seated = await live.enact(asking)
    return answer({"room": live.name, "seat": seated["seat"], "token": token}, 202 if seated.get("waiting") else 201)


@routes.delete("/api/rooms/{room}/knock")
async def withdraw_knock(request: web.Request) -> web.Response:
    live, viewer, token_hash = await caller(request, seated=False)
    if viewer.role != "knocking":
        # Refused before the room's lock is taken, since anyone may hold a feed key.
        raise door.not_knocking()
    await live.enact(door.WithdrawKnock(token_hash=token_hash))
    return web.Response(status=204)


@routes.post("/api/rooms/{room}/seats/{seat}/tokens")
async def issue_token(request: web.Request) -> web.Response:
    live, _, token_hash = await caller(request)
    seat, token = request.match_info["seat"], new_token(live.name)
    await live.enact(door.IssueToken(token_hash=hashed(token), seat=seat), token_hash)
    return answer({"room": live.name, "seat": seat, "token": token}, 201)


@routes.post("/api/rooms/{room}/qr")
async def draw_qr(request: web.Request) -> web.Response:
    """Posted, so that the link in it stays out of addresses and logs."""
    live, viewer, token_hash = await caller(request, seated=False)
    if not viewer.seated and viewer.role != "tv":
        raise Refused("forbidden", "Only a seat or a TV can ask for a QR code.")
    live.presence.spend(viewer.seat or token_hash, _MESSAGES_PER_QR)
    # Choosing the best mask would cost tens of milliseconds; any one scans.
    code = segno.make_qr((await body(request, QrText)).text, mask=2)
    return answer({"rows": ["".join(map(str, row)) for row in code.matrix]})
