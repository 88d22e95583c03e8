"""Remote control links. Only a POST presses one, since previews and prefetches use GET."""

from collections.abc import Sequence
from html import escape

from aiohttp import web

from roundtale_rules.core import Documents, Refused
from roundtale_rules.spectators.ballots import ChatLines, Choice
from roundtale_rules.spectators.remote_links import PressRemoteLink, RemoteLink, link_with, unknown_link

from ...limits import CHAT_BOT_REQUESTS
from ...rooms import LiveRoom
from ...rooms.clock import now
from ...spectators.service import spectators_at
from ..context import ROOMS, answer, body
from ..plain_page import plain_page

routes = web.RouteTableDef()

_FORM = '<form method="post"><button class="button primary" name="from" value="page">Press it</button></form>'
# These name no scene or clock, since a link preview shows them to others.
_TITLES = {
    "next_scene": "Show the next scene",
    "show_scene": "Show a scene",
    "title_card": "Show a title card",
    "hide_title_card": "Take the title card down",
    "close_poll": "Close the poll",
    "tick": "Tick a clock",
    "chat_votes": "Pass on votes from chat",
}


async def _link(request: web.Request) -> tuple[LiveRoom, RemoteLink]:
    key = request.match_info["key"]
    live = await request.app[ROOMS].get_by_key(key, unknown_link())
    return live, link_with(live.room, key)


def _page(link: RemoteLink, status: str, code: int = 200) -> web.Response:
    form = "" if link.action == "chat_votes" else _FORM
    content = f'<h1>{_TITLES[link.action]}</h1>\n<p class="soft" role="status">{escape(status)}</p>\n{form}'
    return plain_page("Remote control", content, up="../../", status=code)


@routes.get("/api/remote/{key}")
async def describe(request: web.Request) -> web.Response:
    _, link = await _link(request)
    return _page(link, "Opening this link does nothing. A tool must call it with the method POST.")


@routes.post("/api/remote/{key}")
async def press(request: web.Request) -> web.Response:
    live, link = await _link(request)
    if link.action == "chat_votes":
        return await _pass_on_votes(request, live, link)
    from_page = request.content_length == len(b"from=page") and "text/html" in request.headers.get("Accept", "")
    try:
        live.presence.spend(link.id)
        await live.enact(PressRemoteLink(link=link.id))
    except Refused as refusal:
        if not from_page:
            raise
        return _page(link, refusal.message, 400)
    return _page(link, "Done.") if from_page else answer({"ok": True})


async def _pass_on_votes(request: web.Request, live: LiveRoom, link: RemoteLink) -> web.Response:
    spectators = spectators_at(live)
    if live.runtime.rate_limits:
        spectators.throttle.spend(link.id, CHAT_BOT_REQUESTS)
    lines, arrived = await body(request, ChatLines), now()

    def choose(room: Documents) -> Sequence[Choice]:
        if room.find(RemoteLink, link.id) is None:
            raise unknown_link()
        return lines.choices(room, arrived)

    counted = await spectators.ballots.cast(choose)
    return answer({"counted": counted, "ignored": len(lines.votes) - counted})
