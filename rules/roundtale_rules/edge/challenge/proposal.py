"""A player's proposal of a challenge. Only seats see it, until the GM opens the challenge."""

from collections.abc import Iterator
from typing import ClassVar, Self

from roundtale_rules.core import (
    Command,
    Document,
    Documents,
    Notice,
    Offer,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
    only,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import PHRASE_LENGTH, Id, Phrase, one_line, required
from roundtale_rules.table.people.seats import Seat, actor_name

from .state import Challenge, no_challenge


class Proposal(Document, frozen=True, kw_only=True, tag="proposal"):
    """The challenge that a player has asked the GM for."""

    id: str
    title: str
    seat: str

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.seated else None

    def seats_changed(self, step: Step) -> None:
        if step.find(Seat, self.seat) is None:
            step.drop(self)


def already_in_play(live: Challenge | Proposal) -> Refused:
    return Refused("wrong_phase", f"One challenge at a time: “{live.title}” is on the table.")


class ProposeChallenge(Command, frozen=True, kw_only=True, tag="challenge.propose"):
    """A player asks the GM for a challenge."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    title: Phrase

    def apply(self, step: Step) -> None:
        if step.actor.gm:
            raise Refused("forbidden", "The GM opens challenges, and has nobody to ask.")
        if live := step.find(Challenge) or step.find(Proposal):
            raise already_in_play(live)
        title = required(one_line(self.title), "What is at stake")
        step.answer["proposal"] = step.put(Proposal(id=step.new_id(), title=title, seat=step.actor.seat)).id
        step.say(Notice(text=f"{actor_name(step)} proposes a challenge: {title}"))


class DropProposal(Command, frozen=True, kw_only=True, tag="proposal.drop"):
    """The GM, or whoever made it, sets a proposal aside."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    proposal: Id

    def apply(self, step: Step) -> None:
        proposal = step.find(Proposal)
        if proposal is None or proposal.id != self.proposal:
            raise Refused("too_late", "That proposal is off the table.")
        if not step.actor.acts_for(proposal.seat):
            raise Refused("forbidden", "Only the GM or whoever made a proposal can set it aside.")
        step.drop(proposal)
        step.say(Notice(text=f"{actor_name(step)} set aside the proposal “{proposal.title}”."))


_PROPOSE = ProposeChallenge.offer("Propose a challenge", {"title": TextField(PHRASE_LENGTH, required=True)})


@offering(only(Challenge), Proposal, only_while=no_challenge)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    proposal = room.find(Proposal)
    if proposal and actor.acts_for(proposal.seat):
        yield DropProposal.offer("Set it aside", proposal=proposal.id)
    elif not proposal and not actor.gm:
        yield _PROPOSE


_SPEC = DocumentSpec(Proposal, backed_up=True, refers_to={Seat: ["seat"]})
_WORDS = {"challenge.propose title": "What is at stake"}
PROPOSALS = Part(Proposal, ProposeChallenge, DropProposal, _offers, _SPEC, FieldWords(_WORDS))
