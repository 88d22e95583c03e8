"""Characters as files."""

from asyncio import to_thread

from aiohttp import web

from roundtale_rules.table.persona import Persona
from roundtale_rules.table.sheet_file import read_sheet, write_sheet

from ..limits import SHEET_IMPORTS
from .attachment import attachment
from .context import answer, caller, charge

routes = web.RouteTableDef()


@routes.get("/api/rooms/{room}/sheets/{character}")
async def export_sheet(request: web.Request) -> web.Response:
    live, viewer, _ = await caller(request)
    sheet = write_sheet(live.room, request.match_info["character"], viewer)
    headers = {"Content-Disposition": attachment(f"{sheet.name} - sheet.json")}
    return web.Response(body=sheet.data, content_type="application/json", charset="utf-8", headers=headers)


@routes.post("/api/rooms/{room}/sheets")
async def import_sheet(request: web.Request) -> web.Response:
    live, _, token_hash = await caller(request)
    await charge(request, SHEET_IMPORTS)
    command, unrecognised = await to_thread(read_sheet, live.room, await request.read())
    made = await live.enact(command, token_hash)
    character = live.room.need(Persona, str(made["character"]))
    return answer({"character": character.id, "name": character.name, "unrecognised": unrecognised}, 201)
