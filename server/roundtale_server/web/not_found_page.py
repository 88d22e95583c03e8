"""What a browser is shown at an address that has no route. Programs get the JSON error."""

import re

from aiohttp import web

from .bundle import read_bundle

_PAGE_WITH_SLASH = re.compile(r"/(?:(?:r|t|w|watch|overlay)/(?P<key>[^/]+)|(?P<page>tv|builder))(?P<slashes>/+)")
_HTML = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Nothing here · Roundtale</title>
<link rel="icon" href="{up}assets/icon.svg">
{stylesheet}
</head>
<body>
<main class="door stack">
<img class="mark" src="{up}assets/icon.svg" alt="">
<h1>There is nothing at this address</h1>
<p class="soft">If someone sent you this link, part of it may be missing. Ask them to send it again.</p>
<p><a class="button" href="{up}">Go to the home page</a></p>
</main>
</body>
</html>
"""
_POLICY = "default-src 'none'; style-src 'self'; font-src 'self'; img-src 'self'; frame-ancestors 'none'"


def not_found_for_browser(request: web.Request) -> web.Response | None:
    """Every address in the answer is relative, so it works under any proxy's sub-path."""
    path = request.rel_url.raw_path
    if request.method not in ("GET", "HEAD") or path.startswith(("/api/", "/assets/")):
        return None
    up = "../" * (path.count("/") - 1) or "./"
    if found := _PAGE_WITH_SLASH.fullmatch(path):
        page = "../" * len(found["slashes"]) + (found["key"] or found["page"])
        query = request.rel_url.raw_query_string
        return web.Response(status=302, headers={"Location": f"{page}?{query}" if query else page})
    if path == "/favicon.ico" or path.endswith("/assets/icon.svg"):
        return web.Response(status=302, headers={"Location": f"{up}assets/icon.svg"})
    if "text/html" not in request.headers.get("Accept", ""):
        return None
    table = read_bundle().pages.get("table")
    stylesheet = f'<link rel="stylesheet" href="{up}assets/{table.style}">' if table else ""
    html = _HTML.format(up=up, stylesheet=stylesheet)
    return web.Response(status=404, text=html, content_type="text/html", headers={"Content-Security-Policy": _POLICY})
