"""The server's limits, set well above real use. The rules state their own, such as the length of a text."""

from collections import Counter
from dataclasses import dataclass
from time import monotonic

from roundtale_rules.core import Refused

MESSAGE_BYTES = 128 * 1024
PAGE_MESSAGES = ("page.create", "page.edit", "page.preview")
"""These carry a whole page, so a seat's may be as large as a frame."""
FRAME_BYTES = 2 * 1024 * 1024
"""Holds the longest page beside its old text. Past this a message is not even read: its connection is closed."""
UNREAD_BYTES = 4 * 1024 * 1024
"""A client that is this far behind has stopped reading, and is dropped."""
STALLED_SECONDS = 60
"""A client that has something to read, and reads none of it for this long, is dropped too."""
CONNECTIONS_PER_SEAT = 20
READERS_PER_ROOM = 10_000
SPECTATORS_PER_SERVER = 20_000
"""Of one room."""
VOTERS_PER_POLL = 200_000
BALLOT_BYTES = 2 * 1024
THROTTLE_SECONDS = 10
REQUESTS_PER_SPECTATOR = 20
"""In `THROTTLE_SECONDS`, for each spectator that an address may bring."""
CHAT_BOT_REQUESTS = 5_000
"""In `THROTTLE_SECONDS`, for each link."""
MESSAGES_PER_SECOND = 30
MESSAGE_BURST = 300
IDLE_HTTP_SECONDS = 150
"""Longer than proxies keep an idle connection, so that they never reuse one that is closing."""
BODY_SECONDS = 30
"""How long the body of a JSON request may take to arrive."""


@dataclass(frozen=True)
class Quota:
    """How often one address may do something, across all servers."""

    name: str
    times: int
    seconds: int
    what: str


NEW_ROOMS = Quota("rooms", 60, 3600, "new rooms")
JOINS = Quota("joins", 200, 600, "requests for a seat")
TV_CODES = Quota("tv-codes", 60, 600, "TV codes")
TV_GUESSES = Quota("tv-guesses", 20, 600, "tries at a TV code")
UPLOADS = Quota("uploads", 120, 600, "uploads")
SHEET_IMPORTS = Quota("sheets", 300, 600, "imported sheets")
PREP_IMPORTS = Quota("prep", 300, 600, "imports")
BACKUPS = Quota("backups", 60, 3600, "backups")
RESTORES = Quota("restores", 20, 3600, "restores")
SHORT_LINKS = Quota("short-links", 2_000, 600, "tries at a short link")
SPECTATOR_QRS = Quota("spectator-qrs", 120, 600, "QR codes")
WEBHOOKS = Quota("webhooks", 30, 600, "webhooks")
"""Discord blocks an address that keeps calling webhooks which do not exist."""


class Throttle:
    """Counts requests in one server's memory, for routes that are too busy to ask the store each time."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._began = monotonic()

    def spend(self, key: str, most: int) -> None:
        if monotonic() - self._began > THROTTLE_SECONDS:
            self._counts, self._began = Counter(), monotonic()
        self._counts[key] += 1
        if self._counts[key] > most:
            raise Refused("rate_limited", f"That is too fast: the limit is {most:,} in {THROTTLE_SECONDS} seconds.")


class TokenBucket:
    """The rate limit on the messages of one seat or connection."""

    __slots__ = ("_refilled_at", "_tokens")

    def __init__(self) -> None:
        self._tokens = float(MESSAGE_BURST)
        self._refilled_at = monotonic()

    def _refilled(self) -> float:
        since, self._refilled_at = self._refilled_at, monotonic()
        return min(MESSAGE_BURST, self._tokens + (self._refilled_at - since) * MESSAGES_PER_SECOND)

    def use(self, messages: int = 1) -> bool:
        self._tokens = self._refilled()
        if self._tokens < messages:
            return False
        self._tokens -= messages
        return True

    def deduct(self, messages: int) -> None:
        """For messages that another server accepted. The balance can go negative."""
        self._tokens = max(-MESSAGE_BURST, self._refilled() - messages)

    def spend(self, messages: int = 1) -> None:
        if not self.use(messages):
            raise Refused("rate_limited", f"That is too fast: the limit is {MESSAGES_PER_SECOND} messages a second.")
