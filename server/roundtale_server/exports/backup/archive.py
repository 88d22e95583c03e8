import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, FileIO, TextIOWrapper
from json import detect_encoding
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from roundtale_rules.core import Refused
from roundtale_rules.core.specs import MEGABYTE
from roundtale_rules.files.backup import bad_backup

from ...invocation import public_program_name
from .layout import LONGEST_LINE, MANIFEST, MOST_UNPACKED_BYTES

_CHARACTERS_PER_BATCH = MEGABYTE // 2
_LINES_PER_BATCH = 100
_ENCRYPTED = 1
Batch = list[tuple[int, str]]


class _SmallReads(BufferedReader):
    """`ZipFile` takes in the list of a zip's members with one read, however long the zip says it is."""

    def read(self, size: int | None = -1) -> bytes:
        if size is not None and size > MEGABYTE:
            raise Refused("too_large", "That zip file lists far more files than any backup holds.")
        return super().read(size)


class Archive:
    """An uploaded zip file, however it was packed, read in bounded pieces. It blocks, so use it off the event loop."""

    def __init__(self, file: IO[bytes]) -> None:
        reader = _SmallReads(FileIO(file.fileno(), closefd=False))
        reader.seek(0)
        start = reader.read(4)
        if not start:
            raise bad_backup("That file is empty.")
        try:
            self._zip = ZipFile(reader)
        except (BadZipFile, ValueError, OSError, NotImplementedError):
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
        with _unpacking(name), self._zip.open(member) as stream:
            return b"".join(iter(lambda: stream.read(MEGABYTE // 4), b""))

    def lines(self, name: str) -> Iterator[Batch]:
        """The lines that are not blank, with their numbers."""
        with _unpacking(name), self._zip.open(self._member(name)) as stream:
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
        if member.flag_bits & _ENCRYPTED:
            raise bad_backup("That zip file has a password. Unzip it, and zip it again without one.")
        # The other methods cannot be unpacked a bounded piece at a time.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise bad_backup("That zip file uses an unusual compression. Zip it again with the usual one, Deflate.")
        return member


@contextmanager
def _unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except UnicodeError:
        raise bad_backup(f"{name} in this backup is not UTF-8 text. Save it as UTF-8.") from None
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError):
        raise bad_backup(f"{name} in this backup is cut short or damaged.") from None
