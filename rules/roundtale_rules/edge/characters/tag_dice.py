"""Tag dice: earned by working a Tag into the story, then rolled once or tipped to the GM."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Document,
    Documents,
    FlagField,
    Notice,
    NumberField,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
    only,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Amount, set_or_add
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import Id, counted
from roundtale_rules.table.people.seats import acting, actor_name

from ..announce import announce
from ..challenge.hand import GM_HAND
from ..house_rules import EdgeRules
from ..limits import MOST_TAG_DICE, StoredTagDice, TagDice
from .character import EdgeCharacter, own_character, played_by


class Tips(Document, frozen=True, kw_only=True, tag="tips"):
    """The Tag dice that players have tipped to the GM: single-use setting dice, outside the 11."""

    dice: int = 0

    def seen_by(self, viewer: Viewer) -> Self:
        return self


def saved_tag_dice(room: Documents, hand: str) -> int:
    """The Tag dice that a hand could add to a pool. The GM's are the tips."""
    return room.one(Tips).dice if hand == GM_HAND else room.need(EdgeCharacter, hand).tag_dice


def add_tag_dice(step: Step, hand: str, change: int) -> None:
    if not change:
        return
    if hand == GM_HAND:
        step.put(Tips(dice=step.one(Tips).dice + change))
    elif character := step.find(EdgeCharacter, hand):
        step.put(replace(character, tag_dice=character.tag_dice + change))


def _may_claim(character: EdgeCharacter) -> bool:
    return character.tag_dice + character.tag_claims < MOST_TAG_DICE


class _TagCommand(Command, frozen=True, kw_only=True):
    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id


class ClaimTagDie(_TagCommand, frozen=True, kw_only=True, tag="tag.claim"):
    """A character's Tag came into the story. They get a Tag die, or wait for one if the GM approves each."""

    def apply(self, step: Step) -> None:
        character = own_character(step, self.character)
        if not _may_claim(character):
            raise Refused("out_of_range", f"Nobody can save more than {MOST_TAG_DICE} Tag dice. Roll or tip some.")
        if step.one(EdgeRules).approve_tags and not step.actor.gm:
            step.put(replace(character, tag_claims=character.tag_claims + 1))
            step.say(Notice(text=f"{character.name} asks for a Tag die: “{character.tag}”."))
        else:
            add_tag_dice(step, character.id, 1)
            announce(step, f"{acting(step, character.name, character.seat)} earns a Tag die.")


class AnswerTagClaim(_TagCommand, frozen=True, kw_only=True, tag="tag.answer"):
    """The GM approves or declines one Tag die that a character has asked for."""

    accept: bool

    def apply(self, step: Step) -> None:
        step.must_be_gm("approve a Tag die")
        character = step.need(EdgeCharacter, self.character)
        if not character.tag_claims:
            raise Refused("too_late", f"{character.name} is not waiting for a Tag die.")
        step.put(replace(character, tag_claims=character.tag_claims - 1))
        if self.accept:
            add_tag_dice(step, character.id, 1)
            announce(step, f"{character.name} earns a Tag die.")
        else:
            step.say(Notice(text=f"{actor_name(step)} declined {character.name}'s Tag die."))


class TipTagDie(_TagCommand, frozen=True, kw_only=True, tag="tag.tip"):
    """Tips one of a character's Tag dice to the GM, at any time."""

    def apply(self, step: Step) -> None:
        character = own_character(step, self.character)
        if not character.tag_dice:
            raise Refused("too_late", f"{character.name} has no Tag die left to tip.")
        if step.one(Tips).dice >= MOST_TAG_DICE:
            raise Refused("out_of_range", f"The GM has {MOST_TAG_DICE} tips already.")
        add_tag_dice(step, character.id, -1)
        add_tag_dice(step, GM_HAND, 1)
        announce(step, f"{acting(step, character.name, character.seat)} tips the GM a Tag die.")


class SetTagDice(_TagCommand, frozen=True, kw_only=True, tag="tag.set"):
    """The GM sets how many Tag dice a character has, or changes that `by` an amount. This also revokes one."""

    count: TagDice | None = None
    by: Amount | None = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("set Tag dice")
        character = step.need(EdgeCharacter, self.character)
        count = set_or_add(character.tag_dice, self.count, self.by, MOST_TAG_DICE, "count")
        if count != character.tag_dice:
            step.put(replace(character, tag_dice=count))
            dice = counted(count, "Tag die", "Tag dice")
            announce(step, f"{actor_name(step)} set {character.name} to {dice}, from {character.tag_dice}.")


class SetTips(Command, frozen=True, kw_only=True, tag="tips.set"):
    """The GM sets how many tips are in the bank, or changes that `by` an amount."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    count: TagDice | None = None
    by: Amount | None = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("set the tips")
        old = step.one(Tips).dice
        count = set_or_add(old, self.count, self.by, MOST_TAG_DICE, "count")
        if count != old:
            step.put(Tips(dice=count))
            announce(step, f"{actor_name(step)} set the tips to {count}, from {old}.")


_COUNT = NumberField(0, MOST_TAG_DICE)


@offering(only(EdgeCharacter, "seat", "tag_dice", "tag_claims"), Tips)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    own = played_by(room, actor)
    if claimers := tuple(character.id for character in own if _may_claim(character)):
        yield ClaimTagDie.offer("I played my Tag", {"character": OneField(claimers)})
    tippers = tuple(character.id for character in own if character.tag_dice)
    if tippers and room.one(Tips).dice < MOST_TAG_DICE:
        yield TipTagDie.offer("Tip the GM", {"character": OneField(tippers)})
    if not actor.gm:
        return
    yield SetTips.offer("Set the tips", {"count": _COUNT})
    if own:
        everyone = OneField(tuple(character.id for character in own))
        yield SetTagDice.offer("Set Tag dice", {"character": everyone, "count": _COUNT})
    if waiting := tuple(character.id for character in own if character.tag_claims):
        yield AnswerTagClaim.offer("Answer a Tag", {"character": OneField(waiting), "accept": FlagField()}, urgent=True)


_SPEC = DocumentSpec(Tips, backed_up=True, dice=StoredTagDice)
_WORDS = {"count": "The number of Tag dice", "tips.set count": "The number of tips"}
TAG_DICE = Part(Tips(), ClaimTagDie, AnswerTagClaim, TipTagDie, SetTagDice, SetTips, _offers, _SPEC, FieldWords(_WORDS))
