"""The choices that an open roll leaves: one-tap ways to finish it, and where a hit can go."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core import Refused
from roundtale_rules.core.text import counted, listed

from .action import RESCUE_COST, Action, Spending, Tally
from .tally import (
    compute_tally,
    hits_from,
    may_bolster,
    momentum_for,
    momentum_limit,
    rescue_refusal,
    shortfall,
    skips_dice,
    unplaced,
)

_MOST_ATTACK_OPTIONS = 3


class FinishOption(Struct, frozen=True):
    """A complete set of choices for an open roll, offered as one button."""

    label: str
    spending: Spending
    tally: Tally


# Cached: one roll needs these to decide whether it stays open, and again for each seat's offers.
@lru_cache(maxsize=256)
def finish_options(action: Action, pool: int) -> tuple[FinishOption, ...]:
    """The common ways to finish, the usual one first. They build on the hits already placed."""
    found: dict[tuple[Spending, bool], FinishOption] = {}
    for label, spending, disaster in _candidates(action):
        if (spending, disaster) not in found and spending.cost - action.spending.cost <= pool:
            tally = compute_tally(action, spending, disaster=disaster)
            found[spending, disaster] = FinishOption(label, spending, tally)
    return tuple(found.values())


def _candidates(action: Action) -> Iterator[tuple[str, Spending, bool]]:
    now, room = action.spending, hits_from(action, momentum_limit(action))
    tally = compute_tally(action, now)
    if tally.outcome == "counted":
        yield f"Keep {counted(tally.total, 'hit')}", now, False
        bought = hits_from(action, now.momentum)
        for hits in range(bought + 1, min(room, bought + 3) + 1):
            yield f"Add {counted(hits - bought, 'hit')}", replace(now, momentum=momentum_for(action, hits)), False
    elif tally.outcome == "failure":
        yield "Accept the failure", now, False
        if action.complications:
            yield "Let it all go wrong", now, True
        yield from ((label, spending, False) for label, spending in _failure_options(action, room))
    else:
        yield from ((label, spending, False) for label, spending in _success_options(action, tally, room))


def _failure_options(action: Action, room: int) -> Iterator[tuple[str, Spending]]:
    now, missing = action.spending, shortfall(action)
    everything = tuple(range(len(action.complications)))
    price = sum(each.rating for each in action.complications)
    rescuable = rescue_refusal(action) is None
    # Not offered if a rescue gives the same outcome for less.
    cheap = min(room, hits_from(action, RESCUE_COST))
    if missing <= (cheap if rescuable else room):
        yield "Push through", replace(now, momentum=momentum_for(action, missing))
    if everything and missing + price <= room:
        yield (
            "Push through, and buy off",
            replace(now, momentum=momentum_for(action, missing + price), buy_off=everything),
        )
    if rescuable:
        rescued = replace(now, momentum=0, rescue=True)
        if everything and price <= compute_tally(action, rescued).spare:
            yield "Rescue it, and buy off", replace(rescued, buy_off=everything)
        elif missing > cheap:
            yield "Rescue it", rescued


def _attack_options(action: Action, tally: Tally, left: list[int], room: int) -> Iterator[tuple[str, Spending]]:
    """Each buys one of an attack's Tricks, after the Complications that are `left`. Momentum goes only on damage."""
    now, names = action.spending, [trick.name for trick in action.thrown.tricks]
    spare, boosted = tally.spare - sum(action.complications[at].rating for at in left), hits_from(action, now.momentum)
    for trick in action.thrown.attack_tricks:
        at = names.index(trick.name)
        rest = 0 if skips_dice(action) else spare - trick.cost
        points = max(0, -rest)
        if now.tricks[at] or points > (room - boosted if trick.damage and not now.rescue else 0):
            continue
        bolster = now.bolster + max(0, rest) * may_bolster(action, now)
        bought = [trick.name, *(f"buy off {action.complications[each].words}" for each in left)]
        spending = replace(
            now,
            momentum=momentum_for(action, boosted + points),
            buy_off=tuple(sorted({*now.buy_off, *left})),
            tricks=(*now.tricks[:at], trick.cost, *now.tricks[at + 1 :]),
            bolster=bolster,
        )
        yield ", ".join([*bought, f"Bolster {bolster}"] if bolster else bought), spending


