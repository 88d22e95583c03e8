"""Downloading a backup, and making a room from one."""

from datetime import UTC, datetime
from tempfile import TemporaryFile

from aiohttp import web

from ...exports.backup import MOST_BYTES, restore, too_large, write_backup
from ...limits import BACKUPS, NEW_ROOMS, RESTORES
from ..context import ROOMS, Caller, must_be_host, spend_quota
from ..large_files import receive_into, send_zip
from .rooms import new_room_response

_NAME = "{title:.60} - backup {day:%Y-%m-%d}.zip"
_PARTIAL_NAME = "{title:.60} - backup {day:%Y-%m-%d}, without the oldest story.zip"
routes = web.RouteTableDef()


async def export_backup(request: web.Request, requester: Caller) -> web.StreamResponse:
    requester.must_be_gm("download a backup")
    await spend_quota(request, BACKUPS)
    with TemporaryFile() as file:
        manifest = await write_backup(requester.live, file)
        pattern = _PARTIAL_NAME if manifest.entries_left_out else _NAME
        return await send_zip(request, file, pattern.format(title=manifest.title, day=datetime.now(UTC)))


@routes.post("/api/imports")
async def import_backup(request: web.Request) -> web.Response:
    await spend_quota(request, NEW_ROOMS)
    must_be_host(request)
    await spend_quota(request, RESTORES)
    with TemporaryFile() as file:
        await receive_into(file, request, MOST_BYTES, too_large())
        live, token, left_out = await restore(request.app[ROOMS], file)
    return new_room_response(live, token, left_out=left_out)
