"""The live challenge and its phases."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from roundtale_rules.core import Command, Document, Documents, Refused, Step, Undoing, Viewer
from roundtale_rules.core.text import Id
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.seats import Seat, gm_seat
from roundtale_rules.table.stage.spotlight import Spotlight, move_spotlight

from .hand import GM_HAND, Hand
from .order import SpeakingOrder


class _Phase(Struct, frozen=True, tag_field="name"):
    refusal: ClassVar[str]
    """The answer to a command that belongs to another phase."""


class RollingPhase(_Phase, frozen=True, tag="rolling"):
    """Some hands have yet to roll."""

    refusal: ClassVar[str] = "Not now: dice are still being rolled."


class CancellingPhase(_Phase, frozen=True, tag="cancelling"):
    """Some hands may cancel 1s with 6s, and have yet to lock."""

    refusal: ClassVar[str] = "Not now: the table is cancelling 1s."


class TiedPhase(_Phase, frozen=True, tag="tied"):
    """The GM picks which of the `tied` hands ranks next, after those `picked` already."""

    refusal: ClassVar[str] = "Not now: the GM is breaking a tie."

    tied: tuple[str, ...]
    picked: tuple[str, ...] = ()


class ChoosingPhase(_Phase, frozen=True, tag="choosing"):
    """The leading `hand` chooses between two orders."""

    refusal: ClassVar[str] = "Not now: the leader is choosing first or last."

    hand: str
    orders: tuple[SpeakingOrder, ...]


class NarratingPhase(_Phase, frozen=True, tag="narrating"):
    """`hand` spends a die. If play follows the `order` from here, the hand that `concludes` spends the last."""

    refusal: ClassVar[str] = "Not now: the order is fixed and the dice are being told."

    hand: str
    order: tuple[str, ...]
    concludes: str


class ConcludingPhase(_Phase, frozen=True, tag="concluding"):
    """No die is left, and `hand` tells how it ends."""

    refusal: ClassVar[str] = "Not now: only the conclusion is left."

    hand: str


ChallengePhase = RollingPhase | CancellingPhase | TiedPhase | ChoosingPhase | NarratingPhase | ConcludingPhase
BEFORE_ORDER = (RollingPhase, CancellingPhase, TiedPhase, ChoosingPhase)
"""The phases of a challenge before its order is fixed."""

P = TypeVar("P", bound=_Phase)


class Challenge(Document, frozen=True, kw_only=True, tag="challenge"):
    """The one live challenge. Its last hand is the GM's. It keeps the house rules that it was opened under."""

    id: str
    title: str
    phase: ChallengePhase
    hands: tuple[Hand, ...]
    waiting_for: tuple[str, ...] = ()
    """The ids of the hands whose move it is."""
    gm_breaks_ties: bool = False
    dictate_for_characters: bool = False
    began: int | None = None
    """The id of the entry that opened it."""

    def seen_by(self, viewer: Viewer) -> Self:
        return self

    def seats_changed(self, step: Step) -> None:
        self.save(step)

    def find_hand(self, id: str) -> Hand | None:
        for hand in self.hands:
            if hand.id == id:
                return hand
        return None

    def hand(self, id: str) -> Hand:
        hand = self.find_hand(id)
        if hand is None:
            raise Refused("not_found", "That character is not in this challenge.")
        return hand

    def hand_of(self, actor: Viewer, id: str) -> Hand:
        hand = self.hand(id)
        if not actor.acts_for(hand.seat):
            raise Refused("forbidden", f"Those are {hand.name}'s dice, not yours.")
        return hand

    def waiting_hand(self, actor: Viewer, id: str) -> Hand:
        """A hand of the actor's that has yet to roll."""
        hand = self.hand_of(actor, id)
        if hand.state == "out":
            raise Refused("wrong_phase", f"{hand.name} is sitting this one out.")
        if hand.state != "waiting":
            raise Refused("already_done", f"{hand.name} has rolled already.")
        return hand

    def require_phase(self, *phases: type[P]) -> P:
        if not isinstance(self.phase, phases):
            raise Refused("wrong_phase", self.phase.refusal)
        return self.phase

    def with_hands(self, changed: Iterable[Hand]) -> Self:
        by_id = {hand.id: hand for hand in changed}
        return replace(self, hands=tuple(by_id.get(hand.id, hand) for hand in self.hands))

    def lap_after(self, phase: NarratingPhase) -> list[Hand]:
        """The hands that hold dice, in the order in which they follow the speaker, who comes last."""
        after = phase.order.index(phase.hand) + 1
        return [hand for id in phase.order[after:] + phase.order[:after] if (hand := self.hand(id)).held]

    def save(self, step: Step, why: str = "") -> None:
        """Writes the challenge, updating its hands' names and `waiting_for`, and moves the spotlight to its speaker."""
        hands = tuple(with_current_player(step, hand) for hand in self.hands)
        shown = step.put(replace(self, hands=hands, waiting_for=self._awaited()))
        phase = shown.phase
        if isinstance(phase, NarratingPhase | ConcludingPhase):
            lap = shown.lap_after(phase) if isinstance(phase, NarratingPhase) else ()
            upcoming = tuple(hand.speaker for hand in lap if hand.id != phase.hand)
            move_spotlight(step, shown.hand(phase.hand).speaker, upcoming=upcoming, leader="challenge", why=why)
        else:
            self._release_spotlight(step)

    def close(self, step: Step) -> None:
        step.drop(self)
        self._release_spotlight(step)

    def _awaited(self) -> tuple[str, ...]:
        match self.phase:
            case RollingPhase():
                return tuple(hand.id for hand in self.hands if hand.state == "waiting")
            case CancellingPhase():
                return tuple(hand.id for hand in self.hands if hand.state == "rolled")
            case TiedPhase():
                return (GM_HAND,)
            case _:
                return (self.phase.hand,)

    def _release_spotlight(self, step: Step) -> None:
        if step.one(Spotlight).leader:
            move_spotlight(step, with_current_player(step, self.hand(GM_HAND)).speaker)


def in_phase(*phases: type[_Phase]) -> Callable[[Documents], bool]:
    """The condition that a challenge is live, and in one of these phases."""
    return lambda room: (challenge := room.find(Challenge)) is not None and isinstance(challenge.phase, phases)


def awaited_seats(room: Documents) -> list[str]:
    """The seats whose move it is in the live challenge."""
    challenge = room.one(Challenge)
    return [hand.seat for hand in challenge.hands if hand.id in challenge.waiting_for]


def no_challenge(room: Documents) -> bool:
    return room.find(Challenge) is None


def with_current_player(room: Documents, hand: Hand) -> Hand:
    """The hand with its current name and seat. The GM plays one whose character or player has left."""
    character = room.find(Character, hand.character)
    seat = (character and room.find(Seat, character.seat)) or gm_seat(room)
    name = character.name if character else hand.name if hand.character else seat.name
    return hand if (hand.name, hand.seat) == (name, seat.id) else replace(hand, name=name, seat=seat.id)


class ChallengeCommand(Command, frozen=True, kw_only=True):
    """A command on the live challenge. It names the challenge, so that a late one cannot affect the next."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    challenge: Id

    def live(self, room: Documents) -> Challenge:
        return live_challenge(room, self.challenge)


def live_challenge(room: Documents, id: str) -> Challenge:
    challenge = room.find(Challenge)
    if challenge is None or challenge.id != id:
        raise Refused("too_late", "That challenge is over.")
    return challenge
