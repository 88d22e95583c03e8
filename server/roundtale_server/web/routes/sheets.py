"""Characters as files."""

from asyncio import to_thread

from aiohttp import web

from roundtale_rules.core import Refused
from roundtale_rules.core.sheet_format import Unrecognised
from roundtale_rules.files.sheet_emblem import ImportEmblem
from roundtale_rules.files.sheet_file import read_emblem, read_portrait, read_sheet, write_sheet
from roundtale_rules.files.sheet_portrait import SheetPortrait
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.portraits import Portrait

from ...imaging import PORTRAIT_SIDE, process_stored_image
from ...limits import SHEET_IMPORTS, UPLOADS
from ...rooms import LiveRoom
from ...store import StoreError
from ..attachment import attachment
from ..context import answer, caller, spend_quota
from .pictures import add_picture

MOST_SHEET_BYTES = 2**20
routes = web.RouteTableDef()


@routes.get("/api/rooms/{room}/sheets/{character}")
async def export_sheet(request: web.Request) -> web.Response:
    live, viewer, _ = await caller(request)
    character = request.match_info["character"]
    portrait = await _stored_portrait(live, character)
    sheet = write_sheet(live.room, character, viewer, portrait)
    headers = {"Content-Disposition": attachment(f"{sheet.name} - sheet.json")}
    return web.Response(body=sheet.data, content_type="application/json", charset="utf-8", headers=headers)


@routes.post("/api/rooms/{room}/sheets")
async def import_sheet(request: web.Request) -> web.Response:
    live, _, token_hash = await caller(request)
    await spend_quota(request, SHEET_IMPORTS)
    try:
        data = await request.clone(client_max_size=MOST_SHEET_BYTES).read()
    except web.HTTPRequestEntityTooLarge:
        raise Refused("too_large", "A sheet file can be at most 1 MB.") from None
    command, unrecognised = await to_thread(read_sheet, live.room, data)
    made = await live.enact(command, token_hash)
    character = live.room.need(Character, str(made["character"]))
    if emblem := await to_thread(read_emblem, live.room, data):
        try:
            await live.enact(ImportEmblem(character=character.id, emblem=emblem), token_hash)
        except Refused:
            unrecognised.append(Unrecognised("emblem"))
    if portrait := await to_thread(read_portrait, live.room, data):
        try:
            await spend_quota(request, UPLOADS)
            image = await live.runtime.in_image_thread(lambda: process_stored_image(portrait.picture, PORTRAIT_SIDE))
            await add_picture(live, token_hash, f"portrait:{character.id}", image, portrait.crop)
        except (Refused, StoreError):
            # The character is already created. An error would lead the user to import it again.
            unrecognised.append(Unrecognised("portrait"))
    return answer({"character": character.id, "name": character.name, "unrecognised": unrecognised}, 201)


async def _stored_portrait(live: LiveRoom, character: str) -> SheetPortrait | None:
    portrait = live.room.find(Portrait, character)
    data = await live.runtime.store.picture(live.name, portrait.picture.id) if portrait and portrait.picture else None
    return SheetPortrait(data, portrait.crop) if portrait and data else None
