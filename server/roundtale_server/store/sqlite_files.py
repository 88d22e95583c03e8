"""The files in a data folder: their URIs, their locks, and the reserved disk space."""

import os
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from .protocol import StoreError

FILE_NAME = "rooms.sqlite3"
BACKUPS = "backups"
MEGABYTE = 2**20
_RESERVE = "reserved-space"
_MOST_RESERVE_MEGABYTES = 16
_BYTES_TO_OPEN = 128 * 1024


def uri(file: PurePath, mode: str) -> str:
    """`file` is absolute. `as_uri` would make a UNC path's server the URI's host, which SQLite refuses."""
    return f"file:{quote(os.fsencode(file), safe='')}?mode={mode}"


def read_only(file: Path) -> str:
    return uri(file.absolute(), "ro")


def lock(file: Path) -> sqlite3.Connection | None:
    """Held until the connection is closed; None if it is taken. It works on every system, and dies with the process."""
    db = sqlite3.connect(file, timeout=1, isolation_level=None)
    try:
        db.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except sqlite3.OperationalError as error:
        db.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return None
        raise
    return db


def must_be_writable(folder: Path) -> None:
    """SQLite's own error for this is “unable to open database file”."""
    for path in (folder, *folder.glob(f"{FILE_NAME}*"), *folder.glob("server.lock")):
        if not os.access(path, os.W_OK) and path.exists():
            raise StoreError(f"{path} is read-only for this user. Allow writing to it, or choose another --data-dir.")


def keep_reserve(folder: Path) -> None:
    """Deleting a room is a write too, so a file holds the space that it needs on a full disk."""
    reserve = folder / _RESERVE
    with suppress(OSError):
        stored = sum(file.stat().st_size for file in folder.glob(f"{FILE_NAME}*"))
        wanted = min(1 + stored // MEGABYTE, _MOST_RESERVE_MEGABYTES) * MEGABYTE
        missing = wanted - (reserve.stat().st_size if reserve.exists() else 0)
        if missing > 0 and (spare := min(missing, shutil.disk_usage(folder).free // 2 // MEGABYTE * MEGABYTE)):
            with reserve.open("ab") as file:
                # Zeros would take no space on a disk that compresses.
                file.write(os.urandom(spare))


def release_reserve(folder: Path) -> None:
    (folder / _RESERVE).unlink(missing_ok=True)


def make_space_to_open(folder: Path) -> None:
    """Even reading needs a small file beside the database."""
    reserve = folder / _RESERVE
    if shutil.disk_usage(folder).free < _BYTES_TO_OPEN and reserve.exists():
        os.truncate(reserve, max(0, reserve.stat().st_size - _BYTES_TO_OPEN))
