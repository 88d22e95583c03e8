from aiohttp import web

from roundtale_rules.core import Refused

from ..delivery.messages import error
from ..delivery.reader import Message, Reader
from ..realtime.frames import compressed_frame, frame

_CLOSE_GOING_AWAY = b"\x88\x02\x03\xe9"


def _packet(message: Message) -> bytes:
    return b'["%b",%b]' % (message.event.encode(), message.payload)


class SpectatorSocket(Reader):
    """A plain WebSocket that only reads. Each message is `[event, payload]`."""

    __slots__ = ("address",)

    def __init__(self, request: web.BaseRequest, address: str) -> None:
        super().__init__(request)
        self.address = address

    @staticmethod
    def framed(message: Message) -> bytes:
        return frame(_packet(message))

    def close(self, why: Refused | None) -> None:
        if why:
            self.send(error(why))
        self.write(_CLOSE_GOING_AWAY)
        self.close_transport()


class CompressingSocket(SpectatorSocket):
    """For a client that takes compressed messages, as browsers do. Each is compressed once for the whole crowd."""

    __slots__ = ()

    @staticmethod
    def framed(message: Message) -> bytes:
        return compressed_frame(_packet(message))
