"""WebSocket text frames, and the parts in which the bundled client takes a large one."""

import struct
import zlib
from collections.abc import Iterator
from itertools import pairwise

from ..delivery.outbox import PIECE_BYTES

_TEXT, _COMPRESSED_TEXT = 0x81, 0xC1
_WORTH_COMPRESSING = range(512, 2**20)
"""In bytes. Compressing more at once would hold up the event loop."""


def frame(packet: bytes, first_byte: int = _TEXT) -> bytes:
    """A server's frames are unmasked, so every client can be sent the same bytes."""
    size = len(packet)
    if size < 126:
        return struct.pack("!BB", first_byte, size) + packet
    if size < 65_536:
        return struct.pack("!BBH", first_byte, 126, size) + packet
    return struct.pack("!BBQ", first_byte, 127, size) + packet


def compressed_frame(packet: bytes) -> bytes:
    """For permessage-deflate (RFC 7692). It refers to no earlier message, so every client can be sent the same."""
    if len(packet) not in _WORTH_COMPRESSING:
        return frame(packet)
    deflate = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    # The extension leaves out the four bytes that end every flush.
    return frame((deflate.compress(packet) + deflate.flush(zlib.Z_SYNC_FLUSH))[:-4], _COMPRESSED_TEXT)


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
