"""Moves a request or an answer through a file on disk, a piece at a time."""

from asyncio import to_thread
from typing import IO

from aiohttp import web

from roundtale_rules.core import Refused

from .attachment import attachment

PIECE_BYTES = 256 * 1024


async def receive_into(file: IO[bytes], request: web.Request, most_bytes: int, too_large: Refused) -> None:
    if (request.content_length or 0) > most_bytes:
        raise too_large
    async for piece in request.content.iter_chunked(PIECE_BYTES):
        await to_thread(file.write, piece)
        if file.tell() > most_bytes:
            raise too_large
    file.flush()


async def send_zip(request: web.Request, file: IO[bytes], name: str) -> web.StreamResponse:
    """`file` is at its end. It is finished first, so that a failure is an error and not a zip that is cut short."""
    response = web.StreamResponse(headers={"Content-Type": "application/zip", "Content-Disposition": attachment(name)})
    response.content_length = file.tell()
    file.seek(0)
    await response.prepare(request)
    while piece := await to_thread(file.read, PIECE_BYTES):
        await response.write(piece)
    return response
