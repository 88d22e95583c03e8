"""One request to a webhook, and what came of it. Nothing here logs or raises, as errors would name the address."""

import math
import ssl
from contextlib import suppress
from typing import Literal

import aiohttp
import truststore
from msgspec import DecodeError, Struct, json

TIMEOUT_SECONDS = 10
_LONGEST_WAIT_SECONDS = 3_600
_LONGEST_ANSWER = 64 * 1024
_NO_LINK_PREVIEWS = 1 << 2
_NAME_A_POST = "Copy a post's ID, add ?thread_id=ID to the address, and connect again."
# Discord's error codes for problems that only the GM can fix.
_PROBLEMS = {
    220001: f"This webhook belongs to a forum channel, so it needs a post to write in. {_NAME_A_POST}",
    10003: f"Discord cannot find the thread or post in this channel. {_NAME_A_POST}",
    160005: "The thread or post is locked. Unlock it in Discord, and connect again.",
}


class Outcome(Struct, frozen=True):
    """Only an "unsent" or "limited" request is sure not to have been acted on. An "unsure" one may have been."""

    kind: Literal["done", "limited", "unsent", "unsure", "rejected", "gone"]
    problem: str = ""
    wait: float = 0
    """Seconds that Discord asks us to wait before the next request."""
    message: str = ""


class _Answer(Struct):
    id: str = ""
    retry_after: float = 0
    code: int = 0


def open_session() -> aiohttp.ClientSession:
    # python.org's build for macOS has no root certificates of its own.
    system_certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # No keep-alive: on a stale connection it is unknown whether a post arrived, and such a post is not repeated.
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, force_close=True, ssl=system_certificates),
        cookie_jar=aiohttp.DummyCookieJar(),
        headers={"User-Agent": "DiscordBot (Roundtale, 1)"},
        timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS, connect=TIMEOUT_SECONDS / 2),
    )


async def probe(session: aiohttp.ClientSession, url: str) -> Outcome:
    return await _call(session, "GET", url, None)


async def post(session: aiohttp.ClientSession, url: str, content: str, user: str | None = None) -> Outcome:
    """Only `user` can be mentioned. `wait` has Discord answer with the message's id."""
    return await _call(session, "POST", f"{url}{'&' if '?' in url else '?'}wait=true", content, user)


async def edit(session: aiohttp.ClientSession, url: str, message: str, content: str) -> Outcome:
    path, mark, query = url.partition("?")
    return await _call(session, "PATCH", f"{path}/messages/{message}{mark}{query}", content)


async def _call(
    session: aiohttp.ClientSession, method: str, url: str, content: str | None, user: str | None = None
) -> Outcome:
    mentions = {"parse": [], "users": [user]} if user else {"parse": []}
    body = content and {"content": content, "allowed_mentions": mentions, "flags": _NO_LINK_PREVIEWS}
    try:
        async with session.request(method, url, json=body, allow_redirects=False) as response:
            return _outcome(response, await _answer(response))
    except aiohttp.ClientConnectorCertificateError:
        return Outcome("unsent", "The server's computer does not trust Discord's certificate. Is its clock right?")
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
        return Outcome("unsent", "Discord cannot be reached.")
    except (aiohttp.ClientError, TimeoutError, ValueError):
        return Outcome("unsure", "Discord did not answer.")


async def _answer(response: aiohttp.ClientResponse) -> _Answer:
    data = b""
    with suppress(DecodeError, UnicodeError, aiohttp.ClientError, TimeoutError):
        while len(data) < _LONGEST_ANSWER and (more := await response.content.readany()):
            data += more
        return json.decode(data, type=_Answer)
    return _Answer()


def _seconds(value: str | float) -> float:
    try:
        seconds = float(value)
    except ValueError:
        return 0
    return min(seconds, _LONGEST_WAIT_SECONDS) if math.isfinite(seconds) else 0


def _outcome(response: aiohttp.ClientResponse, answer: _Answer) -> Outcome:
    status, headers = response.status, response.headers
    spent = headers.get("X-RateLimit-Remaining") == "0"
    wait = _seconds(headers.get("X-RateLimit-Reset-After", "")) if spent else 0
    if 200 <= status < 300:
        return Outcome("done", wait=wait, message=answer.id[:24] if answer.id.isdecimal() else "")
    if status == 429:
        asked = max(wait, _seconds(headers.get("Retry-After", "")), _seconds(answer.retry_after))
        return Outcome("limited", wait=asked or TIMEOUT_SECONDS)
    if 300 <= status < 400:
        return Outcome("gone", "The address leads somewhere else, and redirects are not followed.", wait)
    if answer.code in _PROBLEMS:
        return Outcome("gone", _PROBLEMS[answer.code], wait)
    if status in (401, 403, 404):
        return Outcome("gone", "Discord does not know this webhook. It was deleted, or not copied whole.", wait)
    if status < 500:
        return Outcome("rejected", f"Discord turned a message down (error {status}).", wait)
    return Outcome("unsure", f"Discord is having trouble (error {status}).", wait)
