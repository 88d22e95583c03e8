"""The server's limits, set well above real use. The rules state their own, such as the length of a text."""

from dataclasses import dataclass
from time import monotonic

from roundtale_rules.core import Refused

MESSAGE_BYTES = 128 * 1024
FRAME_BYTES = 1024 * 1024
"""Past this a message is not even read: its connection is closed."""
UNREAD_BYTES = 4 * 1024 * 1024
"""A client that is this far behind has stopped reading, and is dropped."""
STALLED_SECONDS = 60
"""A client that has something to read, and reads none of it for this long, is dropped too."""
CONNECTIONS_A_SEAT = 20
READERS_A_ROOM = 10_000
MESSAGES_A_SECOND = 30
MESSAGES_AT_ONCE = 300
IDLE_HTTP = 150
"""Seconds. Longer than proxies keep an idle connection, so that they never reuse one that is closing."""
BODY_SECONDS = 30
"""For a JSON request to arrive in."""


@dataclass(frozen=True)
class Quota:
    """How often one address may do something, across all servers."""

    name: str
    times: int
    seconds: int
    deed: str


NEW_ROOMS = Quota("rooms", 60, 3600, "new rooms")
JOINS = Quota("joins", 200, 600, "requests for a seat")
TV_CODES = Quota("tv-codes", 60, 600, "TV codes")
TV_GUESSES = Quota("tv-guesses", 20, 600, "tries at a TV code")
UPLOADS = Quota("uploads", 120, 600, "uploads")
SHEET_IMPORTS = Quota("sheets", 300, 600, "imported sheets")
BACKUPS = Quota("backups", 60, 3600, "backups")
RESTORES = Quota("restores", 20, 3600, "restores")
WEBHOOKS = Quota("webhooks", 30, 600, "webhooks")
"""Discord bars an address that keeps calling webhooks which do not exist."""


class Allowance:
    """A token bucket."""

    __slots__ = ("_left", "_since")

    def __init__(self) -> None:
        self._left = float(MESSAGES_AT_ONCE)
        self._since = monotonic()

    def _grown(self) -> float:
        since, self._since = self._since, monotonic()
        return min(MESSAGES_AT_ONCE, self._left + (self._since - since) * MESSAGES_A_SECOND)

    def use(self, messages: int = 1) -> bool:
        self._left = self._grown()
        if self._left < messages:
            return False
        self._left -= messages
        return True

    def owe(self, messages: int) -> None:
        """For what another server has let through. A debt is paid off before anything more is allowed."""
        self._left = max(-MESSAGES_AT_ONCE, self._grown() - messages)

    def spend(self, messages: int = 1) -> None:
        if not self.use(messages):
            raise Refused("rate_limited", f"That is too fast: the limit is {MESSAGES_A_SECOND} messages a second.")
