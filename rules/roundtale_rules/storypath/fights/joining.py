"""Starting and ending a fight, and joining or leaving it."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    FlagField,
    Notice,
    NumberField,
    Offer,
    OneField,
    Part,
    Refused,
    RoomQuery,
    SomeField,
    Step,
    Undoing,
    Viewer,
    nobody,
    offering,
    only,
)
from roundtale_rules.core.specs import DocumentSpec, up_to
from roundtale_rules.core.text import Id, listed
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.seats import actor_name
from roundtale_rules.table.prep.handouts import take_off_show
from roundtale_rules.table.prep.scenes import Scene
from roundtale_rules.table.stage.scene_token import SceneToken
from roundtale_rules.table.stage.spotlight import Spotlight, move_spotlight
from roundtale_rules.table.story.archive import archive

from ..actions.action import MOST_DIFFICULTY, Action
from ..sheets.sheet import Sheet, own_sheet, set_hidden
from ..sheets.traits import MOST_POINTS, Points
from .adversaries import make_foes
from .encounters import Characters, Encounter, FoeList
from .fight import (
    MOST_FIGHTERS,
    Fight,
    Fighter,
    FightEvent,
    Side,
    add_fighters,
    fighting,
    need_fight,
    new_fighter,
    roster,
)
from .harm import harm_of
from .rolls import begin_when_ready, bring_in, roll_initiative
from .settings import FightRules, fights_enabled, must_allow_fights
from .statuses import end_statuses


def on_the_scene(room: Documents) -> tuple[list[Sheet], list[Sheet]]:
    """The players' characters and the others who could fight. Where either group has tokens, only those count."""
    live = {scene.id for scene in room.all(Scene) if scene.live}
    placed = {token.subject for token in room.all(SceneToken) if token.scene in live}
    able = [sheet for sheet in room.all(Sheet) if not sheet.hidden and not harm_of(room, sheet.id).taken_out]
    players, others = ([sheet for sheet in able if sheet.kind == kind] for kind in ("full", "quick"))
    standing = [sheet for sheet in players if sheet.id in placed or sheet.seat in placed]
    return standing or players, [sheet for sheet in others if sheet.id in placed] or ([] if standing else others)


class _FightersCommand(Command, frozen=True, kw_only=True):
    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    characters: Characters | None = None
    foes: FoeList = ()
    """Adversaries to make now."""
    encounter: Id | None = None
    roll: bool = False
    """Initiative is rolled at once, so only `step.void` takes this back."""
    reveal: bool = False
    """Hidden `characters` are shown. Otherwise they stay out, until they attack or are attacked in the open."""

    def _fighters(self, step: Step, others: list[Sheet]) -> list[Fighter]:
        """An encounter's own characters are always shown."""
        encounter = step.need(Encounter, self.encounter) if self.encounter else Encounter(id="", title="")
        named = [step.need(Sheet, id).id for id in self.characters or ()]
        for id in (*encounter.characters, *(named if self.reveal else ())):
            set_hidden(step, id, False)
        if step.undoing is Undoing.STOPS:
            # Someone was shown. A void hides them again, so that the wrong encounter can be taken back.
            step.undoing = Undoing.VOIDS
        ids = dict.fromkeys((*(sheet.id for sheet in others), *named, *encounter.characters))
        sheets = [sheet for id in ids if (sheet := step.find(Sheet, id))]
        if hidden := listed(sheet.name for sheet in sheets if sheet.hidden):
            step.say(Notice(text=f"Still hidden, and so not yet in the fight: {hidden}.", audience="gm"))
        made = [sheet for foes in (*encounter.foes, *self.foes) for sheet in make_foes(step, foes)]
        return [replace(new_fighter(step, sheet), made=sheet in made) for sheet in sheets + made if not sheet.hidden]


class StartFight(_FightersCommand, frozen=True, kw_only=True, tag="fight.start"):
    """The Storyguide starts a fight between `characters`, new `foes` and those of an `encounter`.

    With no `characters`, those on the scene take part: only the players' ones, if `foes` or an `encounter` is given.
    """

    def apply(self, step: Step) -> None:
        step.must_be_gm("start a fight")
        must_allow_fights(step)
        if fighting(step):
            raise Refused("wrong_phase", "A fight is going on already. Bring them in as reinforcements.")
        players, others = on_the_scene(step) if self.characters is None else ([], [])
        fighters = self._fighters(step, players if self.foes or self.encounter else players + others)
        if not (fighters or self.characters):
            raise Refused("malformed", "A fight needs someone to be in it.")
        ours, theirs = (listed(each.name for each in fighters if each.side == side) for side in ("players", "foes"))
        text = f"A fight begins: {ours} against {theirs}." if ours and theirs else "A fight begins."
        began = step.say(FightEvent(text=text, event="began", characters=tuple(each.character for each in fighters)))
        step.put(Fight(began=began.id))
        take_off_show(step)
        add_fighters(step, fighters)
        if self.roll:
            roll_initiative(step)


