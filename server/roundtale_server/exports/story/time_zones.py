"""The time zone that an export is dated in."""

from asyncio import to_thread
from datetime import UTC, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from aiohttp import web

from roundtale_rules.core import Refused

_zone_names = cache(available_timezones)


async def time_zone(request: web.Request) -> tzinfo:
    """The zone that `?time_zone=` names, or else UTC."""
    name = request.query.get("time_zone")
    if not name:
        return UTC
    if name not in await to_thread(_zone_names):
        raise Refused("malformed", f"There is no time zone “{name:.60}”. “time_zone” is a name such as Asia/Tokyo.")
    return ZoneInfo(name)
