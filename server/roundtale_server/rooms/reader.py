"""Whoever is being told about a room, whatever carries it."""

import asyncio
import logging
from abc import ABC, abstractmethod
from time import time_ns
from typing import Literal

from msgspec import Struct

from roundtale_rules.core import Refused, Viewer

from ..limits import UNREAD_BYTES

log = logging.getLogger(__name__)


class Message(Struct, frozen=True, gc=False):
    event: Literal["view", "update", "offers", "signal", "error"]
    payload: bytes
    """JSON."""
    newest: int | None = None
    """The id of the newest entry that its reader has been given once it has this."""


class Reader(ABC):
    """Writes never wait, so no client can slow its room."""

    __slots__ = ("_held", "_largest", "_transport", "opened", "token_hash", "viewer")

    def __init__(self, transport: asyncio.Transport, token_hash: str = "") -> None:
        self._transport = transport
        self._largest = 0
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
            return
        transport = self._transport
        if transport.is_closing():
            return
        # The view of a very full room may by itself be more than a client is allowed to leave unread.
        if transport.get_write_buffer_size() > UNREAD_BYTES + self._largest:
            log.info("a client that stopped reading was dropped")
            transport.abort()
            return
        if len(data) > self._largest:
            self._largest = len(data)
        transport.write(data)

    def hang_up(self) -> None:
        """Closing waits for the client to read what is left, which a stalled one never does."""
        self.release()
        self._transport.close()
        asyncio.get_running_loop().call_later(1, self._transport.abort)
