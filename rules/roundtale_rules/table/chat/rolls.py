"""Free rolls, open or hidden. None can be undone, so that an undo offer never gives a hidden roll away."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar

from roundtale_rules.core import (
    Audience,
    Command,
    Documents,
    EntryField,
    Notice,
    Offer,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.text import EntryId
from roundtale_rules.dice.notation import RollingTray, Tray, TypedTray, read_formula
from roundtale_rules.dice.roll import Roll, RollMode

from ..people.characters import Character
from ..people.seats import acting, actor_name
from ..settings import must_allow_physical_dice

if TYPE_CHECKING:
    from roundtale_rules.dice.notation.formula import Formula

ROLL_COMMANDS: dict[str, RollMode] = {
    **dict.fromkeys(("r", "roll", "pr", "publicroll"), "open"),
    **dict.fromkeys(("sr", "selfroll"), "self"),
    **dict.fromkeys(("gmr", "gmroll", "gr"), "secret"),
    **dict.fromkeys(("br", "blindroll", "broll"), "blind"),
}
# By mode: the line for a roll without a label, and with one.
_LINES = {
    "open": ("{name} rolls {dice}: {result}", "{name} rolls {dice} {purpose}: {result}"),
    "secret": ("{name} rolls {dice} in secret: {result}", "{name} rolls {dice} in secret {purpose}: {result}"),
    "blind": ("{name} rolls {dice} blind: {result}", "{name} rolls {dice} blind {purpose}: {result}"),
    "self": ("{name} rolls {dice} in private: {result}", "{name} rolls {dice} in private {purpose}: {result}"),
    "whisper": ("{name} rolls {dice} in a whisper: {result}", "{name} rolls {dice} in a whisper {purpose}: {result}"),
}
_BLIND_RECEIPT = (
    "{name} rolls {dice} blind. Only the {gm} sees the dice.",
    "{name} rolls {dice} blind {purpose}. Only the {gm} sees the dice.",
)
_AUDIENCES: dict[RollMode, Audience] = {"open": "public", "self": "seats", "whisper": "seats"}
_HIDDEN = ("secret", "blind", "self", "whisper")
# A label such as "to hit" needs no "for" before it.
_PREPOSITION = re.compile(r"(?:to|for|against|at|on|with|versus|vs\.?)\s", re.IGNORECASE)


def _line(templates: tuple[str, str], formula: "Formula", **values: str) -> str:
    purpose = formula.label if _PREPOSITION.match(formula.label) else f"for {formula.label}"
    return templates[bool(formula.label)].format(dice=formula.notation, purpose=purpose, **values)


def free_roll(
    step: Step,
    formula: "Formula",
    tray: Tray,
    mode: RollMode,
    to: Sequence[str] = (),
    character: Character | None = None,
) -> Roll:
    """Rolls, and returns the entry without appending it. `to` are the seats that it is whispered to."""
    first, seat = len(tray.dice), step.actor.seat
    name = acting(step, character.name, character.seat) if character else actor_name(step)
    total = formula.throw(tray)
    result, lines = formula.result(total), _LINES.get(mode, _LINES["open"])
    hints, typed = step.game.count_hints, isinstance(tray, TypedTray)
    return Roll(
        text=_line(lines, formula, name=name, result=f"{result} (typed in)" if typed else result),
        audience=_AUDIENCES.get(mode, "gm"),
        seats=tuple(dict.fromkeys((seat, *to))) if mode in ("secret", "self", "whisper") else (),
        dice=tuple(tray.dice[first:]),
        total=total,
        name=name,
        seat=seat,
        character=character.id if character else None,
        label=formula.label,
        reading=formula.reading,
        result=result,
        typed=typed,
        notation=formula.notation,
        mode=mode,
        hint=next((hints[threshold] for threshold in formula.thresholds if threshold in hints), "") if hints else "",
    )


def roll_in_chat(
    step: Step,
    text: str,
    mode: RollMode,
    faces: Sequence[int] | None,
    to: Sequence[str] = (),
    character: Character | None = None,
) -> None:
    if faces is not None:
        must_allow_physical_dice(step)
    formula, tray = read_formula(text), RollingTray(step.roll) if faces is None else TypedTray(faces)
    roll = step.say(free_roll(step, formula, tray, mode, to, character))
    if isinstance(tray, TypedTray):
        tray.must_be_used_up()
    if not roll.visible_to(step.actor):
        receipt = _line(_BLIND_RECEIPT, formula, name=roll.name, gm=step.game.gm_title)
        step.say(Notice(text=receipt, audience="seats", seats=(step.actor.seat,)))


def faces_without_roll() -> Refused:
    return Refused("malformed", "Faces of physical dice go only with /r, /gmr, /br or /sr.")


def _chat_roll(step: Step, id: int, action: str) -> Roll:
    step.must_be_gm(action)
    roll = step.cited_entry(id)
    if not isinstance(roll, Roll) or roll.mode == "game":
        raise Refused("not_found", "That is not a roll made in chat.")
    if roll.struck:
        raise Refused("already_done", "That roll is void already.")
    return roll


class RevealChatRoll(Command, frozen=True, kw_only=True, tag="chat.reveal"):
    """The GM makes public a hidden roll that they can see."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    entry: EntryId

    def apply(self, step: Step) -> None:
        roll = _chat_roll(step, self.entry, "reveal a roll")
        if roll.audience == "public":
            raise Refused("already_done", "Everyone can see that roll already.")
        if roll.mode == "inline":
            raise Refused("forbidden", "A roll inside a message is seen only by those who see the message.")
        step.reveal([roll.id], f"Revealed by {actor_name(step)}")
        # A reveal normally stops undo, but no game step depends on a chat roll.
        step.undoing = self.undoing


class VoidChatRoll(Command, frozen=True, kw_only=True, tag="chat.void"):
    """The GM voids a roll made in chat. It stays visible, struck."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    entry: EntryId

    def apply(self, step: Step) -> None:
        step.strike([_chat_roll(step, self.entry, "void a roll").id], f"Voided by {actor_name(step)}")


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        hidden = EntryField(("roll",), {"mode": _HIDDEN, "revealed": (False,), "struck": (False,)})
        yield RevealChatRoll.offer("Reveal", {"entry": hidden})
        voidable = EntryField(("roll",), {"mode": ("open", "inline", *_HIDDEN), "struck": (False,)})
        yield VoidChatRoll.offer("Void", {"entry": voidable})


CHAT_ROLLS = Part(RevealChatRoll, VoidChatRoll, _offers)
