"""One route gives the story, a backup and the adventure."""

from aiohttp import web

from roundtale_rules.core import Refused

from ..context import caller
from .backups import export_backup
from .prep import export_adventure
from .story import export_story

routes = web.RouteTableDef()


@routes.get("/api/rooms/{room}/export", allow_head=False)
async def export(request: web.Request) -> web.StreamResponse:
    requester, format = await caller(request), request.query.get("format", "md")
    if format in ("md", "html"):
        return await export_story(request, requester, format)
    if format == "backup":
        return await export_backup(request, requester)
    if format == "adventure":
        return await export_adventure(request, requester)
    raise Refused("malformed", "“format” is md, html, backup or adventure.")
