"""Works out an action's outcome from its dice, its terms and the player's choices."""

from collections import Counter

from msgspec.structs import replace

from roundtale_rules.core import Refused
from roundtale_rules.core.text import comparable, counted

from ..fights.terms import Addend
from .action import Action, Spending, Tally, Verdict

DECISIVE_GAP = 3
VERDICTS: dict[Verdict, str] = {
    "disaster": "Disaster",
    "failure": "Failure",
    "success": "Success",
    "consequence": "Success with consequence",
    "extraordinary": "Extraordinary success",
    "phenomenal": "Phenomenal success",
}
_CURSED_VERDICTS: dict[Verdict, str] = {
    "disaster": "Cruel disaster",
    "failure": "Cruel failure",
    "success": "Wicked success",
    "consequence": "Wicked success with consequence",
    "extraordinary": "Wicked extraordinary success",
}


def advantage_gap(action: Action) -> int:
    return action.opposition.gap if action.opposition else 0


def skips_dice(action: Action) -> bool:
    return abs(advantage_gap(action)) >= DECISIVE_GAP


def _sources(action: Action) -> tuple[list[int], int]:
    """The ordinary sources, and the sum of those that stack, each inside its limit. Sources of one name are one."""
    throw = action.thrown
    stacking = {comparable(each.source) for each in throw.modifiers if each.stacks}
    sources: Counter[str] = Counter()
    for source in (*throw.enhancements, *action.bonuses):
        sources[comparable(source.name)] += source.value
    limited = {name: min(value, throw.source_limit) for name, value in sources.items()}
    ordinary = [value for name, value in limited.items() if name not in stacking]
    return ordinary, sum(limited.values()) - sum(ordinary)


def limited_enhancement(action: Action) -> int:
    """From the sheet and the situation, inside both limits."""
    ordinary, stacked = _sources(action)
    counts = max(ordinary, default=0) if action.thrown.highest_only else sum(ordinary)
    return min(action.thrown.total_limit, counts + stacked)


def _source_to_beat(action: Action) -> int:
    """Where only the highest source counts, Momentum adds nothing until it passes that one."""
    return max(_sources(action)[0], default=0) if action.thrown.highest_only else 0


def hits_from(action: Action, momentum: int) -> int:
    """The Enhancement that spending this much Momentum adds."""
    return max(0, momentum - _source_to_beat(action))


def enhancement_sources(action: Action, tally: Tally) -> tuple[Addend, ...]:
    """They add up to the tally's Enhancement. The last is negative if a limit held some back."""
    if not tally.enhancement:
        return ()
    sources = [Addend(each.name or "Bonus", each.value) for each in (*action.thrown.enhancements, *action.bonuses)]
    sources += [Addend("Advantage", action.advantage), Addend("Momentum", action.spending.momentum)]
    sources.append(Addend("Limit", tally.enhancement - sum(each.amount for each in sources)))
    return tuple(each for each in sources if each.amount)


def momentum_for(action: Action, hits: int) -> int:
    """The Momentum that it takes to add this much Enhancement."""
    return hits + _source_to_beat(action) if hits > 0 else 0


def momentum_limit(action: Action) -> int:
    """The most Momentum that can be spent on Enhancement."""
    throw = action.thrown
    if not (action.spends and throw.hits):
        return 0
    room = min(hits_from(action, throw.source_limit), throw.total_limit - limited_enhancement(action))
    return momentum_for(action, room)


def shortfall(action: Action) -> int:
    """Hits missing from the difficulty before any Momentum. Negative if there are spare hits."""
    hits = action.thrown.hits
    if not hits:
        return max(1, action.difficulty or 0)
    return (action.difficulty or 0) - hits - limited_enhancement(action) - action.advantage


def rescue_refusal(action: Action) -> Refused | None:
    """Why this roll cannot be rescued, if it cannot."""
    if not action.spends:
        return Refused("forbidden", f"{action.name} does not spend Momentum.")
    if action.difficulty is None or skips_dice(action) or shortfall(action) <= 0:
        return Refused("wrong_phase", "Only a failed roll can be rescued.")
    if not (action.thrown.hits or action.thrown.rescue_without_hit):
        return Refused("house_rule", "At this table a roll with no hit cannot be rescued.")
    return None


def may_bolster(action: Action, spending: Spending) -> bool:
    return action.earns and action.difficulty is not None and not spending.rescue


def unplaced(spending: Spending) -> Spending:
    return replace(spending, buy_off=(), tricks=(0,) * len(spending.tricks), bolster=0)


