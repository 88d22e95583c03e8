"""Uploading and fetching pictures. The bytes are stored first, so nobody is sent a key that does not work yet."""

from contextlib import suppress
from secrets import token_hex
from tempfile import SpooledTemporaryFile

from aiohttp import web

from roundtale_rules.core import Refused
from roundtale_rules.hosting.uploads import AddPicture, picture_target
from roundtale_rules.table.people.portraits import Crop, Portrait
from roundtale_rules.table.pictures import Picture, picture_for

from ...imaging import LONGEST_SIDE, MOST_UPLOAD_BYTES, PORTRAIT_SIDE, ProcessedImage, process_image, too_large
from ...limits import UPLOADS
from ...rooms import LiveRoom
from ...rooms.clock import now
from ...store import StoreError
from ..context import ROOMS, answer, caller, spend_quota

LEASE_SECONDS = 300
"""How long an upload may take from storing its bytes to recording them."""
_IN_MEMORY_BYTES = 2**20
routes = web.RouteTableDef()


@routes.post("/api/rooms/{room}/pictures")
async def upload(request: web.Request) -> web.Response:
    """The body is the file. `?target=` is the key of the scene, handout or portrait that gets it."""
    live, viewer, token_hash = await caller(request)
    target = request.query.get("target", "")
    frame = picture_target(live.room, viewer, target)
    await spend_quota(request, UPLOADS)
    processed = await _receive(request, PORTRAIT_SIDE if isinstance(frame, Portrait) else LONGEST_SIDE)
    picture = await add_picture(live, token_hash, target, processed, Crop())
    return answer({"picture": picture.id, "width": picture.width, "height": picture.height}, 201)


async def add_picture(live: LiveRoom, token_hash: str, target: str, processed: ProcessedImage, crop: Crop) -> Picture:
    store = live.runtime.store
    picture = processed.document(f"{now():011x}{token_hex(4)}")
    await store.put_picture(live.name, picture.id, processed.data)
    try:
        await live.enact(AddPicture(target=target, picture=picture, crop=crop), token_hash)
    except Refused as refusal:
        # If the store did not answer, the record may have been written after all.
        if refusal.code != "store_unavailable":
            await store.drop_pictures(live.name, [picture.id])
        raise
    with suppress(StoreError):
        await _delete_orphans(live)
    return picture


async def _receive(request: web.Request, longest_side: int) -> ProcessedImage:
    if (request.content_length or 0) > MOST_UPLOAD_BYTES:
        raise too_large()
    with SpooledTemporaryFile(_IN_MEMORY_BYTES) as file:
        async for chunk in request.content.iter_any():
            if file.tell() + len(chunk) > MOST_UPLOAD_BYTES:
                raise too_large()
            file.write(chunk)
        file.seek(0)
        return await request.app[ROOMS].runtime.in_image_thread(lambda: process_image(file.read(), longest_side))


async def _delete_orphans(live: LiveRoom) -> None:
    """Deletes stored pictures that a crash left with no document. Recent ones may be uploads under way, so stay."""
    stored = await live.runtime.store.picture_ids(live.name)
    await live.refresh()
    leased_since = f"{now() - LEASE_SECONDS * 1000:011x}"
    orphans = [id for id in stored if id < leased_since and live.room.find(Picture, id) is None]
    await live.runtime.store.drop_pictures(live.name, orphans)


@routes.get("/api/images/{key}")
async def fetch(request: web.Request) -> web.Response:
    key, missing = request.match_info["key"], Refused("not_found", "That picture is not on show.")
    live = await request.app[ROOMS].get_by_key(key, missing)
    picture = live.room.find(Picture, picture_for(live.room, key))
    data = picture and await live.runtime.store.picture(live.name, picture.id)
    if not (picture and data):
        raise missing
    # A key only ever opens one picture. "private" keeps it out of proxies, which would outlive the key.
    headers = {"Cache-Control": "private, max-age=604800, immutable"}
    return web.Response(body=data, content_type=picture.content_type, headers=headers)
