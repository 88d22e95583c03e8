"""A seat's offers, encoded, and worked out again only where a change calls for it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import json

from roundtale_rules.core import Document, Game, Offering, Room, Viewer
from roundtale_rules.core.room import kinds_of

from .reader import Message

Stale = Sequence[tuple[int, Offering | None]]
"""Offerings by their place in the game's list. None stands for one that does not apply for now."""
_encode = json.Encoder().encode


@lru_cache(maxsize=1024)
def _reading(game: Game, changed: frozenset[type[Document]]) -> Sequence[tuple[int, Offering]]:
    kinds = {kind for document in changed for kind in kinds_of(document)}
    return [(place, offering) for place, offering in enumerate(game.offerings) if not kinds.isdisjoint(offering.reads)]


def _applying(room: Room, offerings: Iterable[tuple[int, Offering]]) -> Stale:
    return [(place, offering if offering.applies(room) else None) for place, offering in offerings]


def stale_offerings(room: Room, changed: frozenset[type[Document]]) -> Stale:
    return _applying(room, _reading(room.game, changed))


@lru_cache(maxsize=512)
def _shared(encoded: bytes) -> bytes:
    """Most of a seat's offers are the same as in every other room, so one copy serves."""
    return encoded


class SeatOffers:
    __slots__ = ("_encoded", "_viewer")

    def __init__(self, room: Room, viewer: Viewer) -> None:
        self._viewer = viewer
        self._encoded = [b""] * len(room.game.offerings)
        self.refresh(room, _applying(room, enumerate(room.game.offerings)))
        self._encoded = list(map(_shared, self._encoded))

    def refresh(self, room: Room, stale: Stale) -> bool:
        """Whether anything changed."""
        changed, viewer, known = False, self._viewer, self._encoded
        for place, offering in stale:
            offers = offering and list(offering.offers(room, viewer))
            encoded = _encode(offers)[1:-1] if offers else b""
            if encoded != known[place]:
                known[place] = encoded
                changed = True
        return changed

    def message(self) -> Message:
        return Message("offers", b"[%b]" % b",".join(filter(None, self._encoded)))
