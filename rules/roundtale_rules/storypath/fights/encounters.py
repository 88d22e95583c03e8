"""Encounters: fights that the Storyguide prepares unseen."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Item,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    nobody,
    offering,
    only,
)
from roundtale_rules.core.editing import Was, rebased
from roundtale_rules.core.specs import DocumentSpec, Retiring, up_to
from roundtale_rules.core.text import PHRASE_LENGTH, Id, Phrase, one_line, required
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.story.archive import archive

from ..sheets.sheet import Sheet
from .adversaries import Foes
from .fight import MOST_FIGHTERS
from .settings import FightRules, fights_enabled

MOST_ENCOUNTERS = 200
_MOST_FOES = 30
FoeList = Annotated[tuple[Foes, ...], Meta(max_length=MOST_FIGHTERS)]
Characters = Annotated[tuple[Id, ...], Meta(max_length=MOST_FIGHTERS)]


class Encounter(Item, frozen=True, kw_only=True, tag="encounter"):
    """A fight that is ready to start: `foes` to make then, and `characters` who exist already. The Storyguide's."""

    noun: ClassVar[str] = "encounter"

    title: str
    foes: tuple[Foes, ...] = ()
    characters: tuple[str, ...] = ()

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


class SaveEncounter(Command, frozen=True, kw_only=True, tag="encounter.save"):
    """The Storyguide prepares an encounter, or replaces the given fields of one. Answers with `encounter`."""

    undoing: ClassVar[Undoing] = Undoing.PREPARES

    encounter: Id | None = None
    title: Phrase | None = None
    foes: FoeList | None = None
    characters: Characters | None = None
    was: Was = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("prepare an encounter")
        old = step.need(Encounter, self.encounter) if self.encounter else Encounter(id=step.new_id(), title="")
        edit = rebased(self, old)
        title = required(one_line(old.title if edit.title is None else edit.title), "A title")
        listed = old.foes if edit.foes is None else edit.foes
        foes = tuple(replace(each, name=each.figures.name) for each in listed)
        ids = old.characters if edit.characters is None else edit.characters
        characters = tuple(id for id in dict.fromkeys(ids) if id in old.characters or step.need(Sheet, id))
        if sum(each.count for each in foes) + len(characters) > _MOST_FOES:
            raise Refused("room_full", f"An encounter holds {_MOST_FOES} adversaries at most.")
        step.answer["encounter"] = step.put(replace(old, title=title, foes=foes, characters=characters)).id


class RetireEncounter(Command, frozen=True, kw_only=True, tag="encounter.remove"):
    """The Storyguide puts an encounter away."""

    undoing: ClassVar[Undoing] = Undoing.PREPARES

    encounter: Id

    def apply(self, step: Step) -> None:
        step.must_be_gm("put an encounter away")
        encounter = step.need(Encounter, self.encounter)
        archive(step, encounter, encounter.title, "gm")


@offering(only(Encounter), FightRules, only_while=fights_enabled, players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        if len(room.all(Encounter)) < MOST_ENCOUNTERS:
            yield SaveEncounter.offer("Prepare an encounter", {"title": TextField(PHRASE_LENGTH, required=True)})
        if ids := tuple(each.id for each in room.all(Encounter)):
            yield RetireEncounter.offer("Put away", {"encounter": OneField(ids)})


_SPEC = DocumentSpec(
    Encounter,
    backed_up=True,
    most=MOST_ENCOUNTERS,
    refers_to={Character: ["characters"]},
    retiring=Retiring(RetireEncounter, "encounter", "title"),
    foes=up_to(MOST_FIGHTERS),
    characters=up_to(MOST_FIGHTERS),
)
ENCOUNTERS = Part(Encounter, SaveEncounter, RetireEncounter, _offers, _SPEC)