def compute_tally(action: Action, spending: Spending, *, disaster: bool = False) -> Tally:
    """Raises `Refused` for choices that the rules do not allow. It does not check the Momentum pool."""
    tally = _placed_tally(action, spending, disaster)
    if tally.outcome == "counted" or not any(die.cursed and die.mark != "neutral" for die in action.thrown.dice):
        return tally
    return replace(tally, curse="cruel" if tally.outcome in ("failure", "disaster") else "wicked")


def _placed_tally(action: Action, spending: Spending, disaster: bool) -> Tally:
    _check_momentum(action, spending)
    placed = _placed_hits(action, spending)
    tally = _before_placing(action, spending)
    if disaster and (tally.outcome != "failure" or not action.complications or skips_dice(action)):
        raise Refused("wrong_phase", "Only a failed roll with a Complication can become a disaster.")
    if tally.outcome == "phenomenal":
        if spending.buy_off:
            raise Refused("already_done", "A phenomenal success has no Complications to buy off.")
        return tally
    if placed > tally.spare:
        raise Refused("out_of_range", f"That takes {counted(placed, 'spare hit')}, and this roll has {tally.spare}.")
    if tally.outcome == "failure" and not skips_dice(action):
        return replace(tally, outcome="disaster" if disaster else "failure", gain=action.earns * (1 + disaster))
    if tally.outcome == "success" and action.complications:
        clean = len(spending.buy_off) == len(action.complications)
        tally = replace(tally, outcome="extraordinary" if clean else "consequence")
    return replace(tally, spare=tally.spare - placed, gain=spending.bolster)


def _before_placing(action: Action, spending: Spending) -> Tally:
    if skips_dice(action):
        return Tally(outcome="phenomenal" if advantage_gap(action) > 0 else "failure")
    hits, difficulty = action.thrown.hits, action.difficulty
    enhancement = limited_enhancement(action) + action.advantage + hits_from(action, spending.momentum) if hits else 0
    total = hits + enhancement
    if difficulty is None:
        return Tally(enhancement=enhancement, total=total, outcome="counted")
    if spending.rescue:
        # Ruling: the Momentum pays the whole difficulty, and the rolled hits are lost.
        return Tally(enhancement=enhancement, total=total, paid=difficulty, spare=enhancement, outcome="success")
    if not hits or total < difficulty:
        return Tally(enhancement=enhancement, total=total, paid=total, outcome="failure")
    return Tally(enhancement=enhancement, total=total, paid=difficulty, spare=total - difficulty, outcome="success")


def _check_momentum(action: Action, spending: Spending) -> None:
    if spending.rescue and (refusal := rescue_refusal(action)):
        raise refusal
    if not spending.momentum:
        return
    if not action.spends:
        raise Refused("forbidden", f"{action.name} does not spend Momentum.")
    if spending.rescue:
        raise Refused("wrong_phase", "A rescued roll takes no Enhancement from Momentum.")
    if not action.thrown.hits:
        raise Refused("wrong_phase", "Enhancement needs at least one die that hit.")
    if not hits_from(action, spending.momentum):
        highest = _source_to_beat(action)
        raise Refused("house_rule", f"Only the highest source counts, and this roll has one of {highest} already.")
    if spending.momentum > (room := momentum_limit(action)):
        raise Refused("out_of_range", f"The limits on Enhancement leave room for {room} from Momentum.")


def _placed_hits(action: Action, spending: Spending) -> int:
    tricks = action.thrown.tricks
    if any(position >= len(action.complications) for position in spending.buy_off):
        raise Refused("not_found", "This roll has no such Complication.")
    if len(spending.tricks) > len(tricks):
        raise Refused("not_found", "This roll has no such Trick.")
    if spending.bolster and not may_bolster(action, spending):
        raise Refused("forbidden", "This roll earns no Momentum, so it cannot Bolster.")
    for trick, hits in zip(tricks, spending.tricks, strict=True):
        if hits and not trick.cost <= hits <= trick.max_cost:
            if trick.max_cost == trick.cost:
                raise Refused("out_of_range", f"{trick.name} costs {counted(trick.cost, 'hit')}.")
            raise Refused("out_of_range", f"{trick.name} costs {trick.cost} to {trick.max_cost} hits.")
    return sum(action.complications[at].rating for at in spending.buy_off) + sum(spending.tricks) + spending.bolster


def result_of(tally: Tally) -> str:
    return (_CURSED_VERDICTS if tally.curse else VERDICTS).get(tally.outcome) or counted(tally.total, "hit")
