"""The fight in progress: who is in it, who has acted, and whose turn it is."""

from typing import Any, ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core import Audience, Document, Documents, Entry, Refused, Step, Viewer, summary

from ..sheets.sheet import Sheet
from .harm import harm_of

MOST_FIGHTERS = 40
Side = Literal["players", "foes"]


class Fighter(Struct, frozen=True, kw_only=True):
    """One character's place in a fight."""

    character: str
    name: str
    side: Side
    initiative: int | None = None
    acted: bool = False
    """Their turn in this round is over."""
    dodge: int | None = None
    """What their Defense roll adds for this round, once it is rolled."""
    out: bool = False
    fled: bool = False
    inert: bool = False
    """A set piece: it can be attacked, and takes no turns."""
    made: bool = False
    """The fight made them from a template, and puts them away at its end if they are out or have fled."""

    @property
    def standing(self) -> bool:
        return not (self.out or self.fled)

    @property
    def takes_turns(self) -> bool:
        return self.standing and not self.inert


class Fight(Document, frozen=True, kw_only=True, tag="fight"):
    """The fight in progress. Its `fighters` are in order of initiative. `round` is 0 until the first turn."""

    noun: ClassVar[str] = "fight"

    began: int
    """The id of the entry that told of its start."""
    fighters: tuple[Fighter, ...] = ()
    round: int = 0
    turn: int = 0
    """Counts the turns given so far."""
    current: str | None = None
    """The character whose turn it is."""
    rolled: bool = False
    """They have finished a roll in this turn."""

    def seen_by(self, viewer: Viewer) -> Self:
        return self

    def fighter(self, character: str | None) -> Fighter | None:
        return next((each for each in self.fighters if each.character == character), None)

    def need(self, character: str) -> Fighter:
        if (found := self.fighter(character)) is None:
            raise Refused("not_found", "That character is not in the fight.")
        return found

    def changed(self, character: str, **changes: Any) -> Self:
        fighters = (replace(each, **changes) if each.character == character else each for each in self.fighters)
        return self.with_fighters(*fighters)

    def with_fighters(self, *fighters: Fighter) -> Self:
        """Ruling: players win ties."""

        def place(fighter: Fighter) -> tuple[bool, int, bool]:
            return fighter.initiative is None, -(fighter.initiative or 0), fighter.side != "players"

        return replace(self, fighters=tuple(sorted(fighters, key=place)))

    @property
    def decided(self) -> bool:
        """One side has nobody left standing."""
        return len({each.side for each in self.fighters if each.standing}) < len({each.side for each in self.fighters})


class FightEvent(Entry, frozen=True, kw_only=True, tag="fight"):
    """A fight began or ended, a round began, or these `characters` joined it or fled."""

    icon: ClassVar[str] = "⚔️"

    audience: Audience = "public"
    story: bool = True
    event: Literal["began", "round", "joined", "fled", "ended"]
    characters: tuple[str, ...] = ()


def fighting(room: Documents) -> bool:
    return room.find(Fight) is not None


@summary(Fight)
def roster(room: Documents) -> object:
    """Who is in the fight, on which side, and whether they can act. Most turns leave it as it is."""
    fight = room.find(Fight)
    return fight and [(each.character, each.side, each.out, each.fled, each.inert) for each in fight.fighters]


def current_seat(room: Documents) -> tuple[str | None, ...]:
    """The seat of the character whose turn it is."""
    sheet = room.find(Sheet, room.one(Fight).current)
    return (sheet.seat,) if sheet else ()


def need_fight(room: Documents) -> Fight:
    if (fight := room.find(Fight)) is None:
        raise Refused("wrong_phase", "There is no fight going on.")
    return fight


def new_fighter(room: Documents, sheet: Sheet) -> Fighter:
    side: Side = "players" if sheet.kind == "full" else "foes"
    out = harm_of(room, sheet.id).taken_out
    return Fighter(character=sheet.id, name=sheet.name, side=side, out=out, inert=sheet.kind == "set_piece")


def add_fighters(step: Step, fighters: list[Fighter]) -> Fight:
    fight = need_fight(step)
    new = {each.character for each in fighters}
    everyone = [*(each for each in fight.fighters if each.character not in new), *fighters]
    if len(everyone) > MOST_FIGHTERS:
        raise Refused("room_full", f"A fight holds {MOST_FIGHTERS} characters at most.")
    return step.put(fight.with_fighters(*everyone))
