"""Showing the table a pool, striking from it, and rolling it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Documents,
    FacesField,
    Field,
    FlagField,
    NumberField,
    Offer,
    OneField,
    Part,
    Refused,
    SomeField,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Was, rebased
from roundtale_rules.core.text import PHRASE_LENGTH, Id, Phrase, counted, one_line
from roundtale_rules.core.undo.past_steps import keep_through_undo
from roundtale_rules.dice import Roll
from roundtale_rules.table.people.seats import acting, actor_name
from roundtale_rules.table.settings import Settings, must_allow_physical_dice

from ..announce import announce
from ..characters.attributes import CHARACTER_ATTRIBUTES, CharacterAttribute
from ..characters.character import EdgeCharacter
from ..characters.setting import EdgeSetting
from ..characters.tag_dice import Tips, add_tag_dice, saved_tag_dice
from ..limits import MOST_DICE, MOST_TAG_DICE, TagDice
from .flow import advance_phase
from .hand import SIDES, Hand
from .pool import Attributes, attachable, describe_pool, pool_size, with_pool
from .state import Challenge, ChallengeCommand, RollingPhase, awaited_seats, in_phase

_ACTION = TextField(PHRASE_LENGTH)
_ROLLS = "{name} rolls for “{label}”: {tally} ({faces})."
_ROLLS_TYPED = "{name} rolls for “{label}”: {tally} ({faces}, typed in)."
_STYLE_HINT = "Attach Style only if the action can be told with its adverb."


class _PoolCommand(ChallengeCommand, frozen=True, kw_only=True):
    hand: Id
    attributes: Attributes = ()
    tag_dice: TagDice = 0

    def hand_with_pool(self, step: Step, challenge: Challenge) -> Hand:
        return with_pool(step, challenge.waiting_hand(step.actor, self.hand), self.attributes, self.tag_dice)


class DeclarePool(_PoolCommand, frozen=True, kw_only=True, tag="hand.declare"):
    """Shows the table the pool that a hand is putting together. It binds nobody, and a roll does not need it.

    Undo neither counts it as a step nor takes it back with another.
    """

    undoing: ClassVar[Undoing] = Undoing.REWRITES_PAST

    was: Was = None

    def apply(self, step: Step) -> None:
        challenge = self.live(step)
        picked = rebased(self, challenge.waiting_hand(step.actor, self.hand)).hand_with_pool(step, challenge)
        keep_through_undo(
            step, challenge, lambda other: _with_declared_pool(other, picked) if other.id == challenge.id else other
        )


def _with_declared_pool(challenge: Challenge, picked: Hand) -> Challenge:
    hand = challenge.find_hand(picked.id)
    if hand is None or hand.state != "waiting":
        return challenge
    attributes = tuple(name for name in picked.attributes if name not in hand.struck)
    return challenge.with_hands([replace(hand, attributes=attributes, tag_dice=picked.tag_dice)])


class RollHand(_PoolCommand, frozen=True, kw_only=True, tag="hand.roll"):
    """Rolls whole attributes and Tag dice (the GM's are tips), for the `action` if one is told.

    `faces` are those of physical dice, the Style die last. If nobody can tell which that was, `style_marked` is false.
    """

    action: Phrase = ""
    faces: Annotated[tuple[Annotated[int, Meta(ge=1, le=SIDES)], ...], Meta(max_length=MOST_DICE)] | None = None
    style_marked: bool = True

    def apply(self, step: Step) -> None:
        challenge = self.live(step)
        hand = self.hand_with_pool(step, challenge)
        hand = hand.with_faces(self._faces(step, pool_size(step, hand)), self.style_marked or self.faces is None)
        label, typed = one_line(self.action) or challenge.title, self.faces is not None
        faces = " ".join(str(die.face) for die in hand.dice)
        text = _ROLLS_TYPED if typed else _ROLLS
        roll = Roll(
            text=text.format(name=acting(step, hand.name, hand.seat), label=label, tally=hand.tally, faces=faces),
            audience="public",
            dice=tuple(die.feed_die for die in hand.dice),
            total=hand.successes,
            name=hand.name,
            seat=hand.seat,
            character=hand.character,
            label=label,
            reading=describe_pool(step, hand),
            result=hand.tally,
            typed=typed,
            part_of=challenge.began,
        )
        step.answer["roll"] = entry = step.say(roll).id
        add_tag_dice(step, hand.id, -hand.tag_dice)
        advance_phase(step, challenge.with_hands([replace(hand, roll=entry)]))

    def _faces(self, step: Step, size: int) -> Sequence[int]:
        if not size:
            raise Refused("out_of_range", "Attach at least one attribute or Tag die, or sit this one out.")
        if self.faces is None:
            return [step.roll(SIDES) for _ in range(size)]
        must_allow_physical_dice(step)
        if len(self.faces) != size:
            raise Refused("out_of_range", f"That pool is {counted(size, 'die', 'dice')}, not {len(self.faces)}.")
        step.undoing = Undoing.STOPS
        return self.faces


class StrikeAttribute(ChallengeCommand, frozen=True, kw_only=True, tag="hand.strike"):
    """The GM rules that an attribute does not fit a character's coming roll, or allows it again."""

    hand: Id
    attribute: CharacterAttribute
    struck: bool = True

    def apply(self, step: Step) -> None:
        step.must_be_gm("strike an attribute")
        challenge = self.live(step)
        hand = challenge.waiting_hand(step.actor, self.hand)
        if not hand.character:
            raise Refused("forbidden", "The setting's attributes are yours: just leave one out.")
        if self.struck == (self.attribute in hand.struck):
            return
        struck = tuple(name for name in hand.struck if name != self.attribute) + (self.attribute,) * self.struck
        attributes = tuple(name for name in hand.attributes if name not in struck)
        step.put(challenge.with_hands([replace(hand, struck=struck, attributes=attributes)]))
        gm, attribute = actor_name(step), self.attribute.title()
        if self.struck:
            announce(step, f"{gm} rules that {hand.name}'s {attribute} does not fit.")
        else:
            announce(step, f"{gm} rules that {hand.name}'s {attribute} fits after all.")


def _hand_offers(room: Documents, actor: Viewer, challenge: Challenge, hand: Hand) -> Iterator[Offer]:
    names, saved = attachable(hand), min(saved_tag_dice(room, hand.id), MOST_TAG_DICE)
    if not names and not saved:
        return
    pool: dict[str, Field] = {
        "attributes": SomeField(names, min=1 if names else 0),
        "tag_dice": NumberField(0 if names else 1, saved),
    }
    offer_roll = partial(RollHand.offer, challenge=challenge.id, hand=hand.id)
    yield offer_roll("Roll", {**pool, "action": _ACTION}, urgent=hand.seat == actor.seat, hint=_STYLE_HINT)
    yield DeclarePool.offer("Show my pool", pool, challenge=challenge.id, hand=hand.id)
    declared = replace(hand, tag_dice=min(hand.tag_dice, saved))
    if room.one(Settings).physical_dice and (size := pool_size(room, declared)):
        typed: dict[str, Field] = {"faces": FacesField(size, SIDES), "action": _ACTION}
        if "style" in declared.attributes:
            typed["style_marked"] = FlagField()
        yield offer_roll("Real dice", typed, attributes=declared.attributes, tag_dice=declared.tag_dice)


@offering(
    Challenge, EdgeCharacter, EdgeSetting, Tips, Settings, only_while=in_phase(RollingPhase), players=awaited_seats
)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    challenge = room.one(Challenge)
    waiting = [hand for hand in challenge.hands if hand.state == "waiting" and actor.acts_for(hand.seat)]
    for hand in waiting:
        yield from _hand_offers(room, actor, challenge, hand)
    if actor.gm and (players := tuple(hand.id for hand in waiting if hand.character)):
        yield StrikeAttribute.offer(
            "Strike an attribute",
            {"hand": OneField(players), "attribute": OneField(CHARACTER_ATTRIBUTES), "struck": FlagField()},
            challenge=challenge.id,
        )


_WORDS = {"tag_dice": "The number of Tag dice", "action": "What you do"}
ROLLING = Part(DeclarePool, RollHand, StrikeAttribute, _offers, FieldWords(_WORDS))
