"""Ballot boxes in SQLite: a row for each field. Each function runs on the database's thread."""

import sqlite3
from collections.abc import Sequence

from msgspec import json

from .ballots import SEALED, Ballot, BoxLimits, Cast, Counts, count_ballots, read_counts

_BOX = "room = ? AND box = ?"
_PEOPLE = "substr(name, 1, 2) IN ('v:', 'g:')"
_NAMED = "name IN (SELECT value FROM json_each(?))"
_FIELDS = json.Decoder(dict[str, str])
# Ranges of the primary key, so that the voters are not scanned. One statement, since each must wait for the GIL.
_READ = """SELECT json_group_object(name, value) FROM (
  SELECT name, value FROM ballots WHERE room = :room AND box = :box AND name > 'c:' AND name < 'c;'
  UNION ALL SELECT name, value FROM ballots WHERE room = :room AND box = :box AND name > 'l:' AND name < 'l;'
  UNION ALL SELECT name, value FROM ballots
  WHERE room = :room AND box = :box AND name IN (SELECT value FROM json_each(:names)))"""
_WRITE = "INSERT OR REPLACE INTO ballots SELECT ?, ?, key, value FROM json_each(?)"


def _read(db: sqlite3.Connection, room: str, box: str, people: Sequence[str] = ()) -> dict[str, str]:
    names = json.encode(["round", "voters", "choices", *people]).decode()
    return _FIELDS.decode(db.execute(_READ, {"room": room, "box": box, "names": names}).fetchone()[0])


def _write(db: sqlite3.Connection, room: str, box: str, fields: dict[str, str]) -> None:
    if fields:
        db.execute(_WRITE, (room, box, json.encode(fields).decode()))


def _empty(db: sqlite3.Connection, room: str, box: str) -> None:
    db.execute(f"DELETE FROM ballots WHERE {_BOX}", (room, box))


def counts(db: sqlite3.Connection, room: str, box: str, round: str) -> Counts:
    return read_counts(_read(db, room, box), round)


def cast(
    db: sqlite3.Connection, room: str, box: str, round: str, ballots: Sequence[Ballot], limits: BoxLimits
) -> list[Cast]:
    before = _read(db, room, box, [name for each in ballots for name in (f"v:{each.voter}", f"g:{each.group}")])
    if before.get("round", "") < round:
        _empty(db, room, box)
        before = {}
    elif before["round"] > round or before.get("voters") == SEALED:
        return [Cast.LATE] * len(ballots)
    fields = before | {"round": round}
    results = count_ballots(fields, ballots, limits)
    if gone := list(before.keys() - fields.keys()):
        db.execute(f"DELETE FROM ballots WHERE {_BOX} AND {_NAMED}", (room, box, json.encode(gone).decode()))
    _write(db, room, box, {name: value for name, value in fields.items() if before.get(name) != value})
    return results


def seal(db: sqlite3.Connection, room: str, box: str, round: str, erase: bool) -> Counts:
    held = _read(db, room, box).get("round", "")
    if held > round:
        return Counts()
    if erase or held < round:
        _empty(db, room, box)
    else:
        db.execute(f"DELETE FROM ballots WHERE {_BOX} AND {_PEOPLE}", (room, box))
    _write(db, room, box, {"round": round, "voters": SEALED})
    return counts(db, room, box, round)
