"""How an action starts: the Storyguide's call, a player's suggestion of another pair, or a roll unasked."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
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
    only,
    summary,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.text import PHRASE_LENGTH, Id, Name, listed
from roundtale_rules.table.people.seats import acting, actor_name

from ..house_rules import StorypathRules
from ..sheets.sheet import MOST_SHEETS, Sheet, own_sheet, set_hidden
from ..sheets.traits import ATTRIBUTES, Attribute
from .action import MOST_DIFFICULTY, MOST_IN_PLAY, Action, Pair, own_action, rolling_seats
from .modifiers import Switches
from .plan import Plan, resistance_to
from .rolling import EnhancementNames, Faces, empty_throw, open_or_commit, pool_for, throw_dice
from .tally import skips_dice


def at_roll_limit(room: Documents, viewer: Viewer) -> set[str]:
    """Characters who can take no further roll. Only what the viewer can see counts, or it would betray a secret."""
    if len(room.all(Action)) < MOST_IN_PLAY:
        return set()
    counts = Counter(action.character for action in room.all(Action) if action.seen_by(viewer))
    return {character for character, count in counts.items() if count >= MOST_IN_PLAY}


@summary(Action)
def rolls_near_limit(room: Documents) -> object:
    """All that `at_roll_limit` depends on."""
    actions = room.all(Action)
    return len(actions) >= MOST_IN_PLAY and [(each.character, each.seat, each.secret) for each in actions]


def must_have_room_to_roll(step: Step, sheet: Sheet) -> None:
    if sheet.id in at_roll_limit(step, step.actor):
        raise Refused("room_full", f"{sheet.name} has {MOST_IN_PLAY} rolls in play. Finish one first.")


def _describe_call(action: Action) -> str:
    """As in "Larceny + Cunning (Pick the lock), difficulty 1(2)"."""
    if action.opposition is None:
        return f"{action.labelled}, {action.terms}"
    against = action.opposition if action.secret and action.seat is None else action.opposition.for_players
    if skips_dice(action):
        return f"{action.labelled}, against {against.name}: Advantage decides, with no roll"
    if action.phase == "waiting":
        return f"{action.labelled}, resisted by {against.name}"
    return f"{action.labelled}, against {against.name}, {action.terms}"


class _BeginAction(Plan, frozen=True, kw_only=True):
    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    def _action(self, step: Step, sheet: Sheet) -> Action:
        must_have_room_to_roll(step, sheet)
        action = replace(self.action_for(step, step.actor, sheet), id=step.new_id())
        for id in () if self.secret else (sheet.id, self.against.opponent if self.against else None):
            set_hidden(step, id, False)
        step.answer["action"] = action.id
        return action


class CallAction(_BeginAction, frozen=True, kw_only=True, tag="action.call"):
    """The Storyguide calls for a roll from each of `characters`. A `secret` one is between them and its player."""

    characters: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=MOST_SHEETS)]

    def apply(self, step: Step) -> None:
        step.must_be_gm("call for a roll")
        calls: dict[tuple[str, str | None], list[Action]] = {}
        for sheet in [step.need(Sheet, id) for id in dict.fromkeys(self.characters)]:
            action = self._action(step, sheet)
            # Identical calls share a line, unless they are secret from each other.
            calls.setdefault((_describe_call(action), action.seat if action.secret else None), []).append(action)
        called: list[Action] = []
        for (asked, _), actions in calls.items():
            names = listed(each.name for each in actions)
            line = actions[0].say_notice(step, f"{actor_name(step)} asks {names} for {asked}.")
            called += (replace(action, began=line.id) for action in actions)
        for action in called:
            if skips_dice(action):
                open_or_commit(step, action, empty_throw(step, step.need(Sheet, action.character)))
            elif self.against and action.phase == "waiting":
                resistance = step.put(replace(resistance_to(step, action, self.against), id=step.new_id()))
                step.put(replace(action, partner=resistance.id))
            else:
                step.put(action)


class StartAction(_BeginAction, frozen=True, kw_only=True, tag="action.start"):
    """Rolls at once, unasked. A player's is marked as their own call. The Storyguide's `secret` one is theirs alone."""

    character: Id
    enhancements: EnhancementNames | None = None
    double_nines: bool | None = None
    faces: Faces | None = None
    switches: Switches | None = None
    """Turns modifiers on or off, by their source. `action.preview` lists them."""

    def apply(self, step: Step) -> None:
        self.begin(step, own_call=not step.actor.gm)

    def begin(self, step: Step, *, own_call: bool) -> None:
        sheet = own_sheet(step, self.character)
        action = replace(self._action(step, sheet), own_call=own_call)
        if action.phase == "waiting":
            raise Refused("wrong_phase", "The resisting side rolls first, so call for this roll instead.")
        if self.secret and step.actor.gm:
            action = replace(action, seat=None)
        if skips_dice(action):
            name = acting(step, action.name, action.seat)
            line = action.say_notice(step, f"{name} acts with {_describe_call(action)}.")
            open_or_commit(step, replace(action, began=line.id), empty_throw(step, sheet))
        else:
            pool = pool_for(step, sheet, action, self.enhancements, self.double_nines, self.switches)
            throw_dice(step, action, sheet, pool, self.faces)


class SuggestPair(Command, frozen=True, kw_only=True, tag="action.suggest"):
    """A player suggests another Skill and Attribute for a call. They may still roll it as it was called."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    action: Id
    skill: Name
    attribute: Attribute

    def apply(self, step: Step) -> None:
        action = own_action(step, self.action, "called")
        if action.pair.pool:
            raise Refused("forbidden", f"{action.name} rolls pools, not Skills.")
        pair = step.need(Sheet, action.character).pair_for(step, Pair(skill=self.skill, attribute=self.attribute))
        step.put(replace(action, suggestion=pair))
        action.say_notice(step, f"{acting(step, action.name, action.seat)} suggests {pair.words} for {action.reading}.")


