"""HTTP: the API and the pages."""

from aiohttp import web

from .errors import answer_errors
from .headers import add_headers
from .routes import (
    backups,
    demos,
    exports,
    feeds,
    one_shots,
    pages,
    pictures,
    prep,
    remote,
    rooms,
    server,
    sheets,
    sounds,
    spectators,
    tvs,
    webhooks,
)


def attach_routes(app: web.Application) -> None:
    app.middlewares.append(answer_errors)
    app.on_response_prepare.append(add_headers)
    for module in (
        server,
        rooms,
        feeds,
        tvs,
        demos,
        one_shots,
        pictures,
        prep,
        sounds,
        exports,
        backups,
        sheets,
        webhooks,
        spectators,
        remote,
        pages,
    ):
        app.add_routes(module.routes)
