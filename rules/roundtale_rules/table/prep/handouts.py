"""Handouts and notes. A note is a handout that has not been shown to anyone."""

from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Self, get_args

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    PUBLIC,
    Audience,
    Command,
    Documents,
    Entry,
    Item,
    Notice,
    Offer,
    OneField,
    Part,
    Refused,
    SomeField,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Was, rebased
from roundtale_rules.core.specs import DocumentSpec, Retiring, up_to
from roundtale_rules.core.text import Id, listed
from roundtale_rules.core.viewer import ANY_PLAYER

from ..people.seats import MOST_SEATS, Seat, actor_name
from ..pictures import Picture, rekeyed, without_keys
from ..story.archive import archive
from ..title_and_text import TITLE_AND_TEXT, TitleAndTextCommand, TitleAndTextEdit
from .binder_kinds import Outline, button, one_page
from .markdown.nodes import PageButton
from .page import PAGE_LENGTH, BinderPage

_SHOWN = {
    "seats": "{name} showed “{title}” to {people}.",
    "table": "{name} showed “{title}” to the table.",
    "public": "{name} showed “{title}” to everyone watching.",
}
_ONLY_GM_RESTORES = "“{title}” was put away. The {gm} can bring it back."


class Handout(BinderPage, frozen=True, kw_only=True, tag="handout"):
    """A handout or note. The GM and its `author` always see it; with no `author` it is the GM's own."""

    noun: ClassVar[str] = "handout"

    author: str | None = None
    audience: Audience = "gm"
    seats: tuple[str, ...] = ()
    """Whom it is shown to, while the audience is "seats"."""
    on_show_since: int = 0
    """When it was last shown to the public, as a number that compares with entry ids. A TV shows the latest."""

    def visible_to(self, viewer: Viewer) -> bool:
        return viewer.acts_for(self.author) or viewer.in_audience(self.audience, self.seats)

    @property
    def on_stage(self) -> bool:
        return self.audience == "public"

    @property
    def prepared(self) -> bool:
        return self.author is None

    def created(self, step: Step) -> Self:
        return self if step.actor.gm else replace(self, author=step.actor.seat)

    def unshown(self) -> Self:
        return replace(self, audience="gm", seats=(), on_show_since=0)

    def duplicate(self, step: Step, title: str) -> Item:
        # A copy of a player's note is the GM's own.
        return BinderPage.duplicate(replace(self, author=None), step, title)

    def outline(self) -> Outline:
        shared = {} if self.audience == "gm" else {"shown": True, "audience": self.audience, "seats": self.seats}
        return replace(super().outline(), author=self.author, **shared)

    def buttons(self, room: Documents) -> Sequence[PageButton]:
        if self.on_stage:
            return [button("Take off the stage", ShowHandout, handout=self.id, audience="table")]
        return [button("Show", ShowHandout, handout=self.id, audience="public")]

    def editable_by(self, actor: Viewer, room: Documents) -> bool:
        return actor.acts_for(self.author)

    def seats_changed(self, step: Step) -> None:
        seats = tuple(seat for seat in self.seats if step.find(Seat, seat))
        author = self.author if step.find(Seat, self.author) else None
        audience = "gm" if self.audience == "seats" and not seats else self.audience
        step.put(rekeyed(replace(self, author=author, audience=audience, seats=seats), step))

    @property
    def readers(self) -> tuple[str, ...]:
        """The seats that see it by name."""
        return self.seats if self.author is None else (*self.seats, self.author)


class HandoutShown(Entry, frozen=True, kw_only=True, tag="handout"):
    """A handout was shown to someone who had not seen it."""

    handout: str
    title: str


def _editable(step: Step, id: str) -> Handout:
    handout = step.find(Handout, id)
    if handout is None or handout.seen_by(step.actor) is None:
        raise Refused("not_found", "That handout is not on the table.")
    if not handout.editable_by(step.actor, step):
        raise Refused("forbidden", f"Only the {step.game.gm_title} or whoever wrote that handout can change it.")
    return handout


def _viewers(room: Documents, handout: Handout) -> set[Viewer]:
    viewers = (PUBLIC, ANY_PLAYER, *(seat.viewer for seat in room.all(Seat)))
    return {viewer for viewer in viewers if handout.seen_by(viewer)}


