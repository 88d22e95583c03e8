"""Whoever is being told about a room, whatever carries it."""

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
    """The id of the newest entry that its reader has been given once it has this."""


class Reader(ABC):
    """Writes never wait, so no client can slow its room."""

    __slots__ = ("_held", "opened", "outbox", "token_hash", "viewer")

    def __init__(self, request: web.BaseRequest, token_hash: str = "") -> None:
        self.outbox = Outbox(request)
        self._held: bytes | None = None
        self.token_hash = token_hash
        self.viewer = Viewer("knocking")
        self.opened = time_ns()

    @property
    def holder(self) -> str:
        """Whom its limits count against: a seat, or a token that has none."""
        return self.viewer.seat or self.token_hash

    @staticmethod
    @abstractmethod
    def framed(message: Message) -> bytes:
        """The bytes on the wire, which all readers of one class share."""

    @abstractmethod
    def close(self, why: Refused | None) -> None:
        """With a reason the client should stay away; with none it should come back."""

    def send(self, message: Message) -> None:
        self.write(self.framed(message))

    def hold(self) -> None:
        """Keeps writes back until `release`, which must follow without waiting: each write costs a system call."""
        self._held = b""

    def release(self, last: bytes = b"") -> None:
        held, self._held = self._held, None
        self.write(held + last if held else last)

    def write(self, data: bytes) -> None:
        if self._held is not None:
            self._held += data
        else:
            self.outbox.write(data)

    def hang_up(self) -> None:
        self.release()
        self.outbox.close()
