"""Who has asked to be mentioned on Discord when the story waits for them, and whether it does."""

import re
from typing import ClassVar, Self

from msgspec import Struct

from roundtale_rules.core import Command, Documents, Item, Offer, Part, Refused, Room, RoomQuery, Step, Undoing, Viewer
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import Phrase
from roundtale_rules.core.viewer import ANY_PLAYER
from roundtale_rules.table.people.seats import MOST_SEATS, Seat
from roundtale_rules.table.stage.spotlight import Spotlight

from .webhook import Webhook

# Discord writes a copied mention as <@ID>, and older clients as <@!ID>.
_USER = re.compile(r"([0-9]{17,20})|<@!?([0-9]{17,20})>")
_NOT_A_USER = (
    "That is not a Discord user ID, which has 17 to 20 digits. In Discord, switch on Developer Mode under Settings, "
    "Advanced. Then open your profile and choose Copy User ID."
)


class Mention(Item, frozen=True, kw_only=True, tag="mention"):
    """The Discord `user` to mention for the seat with this `id`, which alone sees it."""

    user: str

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.seat == self.id else None

    def seats_changed(self, step: Step) -> None:
        if step.find(Seat, self.id) is None:
            step.drop(self)


class SetMention(Command, frozen=True, kw_only=True, tag="mention.set"):
    """Has the room's webhook mention this Discord `user` ID when the story waits for one's seat. Null stops that."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    user: Phrase | None

    def apply(self, step: Step) -> None:
        if self.user is None:
            if mention := step.find(Mention, step.actor.seat):
                step.drop(mention)
        elif found := _USER.fullmatch(self.user.strip()):
            step.put(Mention(id=step.actor.seat, user=found[1] or found[2]))
        else:
            raise Refused("malformed", _NOT_A_USER)


class MentionStatus(Struct, frozen=True):
    """`connected` says whether the room posts to Discord."""

    connected: bool


class AskMentionStatus(RoomQuery, frozen=True, kw_only=True, tag="mention.status"):
    """For a seat: whether a mention could reach it."""

    def answer(self, room: Documents, viewer: Viewer) -> MentionStatus:
        if not viewer.seated:
            raise Refused("forbidden", "Only someone with a seat at this table can be mentioned.")
        hook = room.find(Webhook)
        return MentionStatus(hook is not None and hook.phase != "stopped")


def _is_secret(room: Documents, offer: Offer) -> bool:
    ids = [value for value in offer.args.values() if isinstance(value, str)]
    named = (room.find(kind, id) for id in ids for kind in room.game.documents.types if issubclass(kind, Item))
    return any(document and document.seen_by(ANY_PLAYER) is None for document in named)


def awaited_moves(room: Room, seat: Seat) -> tuple[str, ...]:
    """What the story waits for from a seat: "spotlight", and types of command.

    A move on something that other players cannot see is left out, since the whole channel reads a mention.
    """
    offers = room.offers(Viewer(seat.viewer.role, seat.id, outlines=True))
    moves = {offer.type for offer in offers if offer.urgent and not _is_secret(room, offer)}
    return tuple(sorted(moves | ({"spotlight"} if room.one(Spotlight).seat == seat.id else set())))


_SPEC = DocumentSpec(Mention, backed_up=False, most=MOST_SEATS, refers_to={Seat: ["id"]})
MENTIONS = Part(Mention, SetMention, AskMentionStatus, _SPEC, FieldWords({"mention.set user": "A Discord user ID"}))
