"""What a browser is shown at an address that has no route. Programs get the JSON error."""

import re

from aiohttp import web

from .plain_page import plain_page

_PAGE_WITH_SLASH = re.compile(r"/(?:(?:r|t|w|watch|overlay)/(?P<key>[^/]+)|(?P<page>tv|builder))(?P<slashes>/+)")
_CONTENT = """<img class="logo" src="{up}assets/icon.svg" alt="">
<h1>There is nothing at this address</h1>
<p class="soft">If someone sent you this link, part of it may be missing. Ask them to send it again.</p>
<p><a class="button" href="{up}">Go to the home page</a></p>"""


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
    return plain_page("Nothing here", _CONTENT.format(up=up), up=up, status=404)
