"""The door: opening a room, asking for a seat, knocking, and getting a seat back."""

import unicodedata
from collections.abc import Iterator
from typing import ClassVar

from roundtale_rules.core import Command, Documents, Notice, Offer, Part, Refused, Step, Undoing, Viewer, offering
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import Id, comparable, one_line, required
from roundtale_rules.table.people.seats import Seat, add_seat
from roundtale_rules.table.prep.journal import notes_of
from roundtale_rules.table.settings import Settings

from .keys import Credential, Keys, TokenHolder, add_credential, credentials_of, same_key

MOST_KNOCKS = 20
_RESTORED = (
    "This room was restored from a backup, without your saved rolls, private notes and any whispers between players."
)


class Knock(TokenHolder, frozen=True, kw_only=True, tag="knock"):
    """Someone waits for the GM: for a new seat, or for the one that they say was theirs."""

    noun: ClassVar[str] = "knock"

    claims: str | None = None

    def seats_changed(self, step: Step) -> None:
        claimed = step.find(Seat, self.claims)
        if self.claims and (claimed is None or claimed.gm):
            self.drop_with_tokens(step)


class HostCommand(Command, frozen=True, kw_only=True):
    """A base for commands that only the server makes. They are never decoded from a client."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    token_hash: str


class OpenRoom(HostCommand, frozen=True, kw_only=True):
    """Creates the room's settings, its keys and the GM's seat. Answers with `seat`."""

    title: str
    name: str

    def apply(self, step: Step) -> None:
        step.put(Settings(title=required(one_line(self.title), "A title")))
        step.put(Keys(invite=step.new_key(), feed=step.new_key()))
        seat = add_seat(step, step.new_id(), self.name, gm=True)
        add_credential(step, self.token_hash, "seat", seat.id)
        step.answer["seat"] = seat.id


def unknown_invite() -> Refused:
    return Refused("unknown_invite", "This invitation is not valid any more. Ask your GM for the current link.")


def must_be_invited(room: Documents, invite: str) -> None:
    if not same_key(invite, room.one(Keys).invite):
        raise unknown_invite()


class AskForSeat(HostCommand, frozen=True, kw_only=True):
    """Answers with `seat`, and `waiting` if the GM has to admit them first."""

    invite: str
    name: str
    claims: str | None = None
    returning: bool = False
    """Claims the seat that has this `name`, since a locked door lists no seats."""

    def apply(self, step: Step) -> None:
        must_be_invited(step, self.invite)
        door = step.one(Settings).door
        claims = _seat_named(step, self.name).id if self.returning else self.claims
        if door == "locked" and step.find(Seat, claims) is None:
            raise Refused("door_locked", f"The door to this table is locked. Ask your {step.game.gm_title} to open it.")
        if door == "open" and claims is None:
            step.answer["seat"] = _seat_newcomer(step, step.new_id(), self.name, self.token_hash)
            return
        if len(step.all(Knock)) >= MOST_KNOCKS:
            raise Refused("room_full", "Too many people are waiting at this door. Try again in a while.")
        claimed = None if claims is None else step.need(Seat, claims)
        if claimed and claimed.gm:
            raise Refused("forbidden", "Only whoever runs this server can make a new link to that seat.")
        name = claimed.name if claimed else required(one_line(self.name), "A name")
        knock = step.put(Knock(id=step.new_id(), name=name, claims=claims))
        add_credential(step, self.token_hash, "knock", knock.id)
        step.answer.update(seat=claims or knock.id, waiting=True)


def _unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFKD", comparable(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _seat_named(room: Documents, name: str) -> Seat:
    typed = required(one_line(name), "A name")
    for simplified in (comparable, _unaccented):
        for seat in room.all(Seat):
            if simplified(seat.name) == simplified(typed):
                return seat
    raise Refused("not_found", f"Nobody called “{typed}” has a seat here. Type your name as the table knows it.")


def not_knocking() -> Refused:
    return Refused("not_found", "You are not waiting at this door.")


class WithdrawKnock(HostCommand, frozen=True, kw_only=True):
    """Someone stops waiting, so that the GM does not seat a person who has left."""

    def apply(self, step: Step) -> None:
        credential = step.find(Credential, self.token_hash)
        if credential is None or credential.kind != "knock":
            raise not_knocking()
        step.need(Knock, credential.holder).drop_with_tokens(step)


class IssueToken(HostCommand, frozen=True, kw_only=True):
    """Another token for a seat: its holder's for a second device, or the GM's to send to a player."""

    seat: str

    def apply(self, step: Step) -> None:
        if not step.actor.acts_for(self.seat):
            raise Refused("forbidden", f"Only the {step.game.gm_title} can make a link to someone else's seat.")
        _add_token_for_seat(step, self.token_hash, step.need(Seat, self.seat))


def _add_token_for_seat(step: Step, token_hash: str, seat: Seat) -> None:
    # Only a restore leaves a player's seat without a token.
    if not seat.gm and not credentials_of(step, seat.id):
        step.say(Notice(text=_RESTORED, audience="seats", seats=(seat.id,)))
    elif step.actor.seat != seat.id and notes_of(step, seat.id):
        text = f"The {step.game.gm_title} opened your seat to another device, which can read your private notes."
        step.say(Notice(text=text, audience="seats", seats=(seat.id,)))
    add_credential(step, token_hash, "seat", seat.id)


def _seat_newcomer(step: Step, id: str, name: str, token_hash: str) -> str:
    seat = add_seat(step, id, name)
    add_credential(step, token_hash, "seat", id)
    step.say(Notice(text=f"{seat.name} took a seat.", bookkeeping=True))
    return id


class AnswerKnock(Command, frozen=True, kw_only=True, tag="knock.answer"):
    """The GM admits someone who knocked, or turns them away."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    knock: Id
    accept: bool

    def apply(self, step: Step) -> None:
        step.must_be_gm("answer the door")
        knock = step.need(Knock, self.knock)
        tokens = credentials_of(step, knock.id)
        knock.drop_with_tokens(step)
        for token in tokens if self.accept else ():
            if knock.claims:
                _add_token_for_seat(step, token.id, step.need(Seat, knock.claims))
                step.say(Notice(text=f"{knock.name} is back in their seat.", bookkeeping=True))
            else:
                _seat_newcomer(step, knock.id, knock.name, token.id)


@offering(Knock)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    for knock in room.all(Knock) if actor.gm else ():
        yield AnswerKnock.offer("Let in", knock=knock.id, accept=True, urgent=True)
        yield AnswerKnock.offer("Turn away", knock=knock.id, accept=False)


DOOR = Part(Knock, AnswerKnock, _offers, DocumentSpec(Knock, backed_up=False, refers_to={Seat: ["claims"]}))
