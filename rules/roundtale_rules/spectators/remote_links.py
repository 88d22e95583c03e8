"""Remote control: links that each do one thing that the GM chose, for a Stream Deck or a chat bot."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, field

from roundtale_rules.core import (
    Command,
    Documents,
    Item,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    nobody,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import Id, Phrase, one_line, required
from roundtale_rules.hosting.door import HostCommand
from roundtale_rules.hosting.keys import same_key
from roundtale_rules.table.people.seats import Seat, gm_seat
from roundtale_rules.table.prep.next_scene import next_scene
from roundtale_rules.table.prep.scenes import Scene, ShowScene
from roundtale_rules.table.stage.clocks import Clock, TickClock
from roundtale_rules.table.stage.title_cards import HideTitleCard, ShowTitleCard, TitleCardKind

from .poll_commands import ClosePoll
from .polls import open_poll

MOST_LINKS = 64
RemoteAction = Literal["next_scene", "show_scene", "title_card", "hide_title_card", "close_poll", "tick", "chat_votes"]
_PLAIN_ACTIONS = ("next_scene", "hide_title_card", "close_poll", "chat_votes")


class RemoteLink(Item, frozen=True, kw_only=True, tag="remote_link"):
    """`POST /api/remote/{key}` does its `action` as the GM. It ends when its maker is no longer the GM."""

    noun: ClassVar[str] = "remote control link"

    # `key` is taken by the base class.
    secret: str = field(name="key")
    seat: str
    action: RemoteAction
    target: str | None = None
    by: int = 1
    kind: TitleCardKind = "break"
    title: str = ""
    seconds: int | None = None

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None

    def seats_changed(self, step: Step) -> None:
        maker = step.find(Seat, self.seat)
        if maker is None or not maker.gm:
            step.drop(self)

    def command(self, room: Documents) -> Command:
        match self.action:
            case "next_scene":
                return ShowScene(scene=next_scene(room).id)
            case "show_scene":
                return ShowScene(scene=self.target)
            case "title_card":
                return ShowTitleCard(kind=self.kind, title=self.title, seconds=self.seconds)
            case "hide_title_card":
                return HideTitleCard()
            case "tick":
                return TickClock(clock=self.target or "", by=self.by)
            case "close_poll":
                if (poll := open_poll(room)) is None:
                    raise Refused("too_late", "No poll is open.")
                return ClosePoll(poll=poll.id)
        raise Refused("forbidden", "This link only passes on votes.")


def unknown_link() -> Refused:
    return Refused("unknown_link", "This remote control link is not valid. The GM may have revoked it.")


def link_with(room: Documents, key: str) -> RemoteLink:
    for link in room.all(RemoteLink):
        if same_key(key, link.secret):
            return link
    raise unknown_link()


class CreateRemoteLink(Command, frozen=True, kw_only=True, tag="remote.create"):
    """The GM makes a link. Answers with `link`, the id of the `remote_link` that holds its key.

    "show_scene" and "tick" need a `target`, and "tick" takes `by`. "title_card" takes `kind`, `title` and `seconds`.
    """

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    action: RemoteAction
    target: Id = ""
    by: Annotated[int, Meta(ge=-99, le=99)] = 1
    kind: TitleCardKind = "break"
    title: Phrase = ""
    seconds: Annotated[int, Meta(ge=1, le=3600)] | None = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("make a remote control link")
        if len(step.all(RemoteLink)) >= MOST_LINKS:
            raise Refused("room_full", f"A room can have {MOST_LINKS} remote control links. Revoke one first.")
        target, title = None, one_line(self.title)
        if self.action == "show_scene":
            target = step.need(Scene, self.target).id
        elif self.action == "tick":
            target = step.need(Clock, self.target).id
        elif self.action == "title_card" and self.kind == "chapter":
            required(title, "A chapter's name")
        link = RemoteLink(
            id=step.new_id(),
            secret=step.new_key(),
            seat=step.actor.seat,
            action=self.action,
            target=target,
            by=self.by,
            kind=self.kind,
            title=title,
            seconds=self.seconds if self.kind in ("starting", "break") else None,
        )
        step.answer["link"] = step.put(link).id


class RevokeRemoteLink(Command, frozen=True, kw_only=True, tag="remote.revoke"):
    """The GM ends a link at once. Undo does not bring it back."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    link: Id

    def apply(self, step: Step) -> None:
        step.must_be_gm("revoke a remote control link")
        step.drop(step.need(RemoteLink, self.link))


class PressRemoteLink(HostCommand, frozen=True, kw_only=True):
    """Plays a link's command as the GM's own step, so that undo treats it as if the GM had tapped it."""

    token_hash: str = ""
    link: str

    def apply(self, step: Step) -> None:
        if (link := step.find(RemoteLink, self.link)) is None:
            raise unknown_link()
        command = link.command(step)
        step.actor, step.undoing = gm_seat(step).viewer, command.undoing
        command.apply(step)


@offering(RemoteLink, players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if not actor.gm:
        return
    links = tuple(link.id for link in room.all(RemoteLink))
    if len(links) < MOST_LINKS:
        yield CreateRemoteLink.offer("Make a link", {"action": OneField(_PLAIN_ACTIONS)})
    if links:
        yield RevokeRemoteLink.offer("Revoke", {"link": OneField(links)})


_SPEC = DocumentSpec(RemoteLink, backed_up=False, refers_to={Seat: ["seat"]}, remembers=["target"])
_WORDS = FieldWords({"remote.create seconds": "The countdown in seconds"})
REMOTE_LINKS = Part(RemoteLink, CreateRemoteLink, RevokeRemoteLink, _offers, _SPEC, _WORDS)
