from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from json import detect_encoding
from typing import IO
from zipfile import ZipInfo

from roundtale_rules.core import Refused
from roundtale_rules.core.specs import MEGABYTE
from roundtale_rules.files.backup import bad_backup

from ...invocation import public_program_name
from ..zip_reading import BOUNDED_COMPRESSIONS, ZIP_ERRORS, is_encrypted, open_zip, read_member
from .layout import LONGEST_LINE, MANIFEST, MOST_UNPACKED_BYTES

_CHARACTERS_PER_BATCH = MEGABYTE // 2
_LINES_PER_BATCH = 100
_TOO_MANY_FILES = "That zip file lists far more files than any backup holds."
Batch = list[tuple[int, str]]


class Archive:
    """An uploaded zip file, however it was packed, read in bounded pieces. It blocks, so use it off the event loop."""

    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        start = file.read(4)
        if not start:
            raise bad_backup("That file is empty.")
        try:
            self._zip = open_zip(file, MEGABYTE, Refused("too_large", _TOO_MANY_FILES))
        except ZIP_ERRORS:
            if start.startswith(b"PK"):
                raise bad_backup("That backup is cut short or damaged. Download or copy it again.") from None
            if start == b"SQLi":
                raise bad_backup(
                    f"That is a snapshot of a whole server. “{public_program_name()} rooms recover” reads it."
                ) from None
            raise bad_backup("That file is not a Roundtale backup: a backup is a zip file.") from None
        members = self._zip.infolist()
        if sum(member.file_size for member in members) > MOST_UNPACKED_BYTES:
            raise Refused("too_large", f"That zip file unpacks to more than {MOST_UNPACKED_BYTES // MEGABYTE:,} MB.")
        self._members = {"/" + member.filename.replace("\\", "/").lower(): member for member in members}
        folders = [path.removesuffix(MANIFEST) for path in self._members if path.endswith(f"/{MANIFEST}")]
        if not folders:
            raise bad_backup(f"That zip file is not a Roundtale backup: it has no {MANIFEST}.")
        if len(folders) > 1:
            raise bad_backup(f"That zip file has {len(folders)} files called {MANIFEST}. Zip one backup at a time.")
        self._folder = folders[0]

    def whole(self, name: str, most: int) -> bytes:
        member = self._member(name)
        if member.file_size > most:
            raise Refused("too_large", f"{name} in this backup is larger than {most // MEGABYTE} MB.")
        with _unpacking(name):
            return read_member(self._zip, member)

    def lines(self, name: str) -> Iterator[Batch]:
        """The lines that are not blank, with their numbers."""
        with _unpacking(name), self._zip.open(self._member(name)) as stream:
            # Editors on Windows may save UTF-16, and release 1.0.0 restores such a backup.
            encoding = detect_encoding(stream.read(4))
            stream.seek(0)
            text = TextIOWrapper(stream, encoding)
            batch: Batch = []
            size = 0
            for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), 1):
                if len(line) == LONGEST_LINE:
                    raise Refused("too_large", f"Line {number} of {name} is far longer than any that play writes.")
                size += len(line)
                if line := line.strip("\ufeff\x1a \t\n"):
                    batch.append((number, line))
                if number % _LINES_PER_BATCH == 0 or size > _CHARACTERS_PER_BATCH:
                    yield batch
                    batch, size = [], 0
            yield batch

    def _member(self, name: str) -> ZipInfo:
        member = self._members.get(self._folder + name.lower())
        if member is None:
            raise bad_backup(f"{name} is missing from this backup.")
        if is_encrypted(member):
            raise bad_backup("That zip file has a password. Unzip it, and zip it again without one.")
        if member.compress_type not in BOUNDED_COMPRESSIONS:
            raise bad_backup("That zip file uses an unusual compression. Zip it again with the usual one, Deflate.")
        return member


@contextmanager
def _unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except UnicodeError:
        raise bad_backup(f"{name} in this backup is not UTF-8 text. Save it as UTF-8.") from None
    except ZIP_ERRORS:
        raise bad_backup(f"{name} in this backup is cut short or damaged.") from None