class AnswerSuggestion(Command, frozen=True, kw_only=True, tag="action.answer"):
    """The Storyguide accepts a suggested pair, or keeps to the call."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    action: Id
    accept: bool

    def apply(self, step: Step) -> None:
        step.must_be_gm("answer a suggestion")
        action = own_action(step, self.action, "called")
        if action.suggestion is None:
            raise Refused("too_late", f"{action.name} has no suggestion waiting.")
        pair = action.suggestion if self.accept else action.pair
        step.put(replace(action, pair=pair, reading=pair.words, suggestion=None))
        name = actor_name(step)
        action.say_notice(step, f"{name} agrees to {pair.words}." if self.accept else f"{name} keeps to {pair.words}.")


_ATTRIBUTE = OneField(ATTRIBUTES)
_TERMS: dict[str, Field] = {
    "label": TextField(PHRASE_LENGTH),
    "difficulty": NumberField(0, MOST_DIFFICULTY),
    "secret": FlagField(),
}


def _pair_fields(room: Documents) -> dict[str, Field]:
    return {"skill": OneField(room.one(StorypathRules).skills), "attribute": _ATTRIBUTE}


@offering(rolls_near_limit, only(Sheet, "seat", "kind"), StorypathRules)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    terms = _pair_fields(room) | _TERMS
    busy = at_roll_limit(room, actor)
    rollers = (sheet for sheet in room.all(Sheet) if actor.acts_for(sheet.seat) and sheet.kind != "set_piece")
    if free := tuple(sheet.id for sheet in rollers if sheet.id not in busy):
        if actor.gm:
            yield CallAction.offer("Call for a roll", {"characters": SomeField(free, 1), **terms})
        yield StartAction.offer("Make a roll", {"character": OneField(free), **terms})


@offering(Action, only(Sheet), StorypathRules, players=rolling_seats)
def _suggestion_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    called = [action for action in room.all(Action) if action.phase == "called" and actor.acts_for(action.seat)]
    if mine := tuple(action.id for action in called if not action.pair.pool and room.find(Sheet, action.character)):
        yield SuggestPair.offer("Suggest another pair", {"action": OneField(mine), **_pair_fields(room)})
    for action in called if actor.gm else ():
        if action.suggestion:
            yield AnswerSuggestion.offer("Allow it", urgent=True, action=action.id, accept=True)
            yield AnswerSuggestion.offer("Keep to the call", action=action.id, accept=False)


_WORDS = {
    "attribute": "The Attribute",
    "skill": "The Skill",
    "label": "What the roll is for",
    "bonus_dice": "The number of bonus dice",
    "bonuses": "The list of Enhancements",
    "bonuses.*.name": "An Enhancement's name",
    "bonuses.*.value": "The Enhancement “{name}”",
    "complications": "The list of Complications",
    "complications.*.name": "A Complication's name",
    "complications.*.rating": "The Complication “{name}”",
}
CALLING = Part(CallAction, StartAction, SuggestPair, AnswerSuggestion, _offers, _suggestion_offers, FieldWords(_WORDS))
