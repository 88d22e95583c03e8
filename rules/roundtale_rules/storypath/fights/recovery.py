"""Marking and clearing boxes by hand, and what time heals."""

from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from roundtale_rules.core import (
    Command,
    Documents,
    Notice,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
    only,
    refresher,
    summary,
)
from roundtale_rules.core.text import Id
from roundtale_rules.table.people.seats import actor_name
from roundtale_rules.table.prep.scenes import Scene, SceneShown
from roundtale_rules.table.story.session import Session, SessionBegan

from ..sheets.sheet import Sheet, own_sheet, own_sheet_ids
from .fight import Fight
from .harm import Harm, harm_of, injure, recover
from .settings import FightRules, fights_enabled, must_allow_fights
from .statuses import Statuses, end_statuses
from .terms import Addend

Boxes = Annotated[int, Meta(ge=0, le=50)]
_PASSED = {"scene": "The scene ends.", "night": "A night’s rest passes."}


class MarkHarm(Command, frozen=True, kw_only=True, tag="harm.mark"):
    """Deals `damage` by hand, in or out of a fight. If `direct`, it skips armour. For the player or the Storyguide."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id
    damage: Boxes = 1
    direct: bool = False

    def apply(self, step: Step) -> None:
        must_allow_fights(step)
        injure(step, own_sheet(step, self.character), (Addend(actor_name(step), self.damage),), direct=self.direct)


class ClearHarm(Command, frozen=True, kw_only=True, tag="harm.clear"):
    """Clears up to so many boxes of each kind. For the character's player or the Storyguide."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id
    armour: Boxes = 0
    injuries: Boxes = 0

    def apply(self, step: Step) -> None:
        recover(step, own_sheet(step, self.character), armour=self.armour, injuries=self.injuries)


def _pass_time(step: Step, *, night: bool) -> None:
    for sheet in step.all(Sheet):
        harm = harm_of(step, sheet.id)
        # An adversary who is out stays out, and a set piece does not heal.
        if sheet.kind == "full" or (sheet.kind == "quick" and not harm.taken_out):
            recover(step, sheet, armour=harm.armour, injuries=harm.taken_out + night)
    end_statuses(step, "turn", "round", "scene")


class Rest(Command, frozen=True, kw_only=True, tag="harm.rest"):
    """The Storyguide ends the `scene`, as showing another does, or has a `night` pass, which also clears one box."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    span: Literal["scene", "night"] = "scene"

    def apply(self, step: Step) -> None:
        step.must_be_gm("let time pass")
        if step.find(Fight):
            raise Refused("wrong_phase", "End the fight first.")
        step.say(Notice(text=_PASSED[self.span], audience="public"))
        _pass_time(step, night=self.span == "night")


@refresher(Scene, Session)
def _follow_time(step: Step) -> None:
    happened = {type(entry) for entry in step.entries.values() if entry.id > step.before.clock}
    if SceneShown in happened and step.find(Fight) is None:
        _pass_time(step, night=False)
    if SessionBegan in happened:
        end_statuses(step, "session")


@offering(only(Sheet, "seat"), FightRules, only_while=fights_enabled)
def _mark_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if mine := own_sheet_ids(room, actor):
        yield MarkHarm.offer("Mark damage", {"character": OneField(mine)})


def _marked(harms: Iterable[Harm]) -> list[str]:
    return [harm.id for harm in harms if harm.armour or harm.injuries]


@summary(Harm)
def _hurt(room: Documents) -> object:
    return _marked(room.all(Harm))


@offering(only(Sheet, "seat"), _hurt, only(Statuses), only(Fight))
def _clear_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    sheets = (room.find(Sheet, id) for id in _marked(room.all(Harm)))
    if hurt := tuple(sheet.id for sheet in sheets if sheet and actor.acts_for(sheet.seat)):
        yield ClearHarm.offer("Clear a box", {"character": OneField(hurt)}, injuries=1)
    if actor.gm and (hurt or room.all(Statuses)) and room.find(Fight) is None:
        yield Rest.offer("End the scene", hint="Clears armour and the scene’s statuses", span="scene")
        yield Rest.offer("A night’s rest", hint="Also clears one injury box each", span="night")


RECOVERY = Part(MarkHarm, ClearHarm, Rest, _follow_time, _mark_offers, _clear_offers)
