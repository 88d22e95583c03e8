"""Puts the server together."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack

from aiohttp import web

from .limits import MESSAGE_BYTES
from .metrics import serving_metrics
from .realtime import attach_socketio
from .rooms import Rooms
from .runtime import Runtime
from .settings import Settings
from .spectators.service import disconnect_spectators, serve_spectators
from .store import open_store
from .store.dated_snapshots import writing_dated_snapshots
from .web import attach_routes
from .web.bundle import read_bundle
from .web.context import ROOMS, SETTINGS
from .web.routes.webhooks import post_to_webhooks

log = logging.getLogger(__name__)


def create_app(settings: Settings) -> web.Application:
    """An aiohttp application. It opens its store when it starts."""
    app = web.Application(client_max_size=MESSAGE_BYTES)
    app[SETTINGS] = settings
    app.cleanup_ctx.append(_hold_rooms)
    app.cleanup_ctx.append(post_to_webhooks)
    app.on_shutdown.append(lambda app: disconnect_spectators(app[ROOMS]))
    app.on_shutdown.append(lambda app: app[ROOMS].stop())
    attach_routes(app)
    attach_socketio(app, lambda: app[ROOMS])
    return app


async def _hold_rooms(app: web.Application) -> AsyncIterator[None]:
    settings = app[SETTINGS]
    async with AsyncExitStack() as stack:
        store = await open_store(settings, serving=True)
        stack.push_async_callback(store.close)
        for warning in await store.warnings():
            log.warning(warning)
        await stack.enter_async_context(writing_dated_snapshots(settings, store))
        runtime = Runtime(store, read_bundle().build, settings.rate_limits)
        stack.push_async_callback(runtime.stop)
        app[ROOMS] = Rooms(runtime)
        serve_spectators(app[ROOMS])
        runtime.spawn(app[ROOMS].maintain())
        runtime.spawn(runtime.keep_checking_store())
        if settings.metrics_port is not None:
            await stack.enter_async_context(serving_metrics(app[ROOMS], settings.metrics_host, settings.metrics_port))
        yield
