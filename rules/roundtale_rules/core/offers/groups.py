"""Keeps the offers of a room's connected seats up to date, working out only those that a change can affect."""

from collections.abc import Container, Mapping, Sequence
from functools import cache, lru_cache

from msgspec import json

from ..document import Document
from ..game import Game
from ..room import Change, Room, kinds_of
from ..viewer import ANY_PLAYER, Viewer
from .offer import Offering, Summary

NO_OFFERS = b"[]"
_PRESENCE, _CONTENT = "(added or dropped)", "(any field)"
_Changed = frozenset[tuple[type[Document], str]]
"""Types of document, each with a changed field, `_CONTENT` or `_PRESENCE`."""
_encode = json.Encoder().encode


@cache
def _watched_fields(game: Game, kind: type[Document]) -> frozenset[str]:
    reads = (offering.reads.get(base) for offering in game.offerings for base in kinds_of(kind))
    return frozenset(field for fields in reads if fields for field in fields).intersection(kind.__struct_fields__)


def _changed(room: Room, change: Change, replaced: Mapping[str, Document]) -> _Changed:
    changed = [(type(replaced[key]), _PRESENCE) for key in change.drop]
    for key, new in change.put.items():
        kind, old = type(new), replaced.get(key)
        changed.append((kind, _PRESENCE if old is None else _CONTENT))
        if old is not None:
            for field in _watched_fields(room.game, kind):
                if getattr(old, field) != getattr(new, field):
                    changed.append((kind, field))
    return frozenset(changed)


@lru_cache(maxsize=4096)
def _affected_summaries(game: Game, changed: _Changed) -> frozenset[Summary]:
    kinds = {base for kind, _ in changed for base in kinds_of(kind)}
    summaries = (each for offering in game.offerings for each in offering.summaries)
    return frozenset(each for each in summaries if not kinds.isdisjoint(each.reads))


@lru_cache(maxsize=4096)
def _affected(game: Game, changed: _Changed, summaries: frozenset[Summary]) -> Sequence[tuple[int, Offering]]:
    def reads(offering: Offering, kind: type[Document], what: str) -> bool:
        found = (offering.reads[base] for base in kinds_of(kind) if base in offering.reads)
        return any(fields is None or what == _PRESENCE or what in fields for fields in found)

    return [
        (index, offering)
        for index, offering in enumerate(game.offerings)
        if any(reads(offering, *part) for part in changed) or not summaries.isdisjoint(offering.summaries)
    ]


@lru_cache(maxsize=512)
def _interned(encoded: bytes) -> bytes:
    """Most of a seat's offers are the same as in every other room, so one copy serves."""
    return encoded


def _group(room: Room, offering: Offering, viewer: Viewer) -> bytes:
    offers = list(offering.offers(room, viewer))
    return _encode(offers) if offers else NO_OFFERS


class OfferGroups:
    """For each seat, one JSON array of offers for each of the game's offerings, in the game's order."""

    def __init__(self) -> None:
        self.by_seat: dict[Viewer, list[bytes]] = {}
        self._summaries: dict[Summary, object] = {}

    def add(self, room: Room, viewer: Viewer) -> None:
        if viewer not in self.by_seat:
            # The room may have changed while nobody was connected.
            self._summaries.clear()
            self.by_seat[viewer] = [
                _interned(_group(room, offering, viewer)) if offering.applies(room) else NO_OFFERS
                for offering in room.game.offerings
            ]

    def refresh(self, room: Room, change: Change, replaced: Mapping[str, Document]) -> dict[Viewer, dict[int, bytes]]:
        """Call it after `room.apply(change)`. Returns what each changed group held before, by seat and index."""
        before: dict[Viewer, dict[int, bytes]] = {}
        if not (self.by_seat and (change.put or change.drop)):
            return before
        changed = _changed(room, change, replaced)
        for index, offering in _affected(room.game, changed, self._changed_summaries(room, changed)):
            shared, gm_has_own = NO_OFFERS, offering.applies(room)
            own: Container[str | None] | None = ()
            if gm_has_own and offering.same_for_players:
                shared = _group(room, offering, ANY_PLAYER)
            elif gm_has_own:
                own = offering.players(room) if offering.players else None
            for viewer, groups in self.by_seat.items():
                has_own = own is None or viewer.seat in own or (gm_has_own and viewer.role == "gm")
                group = _group(room, offering, viewer) if has_own else shared
                if group != groups[index]:
                    before.setdefault(viewer, {})[index] = groups[index]
                    groups[index] = group
        return before

    def _changed_summaries(self, room: Room, changed: _Changed) -> frozenset[Summary]:
        found = []
        for each in _affected_summaries(room.game, changed):
            value = each.of(room)
            if each not in self._summaries or self._summaries[each] != value:
                self._summaries[each] = value
                found.append(each)
        return frozenset(found)
