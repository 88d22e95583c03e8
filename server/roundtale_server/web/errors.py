"""Every error is `{"error": {"code", "message"}}` with a fitting status."""

import errno
import logging
import tempfile

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from roundtale_rules.core import Refused

from ..delivery.messages import Problem, store_down
from ..store import StoreError
from .context import ROOMS, RateLimited, answer
from .not_found_page import not_found_for_browser

_STATUS = {
    "bad_token": 401,
    "forbidden": 403,
    "bad_host_key": 403,
    "door_locked": 403,
    "not_found": 404,
    "unknown_room": 404,
    "unknown_invite": 404,
    "unknown_feed": 404,
    "unknown_code": 404,
    "unknown_link": 404,
    "wrong_method": 405,
    "too_slow": 408,
    "room_full": 409,
    "newer_format": 409,
    "room_damaged": 409,
    "too_large": 413,
    "rate_limited": 429,
    "too_many_connections": 429,
    "server_error": 500,
    "store_unavailable": 503,
    "disk_full": 507,
}
# In seconds. A seat's token bucket refills continuously; there is no telling when a reader will leave.
_RETRY_AFTER = {"rate_limited": 1, "too_many_connections": 30}
log = logging.getLogger(__name__)


@web.middleware
async def answer_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Exception as error:
        if request.writer.output_size or isinstance(error, ConnectionError):
            # Too late for a status. Cutting the connection at least shows that the answer is not whole.
            if not isinstance(error, ConnectionError):
                log.warning("an answer broke off: %r", error)
            if request.transport:
                request.transport.abort()
            return web.Response(status=499)
        if isinstance(error, web.HTTPNotFound) and (page := not_found_for_browser(request)) is not None:
            return page
        refusal = _refusal(request, error)
    request.app[ROOMS].runtime.counters.refusals[refusal.code] += 1
    response = answer({"error": Problem.of(refusal)}, _STATUS.get(refusal.code, 400))
    if response.status == 429:
        seconds = refusal.seconds if isinstance(refusal, RateLimited) else _RETRY_AFTER.get(refusal.code, 1)
        response.headers["Retry-After"] = str(max(1, seconds))
    return response


def _is_out_of_space(error: OSError) -> bool:
    # `tempfile` finds no folder at all if each is full when it first looks.
    return error.errno in (errno.ENOSPC, errno.EDQUOT) or "No usable temporary directory" in str(error)


def _refusal(request: web.Request, error: Exception) -> Refused:
    match error:
        case Refused():
            return error
        case StoreError():
            return store_down()
        case OSError() if _is_out_of_space(error):
            # The stores raise StoreError, so this came from a temporary file.
            log.error("the temporary folder %s is full: %s", tempfile.tempdir or "", error.strerror)
            return Refused("disk_full", "The server has no disk space for this file. Ask whoever runs it to free some.")
        case web.HTTPNotFound():
            return Refused("not_found", "There is nothing at this address.")
        case web.HTTPMethodNotAllowed():
            return Refused("wrong_method", f"This address takes {', '.join(sorted(error.allowed_methods))}.")
        case web.HTTPRequestEntityTooLarge():
            return Refused("too_large", f"This request can be at most {request.client_max_size // 1024} KB.")
        case web.HTTPClientError() | web.RequestPayloadError() | HttpProcessingError():
            return Refused("malformed", "That request could not be read.")
    # The route's pattern, since the path itself may hold a key.
    route = request.match_info.route.resource
    log.error("%s %s failed", request.method, route and route.canonical, exc_info=error)
    return Refused("server_error", "Something went wrong on the server. It has been logged.")
