"""The choices that fix the order: the GM's in a tie, and the leader's of first or last."""

from collections.abc import Iterator

from roundtale_rules.core import Documents, Offer, OneField, Part, Refused, Step, Viewer, offering
from roundtale_rules.core.text import Id
from roundtale_rules.table.people.seats import acting, actor_name

from ..announce import announce
from .flow import advance_phase, begin_narrating, enter_phase, names_in_order, with_lots
from .order import Goes, SpeakingOrder
from .state import Challenge, ChallengeCommand, ChoosingPhase, TiedPhase, in_phase


class BreakTie(ChallengeCommand, frozen=True, kw_only=True, tag="tie.break"):
    """Under the house rule, the GM picks which of the tied hands ranks highest."""

    hand: Id

    def apply(self, step: Step) -> None:
        step.must_be_gm("break a tie")
        challenge = self.live(step)
        phase = challenge.require_phase(TiedPhase)
        if self.hand not in phase.tied:
            raise Refused("too_late", f"{challenge.hand(self.hand).name} is not in this tie.")
        picked, left = (*phase.picked, self.hand), tuple(id for id in phase.tied if id != self.hand)
        if len(left) > 1:
            enter_phase(step, challenge, TiedPhase(left, picked))
            return
        ranked = [challenge.hand(id) for id in picked + left]
        announce(step, f"{actor_name(step)} breaks the tie: {names_in_order(ranked)}.")
        advance_phase(step, with_lots(challenge, ranked))


class ChooseOrder(ChallengeCommand, frozen=True, kw_only=True, tag="order.choose"):
    """The player with the most successes goes first or last, which fixes the order."""

    goes: Goes

    def apply(self, step: Step) -> None:
        challenge = self.live(step)
        phase = challenge.require_phase(ChoosingPhase)
        leader = challenge.hand(phase.hand)
        if not step.actor.acts_for(leader.seat):
            raise Refused("not_your_turn", f"{leader.name} leads, and chooses first or last.")
        chosen = next(order for order in phase.orders if order.goes == self.goes)
        name, order = acting(step, leader.name, leader.seat), _describe_order(challenge, chosen)
        announce(step, f"{name} goes first. {order}" if self.goes == "first" else f"{name} goes last. {order}")
        begin_narrating(step, challenge, chosen)


def _describe_order(challenge: Challenge, chosen: SpeakingOrder) -> str:
    order = names_in_order([challenge.hand(id) for id in chosen.order])
    return f"{order}; {challenge.hand(chosen.concludes).name} concludes."


@offering(Challenge, only_while=in_phase(TiedPhase, ChoosingPhase))
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    challenge = room.one(Challenge)
    match challenge.phase:
        case TiedPhase(tied) if actor.gm:
            yield BreakTie.offer("Break the tie", {"hand": OneField(tied)}, urgent=True, challenge=challenge.id)
        case ChoosingPhase(leader, orders) if actor.acts_for(seat := challenge.hand(leader).seat):
            for order in orders:
                label, hint = "Go first" if order.goes == "first" else "Go last", _describe_order(challenge, order)
                yield ChooseOrder.offer(
                    label, urgent=seat == actor.seat, hint=hint, challenge=challenge.id, goes=order.goes
                )


RANKING = Part(BreakTie, ChooseOrder, _offers)
