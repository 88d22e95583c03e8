from math import ceil
from time import monotonic


class TemporaryValues:
    """Values and counters that expire, in one server's memory."""

    def __init__(self) -> None:
        self._values: dict[str, tuple[float, str]] = {}

    def claim(self, key: str, value: str, seconds: int) -> bool:
        now = monotonic()
        if self._values.get(key, (0, ""))[0] > now:
            return False
        if len(self._values) % 256 == 255:
            self._values = {key: item for key, item in self._values.items() if item[0] > now}
        self._values[key] = (now + seconds, value)
        return True

    def read(self, key: str) -> str | None:
        until, value = self._values.get(key, (0, ""))
        return value if until > monotonic() else None

    def take(self, key: str) -> str | None:
        until, value = self._values.pop(key, (0, ""))
        return value if until > monotonic() else None

    def count(self, key: str, seconds: int) -> int:
        self.claim(key, "0", seconds)
        until, value = self._values[key]
        self._values[key] = (until, str(int(value) + 1))
        return int(value) + 1

    def seconds_left(self, key: str) -> int:
        return max(0, ceil(self._values.get(key, (0, ""))[0] - monotonic()))
