"""The headers that every response carries."""

from aiohttp import web

_NOTHING_RUNS = "default-src 'none'; frame-ancestors 'none'"


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if response.status == 101:
        return
    headers = response.headers
    # Addresses hold invitations and feed keys.
    headers["Referrer-Policy"] = "no-referrer"
    headers["X-Content-Type-Options"] = "nosniff"
    headers.setdefault("Content-Security-Policy", _NOTHING_RUNS)
    headers.setdefault("Cache-Control", "no-store")
    if request.path.startswith(("/api/feeds/", "/api/images/", "/api/sounds/", "/api/schema")):
        headers["Access-Control-Allow-Origin"] = "*"
