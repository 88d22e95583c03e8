"""How a challenge moves from phase to phase once its hands have changed."""

from collections.abc import Sequence

from msgspec.structs import replace

from roundtale_rules.core import Step
from roundtale_rules.core.text import listed

from ..announce import announce
from .hand import GM_HAND, Hand
from .order import SpeakingOrder, has_open_tie, last_to_speak, speaking_orders, tiers
from .state import (
    CancellingPhase,
    Challenge,
    ChallengePhase,
    ChoosingPhase,
    ConcludingPhase,
    NarratingPhase,
    RollingPhase,
    TiedPhase,
)


def advance_phase(step: Step, challenge: Challenge) -> None:
    """Enters the phase that the hands' states call for. Only used before the order is fixed."""
    states = {hand.state for hand in challenge.hands}
    if "waiting" in states:
        enter_phase(step, challenge, RollingPhase())
    elif "rolled" in states:
        enter_phase(step, challenge, CancellingPhase())
    else:
        _rank(step, challenge)


def enter_phase(step: Step, challenge: Challenge, phase: ChallengePhase, why: str = "") -> None:
    replace(challenge, phase=phase).save(step, why)


def _rank(step: Step, challenge: Challenge) -> None:
    for tier in filter(has_open_tie, tiers(challenge.hands, challenge.gm_breaks_ties)):
        if challenge.gm_breaks_ties:
            enter_phase(step, challenge, TiedPhase(tuple(hand.id for hand in tier)))
            return
        challenge = with_lots(challenge, _draw_lots(step, tier))
    ranked = [hand for tier in tiers(challenge.hands, challenge.gm_breaks_ties) for hand in tier]
    first, last = speaking_orders(ranked, challenge.hand(GM_HAND))
    if len(first.order) > 1:
        enter_phase(step, challenge, ChoosingPhase(ranked[0].id, (first, last)))
    else:
        begin_narrating(step, challenge, first)


def _draw_lots(step: Step, tier: Sequence[Hand]) -> list[Hand]:
    left = list(tier)
    drawn = [left.pop(step.roll(sides) - 1) for sides in range(len(tier), 1, -1)] + left
    tied = listed(hand.name for hand in tier)
    announce(step, f"{tied} tie on successes, 6s and 1s. The draw ranks {names_in_order(drawn)}.")
    return drawn


def with_lots(challenge: Challenge, best_first: Sequence[Hand]) -> Challenge:
    return challenge.with_hands(replace(hand, lot=lot) for lot, hand in enumerate(best_first, 1))


def names_in_order(hands: Sequence[Hand]) -> str:
    return ", then ".join(hand.name for hand in hands)


def begin_narrating(step: Step, challenge: Challenge, chosen: SpeakingOrder) -> None:
    if chosen.order:
        enter_phase(step, challenge, NarratingPhase(chosen.order[0], chosen.order, chosen.concludes))
    else:
        enter_phase(step, challenge, ConcludingPhase(GM_HAND), "Nobody holds a die")


def give_turn(step: Step, challenge: Challenge, phase: NarratingPhase, to: str) -> None:
    phase = replace(phase, hand=to)
    *others, speaker = challenge.lap_after(phase)
    enter_phase(step, challenge, replace(phase, concludes=last_to_speak([speaker, *others])))


def pass_turn(step: Step, challenge: Challenge, phase: NarratingPhase, concluder: str) -> None:
    """To the next hand that holds a die. If there is none, `concluder` concludes."""
    if lap := challenge.lap_after(phase):
        give_turn(step, challenge, phase, lap[0].id)
    else:
        enter_phase(step, challenge, ConcludingPhase(concluder))


def withdraw(step: Step, challenge: Challenge, hand: Hand) -> None:
    """Takes a hand out in any phase, and play goes on without it. A conclusion that it leaves is the GM's."""
    challenge, phase = challenge.with_hands([hand.withdrawn()]), challenge.phase
    if isinstance(phase, ConcludingPhase):
        enter_phase(step, challenge, ConcludingPhase(GM_HAND) if phase.hand == hand.id else phase)
    elif not isinstance(phase, NarratingPhase):
        advance_phase(step, challenge)
    elif phase.hand == hand.id:
        pass_turn(step, challenge, phase, GM_HAND)
    else:
        give_turn(step, challenge, phase, phase.hand)
