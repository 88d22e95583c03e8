"""The dice that the server rolls."""

import os

from roundtale_rules import RandomDice

_RANGE = 2**64


class _SystemRandom:
    """The system's randomness, fetched in bulk: `SystemRandom` makes a system call or two for every die."""

    def __init__(self) -> None:
        self._values: list[int] = []

    def randrange(self, stop: int) -> int:
        while True:
            try:
                value = self._values.pop()
            except IndexError:
                self._values = memoryview(os.urandom(2048)).cast("Q").tolist()
                continue
            # Values past the last whole multiple of `stop` would favour the low faces.
            if value < _RANGE - _RANGE % stop:
                return value % stop


DICE = RandomDice(_SystemRandom())
