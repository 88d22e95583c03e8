"""How a challenge starts."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    Audience,
    Command,
    Documents,
    Entry,
    Offer,
    Part,
    Passage,
    Refused,
    SomeField,
    Step,
    TextField,
    Undoing,
    Viewer,
    nobody,
    offering,
    only,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.specs import DocumentSpec, up_to
from roundtale_rules.core.text import PHRASE_LENGTH, Id, Phrase, listed, one_line
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.seats import Seat

from ..characters.character import EdgeCharacter
from ..house_rules import EdgeRules
from ..limits import MOST_CHARACTERS, MOST_DICE, MOST_HANDS, TagDice
from .hand import GM_HAND, SIDES, Hand
from .proposal import Proposal, already_in_play
from .state import Challenge, RollingPhase, no_challenge, with_current_player


class ChallengeOpened(Entry, frozen=True, kw_only=True, tag="challenge"):
    """The GM opened a challenge."""

    audience: Audience = "public"
    story: bool = True
    challenge: str
    title: str
    names: tuple[str, ...]

    def passage(self) -> Passage:
        return Passage("aside", self.title, "Challenge", f"faced by {listed(self.names)}")


class OpenChallenge(Command, frozen=True, kw_only=True, tag="challenge.open"):
    """The GM opens a challenge, in place of any proposal, whose title stands in for a missing `title`.

    With no `characters` named, all of them are in.
    """

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    title: Phrase = ""
    characters: Annotated[tuple[Id, ...], Meta(max_length=MOST_CHARACTERS)] | None = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("open a challenge")
        if live := step.find(Challenge):
            raise already_in_play(live)
        proposal, rules = step.find(Proposal), step.one(EdgeRules)
        if proposal:
            step.drop(proposal)
        ids = [each.id for each in step.all(EdgeCharacter)] if self.characters is None else self.characters
        hands = [with_current_player(step, Hand.fresh(step.need(EdgeCharacter, id).id)) for id in dict.fromkeys(ids)]
        if not hands:
            raise Refused("out_of_range", "A challenge needs at least one character.")
        challenge = Challenge(
            id=step.new_id(),
            title=one_line(self.title) or (proposal.title if proposal else "Trouble"),
            phase=RollingPhase(),
            hands=(*hands, Hand.fresh(GM_HAND)),
            gm_breaks_ties=rules.gm_breaks_ties,
            dictate_for_characters=rules.dictate_for_characters,
        )
        names = tuple(hand.name for hand in hands)
        text = f"A challenge for {listed(names)}: {challenge.title}"
        opened = step.say(ChallengeOpened(text=text, challenge=challenge.id, title=challenge.title, names=names))
        replace(challenge, began=opened.id).save(step)
        step.answer["challenge"] = challenge.id


@offering(only(Challenge), only(Proposal), only(EdgeCharacter), only_while=no_challenge, players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm and (everyone := tuple(character.id for character in room.all(EdgeCharacter))):
        yield OpenChallenge.offer(
            "Open a challenge",
            {"title": TextField(PHRASE_LENGTH), "characters": SomeField(everyone, min=1)},
            urgent=room.find(Proposal) is not None,
        )


class _BoundedDie(Struct):
    face: Annotated[int, Meta(ge=1, le=SIDES)]


class _BoundedHand(Struct):
    dice: Annotated[list[_BoundedDie], Meta(max_length=MOST_DICE)]
    tag_dice: TagDice


# A character's hand has the character's id.
_HANDS = ["hands.id", "waiting_for", "phase.tied", "phase.picked", "phase.hand", "phase.order", "phase.concludes"]
_ORDERS = ["phase.orders.order", "phase.orders.concludes"]
_SPEC = DocumentSpec(
    Challenge,
    backed_up=True,
    refers_to={
        Seat: ["hands.seat"],
        Character: ["hands.character", "hands.vetoable.character", "hands.vetoed.character", *_HANDS, *_ORDERS],
    },
    hands=up_to(MOST_HANDS, _BoundedHand),
)
_WORDS = {"challenge.open title": "What is at stake"}
OPENING = Part(Challenge, ChallengeOpened, OpenChallenge, _offers, _SPEC, FieldWords(_WORDS))
