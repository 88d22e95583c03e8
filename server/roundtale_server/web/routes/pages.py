"""The pages. They refer to everything by relative addresses, so they work under any proxy's sub-path."""

import re
from asyncio import to_thread

from aiohttp import web
from aiohttp.typedefs import Handler

from roundtale_rules.core import Refused

from ..bundle import STATIC, read_bundle, read_emblems

routes = web.RouteTableDef()

_HTML = """<!doctype html>
<html lang="en" class="page-{page}" data-build="{build}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>Roundtale</title>
<link rel="icon" href="{up}assets/icon.svg">
<link rel="stylesheet" href="{up}assets/{style}">
<script type="module" src="{up}assets/{script}"></script>{preloads}
</head>
<body><noscript>Roundtale needs JavaScript.</noscript>{notice}</body>
</html>
"""
# The page's script removes this. An overlay has none, since it would be on the stream.
_NOT_STARTED = """<div class="not-started">
<h1>Roundtale has not started yet</h1>
<p>If this message stays, reload the page. If it still stays, this browser may be too old:
use a newer one, or connect a laptop to this screen.</p>
</div>"""
# Older browsers do not count a WebSocket as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; font-src 'self'; img-src 'self' blob:; frame-src 'self'; "
    "media-src 'self'; base-uri 'none'; form-action 'self'; connect-src 'self' {sockets}; {rest}"
)
_STRICT = "style-src 'self'; frame-ancestors 'self'"
# OBS injects a streamer's custom CSS as an inline style, and other tools frame the overlay.
_FOR_OBS = "style-src 'self' 'unsafe-inline'"
_HOST = re.compile(r"[A-Za-z0-9.:-]+")
# Named here, since Windows takes the types of files from its registry.
_ASSET_TYPES = {
    "js": "text/javascript",
    "css": "text/css",
    "woff2": "font/woff2",
    "svg": "image/svg+xml",
    "txt": "text/plain",
}
_ASSET = re.compile(rf"[\w-]+\.(?:{'|'.join(_ASSET_TYPES)})", re.ASCII)
_HASHED = re.compile(r".*-[A-Z0-9]{8}\.\w+")


def _page(name: str) -> Handler:
    async def serve(request: web.Request) -> web.Response:
        bundle = read_bundle()
        if name not in bundle.pages:
            raise Refused("not_found", "The browser client has not been built. Install Roundtale with pip to build it.")
        page, up = bundle.pages[name], "../" * (request.rel_url.raw_path.count("/") - 1)
        sockets = f"ws://{request.host} wss://{request.host}" if _HOST.fullmatch(request.host) else ""
        policy = _POLICY.format(sockets=sockets, rest=_FOR_OBS if name == "overlay" else _STRICT)
        preloads = "".join(f'<link rel="modulepreload" href="{up}assets/{chunk}">' for chunk in page.preload)
        preloads += "".join(f'<script type="module" async src="{up}assets/{script}"></script>' for script in page.early)
        notice = "" if name == "overlay" else _NOT_STARTED
        html = _HTML.format(
            page=name, build=bundle.build, up=up, script=page.script, style=page.style, preloads=preloads, notice=notice
        )
        return web.Response(text=html, content_type="text/html", headers={"Content-Security-Policy": policy})

    return serve


for _path, _name in {
    "/": "table",
    "/r/{invite}": "table",
    "/t/{room}": "table",
    "/tv": "tv",
    "/overlay/{feed}": "overlay",
    "/builder": "builder",
    "/demo": "demo",
    "/watch/{key}": "watch",
}.items():
    routes.get(_path)(_page(_name))


@routes.get("/assets/{name}")
async def asset(request: web.Request) -> web.FileResponse:
    name = request.match_info["name"]
    if not _ASSET.fullmatch(name) or len(name) > 100 or not (STATIC / name).is_file():
        raise web.HTTPNotFound
    lifetime = "max-age=31536000, immutable" if _HASHED.fullmatch(name) else "max-age=3600"
    headers = {"Cache-Control": f"public, {lifetime}", "Content-Type": _ASSET_TYPES[name.rpartition(".")[2]]}
    return web.FileResponse(STATIC / name, headers=headers)


@routes.get("/assets/emblems/{name}.svg")
async def emblem(request: web.Request) -> web.Response:
    if (shape := (await to_thread(read_emblems)).get(request.match_info["name"])) is None:
        raise web.HTTPNotFound
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{shape}</svg>'
    return web.Response(text=svg, content_type="image/svg+xml", headers={"Cache-Control": "public, max-age=604800"})
