"""The stored format: a room as named fields of JSON. Documents go under their keys; the rest start with `#`."""

import logging
from collections.abc import Iterable
from random import getrandbits

from msgspec import DecodeError, Struct, json

from roundtale_rules.core import Change, Entry, Game, Refused, Revision, Room
from roundtale_rules.games import GAMES
from roundtale_rules.hosting.keys import Keys

from ..store import Snapshot, Write
from ..store.protocol import step_number
from .receipts import Receipt

FORMAT = 2
"""Format 1 lacks only fields that have defaults, so it is read as it is. Release 1.0.0 would drop those fields."""
_HEADER = "#room"
_CLOCK = "#clock"
_RECEIPT = "#receipt:"
_RECEIPTS = json.Decoder(Receipt)
_encode = json.Encoder().encode
log = logging.getLogger(__name__)


class _Header(Struct):
    format: int
    game: str = ""


def encode_step(
    change: Change, game: Game, head: str, receipt: Receipt | None = None, *, raise_format: bool = False
) -> Write:
    """The write for the step after `head`. An empty `head` creates the room.

    With `raise_format`, the same write marks the room as this format, so an older server refuses it from this step on.
    """
    put = {key: _encode(document).decode() for key, document in change.put.items()}
    put[_CLOCK] = str(change.clock)
    if raise_format or not head:
        put[_HEADER] = _encode(_Header(FORMAT, game.name)).decode()
    if receipt:
        put[_RECEIPT + receipt.slot] = _encode(receipt).decode()
    entries = {str(entry.id): _encode(entry).decode() for entry in change.entries}
    erases = any(entry.removed or (isinstance(entry, Revision) and entry.deletes_words) for entry in change.entries)
    return Write(head, f"{step_number(head) + 1}.{getrandbits(48):x}", put, change.drop, entries, erases)


def _game_of(fields: dict[str, str]) -> Game:
    header = json.decode(fields[_HEADER], type=_Header)
    if header.format > FORMAT or header.game not in GAMES:
        raise Refused("newer_format", "This room was stored by a newer version of Roundtale. Upgrade to open it.")
    return GAMES[header.game]


def has_older_format(snapshot: Snapshot) -> bool:
    """For a room that `read_room` has accepted."""
    return json.decode(snapshot.fields[_HEADER], type=_Header).format < FORMAT


def read_step(write: Write, game: Game) -> tuple[Change, list[Receipt]]:
    if _HEADER in write.put:
        _game_of(write.put)
    put = {name: game.read_document(value) for name, value in write.put.items() if not name.startswith("#")}
    entries = [game.read_entry(value) for value in write.entries.values()]
    return Change(put, write.drop, entries, int(write.put[_CLOCK]), {}), _receipts(write.put)


def read_room(name: str, snapshot: Snapshot) -> tuple[Room, list[Receipt]]:
    """Refuses a room that it cannot read whole, so that nothing is ever written over it."""
    fields = snapshot.fields
    try:
        game = _game_of(fields)
        step_number(snapshot.head)
        documents = [game.read_document(value) for field, value in fields.items() if not field.startswith("#")]
        room = Room(game, name, documents, int(fields[_CLOCK]))
        room.one(Keys)
        return room, _receipts(fields)
    except (DecodeError, KeyError, ValueError) as error:
        log.error("room %s cannot be read: %r", name, error)
        raise Refused("room_damaged", "This room's stored data is damaged. Restore it from a backup.") from None


def read_entries(room: Room, values: Iterable[str]) -> list[Entry]:
    try:
        return [room.game.read_entry(value) for value in values]
    except DecodeError as error:
        log.error("an entry of room %s cannot be read: %r", room.name, error)
        raise Refused("room_damaged", "Part of this room's story is damaged. Restore it from a backup.") from None


def _receipts(fields: dict[str, str]) -> list[Receipt]:
    found = (_RECEIPTS.decode(value) for name, value in fields.items() if name.startswith(_RECEIPT))
    return sorted(found, key=lambda receipt: receipt.number)