def take_off_show(step: Step) -> None:
    """Limits every public handout to the table."""
    for handout in [handout for handout in step.all(Handout) if handout.audience == "public"]:
        step.put(rekeyed(replace(handout, audience="table", on_show_since=0), step))


class WriteHandout(TitleAndTextCommand, frozen=True, kw_only=True, tag="handout.write"):
    """Anyone writes a note, which only they and the GM see until it is shown. Answers with `handout`."""

    def apply(self, step: Step) -> None:
        author = None if step.actor.gm else step.actor.seat
        step.answer["handout"] = step.put(Handout(id=step.new_id(), author=author, **self.title_and_text())).id


class EditHandout(TitleAndTextEdit, frozen=True, kw_only=True, tag="handout.edit"):
    """Rewords a handout. For its author and the GM."""

    handout: Id

    def apply(self, step: Step) -> None:
        handout = _editable(step, self.handout)
        step.put(handout.reworded(step, **self.title_and_text(handout)))


class ShowHandout(Command, frozen=True, kw_only=True, tag="handout.show"):
    """Sets who sees a handout: the "gm", the named "seats", the "table", or, if the GM says so, the "public"."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    handout: Id
    audience: Audience
    seats: Annotated[tuple[Id, ...], Meta(max_length=MOST_SEATS)] = ()
    was: Was = None

    def apply(self, step: Step) -> None:
        old = _editable(step, self.handout)
        if self.audience == "public":
            step.must_be_gm("put a handout on show")
        seats = rebased(self, old).seats
        named = [step.need(Seat, id) for id in sorted(set(seats))] if self.audience == "seats" else []
        audience = "gm" if self.audience == "seats" and not named else self.audience
        new = replace(old, audience=audience, seats=tuple(seat.id for seat in named))
        new = replace(new, on_show_since=int(step.new_id(), 16) if audience == "public" else 0)
        before, after = _viewers(step, old), _viewers(step, new)
        step.put(rekeyed(new, step) if before - after else new)
        if not after - before:
            return
        if not named:
            # A private showing must not stop undo, because other players would notice.
            step.undoing = Undoing.STOPS
        text = _SHOWN[audience].format(name=actor_name(step), title=new.title, people=listed(s.name for s in named))
        audience, readers = ("gm", new.readers) if named else (audience, ())
        step.say(HandoutShown(text=text, handout=new.id, title=new.title, audience=audience, seats=readers))


class RetireHandout(Command, frozen=True, kw_only=True, tag="handout.retire"):
    """Puts a handout away in the archive, from which it comes back unshown. For its author and the GM."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    handout: Id

    def apply(self, step: Step) -> None:
        unshown = _editable(step, self.handout).unshown()
        if unshown.author:
            unshown = replace(unshown, aliases=())
        archived = archive(step, without_keys(unshown), f"“{unshown.title}”", "gm")
        if not unshown.source:
            step.revise(replace(archived, seats=unshown.readers))
        elif unshown.author:
            # The entry holds the GM's side, so its author gets a line without it.
            text = _ONLY_GM_RESTORES.format(title=unshown.title, gm=step.game.gm_title)
            step.say(Notice(text=text, audience="seats", seats=unshown.readers))


@offering(Handout, Seat)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    yield WriteHandout.offer("Write a note", TITLE_AND_TEXT)
    if mine := one_page(actor, (handout.id for handout in room.all(Handout) if handout.editable_by(actor, room))):
        which = {"handout": mine}
        audiences = tuple(audience for audience in get_args(Audience) if actor.gm or audience != "public")
        seats = tuple(seat.id for seat in room.all(Seat) if not seat.gm and seat.id != actor.seat)
        yield EditHandout.offer("Reword", {**which, **TITLE_AND_TEXT})
        yield ShowHandout.offer("Show", {**which, "audience": OneField(audiences), "seats": SomeField(seats)})
        yield RetireHandout.offer("Put away", which)


_SPEC = DocumentSpec(
    Handout,
    backed_up=True,
    most=2_000,
    megabytes=80,
    longest=PAGE_LENGTH,
    refers_to={Seat: ["author", "seats"], Picture: ["picture.id"]},
    retiring=Retiring(RetireHandout, "handout", "title"),
    seats=up_to(MOST_SEATS, Id),
)
_WORDS = FieldWords({"handout.show seats": "The list of people"})
HANDOUTS = Part(Handout, HandoutShown, WriteHandout, EditHandout, ShowHandout, RetireHandout, _offers, _SPEC, _WORDS)
