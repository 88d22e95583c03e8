"""Who ranks where, who speaks when, and who is left to conclude."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal

from msgspec import Struct

from .hand import GM_HAND, Hand

Goes = Literal["first", "last"]


class SpeakingOrder(Struct, frozen=True):
    """The order that results if the leader `goes` first, or last. Hands are named by id."""

    goes: Goes
    order: tuple[str, ...]
    concludes: str


def tiers(hands: Iterable[Hand], gm_breaks_ties: bool) -> list[list[Hand]]:
    """The players' hands that still hold dice, best first. Hands in one tier are tied, and sorted by `lot`."""

    def standing(hand: Hand) -> tuple[int, ...]:
        if gm_breaks_ties:
            return (-hand.successes,)
        return (-hand.successes, -len(hand.showing(6)), len(hand.showing(1)))

    ranked = sorted((hand for hand in hands if hand.id != GM_HAND and hand.held), key=standing)
    return [sorted(tier, key=lambda hand: hand.lot) for _, tier in groupby(ranked, standing)]


def has_open_tie(tier: Sequence[Hand]) -> bool:
    return len(tier) > 1 and not all(hand.lot for hand in tier)


def speaking_orders(ranked: Sequence[Hand], gm: Hand) -> tuple[SpeakingOrder, SpeakingOrder]:
    """The GM is never ranked, and always speaks opposite the leader."""
    first = [*ranked, gm] if gm.held else list(ranked)
    return _order("first", first), _order("last", first[::-1])


def _order(goes: Goes, hands: Sequence[Hand]) -> SpeakingOrder:
    return SpeakingOrder(goes, tuple(hand.id for hand in hands), last_to_speak(hands))


def last_to_speak(lap: Sequence[Hand]) -> str:
    """Who spends the last die: the latest of the hands with the most dice, or the GM if nobody has any."""
    return max(reversed(lap), key=lambda hand: len(hand.held)).id if lap else GM_HAND
