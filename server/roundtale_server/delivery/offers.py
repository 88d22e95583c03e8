from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import json

from roundtale_rules.core import Document, Game, Offering, Room, Viewer
from roundtale_rules.core.room import kinds_of

from .reader import Message

Stale = Sequence[tuple[int, Offering | None]]
"""Offerings to compute again, by their index in the game's list. None is one that does not apply now."""
_encode = json.Encoder().encode


@lru_cache(maxsize=1024)
def _offerings_reading(game: Game, changed: frozenset[type[Document]]) -> Sequence[tuple[int, Offering]]:
    kinds = {kind for document in changed for kind in kinds_of(document)}
    return [(index, offering) for index, offering in enumerate(game.offerings) if not kinds.isdisjoint(offering.reads)]


def _applicable(room: Room, offerings: Iterable[tuple[int, Offering]]) -> Stale:
    return [(index, offering if offering.applies(room) else None) for index, offering in offerings]


def stale_offerings(room: Room, changed: frozenset[type[Document]]) -> Stale:
    return _applicable(room, _offerings_reading(room.game, changed))


@lru_cache(maxsize=512)
def _interned(encoded: bytes) -> bytes:
    """Most of a seat's offers are the same as in every other room, so one copy serves."""
    return encoded


class SeatOffers:
    """A seat's offers, kept encoded. Only the offerings that a change touches are computed again."""

    __slots__ = ("_encoded", "_viewer")

    def __init__(self, room: Room, viewer: Viewer) -> None:
        self._viewer = viewer
        self._encoded = [b""] * len(room.game.offerings)
        self.refresh(room, _applicable(room, enumerate(room.game.offerings)))
        self._encoded = list(map(_interned, self._encoded))

    def refresh(self, room: Room, stale: Stale) -> bool:
        """Returns whether anything changed."""
        changed, viewer, known = False, self._viewer, self._encoded
        for index, offering in stale:
            offers = offering and list(offering.offers(room, viewer))
            encoded = _encode(offers)[1:-1] if offers else b""
            if encoded != known[index]:
                known[index] = encoded
                changed = True
        return changed

    def message(self) -> Message:
        return Message("offers", b"[%b]" % b",".join(filter(None, self._encoded)))
