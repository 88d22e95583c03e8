"""Subjects: whoever can have a token, a portrait or a turn. That is a seat, a character or an Extra."""

from collections.abc import Iterator

from roundtale_rules.core import PUBLIC, Audience, Documents, Refused, Viewer, only
from roundtale_rules.core.viewer import ANY_PLAYER

from ..stage.card import Card
from .characters import Character
from .seats import Seat

Subject = Character | Card | Seat
SUBJECT_KINDS = (Character, Card, Seat)
SUBJECT_RIGHTS = (only(Character, "seat", "hidden"), only(Card, "kind"), only(Seat))
"""What an offering reads if it lists subjects by who sees or handles them, and not by name."""


def subjects(room: Documents) -> Iterator[Subject]:
    yield from room.all(Character)
    yield from (card for card in room.all(Card) if card.kind == "extra")
    yield from room.all(Seat)


def find_subject(room: Documents, id: str | None) -> Subject | None:
    card = room.find(Card, id)
    return card if card and card.kind == "extra" else room.find(Character, id) or room.find(Seat, id)


def need_subject(room: Documents, id: str, actor: Viewer) -> Subject:
    """One that the actor may not see does not exist."""
    subject = find_subject(room, id)
    if subject is None or subject.seen_by(actor) is None:
        raise Refused("not_found", "That character is not on the table.")
    return subject


def name_of(subject: Subject) -> str:
    return subject.title if isinstance(subject, Card) else subject.name


def seat_of(subject: Subject) -> str | None:
    """None for those whom the GM plays."""
    if isinstance(subject, Card):
        return None
    return subject.id if isinstance(subject, Seat) else subject.seat


def may_handle(actor: Viewer, subject: Subject) -> bool:
    """Extras belong to the whole table, as their cards do."""
    return isinstance(subject, Card) or actor.acts_for(seat_of(subject))


def must_handle(actor: Viewer, subject: Subject) -> None:
    if not may_handle(actor, subject):
        raise Refused("forbidden", f"You do not play {name_of(subject)}.")


def audience_of(subject: Subject) -> Audience:
    """Who knows that the subject exists."""
    if subject.seen_by(PUBLIC) is not None:
        return "public"
    return "gm" if subject.seen_by(ANY_PLAYER) is None else "table"
