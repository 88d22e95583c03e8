"""Uploading a scene's sound, and fetching it whole or by range."""

import asyncio
from typing import NamedTuple
from weakref import WeakValueDictionary

from aiohttp import web

from roundtale_rules.core import Refused
from roundtale_rules.hosting.sounds import AddSound, sound_target
from roundtale_rules.table.pictures import Picture, sound_for

from ...audio import MOST_SOUND_BYTES, check_sound, sound_too_large
from ...limits import UPLOADS
from ...rooms import LiveRoom
from ...rooms.upload_ids import new_upload_id
from ..context import ROOMS, answer, caller, spend_quota
from ..uploading import received, store_upload

_CHUNK_BYTES = 2**16
_HELD_SECONDS = 10
routes = web.RouteTableDef()


class _Stored(NamedTuple):
    server: str
    room: str
    sound: str


_reads: WeakValueDictionary[_Stored, asyncio.Task[bytes | None]] = WeakValueDictionary()


@routes.post("/api/rooms/{room}/sounds")
async def upload(request: web.Request) -> web.Response:
    """The body is the file. `?target=` is the key of the scene that gets it."""
    live, viewer, token_hash = await caller(request)
    target = request.query.get("target", "")
    sound_target(live.room, viewer, target)
    await spend_quota(request, UPLOADS)
    sound = await received(request, MOST_SOUND_BYTES, sound_too_large(), check_sound)
    record = sound.document(new_upload_id())
    command = AddSound(target=target, sound=record, seconds=sound.seconds)
    await store_upload(live, token_hash, record, sound.data, command)
    return answer({"sound": record.id, "seconds": sound.seconds}, 201)


@routes.get("/api/sounds/{key}")
async def fetch(request: web.Request) -> web.StreamResponse:
    key, missing = request.match_info["key"], Refused("not_found", "That sound is not playing.")
    live = await request.app[ROOMS].get_by_key(key, missing)
    if (sound := live.room.find(Picture, sound_for(live.room, key))) is None:
        raise missing
    wanted = _wanted_range(request, sound.size)
    if wanted is not None and not wanted:
        return web.Response(status=416, headers={"Content-Range": f"bytes */{sound.size}"})
    read = _shared_read(live, sound.id)
    if not (data := await asyncio.shield(read)):
        raise missing

    # A key only ever opens one sound. "private" keeps it out of proxies, which would outlive the key.
    headers = {"Cache-Control": "private, max-age=604800, immutable", "Accept-Ranges": "bytes", "ETag": f'"{sound.id}"'}
    if wanted:
        headers["Content-Range"] = f"bytes {wanted.start}-{wanted.stop - 1}/{sound.size}"
    body = memoryview(data)[wanted.start : wanted.stop] if wanted else memoryview(data)
    response = web.StreamResponse(status=206 if wanted else 200, headers=headers)
    response.content_type, response.content_length = sound.content_type, len(body)
    await response.prepare(request)
    if request.method != "HEAD":
        # A browser reads only as fast as it plays, so a single write would leave a copy in each socket's buffer.
        for start in range(0, len(body), _CHUNK_BYTES):
            await response.write(body[start : start + _CHUNK_BYTES])
    return response


def _wanted_range(request: web.Request, size: int) -> range | None:
    """None for the whole file, which is also the answer to several ranges or to one that cannot be read."""
    try:
        return range(size)[request.http_range] if "Range" in request.headers else None
    except ValueError:
        return None


def _shared_read(live: LiveRoom, id: str) -> asyncio.Task[bytes | None]:
    """All who listen at once share one copy of a sound. It is freed when the last of them drops the task."""
    stored = _Stored(live.runtime.server_id, live.name, id)
    read = _reads.get(stored)
    if read is None or (read.done() and (read.cancelled() or read.exception())):
        read = _reads[stored] = asyncio.create_task(live.runtime.store.picture(live.name, id))
        # A player asks for several ranges as it starts, so the timer holds the task for a moment.
        asyncio.get_running_loop().call_later(_HELD_SECONDS, read.done)
    return read
