from aiohttp import web

from roundtale_rules.core import Refused

from ..delivery.messages import error
from ..delivery.reader import Message, Reader
from ..limits import TokenBucket
from ..rooms import LiveRoom
from .frames import frame

_DISCONNECT = frame(b"41")
_CLOSE_GOING_AWAY = b"\x88\x02\x03\xe9"


class Socket(Reader):
    """A Socket.IO connection. `live` is its room, once its token is accepted."""

    __slots__ = ("bucket", "live")

    def __init__(self, request: web.BaseRequest) -> None:
        super().__init__(request)
        self.live: LiveRoom | None = None
        self.bucket = TokenBucket()

    @staticmethod
    def framed(message: Message) -> bytes:
        return frame(b'42["%b",%b]' % (message.event.encode(), message.payload))

    def close(self, why: Refused | None) -> None:
        if why:
            self.send(error(why))
            self.write(_DISCONNECT)
        self.write(_CLOSE_GOING_AWAY)
        self.close_transport()
