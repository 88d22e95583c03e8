import logging
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from .protocol import StoreError

STEP_PROBE_BYTES = 256 * 1024
"""Larger than a step, so that a store with only a page free does not pass as healthy."""
_MOST_PROBE_BYTES = 8 * 2**20
_REPEAT_SECONDS = 600
log = logging.getLogger(__name__)


class Health:
    """Logs each failure of a store once, and remembers it until a health check passes."""

    def __init__(self) -> None:
        self.logs = False
        """Whether to log. Only a server does: an operator's command prints its own errors."""
        self._probe_bytes = 0
        """The size of the write that must succeed before the store is healthy; 0 if none has failed."""
        self._logged: dict[str, float] = {}
        self._check_failed = False

    def failed(self, cause: object, *, writing: int | None = None) -> StoreError:
        """`writing` is the size of the write that failed."""
        if writing is not None:
            self._probe_bytes = min(max(self._probe_bytes, writing, STEP_PROBE_BYTES), _MOST_PROBE_BYTES)
        text, now = str(cause), monotonic()
        self._logged = {known: when for known, when in self._logged.items() if now - when < _REPEAT_SECONDS}
        if self.logs and text not in self._logged:
            self._logged[text] = now
            log.error("the store failed: %s", text)
        return StoreError(text)

    @contextmanager
    def checking(self) -> Iterator[int]:
        """Gives the number of bytes that the check must write."""
        size = self._probe_bytes
        try:
            yield size
        except StoreError as error:
            self._check_failed = True
            raise self.failed(error) from None
        if self._probe_bytes == size:
            if self.logs and (size or self._check_failed):
                log.warning("the store is healthy again")
                self._logged.clear()
            self._probe_bytes, self._check_failed = 0, False
