"""Spending experience, at once or with the Storyguide's approval."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Item,
    Notice,
    NumberField,
    Offer,
    OneField,
    Part,
    Refused,
    RoomQuery,
    Step,
    Undoing,
    Viewer,
    offering,
    refresher,
)
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import Id, Name, clean_text
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.seats import actor_name

from ..house_rules import StorypathRules
from ..sheets.history import changes, record
from ..sheets.sheet import MOST_SHEETS, Sheet, known_sheet, own_sheet
from ..sheets.traits import MOST_DOTS, EffectText
from .advance import Advance, AdvanceKind, advanced, dot_price, next_advance, ratings
from .prices import MOST_PRICE, AdvancementRules, Price

MOST_WAITING = 5
"""Requests of one character."""
_DOTTED: tuple[AdvanceKind, ...] = ("attribute", "skill", "edge")


class AdvanceRequest(Item, frozen=True, kw_only=True, tag="advance_request"):
    """An advance that waits for the Storyguide. Its price is held back from other advances meanwhile."""

    noun: ClassVar[str] = "request"

    character: str
    advance: Advance

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.seated else None


def _waiting(room: Documents, sheet: Sheet) -> list[Advance]:
    return [request.advance for request in room.all(AdvanceRequest) if request.character == sheet.id]


def _free_experience(room: Documents, sheet: Sheet) -> int:
    return max(0, sheet.experience - sum(advance.price or 0 for advance in _waiting(room, sheet)))


def _must_afford(sheet: Sheet, advance: Advance, free: int) -> None:
    if (advance.price or 0) > free:
        raise Refused("out_of_range", f"That costs {advance.price} experience, and {sheet.name} has {free} to spend.")


def _grant(step: Step, old: Sheet, advance: Advance) -> None:
    if advance.price is None:
        raise Refused("malformed", "An Art needs a price.")
    new = step.put(replace(advanced(old, advance), experience=old.experience - advance.price))
    record(step, new, f"{new.name} gains {advance.words} for {advance.price} experience.", changes(old, new))


class BuyAdvance(Command, frozen=True, kw_only=True, tag="advance.buy"):
    """Spends experience on the next dot of an Attribute, Skill or Edge, or on a new Edge or Art.

    A player's waits for the Storyguide if the table wants approval, or if it is an Art. It then answers with `request`.
    """

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id
    kind: AdvanceKind
    name: Name
    text: EffectText = ""
    """What a new Edge or Art does."""
    dots: Annotated[int, Meta(ge=0, le=MOST_DOTS)] | None = None
    """The rating that the sender expects to reach, so that a double tap buys one dot."""
    price: Price | None = None
    """The Storyguide's replaces the table's. A player's is the price that they expect."""

    def apply(self, step: Step) -> None:
        sheet = own_sheet(step, self.character)
        advance = next_advance(step, sheet, self.kind, self.name, clean_text(self.text))
        waiting = _waiting(step, sheet)
        if any((other.kind, other.name) == (advance.kind, advance.name) for other in waiting):
            raise Refused("already_done", f"{sheet.name} has asked for that already.")
        if self.dots not in (None, advance.dots):
            raise Refused("too_late", f"The sheet has changed, and the next advance there is {advance.words}.")
        if step.actor.gm and self.price is not None:
            advance = replace(advance, price=self.price)
        elif advance.price is not None and self.price not in (None, advance.price):
            raise Refused("too_late", f"The price of that is now {advance.price} experience.")
        _must_afford(sheet, advance, _free_experience(step, sheet))
        if step.actor.gm or not (advance.price is None or step.one(AdvancementRules).approval):
            _grant(step, sheet, advance)
        elif len(waiting) >= MOST_WAITING:
            raise Refused("room_full", f"{sheet.name} has {MOST_WAITING} advances waiting for the Storyguide already.")
        else:
            step.answer["request"] = step.put(AdvanceRequest(id=step.new_id(), character=sheet.id, advance=advance)).id
            step.say(Notice(text=f"{sheet.name} asks for {advance.words}."))


def _take_request(step: Step, id: str) -> tuple[Sheet, Advance]:
    request = step.find(AdvanceRequest, id)
    if request is None:
        raise Refused("too_late", "That request has been answered or withdrawn.")
    step.drop(request)
    return own_sheet(step, request.character), request.advance