def _success_options(action: Action, tally: Tally, room: int) -> Iterator[tuple[str, Spending]]:
    now, complications = action.spending, action.complications
    left = [] if skips_dice(action) else [at for at in range(len(complications)) if at not in now.buy_off]
    price = sum(complications[at].rating for at in left)

    boosted = hits_from(action, now.momentum)

    def buying(positions: list[int], points: int = 0) -> tuple[str, Spending]:
        rest = tally.spare + points - sum(complications[at].rating for at in positions)
        rest *= may_bolster(action, now)
        names, bolster = listed(complications[at].words for at in positions), now.bolster + rest
        if positions:
            label = f"Buy off {names}, Bolster {bolster}" if rest else f"Buy off {names}"
        else:
            label = f"Bolster {bolster}" if rest else "Take the consequence" if left else "Take the success"
        bought = tuple(sorted({*now.buy_off, *positions}))
        return label, replace(now, momentum=momentum_for(action, boosted + points), buy_off=bought, bolster=bolster)

    if now != unplaced(now):
        yield "Finish as placed", now
    attacks = list(islice(_attack_options(action, tally, left, room), _MOST_ATTACK_OPTIONS))
    yield from (option for option in attacks if option[1].cost == now.cost)
    if left and price <= tally.spare:
        yield buying(left)
    else:
        yield from (buying([at]) for at in left if complications[at].rating <= tally.spare)
    yield buying([])
    if not now.rescue and 0 < price - tally.spare <= room - boosted:
        yield buying(left, price - tally.spare)
    yield from attacks


def placed_on(action: Action, target: str, *, lift: bool) -> Spending:
    """The choices after hits are placed on `target`, or lifted from it. `compute_tally` validates them."""
    now = action.spending
    if target not in _targets(action):
        raise Refused("not_found", "This roll has no such Complication or Trick.")
    kind, _, number = target.partition(":")
    if kind == "bolster":
        after = replace(now, bolster=max(0, now.bolster + (-1 if lift else 1)))
    elif kind == "complication":
        bought = set(now.buy_off) - {int(number)} if lift else {*now.buy_off, int(number)}
        after = replace(now, buy_off=tuple(sorted(bought)))
    else:
        hits, at = list(now.tricks), int(number)
        trick = action.thrown.tricks[at]
        least = trick.max_cost if skips_dice(action) else trick.cost
        hits[at] = (hits[at] - 1) * (hits[at] > least) if lift else min(trick.max_cost, max(least, hits[at] + 1))
        after = replace(now, tricks=tuple(hits))
    if after == now:
        raise Refused("already_done", "No hit is placed there." if lift else "That is bought already.")
    return after


def _targets(action: Action) -> list[str]:
    complications = (f"complication:{at}" for at in range(len(action.complications)))
    return [*complications, *(f"trick:{at}" for at in range(len(action.thrown.tricks))), "bolster"]


@lru_cache(maxsize=256)
def open_targets(action: Action, *, lift: bool) -> tuple[str, ...]:
    """Where hits can go now, or come back from."""
    if lift and action.spending == unplaced(action.spending):
        return ()

    def allowed(target: str) -> bool:
        try:
            compute_tally(action, placed_on(action, target, lift=lift))
        except Refused:
            return False
        return True

    return tuple(filter(allowed, _targets(action)))


def leaves_a_choice(action: Action, pool: int) -> bool:
    if len(finish_options(action, pool)) > 1 or open_targets(action, lift=False):
        return True
    # Momentum spent only to Bolster it back is no choice.
    most = momentum_for(action, hits_from(action, min(pool, momentum_limit(action))))
    boosted = replace(action, spending=replace(action.spending, momentum=most))
    return any(target != "bolster" for target in open_targets(boosted, lift=False))
