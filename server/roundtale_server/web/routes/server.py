"""About the server itself."""

from aiohttp import web

from roundtale_rules.games import GAMES

from ...invocation import program_name, public_program_name
from ...reachability import host_in, local_address, reachability_of, widest_address
from ..context import ROOMS, SETTINGS, answer

_PROXY_HEADERS = ("X-Forwarded-For", "Forwarded", "X-Real-IP")
routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    await request.app[ROOMS].store.check()
    return answer({"ok": True})


@routes.get("/api/server")
async def about(request: web.Request) -> web.Response:
    """`url` is the address for invitations, or null if the one by which the caller came will do."""
    settings = request.app[SETTINGS]
    url, reach = None, reachability_of(request.query.get("host") or host_in(f"//{request.host}"))
    # The LAN address is given only to a caller on this computer, and never through a local proxy.
    proxied = any(name in request.headers for name in _PROXY_HEADERS)
    local = reachability_of(request.remote or "") == "computer" and not proxied
    on_host, port = reach == "computer" and local, request.get_extra_info("sockname", ("", settings.port))[1]
    temporary = host_in(settings.public_url or "").endswith(".trycloudflare.com")
    if settings.public_url or on_host:
        url, reach = widest_address(settings, port)
        if reach == "computer" and not settings.public_url:
            url = None
    return answer(
        {
            "url": url,
            "reach": reach,
            "temporary": temporary,
            # A GM who came through the tunnel may be sitting at the host.
            "local_url": local_address(settings, port) if temporary or (on_host and url) else None,
            "program": program_name() if on_host else public_program_name(),
            "games": list(GAMES),
            "host_key_needed": bool(settings.host_key),
        }
    )