class ApproveAdvance(Command, frozen=True, kw_only=True, tag="advance.approve"):
    """The Storyguide grants a waiting advance, at its own price or at `price`. An Art needs one."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    request: Id
    price: Price | None = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("approve an advance")
        sheet, asked = _take_request(step, self.request)
        advance = asked if self.price is None else replace(asked, price=self.price)
        if next_advance(step, sheet, asked.kind, asked.name).dots != asked.dots:
            raise Refused("too_late", f"The sheet has changed since {sheet.name} asked for {asked.words}.")
        _must_afford(sheet, advance, sheet.experience)
        _grant(step, sheet, advance)


class DeclineAdvance(Command, frozen=True, kw_only=True, tag="advance.decline"):
    """The Storyguide turns a waiting advance down, or its player withdraws it. Nothing is spent."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    request: Id

    def apply(self, step: Step) -> None:
        sheet, advance = _take_request(step, self.request)
        text = (
            "{name} declines {advance} for {character}."
            if step.actor.gm
            else "{character} no longer asks for {advance}."
        )
        step.say(Notice(text=text.format(name=actor_name(step), advance=advance.words, character=sheet.name)))


def _next_dots(room: Documents, sheet: Sheet, kind: AdvanceKind) -> Iterator[Advance]:
    """Those that the sheet can take, and has not asked for."""
    asked = {advance.name for advance in _waiting(room, sheet) if advance.kind == kind}
    for name in ratings(room, sheet, kind):
        with suppress(Refused):
            if name not in asked:
                yield next_advance(room, sheet, kind, name)


class AdvanceOptions(Struct, frozen=True, kw_only=True):
    """`experience` is what is not held for a request. `advances` include those that cost more than that."""

    experience: int
    advances: list[Advance]
    edge_price: int
    """For the first dot of a new Edge."""


class ListAdvances(RoomQuery, frozen=True, kw_only=True, tag="advance.options"):
    """The next dot of each of a character's Attributes, Skills and Edges, with its price."""

    character: Id

    def answer(self, room: Documents, viewer: Viewer) -> AdvanceOptions:
        sheet = known_sheet(room, self.character, viewer)
        sheet.must_be_played_by(viewer)
        advances = [advance for kind in _DOTTED for advance in _next_dots(room, sheet, kind)]
        free = _free_experience(room, sheet)
        return AdvanceOptions(experience=free, advances=advances, edge_price=dot_price(room, "edge") or 0)


@refresher(Sheet)
def _drop_requests_of_absent_characters(step: Step) -> None:
    for request in list(step.all(AdvanceRequest)):
        if step.find(Sheet, request.character) is None:
            step.drop(request)


def _can_approve(room: Documents, sheet: Sheet, asked: Advance) -> bool:
    try:
        return next_advance(room, sheet, asked.kind, asked.name).dots == asked.dots
    except Refused:
        return False


@offering(AdvanceRequest, Sheet, StorypathRules, only_while=lambda room: bool(room.all(AdvanceRequest)))
def _request_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    for request in room.all(AdvanceRequest):
        sheet, advance = room.need(Sheet, request.character), request.advance
        if actor.gm and _can_approve(room, sheet, advance):
            if advance.price is not None and advance.price <= sheet.experience:
                yield ApproveAdvance.offer("Approve", request=request.id)
            else:
                price = NumberField(0, min(MOST_PRICE, sheet.experience))
                yield ApproveAdvance.offer("Approve", {"price": price}, request=request.id)
        if actor.acts_for(sheet.seat):
            yield DeclineAdvance.offer("Decline" if actor.gm else "Withdraw", request=request.id)


@offering(
    AdvanceRequest,
    Sheet,
    StorypathRules,
    AdvancementRules,
    only_while=lambda room: any(sheet.experience for sheet in room.all(Sheet)),
)
def _buying_offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    """Only a sheet's own seat has these, though the Storyguide may buy for anyone."""
    for sheet in room.all(Sheet):
        if sheet.experience and sheet.seat == actor.seat and len(_waiting(room, sheet)) < MOST_WAITING:
            for kind in (kind for kind in _DOTTED if (dot_price(room, kind) or 0) <= _free_experience(room, sheet)):
                if names := tuple(advance.name for advance in _next_dots(room, sheet, kind)):
                    yield BuyAdvance.offer("Buy a dot", {"name": OneField(names)}, character=sheet.id, kind=kind)


_SPEC = DocumentSpec(
    AdvanceRequest, backed_up=True, most=MOST_WAITING * MOST_SHEETS, refers_to={Character: ["character"]}
)
BUYING = Part(
    AdvanceRequest,
    BuyAdvance,
    ApproveAdvance,
    DeclineAdvance,
    ListAdvances,
    _drop_requests_of_absent_characters,
    _request_offers,
    _buying_offers,
    _SPEC,
)
