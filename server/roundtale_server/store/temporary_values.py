"""Short-lived notes and counts, in one server's memory."""

from math import ceil
from time import monotonic


class Notes:
    def __init__(self) -> None:
        self._notes: dict[str, tuple[float, str]] = {}

    def claim(self, key: str, value: str, seconds: int) -> bool:
        now = monotonic()
        if self._notes.get(key, (0, ""))[0] > now:
            return False
        if len(self._notes) % 256 == 255:
            self._notes = {key: note for key, note in self._notes.items() if note[0] > now}
        self._notes[key] = (now + seconds, value)
        return True

    def take(self, key: str) -> str | None:
        until, value = self._notes.pop(key, (0, ""))
        return value if until > monotonic() else None

    def count(self, key: str, seconds: int) -> int:
        self.claim(key, "0", seconds)
        until, value = self._notes[key]
        self._notes[key] = (until, str(int(value) + 1))
        return int(value) + 1

    def seconds_left(self, key: str) -> int:
        return max(0, ceil(self._notes.get(key, (0, ""))[0] - monotonic()))
