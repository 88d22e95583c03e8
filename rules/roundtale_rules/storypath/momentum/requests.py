"""Story facts and evidence: bought with Momentum, and answered by the Storyguide."""

from collections.abc import Iterator
from typing import ClassVar, Literal, Self

from roundtale_rules.core import (
    Command,
    Documents,
    Item,
    Notice,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    nobody,
    offering,
    summary,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import PHRASE_LENGTH, PROSE_LENGTH, Id, Phrase, Prose, one_line, required
from roundtale_rules.table.people.seats import Seat, actor_name
from roundtale_rules.table.prep.reveals import Clue, clues_of_live_scene, reveal
from roundtale_rules.table.prep.scenes import Scene
from roundtale_rules.table.stage.cards import play_card

from .pool import Momentum, refund, spend

MOST_WAITING = 10
_COST = 1
_BOUGHT = "bought by {name} with Momentum"
RequestKind = Literal["fact", "evidence"]
# The ledger's reason and the notice, by the kind of request and whether its maker withdrew it.
_REFUNDS = {
    ("fact", True): ("refund, fact withdrawn", "{name}’s fact was withdrawn."),
    ("fact", False): ("refund, fact declined", "{name}’s fact was declined."),
    ("evidence", True): ("refund, evidence withdrawn", "{name}’s evidence was withdrawn."),
    ("evidence", False): ("refund, evidence declined", "{name}’s evidence was declined."),
}


class MomentumRequest(Item, frozen=True, kw_only=True, tag="momentum_request"):
    """A proposed fact, or a question for evidence, that waits for the Storyguide."""

    noun: ClassVar[str] = "request"

    kind: RequestKind
    seat: str
    name: str
    text: str
    held: int = _COST
    """The Momentum that a refusal releases: none once a new game session has reset the pool."""

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.seated else None


def _request(step: Step, kind: RequestKind, text: str, why: str) -> None:
    if len(step.all(MomentumRequest)) >= MOST_WAITING:
        raise Refused("room_full", f"{MOST_WAITING} requests are waiting for the Storyguide already.")
    name = actor_name(step)
    spend(step, _COST, name, why)
    request = MomentumRequest(id=step.new_id(), kind=kind, seat=step.actor.seat, name=name, text=text)
    step.answer["request"] = step.put(request).id


def _take(step: Step, id: str, kind: RequestKind) -> MomentumRequest:
    step.must_be_gm("approve a fact or supply evidence")
    request = step.need(MomentumRequest, id)
    if request.kind != kind:
        raise Refused("wrong_phase", f"{request.name} asked for something else.")
    step.drop(request)
    return request


def _grant(step: Step, id: str, kind: RequestKind, title: str | None, text: str) -> None:
    request = _take(step, id, kind)
    note = _BOUGHT.format(name=request.name)
    card = play_card(step, kind, request.text if title is None else title, text, name=request.name, note=note)
    step.answer["card"] = card.id


class _Request(Command, frozen=True, kw_only=True):
    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK


class ProposeFact(_Request, frozen=True, kw_only=True, tag="fact.propose"):
    """Proposes a story fact. One Momentum is held until the Storyguide answers."""

    text: Phrase

    def apply(self, step: Step) -> None:
        _request(step, "fact", required(one_line(self.text), "A fact"), "held for a story fact")


class ApproveFact(_Request, frozen=True, kw_only=True, tag="fact.approve"):
    """The Storyguide makes a proposed fact true, as it is or reworded to `text`. It becomes a card."""

    request: Id
    text: Phrase | None = None

    def apply(self, step: Step) -> None:
        _grant(step, self.request, "fact", self.text, "")


class RequestEvidence(_Request, frozen=True, kw_only=True, tag="evidence.request"):
    """Spends one Momentum on a piece of evidence. `text` may say what about."""

    text: Phrase = ""

    def apply(self, step: Step) -> None:
        _request(step, "evidence", one_line(self.text), "a piece of evidence")


class SupplyEvidence(_Request, frozen=True, kw_only=True, tag="evidence.supply"):
    """The Storyguide supplies evidence that was asked for. It becomes a card."""

    request: Id
    title: Phrase
    text: Prose = ""

    def apply(self, step: Step) -> None:
        _grant(step, self.request, "evidence", self.title, self.text)


class SupplyClue(_Request, frozen=True, kw_only=True, tag="evidence.supply_clue"):
    """The Storyguide answers a request for evidence by revealing a clue. The live scene's unfound ones are offered."""

    request: Id
    clue: Id

    def apply(self, step: Step) -> None:
        name = _take(step, self.request, "evidence").name
        step.answer["card"] = reveal(step, step.need(Clue, self.clue), name=name, note=_BOUGHT.format(name=name)).id


class RefundRequest(_Request, frozen=True, kw_only=True, tag="request.refund"):
    """The Storyguide declines a fact or a request for evidence, or its maker withdraws it. The point returns."""

    request: Id

    def apply(self, step: Step) -> None:
        request = step.need(MomentumRequest, self.request)
        if not step.actor.acts_for(request.seat):
            raise Refused("forbidden", f"Only {request.name} or the Storyguide can take that back.")
        step.drop(request)
        reason, notice = _REFUNDS[request.kind, request.seat == step.actor.seat]
        if request.held:
            refund(step, request.held, request.name, reason, holder=request.id)
        else:
            step.say(Notice(text=f"{notice.format(name=request.name)} Its point was from an earlier session."))


@offering(MomentumRequest, Clue, Scene, players=nobody)
def _clue_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    asked = [request for request in room.all(MomentumRequest) if actor.gm and request.kind == "evidence"]
    for clue in clues_of_live_scene(room) if asked else ():
        yield from (SupplyClue.offer(clue.title, request=request.id, clue=clue.id) for request in asked)


@summary(Momentum)
def _affordable(room: Documents) -> bool:
    return room.one(Momentum).pool >= _COST


@offering(_affordable, MomentumRequest)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    requests, phrase = room.all(MomentumRequest), TextField(PHRASE_LENGTH, required=True)
    if _affordable.of(room) and len(requests) < MOST_WAITING:
        yield ProposeFact.offer("Establish a fact", {"text": phrase}, cost=_COST)
        yield RequestEvidence.offer("Find evidence", {"text": TextField(PHRASE_LENGTH)}, cost=_COST)
    for request in requests if actor.gm else ():
        if request.kind == "fact":
            yield ApproveFact.offer("Make it true", {"text": phrase}, urgent=True, request=request.id)
        else:
            fields = {"title": phrase, "text": TextField(PROSE_LENGTH)}
            yield SupplyEvidence.offer("Supply it", fields, urgent=True, request=request.id)
    if mine := tuple(request.id for request in requests if actor.acts_for(request.seat)):
        yield RefundRequest.offer("Decline" if actor.gm else "Withdraw", {"request": OneField(mine)})


REQUESTS = Part(
    MomentumRequest,
    ProposeFact,
    ApproveFact,
    RequestEvidence,
    SupplyEvidence,
    SupplyClue,
    RefundRequest,
    _clue_offers,
    _offers,
    DocumentSpec(MomentumRequest, backed_up=True, most=MOST_WAITING, refers_to={Seat: ["seat"]}),
    FieldWords({"fact.propose text": "A story fact"}),
)
