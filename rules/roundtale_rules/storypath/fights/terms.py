"""The plain data that rolls, outcomes and the fight's own documents share."""

from typing import Annotated

from msgspec import Meta, Struct

from roundtale_rules.core import Entry, Step
from roundtale_rules.core.text import Name

from ..sheets.traits import Trick

ExtraDamage = Annotated[int, Meta(ge=0, le=5)]


class Addend(Struct, frozen=True):
    """One part of a sum, and where it comes from."""

    source: str
    amount: int


class AttackTrick(Trick, frozen=True, kw_only=True):
    """A Trick of attacks in a fight. It adds `damage`, or gives the target a `status`, or is only told."""

    damage: ExtraDamage = 0
    status: Name = ""


class Blow(Struct, frozen=True, kw_only=True):
    """What an attack does to its `target`. A miss has no `damage`."""

    target: str
    damage: tuple[Addend, ...] = ()
    statuses: tuple[str, ...] = ()


class Effect(Entry, frozen=True, kw_only=True):
    """A base for entries that tell what a roll did to a character. Voiding the roll calls `reverse`."""

    character: str
    name: str
    action: str | None = None
    """The roll that caused it, if one did."""

    def reverse(self, step: Step) -> None:
        raise NotImplementedError
