"""TVs: which are paired, and what the GM has them show."""

from collections.abc import Iterator
from typing import ClassVar, Literal, Self, get_args

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Document,
    Documents,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import Id
from roundtale_rules.table.pictures import rekey_all

from .door import HostCommand
from .keys import Keys, TokenHolder, add_credential

MOST_TVS = 12
TvContent = Literal["table", "scene", "cards", "story", "invite"]


class Tv(TokenHolder, frozen=True, kw_only=True, tag="tv"):
    """A paired TV, or a browser window that is used as one."""

    noun: ClassVar[str] = "TV"


class TvRemote(Document, frozen=True, kw_only=True, tag="tv_remote"):
    """What the room's TVs show."""

    showing: TvContent = "table"

    def seen_by(self, viewer: Viewer) -> Self:
        return self


def must_have_space_for_tv(room: Documents) -> None:
    if len(room.all(Tv)) >= MOST_TVS:
        raise Refused("room_full", f"A room can have {MOST_TVS} TVs. Unpair one first.")


class PairTv(HostCommand, frozen=True, kw_only=True):
    """With no `name` it is a window of the GM's own. All such windows count as one TV."""

    name: str

    def apply(self, step: Step) -> None:
        step.must_be_gm("pair a TV")
        tv = Tv(id=step.new_id(), name=self.name) if self.name else Tv(id="windows", name="Browser windows")
        if step.find(Tv, tv.id) is None:
            must_have_space_for_tv(step)
        add_credential(step, self.token_hash, "tv", step.put(tv).id)


class UnpairTv(Command, frozen=True, kw_only=True, tag="tv.unpair"):
    """The GM unpairs a TV. Its token stops working at once."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    tv: Id

    def apply(self, step: Step) -> None:
        step.must_be_gm("unpair a TV")
        step.need(Tv, self.tv).drop_with_tokens(step)
        rekey_all(step)


class ShowOnTv(Command, frozen=True, kw_only=True, tag="tv.show"):
    """The GM chooses what the TVs show. They hold the invitation only while that is "invite"."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    showing: TvContent

    def apply(self, step: Step) -> None:
        step.must_be_gm("choose what the TV shows")
        step.put(TvRemote(showing=self.showing))
        step.put(replace(step.one(Keys), invite_on_tv=self.showing == "invite"))


@offering(Tv)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        yield ShowOnTv.offer("Show on the TV", {"showing": OneField(get_args(TvContent))})
        if tvs := tuple(tv.id for tv in room.all(Tv)):
            yield UnpairTv.offer("Unpair", {"tv": OneField(tvs)})


_SPECS = Part(DocumentSpec(Tv, backed_up=False), DocumentSpec(TvRemote, backed_up=False))
TVS = Part(Tv, TvRemote(), UnpairTv, ShowOnTv, _offers, _SPECS)
