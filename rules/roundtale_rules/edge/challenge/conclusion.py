"""The conclusion: a free extra step for whoever spent the last die. A challenge has no verdict."""

from collections.abc import Iterator
from typing import Self, get_args

from msgspec.structs import replace

from roundtale_rules.core import (
    Audience,
    Documents,
    Offer,
    OneField,
    Part,
    Passage,
    Refused,
    Step,
    TextField,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.entry import Spoken
from roundtale_rules.core.text import PHRASE_LENGTH, PROSE_LENGTH, Phrase, Prose, clean_text, one_line
from roundtale_rules.table.people.seats import acting
from roundtale_rules.table.stage.card import StoryCardKind
from roundtale_rules.table.stage.cards import play_card

from ..announce import announce
from .flow import enter_phase
from .hand import GM_HAND, Hand
from .state import Challenge, ChallengeCommand, ConcludingPhase, in_phase


class Conclusion(Spoken, frozen=True, kw_only=True, tag="conclusion"):
    """A challenge was brought to its end. `said` is empty if it was told aloud."""

    audience: Audience = "public"
    story: bool = True
    challenge: str
    title: str
    seat: str
    character: str | None

    def without_words(self) -> Self:
        return replace(self, text=f"{self.name} concludes “{self.title}”.", said="")

    def prominence(self) -> int:
        return 3

    def passage(self) -> Passage:
        if not self.said:
            return Passage("beat", f"{self.name} brings “{self.title}” to its end.")
        return Passage("narration", self.said, self.name, "the conclusion")


def _concluder(challenge: Challenge, actor: Viewer) -> Hand:
    hand = challenge.hand(challenge.require_phase(ConcludingPhase).hand)
    if not actor.acts_for(hand.seat):
        raise Refused("not_your_turn", f"The conclusion is {hand.name}'s to tell.")
    return hand


class Conclude(ChallengeCommand, frozen=True, kw_only=True, tag="challenge.conclude"):
    """Tells the conclusion and closes the challenge. With a `card_title`, it brings in a card of `card_kind`."""

    text: Prose = ""
    card_kind: StoryCardKind = "plot_point"
    card_title: Phrase = ""

    def apply(self, step: Step) -> None:
        challenge = self.live(step)
        hand, said = _concluder(challenge, step.actor), clean_text(self.text)
        name, title = acting(step, hand.name, hand.seat), challenge.title
        conclusion = Conclusion(
            text=f"{name} concludes “{title}”: {said}" if said else f"{name} concludes “{title}”.",
            challenge=challenge.id,
            title=title,
            name=hand.name,
            seat=hand.seat,
            character=hand.character,
            said=said,
        )
        step.say(conclusion)
        if one_line(self.card_title):
            play_card(step, self.card_kind, self.card_title, name=hand.name)
        challenge.close(step)


class HandOverConclusion(ChallengeCommand, frozen=True, kw_only=True, tag="conclusion.hand_over"):
    """Leaves the conclusion to the GM."""

    def apply(self, step: Step) -> None:
        challenge = self.live(step)
        hand = _concluder(challenge, step.actor)
        if hand.id == GM_HAND:
            raise Refused("already_done", "The conclusion is the GM's already.")
        announce(step, f"{acting(step, hand.name, hand.seat)} hands the conclusion to the GM.")
        enter_phase(step, challenge, ConcludingPhase(GM_HAND))


@offering(Challenge, only_while=in_phase(ConcludingPhase))
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    challenge = room.one(Challenge)
    hand = challenge.hand(challenge.require_phase(ConcludingPhase).hand)
    if actor.acts_for(hand.seat):
        yield Conclude.offer(
            "Tell the conclusion",
            {
                "text": TextField(PROSE_LENGTH),
                "card_kind": OneField(get_args(StoryCardKind)),
                "card_title": TextField(PHRASE_LENGTH),
            },
            urgent=hand.seat == actor.seat,
            hint="Deliver what the characters were after, and move the story on as you like.",
            challenge=challenge.id,
        )
        if hand.id != GM_HAND:
            yield HandOverConclusion.offer("Hand it to the GM", challenge=challenge.id)


_WORDS = {
    "card_title": "The card's title",
    "card_kind": "The kind of card",
    "challenge.conclude text": "The conclusion",
}
CONCLUSIONS = Part(Conclusion, Conclude, HandOverConclusion, _offers, FieldWords(_WORDS))
