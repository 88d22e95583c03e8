"""Uploading and fetching pictures."""

from aiohttp import web

from roundtale_rules.core import Refused
from roundtale_rules.hosting.uploads import AddPicture, picture_target
from roundtale_rules.table.people.portraits import Crop, Portrait
from roundtale_rules.table.pictures import Picture, picture_for

from ...imaging import LONGEST_SIDE, MOST_UPLOAD_BYTES, PORTRAIT_SIDE, ProcessedImage, process_image, too_large
from ...limits import UPLOADS
from ...rooms import LiveRoom
from ...rooms.upload_ids import new_upload_id
from ..context import ROOMS, answer, caller, spend_quota
from ..uploading import received, store_upload

routes = web.RouteTableDef()


@routes.post("/api/rooms/{room}/pictures")
async def upload(request: web.Request) -> web.Response:
    """The body is the file. `?target=` is the key of the scene, handout or portrait that gets it."""
    live, viewer, token_hash = await caller(request)
    target = request.query.get("target", "")
    frame = picture_target(live.room, viewer, target)
    await spend_quota(request, UPLOADS)
    side = PORTRAIT_SIDE if isinstance(frame, Portrait) else LONGEST_SIDE
    processed = await received(request, MOST_UPLOAD_BYTES, too_large(), lambda data: process_image(data, side))
    picture = await add_picture(live, token_hash, target, processed, Crop())
    return answer({"picture": picture.id, "width": picture.width, "height": picture.height}, 201)


async def add_picture(live: LiveRoom, token_hash: str, target: str, processed: ProcessedImage, crop: Crop) -> Picture:
    picture = processed.document(new_upload_id())
    await store_upload(live, token_hash, picture, processed.data, AddPicture(target=target, picture=picture, crop=crop))
    return picture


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
