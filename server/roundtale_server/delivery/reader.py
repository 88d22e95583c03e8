from abc import ABC, abstractmethod
from time import time_ns
from typing import Literal

from aiohttp import web
from msgspec import Struct

from roundtale_rules.core import Refused, Viewer

from .outbox import Outbox


class Message(Struct, frozen=True, gc=False):
    """An encoded event."""

    event: Literal["view", "update", "offers", "signal", "error"]
    payload: bytes
    """JSON."""
    newest: int | None = None
    """The id of the newest entry delivered once this is, from which an event stream resumes."""


class Reader(ABC):
    """One client's connection to a room: a socket or an event stream. Writes never wait, so it cannot slow the room."""

    __slots__ = ("_held", "features", "opened", "outbox", "token_hash", "viewer")

    def __init__(self, request: web.BaseRequest, token_hash: str = "") -> None:
        self.outbox = Outbox(request)
        self._held: bytes | None = None
        self.token_hash = token_hash
        self.features: frozenset[str] = frozenset()
        """What the client asked for in its `auth`, of the features that the server has."""
        self.viewer = Viewer("knocking")
        self.opened = time_ns()

    @property
    def limit_key(self) -> str:
        """What its limits are counted under: a seat, or a token that has none."""
        return self.viewer.seat or self.token_hash

    @staticmethod
    @abstractmethod
    def framed(message: Message) -> bytes:
        """The bytes on the wire, which all readers of one class share."""

    @abstractmethod
    def close(self, why: Refused | None) -> None:
        """With a reason, the client should not reconnect. Without one, it should."""

    def send(self, message: Message) -> None:
        self.write(self.framed(message))

    def hold(self) -> None:
        """Buffers writes until `release`, to save system calls. Do not await in between."""
        self._held = b""

    def release(self, last: bytes = b"") -> None:
        held, self._held = self._held, None
        self.write(held + last if held else last)

    def write(self, data: bytes) -> None:
        if self._held is not None:
            self._held += data
        else:
            self.outbox.write(data)

    def close_transport(self) -> None:
        self.release()
        self.outbox.close()
