"""The veto: a player has the last say over their own character."""

from collections.abc import Iterator

from msgspec.structs import replace

from roundtale_rules.core import Documents, Offer, OneField, Part, Refused, Step, Viewer, offering
from roundtale_rules.core.text import EntryId
from roundtale_rules.table.people.seats import acting

from ..announce import announce
from ..characters.character import EdgeCharacter, own_character
from .hand import Hand, Vetoable
from .state import Challenge, ChallengeCommand


def _vetoable(challenge: Challenge) -> Iterator[tuple[Hand, Vetoable]]:
    return ((hand, each) for hand in challenge.hands for each in hand.vetoable)


class _VetoCommand(ChallengeCommand, frozen=True, kw_only=True):
    entry: EntryId

    def _close(self, step: Step, *, vetoed: bool) -> EdgeCharacter:
        """Closes the narration to a veto, and returns the character that it described."""
        challenge = self.live(step)
        found = next(((hand, each) for hand, each in _vetoable(challenge) if each.entry == self.entry), None)
        if found is None:
            raise Refused("forbidden", "That narration is not open to a veto.")
        hand, answered = found
        character = own_character(step, answered.character)
        left = tuple(each for each in hand.vetoable if each != answered)
        hand = replace(hand, vetoable=left, vetoed=(*hand.vetoed, answered) if vetoed else hand.vetoed)
        step.put(challenge.with_hands([hand]))
        return character


class Veto(_VetoCommand, frozen=True, kw_only=True, tag="narration.veto"):
    """Strikes someone else's 6 that described one's character, until the challenge closes. The die stays spent."""

    def apply(self, step: Step) -> None:
        character = self._close(step, vetoed=True)
        step.strike([self.entry], f"Vetoed by {acting(step, character.name, character.seat)}")


class AcceptNarration(_VetoCommand, frozen=True, kw_only=True, tag="narration.accept"):
    """Gives up the veto over a 6 that described one's character, so that whoever concludes need not ask."""

    def apply(self, step: Step) -> None:
        character = self._close(step, vetoed=False)
        announce(step, f"{acting(step, character.name, character.seat)} lets the 6 stand.")


def _any_vetoable(room: Documents) -> bool:
    challenge = room.find(Challenge)
    return challenge is not None and any(hand.vetoable for hand in challenge.hands)


@offering(Challenge, EdgeCharacter, only_while=_any_vetoable)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    challenge = room.one(Challenge)
    described = ((each.entry, room.find(EdgeCharacter, each.character)) for _, each in _vetoable(challenge))
    if entries := tuple(entry for entry, character in described if character and actor.acts_for(character.seat)):
        yield Veto.offer("Veto", {"entry": OneField(entries)}, challenge=challenge.id)
        yield AcceptNarration.offer("Let it stand", {"entry": OneField(entries)}, challenge=challenge.id)


VETOES = Part(Veto, AcceptNarration, _offers)
