"""Downloading a backup, and making a room from one."""

from asyncio import to_thread
from datetime import UTC, datetime
from tempfile import TemporaryFile

from aiohttp import web

from ...exports.backup import MOST_BYTES, restore, too_large, write_backup
from ...limits import BACKUPS, NEW_ROOMS, RESTORES
from ..attachment import attachment
from ..context import ROOMS, Caller, must_be_host, spend_quota
from .rooms import new_room_response

_PIECE = 256 * 1024
_NAME = "{title:.60} - backup {day:%Y-%m-%d}.zip"
_PARTIAL_NAME = "{title:.60} - backup {day:%Y-%m-%d}, without the oldest story.zip"
routes = web.RouteTableDef()


async def export_backup(request: web.Request, requester: Caller) -> web.StreamResponse:
    """It is finished on disk first, so that a failure is an error and not a zip file that is cut short."""
    requester.must_be_gm("download a backup")
    await spend_quota(request, BACKUPS)
    with TemporaryFile() as file:
        manifest = await write_backup(requester.live, file)
        pattern = _PARTIAL_NAME if manifest.entries_left_out else _NAME
        name = attachment(pattern.format(title=manifest.title, day=datetime.now(UTC)))
        response = web.StreamResponse(headers={"Content-Type": "application/zip", "Content-Disposition": name})
        response.content_length = file.tell()
        file.seek(0)
        await response.prepare(request)
        while piece := await to_thread(file.read, _PIECE):
            await response.write(piece)
    return response


@routes.post("/api/imports")
async def import_backup(request: web.Request) -> web.Response:
    await spend_quota(request, NEW_ROOMS)
    must_be_host(request)
    await spend_quota(request, RESTORES)
    if (request.content_length or 0) > MOST_BYTES:
        raise too_large()
    with TemporaryFile() as file:
        async for piece in request.content.iter_chunked(_PIECE):
            await to_thread(file.write, piece)
            if file.tell() > MOST_BYTES:
                raise too_large()
        file.flush()
        live, token, left_out = await restore(request.app[ROOMS], file)
    return new_room_response(live, token, left_out=left_out)
