"""Whom spectators can vote or cheer for."""

from roundtale_rules.core import PUBLIC, Documents
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.seats import Seat


def public_cast(room: Documents) -> list[Character | Seat]:
    """The players' characters that the public knows of, then each player who has none."""
    players = {seat.id: seat for seat in room.all(Seat) if not seat.gm}
    characters = [each for each in room.all(Character) if each.seat in players and each.seen_by(PUBLIC)]
    playing = {character.seat for character in characters}
    return [*characters, *(seat for seat in players.values() if seat.id not in playing)]
