"""The story so far, as a file."""

import re

from aiohttp import web

from roundtale_rules.core import PUBLIC, Entry, Refused, Span
from roundtale_rules.core.viewer import ANY_PLAYER
from roundtale_rules.table.settings import Settings
from roundtale_rules.table.story.session import Session, SessionBegan

from ...exports.story.time_zones import time_zone
from ...exports.story.writer import StoryWriter
from ...rooms import LiveRoom
from ..attachment import attachment
from ..context import Caller

# Never the caller: a story is passed around, so it holds nobody's whispers or secret rolls.
_READERS = {"public": PUBLIC, "table": ANY_PLAYER}
_CONTENT_TYPES = {"md": "text/markdown", "html": "text/html"}
_STYLE_ONLY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


async def export_story(request: web.Request, requester: Caller, format: str) -> web.StreamResponse:
    live, audience = requester.live, request.query.get("audience", "public")
    if audience not in _READERS:
        raise Refused("malformed", "“audience” is public or table.")
    chat = request.query.get("chat", "all" if audience == "table" else "marked")
    if chat not in ("all", "marked"):
        raise Refused("malformed", "“chat” is all or marked.")
    zone, session = await time_zone(request), _session(request, live)
    after, before = (0, live.room.clock + 1) if session is None else await _bounds(live, session)
    title = live.room.one(Settings).title
    part = "The story so far" if session is None else f"Session {session}"
    writer = StoryWriter(format, _READERS[audience], zone, all_chat=chat == "all")
    response = web.StreamResponse(
        headers={
            "Content-Type": f"{_CONTENT_TYPES[format]}; charset=utf-8",
            "Content-Disposition": attachment(f"{title:.60} - {part}.{format}"),
            "Content-Security-Policy": _STYLE_ONLY,
        }
    )
    await response.prepare(request)
    await response.write(writer.opening(title, part, live.room.game.title))
    # The writer leaves out what its reader may not see, and notes when that was marked chat.
    async for page in live.feed.pages(ANY_PLAYER, after, before):
        await response.write(writer.page(page))
    await response.write(writer.closing())
    return response


def _session(request: web.Request, live: LiveRoom) -> int | None:
    asked, latest = request.query.get("session"), live.room.one(Session).number
    if asked is None:
        return None
    if not re.fullmatch("[0-9]{1,9}", asked):
        raise Refused("malformed", "“session” is the number of a game session, such as 3.")
    if int(asked) > latest:
        raise Refused("not_found", f"There is no session {asked} yet: the latest is {latest}.")
    return int(asked)


async def _bounds(live: LiveRoom, session: int) -> tuple[int, int]:
    """The entry ids just before and just after a game session."""
    current, end = live.room.one(Session), live.room.clock + 1
    if session == current.number:
        return max(current.began - 1, 0), end

    def is_border(entry: Entry) -> bool:
        return isinstance(entry, SessionBegan) and not entry.struck and entry.number in (session, session + 1)

    borders = await live.feed.find(PUBLIC, Span(2 if session else 1, after=0), is_border)
    began = {entry.number: entry.id for entry in borders if isinstance(entry, SessionBegan)}
    return began.get(session, 1) - 1, began.get(session + 1, end)