class JoinFight(_FightersCommand, frozen=True, kw_only=True, tag="fight.join"):
    """The Storyguide brings in reinforcements, or someone who fled. They get a turn in this round if they had none."""

    side: Side | None = None
    """If left out, a player's character joins the players, and any other their foes."""

    def apply(self, step: Step) -> None:
        step.must_be_gm("bring someone into a fight")
        fight, joining = need_fight(step), []
        for new in self._fighters(step, []):
            old = fight.fighter(new.character)
            if old is None or old.fled:
                joining.append(replace(old or new, fled=False, side=self.side or (old or new).side))
        if not joining:
            raise Refused("already_done", "Nobody new would join the fight.")
        bring_in(step, joining, self.roll)


class Flee(Command, frozen=True, kw_only=True, tag="fight.flee"):
    """A character leaves the fight. For their player or the Storyguide. If it was their turn, the next begins."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id

    def apply(self, step: Step) -> None:
        fight, sheet = need_fight(step), own_sheet(step, self.character)
        if fight.need(sheet.id).fled:
            raise Refused("already_done", f"{sheet.name} has fled already.")
        step.say(FightEvent(text=f"{sheet.name} flees.", event="fled", characters=(sheet.id,)))
        begin_when_ready(step, step.put(fight.changed(sheet.id, fled=True)))


class OverruleFight(Command, frozen=True, kw_only=True, tag="fight.overrule"):
    """The Storyguide sets a fighter's `initiative`, this round's `dodge`, or their `side`."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id
    initiative: Points | None = None
    dodge: Annotated[int, Meta(ge=0, le=MOST_DIFFICULTY)] | None = None
    side: Side | None = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("overrule a fight")
        fight = need_fight(step)
        name, guide = fight.need(self.character).name, actor_name(step)
        texts = {
            "initiative": f"{guide} set {name}’s initiative to {self.initiative}.",
            "dodge": f"{guide} set {name}’s Dodge to {self.dodge}.",
            "side": f"{name} sides with the players." if self.side == "players" else f"{name} sides with the foes.",
        }
        for field, text in texts.items():
            if (value := getattr(self, field)) is not None:
                fight = step.put(fight.changed(self.character, **{field: value}))
                step.say(Notice(text=text, audience="public"))
        begin_when_ready(step, fight)


class EndFight(Command, frozen=True, kw_only=True, tag="fight.end"):
    """The Storyguide ends the fight. Harm stays. Adversaries that it made, and who are out or fled, are put away."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    def apply(self, step: Step) -> None:
        step.must_be_gm("end a fight")
        fight = need_fight(step)
        step.drop(fight)
        step.say(FightEvent(text="The fight is over.", event="ended"))
        if fight.current and step.one(Spotlight).character == fight.current:
            move_spotlight(step, None)
        rolling = {action.character for action in step.all(Action)}
        for each in fight.fighters:
            if each.made and not each.standing and each.character not in rolling:
                archive(step, step.need(Sheet, each.character), each.name, "gm")
        end_statuses(step, "turn", "round")


def _may_start(room: Documents) -> bool:
    return fights_enabled(room) and not fighting(room)


@offering(Fight, FightRules, only(Sheet, "hidden"), only_while=_may_start, players=nobody)
def _start_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm and (known := tuple(sheet.id for sheet in room.all(Sheet) if not sheet.hidden)):
        yield StartFight.offer("Start a fight", {"characters": SomeField(known, 1, MOST_FIGHTERS), "roll": FlagField()})


@offering(roster, Sheet, only_while=fighting)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    fight = room.one(Fight)
    sheets = (room.find(Sheet, each.character) for each in fight.fighters if each.takes_turns)
    if mine := tuple(sheet.id for sheet in sheets if sheet and actor.acts_for(sheet.seat)):
        yield Flee.offer("Flee", {"character": OneField(mine)})
    if not actor.gm:
        return
    yield EndFight.offer("End the fight", urgent=fight.decided)
    if everyone := tuple(each.character for each in fight.fighters):
        yield OverruleFight.offer(
            "Overrule", {"character": OneField(everyone), "initiative": NumberField(0, MOST_POINTS)}
        )
    present = {each.character for each in fight.fighters if not each.fled}
    absent = tuple(sheet.id for sheet in room.all(Sheet) if not sheet.hidden and sheet.id not in present)
    if absent and (space := MOST_FIGHTERS - len(fight.fighters)):
        yield JoinFight.offer("Reinforcements", {"characters": SomeField(absent, 1, space)}, roll=True)


class FightCandidates(Struct, frozen=True):
    """The characters whom `fight.start` takes when none are named."""

    players: tuple[str, ...]
    others: tuple[str, ...]


class ListFightCandidates(RoomQuery, frozen=True, kw_only=True, tag="fight.candidates"):
    """Who is on the scene and able to fight."""

    def answer(self, room: Documents, viewer: Viewer) -> FightCandidates:
        return FightCandidates(*(tuple(sheet.id for sheet in group) for group in on_the_scene(room)))


_SPEC = DocumentSpec(
    Fight, backed_up=True, refers_to={Character: ["fighters.character", "current"]}, fighters=up_to(MOST_FIGHTERS)
)
_COMMANDS = Part(StartFight, JoinFight, Flee, OverruleFight, EndFight, ListFightCandidates)
JOINING = Part(Fight, FightEvent, _COMMANDS, _start_offers, _offers, _SPEC)
