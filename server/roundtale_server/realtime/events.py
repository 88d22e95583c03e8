"""A client's three events. Whatever arrives, it gets an acknowledgement and keeps its connection."""

import asyncio
import logging

from msgspec import DecodeError, Raw, Struct, json
from msgspec.structs import replace

from roundtale_rules.core import Refused
from roundtale_rules.core.decoding.read import read

from ..delivery.messages import Gesture, Problem, store_down
from ..limits import MESSAGE_BYTES, PAGE_MESSAGES
from ..rooms.replica import no_seat
from ..store import StoreError
from .socket import Socket

_PARTS = json.Decoder(list[Raw])
_GESTURES: "json.Decoder[Gesture]" = json.Decoder(Gesture)
_OK = b'{"ok":true}'
log = logging.getLogger(__name__)


async def acknowledgement(socket: Socket, packet: str) -> bytes:
    try:
        fields = json.encode(await _answer(socket, packet))
        return _OK if fields == b"{}" else b'{"ok":true,' + fields[1:]
    except Refused as refusal:
        problem = Problem.of(refusal)
    except StoreError:
        problem = Problem.of(store_down())
    except Exception:
        log.exception("a message could not be handled")
        problem = Problem("server_error", "Something went wrong on the server. It has been logged.")
    if socket.live:
        socket.live.runtime.counters.refusals[problem.code] += 1
    # Refusing awaits nothing, so without this a flood of refused messages would block other rooms.
    await asyncio.sleep(0)
    return json.encode({"ok": False, "error": problem})


class _Typed(Struct):
    type: str


def _carries_page(packet: str) -> bool:
    try:
        return json.decode(packet, type=tuple[str, _Typed])[1].type in PAGE_MESSAGES
    except (DecodeError, RecursionError):
        return False


async def _answer(socket: Socket, packet: str) -> object:
    live = socket.live
    if live is None:
        raise Refused("bad_token", "Connect with a token first.")
    if len(packet) > MESSAGE_BYTES and not (socket.viewer.seated and _carries_page(packet)):
        raise Refused("too_long", f"A message can be at most {MESSAGE_BYTES // 1024} KB.")
    parts = read(_PARTS, packet, "message")
    event = bytes(parts[0]) if parts else b""
    if event not in (b'"command"', b'"query"', b'"signal"'):
        raise Refused("unknown_event", "The events that a client may send are command, query and signal.")
    if len(parts) != 2:
        raise Refused("malformed", "An event carries exactly one JSON object.")
    if event == b'"command"':
        return await live.command(socket, parts[1])
    if live.runtime.rate_limits:
        socket.bucket.spend()
    await asyncio.sleep(0)
    if event == b'"query"':
        return await live.query(socket.token_hash, parts[1])
    gesture = read(_GESTURES, parts[1], "signal")
    viewer = live.viewer(socket.token_hash)
    if not viewer.seated:
        raise no_seat()
    live.presence.gesture(replace(gesture, seat=viewer.seat))
    return {}
