"""Arts, as far as they touch Momentum. What an Art does is for the table to tell."""

from collections.abc import Iterator
from typing import ClassVar

from roundtale_rules.core import (
    Audience,
    Command,
    Documents,
    Entry,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
    only,
    summary,
)
from roundtale_rules.core.text import Id, Name
from roundtale_rules.table.people.seats import acting

from ..momentum.pool import Momentum, gain, spend
from .sheet import Sheet, own_sheet
from .traits import Art


class ArtUsed(Entry, frozen=True, kw_only=True, tag="art"):
    """A character used an Art."""

    audience: Audience = "public"
    story: bool = True
    character: str
    name: str
    art: str


def _usable(art: Art, pool: int) -> bool:
    return pool >= max(art.cost, art.at_least) and (art.below is None or pool < art.below)


def pool_within_reach(room: Documents, wanted: int) -> int:
    """The most that the pool can come to by the characters' Arts. The search ends once it has `wanted`."""
    arts = [art for sheet in room.all(Sheet) for art in sheet.arts]
    reached = fresh = {room.one(Momentum).pool}
    while fresh and max(reached) < wanted:
        fresh = {pool - art.cost + art.grant for pool in fresh for art in arts if _usable(art, pool)} - reached
        reached = reached | fresh
    return max(reached)


class UseArt(Command, frozen=True, kw_only=True, tag="art.use"):
    """Uses one of a character's Arts, by name. The pool is checked, then its cost is paid, then its grant."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id
    art: Name

    def apply(self, step: Step) -> None:
        sheet, pool = own_sheet(step, self.character), step.one(Momentum).pool
        art = next((art for art in sheet.arts if art.name == self.art), None)
        if art is None:
            raise Refused("not_found", f"{sheet.name} has no Art called “{self.art}”.")
        if pool < art.at_least:
            raise Refused(
                "out_of_range", f"{art.name} needs Momentum at {art.at_least} or more, and the pool holds {pool}."
            )
        if art.below is not None and pool >= art.below:
            raise Refused("out_of_range", f"{art.name} needs Momentum below {art.below}, and the pool holds {pool}.")
        name = acting(step, sheet.name, sheet.seat)
        step.say(ArtUsed(text=f"{name} uses {art.name}.", character=sheet.id, name=sheet.name, art=art.name))
        spend(step, art.cost, name, art.name)
        gain(step, art.grant, name, art.name)


def _seats_with_arts(room: Documents) -> set[str | None]:
    return {sheet.seat for sheet in room.all(Sheet) if sheet.arts}


@summary(Sheet, Momentum)
def _usable_arts(room: Documents) -> object:
    pool = room.one(Momentum).pool
    return [_usable(art, pool) for sheet in room.all(Sheet) for art in sheet.arts]


@offering(only(Sheet, "seat", "arts"), _usable_arts, players=_seats_with_arts)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    pool = room.one(Momentum).pool
    for sheet in room.all(Sheet):
        arts = sheet.arts if actor.acts_for(sheet.seat) else ()
        if usable := tuple(art.name for art in arts if _usable(art, pool)):
            yield UseArt.offer("Use an Art", {"art": OneField(usable)}, character=sheet.id)


ARTS = Part(ArtUsed, UseArt, _offers)
