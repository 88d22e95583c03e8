"""Importing files into the binder, and downloading it as an adventure."""

from asyncio import to_thread
from itertools import count
from tempfile import TemporaryFile
from typing import IO
from urllib.parse import unquote

from aiohttp import BodyPartReader, web

from roundtale_rules.core import Refused
from roundtale_rules.files.prep.file_kinds import kind_of, most_bytes, too_large
from roundtale_rules.files.prep.reading import MOST_FILES, too_many_files

from ...exports.prep import import_file, import_files, spooled_source, write_adventure_zip
from ...limits import BACKUPS, PREP_IMPORTS
from ..context import Caller, answer, caller, spend_quota
from ..large_files import PIECE_BYTES, receive_into, send_zip

routes = web.RouteTableDef()


@routes.post("/api/rooms/{room}/prep")
async def import_prep(request: web.Request) -> web.Response:
    """The body is the file. `?name=` is its name, which tells its kind. A multipart form holds several."""
    live, _, token_hash = (await caller(request)).must_be_gm("import into the binder")
    name = request.query.get("name", "").encode(errors="replace").decode().replace("\\", "/").rpartition("/")[2]
    if not name.strip():
        raise Refused("malformed", "An import needs the file's name, as in “?name=notes.md”.")
    await spend_quota(request, PREP_IMPORTS)
    with TemporaryFile() as file:
        if request.content_type == "multipart/form-data":
            source = spooled_source(file, await _receive_parts(file, request))
            return answer(await import_files(live, token_hash, name, source), 201)
        kind = kind_of(name)
        await receive_into(file, request, most_bytes(kind), too_large(kind))
        return answer(await import_file(live, token_hash, name, file), 201)


async def _receive_parts(file: IO[bytes], request: web.Request) -> dict[str, range]:
    """Where in `file` each part is, by its field's name, which is its path."""
    if (request.content_length or 0) > most_bytes("unnamed"):
        raise too_large("unnamed")
    places = {}
    try:
        parts = await request.multipart()
        for number in count(1):
            if not isinstance(part := await parts.next(), BodyPartReader):
                break
            if number > MOST_FILES:
                raise too_many_files()
            start = file.tell()
            while piece := await part.read_chunk(PIECE_BYTES):
                await to_thread(file.write, piece)
                if file.tell() > most_bytes("unnamed"):
                    raise too_large("unnamed")
            places[unquote((part.name or "").encode(errors="replace").decode())] = range(start, file.tell())
    except (ValueError, KeyError, AssertionError, RuntimeError):
        raise Refused("malformed", "That form is cut short or damaged.") from None
    return places


async def export_adventure(request: web.Request, requester: Caller) -> web.StreamResponse:
    requester.must_be_gm("export the adventure")
    await spend_quota(request, BACKUPS)
    with TemporaryFile() as file:
        title = await write_adventure_zip(requester.live, file)
        return await send_zip(request, file, f"{title:.60} - adventure.zip")
