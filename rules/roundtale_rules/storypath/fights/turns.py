"""Turns and rounds. Each turn is a handoff of the spotlight."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
    refresher,
)
from roundtale_rules.core.text import EntryId, Id
from roundtale_rules.table.people.seats import Seat
from roundtale_rules.table.stage.spotlight import Speaker, move_spotlight

from ..sheets.sheet import Sheet
from .fight import Fight, Fighter, FightEvent, current_seat, fighting, need_fight
from .harm import Harm, harm_of
from .settings import FightRules
from .statuses import round_ended, turn_ended


def _waiting(fight: Fight) -> list[Fighter]:
    """Those with a turn still to come in this round."""
    return [each for each in fight.fighters if each.takes_turns and not each.acted and each.character != fight.current]


def _candidates(fight: Fight) -> list[Fighter]:
    """Who may be next, highest initiative first."""
    return _waiting(fight) or [each for each in fight.fighters if each.takes_turns]


def _begin_round(step: Step, fight: Fight) -> Fight:
    if fight.round:
        round_ended(step)
        fight = fight.with_fighters(*(replace(each, acted=False, dodge=None) for each in fight.fighters))
    step.say(FightEvent(text=f"Round {fight.round + 1} begins.", event="round", story=False))
    return replace(fight, round=fight.round + 1)


def next_turn(step: Step, fight: Fight, named: Fighter | None = None, why: str = "") -> None:
    """Ends the current turn, if there is one, and begins that of whoever is `named` or else has the best score."""
    following = named or next(iter(_candidates(fight)), None)
    new_round = not (fight.round and _waiting(fight))
    if fight.current:
        turn_ended(step, fight.current, fight.turn)
        fight = fight.changed(fight.current, acted=True)
    if following is None:
        step.put(replace(fight, current=None, rolled=False))
        return
    if new_round:
        fight = _begin_round(step, fight)
    fight = fight.changed(following.character, acted=False)
    step.put(replace(fight, current=following.character, turn=fight.turn + 1, rolled=False))
    sheet = step.need(Sheet, following.character)
    move_spotlight(step, Speaker(sheet.player(step), sheet.name, sheet.id), why=why)


def _may_name(room: Documents, fight: Fight, actor: Viewer) -> list[Fighter]:
    if actor.gm:
        # The Storyguide may also give someone a second turn.
        others = [each for each in fight.fighters if each.takes_turns and each.character != fight.current]
        return list(dict.fromkeys([*_candidates(fight), *others]))
    return _candidates(fight)[: 1 if room.one(FightRules).order == "score" else None]


def _has_turn(room: Documents, fight: Fight, actor: Viewer) -> bool:
    sheet = room.find(Sheet, fight.current)
    return actor.acts_for(sheet.seat if sheet else None)


def awaited_in(room: Documents, fight: Fight, actor: Viewer) -> bool:
    """Whether the table waits for this seat to take the current turn."""
    sheet = room.find(Sheet, fight.current)
    return sheet is not None and sheet.player(room) == actor.seat and not fight.decided


class PassTurn(Command, frozen=True, kw_only=True, tag="fight.pass"):
    """Ends the current turn, for its player or the Storyguide. The next goes `to` someone named, or by initiative."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    to: Id | None = None
    turn: EntryId | None = None
    """The fight's `turn`, so that a late tap ends nobody else's."""

    def apply(self, step: Step) -> None:
        fight = need_fight(step)
        if self.turn not in (None, fight.turn):
            raise Refused("too_late", "That turn is over already.")
        if not _has_turn(step, fight, step.actor):
            raise Refused("not_your_turn", "Only the Storyguide can end someone else’s turn.")
        named = None if self.to is None else fight.need(self.to)
        if named and named not in _may_name(step, fight, step.actor):
            raise _cannot_be_next(step, fight, named)
        current = fight.fighter(fight.current)
        by_name = named and current and step.one(FightRules).order == "named"
        next_turn(step, fight, named, f"Named by {current.name}" if current and by_name else "")


def _cannot_be_next(room: Documents, fight: Fight, named: Fighter) -> Refused:
    if not named.takes_turns:
        return Refused("wrong_phase", f"{named.name} takes no turns.")
    if named in _candidates(fight):
        return Refused("house_rule", "At this table turns go by initiative.")
    return Refused("already_done", f"{named.name} has had a turn in this round.")


@refresher(Fight, Sheet, Harm)
def _follow_fighters(step: Step) -> None:
    """Updates names and who is out, and drops anyone hidden or put away. If that ends a turn, the next begins."""
    if (old := step.find(Fight)) is None:
        return
    here = ((each, step.find(Sheet, each.character)) for each in old.fighters)
    fighters = (
        replace(each, name=sheet.name, out=harm_of(step, sheet.id).taken_out)
        for each, sheet in here
        if sheet and not sheet.hidden
    )
    fight = old.with_fighters(*fighters)
    current = fight.fighter(fight.current)
    if fight.current and not (current and current.takes_turns):
        next_turn(step, fight)
    elif fight != old:
        step.put(fight)


@offering(Fight, FightRules, Sheet, Seat, only_while=fighting, players=current_seat)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    fight = room.one(Fight)
    if not (_has_turn(room, fight, actor) and _candidates(fight)):
        return
    urgent = fight.rolled and awaited_in(room, fight, actor)
    if fight.current and room.one(FightRules).order == "named":
        usual = tuple(each.character for each in _candidates(fight))
        label = "Who is next?" if _waiting(fight) else "Who starts the next round?"
        yield PassTurn.offer(label, {"to": OneField(usual)}, urgent=urgent, turn=fight.turn)
    else:
        label, first = "End the turn" if fight.current else "Begin the turns", _candidates(fight)[0].name
        yield PassTurn.offer(label, urgent=urgent, hint=f"{first} is next", turn=fight.turn)
    if actor.gm:
        anyone = tuple(each.character for each in _may_name(room, fight, actor))
        yield PassTurn.offer("Give the turn", {"to": OneField(anyone)}, turn=fight.turn)


FIGHT_TURNS = Part(PassTurn, _follow_fighters, _offers)
