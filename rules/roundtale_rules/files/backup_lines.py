"""Reads the lines of a backup, which anyone may have edited, and checks them against the limits of live play."""

import re
from collections import Counter
from datetime import UTC
from typing import Any

from msgspec import Raw, Struct, defstruct, json
from msgspec.structs import replace

from roundtale_rules.core import Dice, Document, Entry, Game, Item, Refused, Room, Viewer, decide_as_host
from roundtale_rules.core.decoding.read import read
from roundtale_rules.core.room import size_of
from roundtale_rules.core.text import NAME_LENGTH, PHRASE_LENGTH, PROSE_LENGTH, composed, printable, required
from roundtale_rules.table.people.authorship import MOST_AUTHORSHIPS
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.seats import Seat
from roundtale_rules.table.pictures import Picture, without_keys
from roundtale_rules.table.story.archive import Archived

from .backup import bad_backup, is_backed_up

# The year 2248 in milliseconds. New ids count on from the last, and have to fit eleven hexadecimal digits.
LAST_ID = 2**43
_ID = re.compile(r"[\w.:-]{1,64}", re.ASCII)
_MAX_DEPTH = 10
_PHRASES = ("name", "title", "caption", "phrase", "concept", "tag", "lines", "veils")
_DOCUMENT_LENGTHS = {"": PROSE_LENGTH, **dict.fromkeys(_PHRASES, PHRASE_LENGTH)}
# An entry's text wraps what was typed in names, results and reasons.
_ENTRY_LENGTHS = {**_DOCUMENT_LENGTHS, "": 2 * PROSE_LENGTH, "said": PROSE_LENGTH + 2_000, "name": 2 * PHRASE_LENGTH}
_UNTYPED = json.Decoder()
_GM = Seat(id="gm", name="GM", colour=0, gm=True)


class BackupLineReader:
    """Decodes one backup's documents and entries. Raises `Refused` for a line that play could not have written."""

    def __init__(self, game: Game, dice: Dice) -> None:
        self._game = game
        self._dice = dice
        self._last_id = 0
        self._counts: Counter[type[Document]] = Counter()
        self._sizes: Counter[type[Document]] = Counter()
        self._lengths = {spec.tag: {**_DOCUMENT_LENGTHS, "": spec.longest} for spec in game.specs.values()}
        self._bounds: dict[type[Document], json.Decoder[Struct]] = {
            kind: json.Decoder(defstruct("Bounded", list(spec.fields.items())))
            for kind, spec in game.specs.items()
            if spec.fields
        }

    def document(self, line: str | bytes) -> Document:
        value = read(_UNTYPED, line, "line")
        lengths = self._lengths.get(str(value.get("type")) if isinstance(value, dict) else "", _DOCUMENT_LENGTHS)
        document = without_keys(read(self._game.documents.decoder, _bounded_line(value, lengths), "line"))
        if isinstance(document, Item) and not _ID.fullmatch(document.id):
            raise bad_backup(f"“{document.id:.70}” is not an id.")
        if isinstance(document, Seat):
            _bounded(required(document.name.strip(), "A name"), "name", {"": NAME_LENGTH}, 0)
        if bounds := self._bounds.get(type(document)):
            read(bounds, json.encode(document), "line")
        if isinstance(document, Character):
            self._check_character(document)
        return document

    def count(self, document: Document) -> None:
        """Adds a document to those of the room, and refuses one more than play would."""
        kind = type(document)
        self._counts[kind] += 1
        self._sizes[kind] += size_of(document)
        self._game.specs[kind].check(self._counts[kind], self._sizes[kind], adding=False)

    def entry(self, line: str) -> Entry:
        """Entries must be read in order."""
        value = read(_UNTYPED, line, "line")
        # An archived document is checked against the limits of its own type.
        archived = value["document"] if isinstance(value, dict) and "document" in value else None
        bare = value if archived is None else value | {"document": None}
        entry = read(self._game.entries.decoder, _bounded_line(bare, _ENTRY_LENGTHS), "line")
        if not self._last_id < entry.id <= LAST_ID:
            raise bad_backup(f"Entries need ids that rise from line to line, up to {LAST_ID}.")
        self._last_id = entry.id
        if entry.at.tzinfo is not UTC:
            if entry.at.tzinfo is None or not 1970 <= entry.at.year <= 9998:
                raise bad_backup("“at” must be a time with its zone, such as 2026-01-31T19:00:00Z.")
            entry = replace(entry, at=entry.at.astimezone(UTC))
        if isinstance(entry, Archived):
            entry = replace(entry, document=Raw(json.encode(self._archived_document(json.encode(archived)))))
        return entry

    def _archived_document(self, data: bytes) -> Document:
        """What an entry holds can be brought back onto the table, so it is checked like any document."""
        document = self.document(data)
        can_archive = isinstance(document, Item) and not isinstance(document, Seat | Picture)
        if not (can_archive and is_backed_up(self._game, document, Viewer("gm"))):
            raise bad_backup(f"“{document.key}” is nothing that can be put away.")
        return document

    def _check_character(self, character: Character) -> None:
        """A character is valid if the game would let the GM build them at an empty table."""
        if sheets := self._game.sheet_format:
            empty = Room(self._game, "", [_GM])
            fields = sheets.command_fields(json.decode(json.encode(sheets.file_fields(character))))
            command = self._game.read_command(json.encode({"type": sheets.command.__struct_config__.tag, **fields}))
            decide_as_host(empty, _GM.viewer, command, self._dice, 0)


def _bounded_line(value: Any, lengths: dict[str, int]) -> bytes:
    return json.encode(_bounded(value, "", lengths, _MAX_DEPTH))


def _bounded(value: Any, field: str, lengths: dict[str, int], depth: int) -> Any:
    """`value` with its texts normalised as in play. Refuses anything too long, large or deeply nested."""
    if isinstance(value, str):
        value = composed(value if value.isprintable() else printable(value))
        if len(value) > (longest := lengths.get(field) or lengths[""]):
            raise Refused("too_long", f"“{field:.60}” can be at most {longest} characters long.")
        return value
    if isinstance(value, int):
        if abs(value) > 2**53:
            raise Refused("out_of_range", f"“{field:.60}” is too large a number.")
        return value
    if not isinstance(value, dict | list):
        return value
    if not depth:
        raise Refused("malformed", "That line is nested too deeply.")
    if len(value) > MOST_AUTHORSHIPS:
        # The authorship list is the longest that play writes.
        raise Refused("too_long", f"“{field:.60}” can hold at most {MOST_AUTHORSHIPS:,} items.")
    if isinstance(value, list):
        return [_bounded(member, field, lengths, depth - 1) for member in value]
    return {name: _bounded(member, name, lengths, depth - 1) for name, member in value.items()}
