from aiohttp import web

from roundtale_rules.core import Refused

from ..delivery.messages import error
from ..delivery.reader import Message, Reader
from ..realtime.frames import frame

_CLOSE_GOING_AWAY = b"\x88\x02\x03\xe9"


class SpectatorSocket(Reader):
    """A plain WebSocket that only reads. Each message is `[event, payload]`."""

    __slots__ = ("address",)

    def __init__(self, request: web.BaseRequest, address: str) -> None:
        super().__init__(request)
        self.address = address

    @staticmethod
    def framed(message: Message) -> bytes:
        return frame(b'["%b",%b]' % (message.event.encode(), message.payload))

    def close(self, why: Refused | None) -> None:
        if why:
            self.send(error(why))
        self.write(_CLOSE_GOING_AWAY)
        self.close_transport()
