"""Spending dice, one narration at a time, and the three uses of a 6."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Audience,
    Documents,
    Field,
    Offer,
    OneField,
    Part,
    Passage,
    Refused,
    SomeField,
    Step,
    TextField,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.entry import Spoken
from roundtale_rules.core.text import PHRASE_LENGTH, PROSE_LENGTH, Id, Phrase, Prose, clean_text, listed, one_line
from roundtale_rules.dice import Die
from roundtale_rules.table.people.seats import acting, gm_seat

from ..characters.character import EdgeCharacter
from ..limits import MOST_DICE
from .flow import pass_turn
from .hand import Hand, Vetoable
from .state import Challenge, ChallengeCommand, NarratingPhase, awaited_seats, in_phase

Use = Literal["own", "give", "dictate"]
DieIndex = Annotated[int, Meta(ge=0, lt=MOST_DICE)]
EXTRA = "extra"

_TOLD_AS = {1: "a failure", 5: "a success", 6: "a stunning success"}
_GIVE_HINT = "You rolled your Style die, so your own character must still be in the telling."
_DICTATE_HINT = "As weighty as a stunning success. It can finish an Extra, but never kill or knock out a character."
_DICTATE_STYLE_HINT = "On the Style die, your own character must be the cause."


class Narration(Spoken, frozen=True, kw_only=True, tag="narration"):
    """A die was spent and told. `said` is empty if it was told aloud."""

    audience: Audience = "public"
    story: bool = True
    challenge: str
    seat: str
    character: str | None
    dice: tuple[Die, ...]
    use: Use
    target: str
    """The name of whoever a 6 was given to, or dictated for."""
    told_as: str
    """What the dice stand for, as in "a stunning success for Ben"."""

    def without_words(self) -> Self:
        # The target may be an Extra's name, typed with the narration.
        told_as = _told_as(self.use, self.dice)
        return replace(self, text=f"{self.name} tells {told_as}.", said="", target="", told_as=told_as)

    def prominence(self) -> int:
        return 2 if self.said else 0

    def passage(self) -> Passage:
        if not self.said:
            return Passage("beat", self.text)
        faces = ", ".join(str(die.face) for die in self.dice)
        return Passage("narration", self.said, self.name, f"{self.told_as} ({faces})")


def _told_as(use: Use, dice: tuple[Die, ...], target: str = "") -> str:
    if use == "dictate":
        return f"a dictated failure for {target}" if target else "a dictated failure"
    return f"a stunning success for {target}" if target else listed(_TOLD_AS[die.face] for die in dice)


def _only_holder(challenge: Challenge, hand: Hand) -> bool:
    return not any(other.held for other in challenge.hands if other.id != hand.id)


def _dictates_for_characters(challenge: Challenge, hand: Hand) -> bool:
    return hand.character is None or challenge.dictate_for_characters


class SpendDie(ChallengeCommand, frozen=True, kw_only=True, tag="die.spend"):
    """The speaker spends the die at a place in their hand, counted from 0, and tells it. `text` is optional.

    A 6 is their `own`, or they `give` it to a `target`, or `dictate` a failure for one. The target is a character,
    or "extra" with the Extra's name in `extra`. Whoever holds all the dice left may spend others `also`, as their own.
    """

    hand: Id
    die: DieIndex
    also: Annotated[tuple[DieIndex, ...], Meta(max_length=MOST_DICE)] = ()
    use: Use = "own"
    target: Id = EXTRA
    extra: Phrase = ""
    text: Prose = ""

    def apply(self, step: Step) -> None:
        challenge = self.live(step)
        phase = challenge.require_phase(NarratingPhase)
        hand = challenge.hand_of(step.actor, self.hand)
        places = self._places(challenge, phase, hand)
        character = self._target_character(step, challenge, hand)
        entry = step.say(self._narration(step, hand, places, character))
        step.answer["narration"] = entry.id
        if character and self._open_to_veto(step, hand, character):
            hand = replace(hand, vetoable=(*hand.vetoable, Vetoable(entry.id, character.id)))
        pass_turn(step, challenge.with_hands([hand.with_fate(places, "spent")]), phase, hand.id)

    def _open_to_veto(self, step: Step, hand: Hand, character: EdgeCharacter) -> bool:
        if hand.character is None and self.use == "dictate":
            return False
        # A player needs no veto over their own words. The GM's seat may be one laptop that several people share.
        return character.player(step) != hand.seat or hand.seat == gm_seat(step).id

    def _places(self, challenge: Challenge, phase: NarratingPhase, hand: Hand) -> list[int]:
        if hand.id != phase.hand:
            raise Refused("not_your_turn", f"It is {challenge.hand(phase.hand).name}'s turn, not {hand.name}'s.")
        places = list(dict.fromkeys((self.die, *self.also)))
        if not set(places) <= set(hand.held):
            raise Refused("too_late", f"That die is not in {hand.name}'s hand.")
        if len(places) > 1 and not _only_holder(challenge, hand):
            raise Refused("forbidden", "One die a turn, until nobody else holds any.")
        if self.use != "own" and [hand.dice[place].face for place in places] != [6]:
            raise Refused("forbidden", "Only a single 6 can be given away or dictate a failure.")
        return places

    def _target_character(self, step: Step, challenge: Challenge, hand: Hand) -> EdgeCharacter | None:
        """The character, if any, that the 6 goes to or against."""
        if self.use == "give" and self.die not in hand.giveable:
            if hand.dice[self.die].style:
                raise Refused("forbidden", f"That 6 is the Style die, so it stays with {hand.name}.")
            raise Refused("forbidden", f"That 6 could be the unmarked Style die, so it stays with {hand.name}.")
        if self.use == "own" or self.target == EXTRA:
            return None
        if self.target == hand.id:
            raise Refused("forbidden", f"Choose someone other than {hand.name}.")
        if self.use == "dictate" and not _dictates_for_characters(challenge, hand):
            raise Refused("house_rule", "In this challenge, players dictate failures for Extras only.")
        return step.need(EdgeCharacter, self.target)

    def _narration(self, step: Step, hand: Hand, places: list[int], character: EdgeCharacter | None) -> Narration:
        dice = tuple(hand.dice[place].feed_die for place in places)
        target = "" if self.use == "own" else character.name if character else one_line(self.extra) or "an Extra"
        told_as, said = _told_as(self.use, dice, target), clean_text(self.text)
        name = acting(step, hand.name, hand.seat)
        return Narration(
            text=f"{name} tells {told_as}: {said}" if said else f"{name} tells {told_as}.",
            challenge=self.challenge,
            name=hand.name,
            seat=hand.seat,
            character=hand.character,
            dice=dice,
            use=self.use,
            target=target,
            told_as=told_as,
            said=said,
        )


_TEXT = TextField(PROSE_LENGTH)


def _spend_offers(room: Documents, actor: Viewer, challenge: Challenge, hand: Hand) -> Iterator[Offer]:
    def offer(label: str, use: Use, dice: tuple[int, ...], fields: dict[str, Field], hint: str = "") -> Offer:
        fields = {"die": OneField(dice), "text": _TEXT, **fields}
        urgent = use == "own" and hand.seat == actor.seat
        return SpendDie.offer(label, fields, urgent=urgent, hint=hint, challenge=challenge.id, hand=hand.id, use=use)

    def target_fields(characters: tuple[str, ...]) -> dict[str, Field]:
        return {"target": OneField((*characters, EXTRA)), "extra": TextField(PHRASE_LENGTH)}

    held = hand.held
    several = len(held) > 1 and _only_holder(challenge, hand)
    yield offer("Tell a die", "own", held, {"also": SomeField(held)} if several else {})
    if not (sixes := tuple(hand.showing(6))):
        return
    others = tuple(character.id for character in room.all(EdgeCharacter) if character.id != hand.id)
    if giveable := hand.giveable:
        yield offer("Give a 6 away", "give", giveable, target_fields(others), _GIVE_HINT if hand.bound_by_style else "")
    targets = others if _dictates_for_characters(challenge, hand) else ()
    hint = _DICTATE_HINT if giveable == sixes else f"{_DICTATE_HINT} {_DICTATE_STYLE_HINT}"
    yield offer("Dictate a failure", "dictate", sixes, target_fields(targets), hint)


@offering(Challenge, EdgeCharacter, only_while=in_phase(NarratingPhase), players=awaited_seats)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    challenge = room.one(Challenge)
    hand = challenge.hand(challenge.require_phase(NarratingPhase).hand)
    if actor.acts_for(hand.seat):
        yield from _spend_offers(room, actor, challenge, hand)


_WORDS = {
    "extra": "The Extra's name",
    "also": "The list of dice to spend",
    "also.*": "A die to spend",
    "die.spend text": "A narration",
}
NARRATIONS = Part(Narration, SpendDie, _offers, FieldWords(_WORDS))
