"""Free dice: the notation of Roll20 and Foundry."""

from functools import lru_cache
from typing import TYPE_CHECKING

from .tray import RollingTray, Tray, TypedTray

if TYPE_CHECKING:
    from .formula import Formula

__all__ = ["RollingTray", "Tray", "TypedTray", "read_formula", "read_without_spellings"]


@lru_cache(maxsize=1024)
def read_formula(text: str) -> "Formula":
    """Raises `Refused`, naming the position of the error."""
    # Loading lark takes longer than loading all the rules, so it waits for the first free roll.
    from .grammar import parse

    return parse(text)


@lru_cache(maxsize=1024)
def read_without_spellings(text: str) -> "Formula":
    """For a caller that checks the rewritten texts itself: raises `RefusedWithRewrites`."""
    from .grammar import parse_once

    return parse_once(text)
