"""WebSocket text frames, and the parts in which the bundled client takes a large one."""

import struct
from collections.abc import Iterator
from itertools import pairwise

from ..delivery.outbox import PIECE_BYTES


def frame(packet: bytes) -> bytes:
    """A server's frames are unmasked, so every client can be sent the same bytes."""
    size = len(packet)
    if size < 126:
        return struct.pack("!BB", 0x81, size) + packet
    if size < 65_536:
        return struct.pack("!BBH", 0x81, 126, size) + packet
    return struct.pack("!BBQ", 0x81, 127, size) + packet


_PING = frame(b"2")


def in_parts(frames: bytes) -> Iterator[bytes]:
    """The same frames, with each large packet cut into Engine.IO messages of the form `+2/40 text`.

    A ping cannot overtake a frame, so on a slow link both ends would time out during a long one. Each part is followed
    by a ping, whose pong shows the server that the client is still reading. `client/src/room/parts.ts` joins them.
    """
    start = 0
    while start < len(frames):
        size = frames[start + 1]
        body = start + {126: 4, 127: 10}.get(size, 2)
        end = body + (size if size < 126 else int.from_bytes(frames[start + 2 : body]))
        if end - body <= PIECE_BYTES:
            yield frames[start:end]
        else:
            # The packet's first byte is Engine.IO's message type, which each part repeats.
            cuts = [_character_start(frames, cut) for cut in range(body + 1, end, PIECE_BYTES)]
            for number, (low, high) in enumerate(pairwise([*cuts, end]), 1):
                yield frame(b"4+%d/%d %b" % (number, len(cuts), frames[low:high])) + _PING
        start = end


def _character_start(text: bytes, index: int) -> int:
    """Each text frame must be valid UTF-8 by itself."""
    while text[index] & 0xC0 == 0x80:
        index -= 1
    return index
