"""Setting and removing a room's webhook. The address comes over HTTP, so it is never in a stored command."""

from collections.abc import AsyncIterator
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from roundtale_rules.hosting.webhook import SetWebhook

from ...discord import checked_address, webhook_senders
from ...limits import WEBHOOKS
from ..context import ROOMS, SETTINGS, body, caller, spend_quota

routes = web.RouteTableDef()


class NewWebhook(Struct):
    url: Annotated[str, Meta(max_length=500)]


async def post_to_webhooks(app: web.Application) -> AsyncIterator[None]:
    async with webhook_senders(app[ROOMS], app[SETTINGS].webhook_hosts):
        yield


@routes.put("/api/rooms/{room}/webhook")
async def set_webhook(request: web.Request) -> web.Response:
    live, _, token_hash = (await caller(request)).must_be_gm("connect Discord")
    url = checked_address((await body(request, NewWebhook)).url, request.app[SETTINGS].webhook_hosts)
    await spend_quota(request, WEBHOOKS)
    await live.enact(SetWebhook(url=url), token_hash)
    return web.Response(status=204)


@routes.delete("/api/rooms/{room}/webhook")
async def remove_webhook(request: web.Request) -> web.Response:
    live, _, token_hash = await caller(request)
    await live.enact(SetWebhook(url=None), token_hash)
    return web.Response(status=204)
