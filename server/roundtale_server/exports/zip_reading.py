"""Reads an uploaded zip file in bounded pieces, for backups and imports. It blocks, so use it off the event loop."""

import zlib
from io import BufferedReader, FileIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from roundtale_rules.core import Refused
from roundtale_rules.core.specs import MEGABYTE

ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, NotImplementedError)
"""What `zipfile` raises for a damaged file."""
BOUNDED_COMPRESSIONS = (ZIP_STORED, ZIP_DEFLATED)
"""The other methods cannot be unpacked a bounded piece at a time."""
_ENCRYPTED = 0x1


def open_zip(file: IO[bytes], most_list_bytes: int, too_many_files: Refused) -> ZipFile:
    """`ZipFile` takes in the list of a zip's members with one read, however long the zip says it is."""

    class LimitedReader(BufferedReader):
        def read(self, size: int | None = -1) -> bytes:
            if size is not None and size > most_list_bytes:
                raise too_many_files
            return super().read(size)

    return ZipFile(LimitedReader(FileIO(file.fileno(), closefd=False)))


def is_encrypted(member: ZipInfo) -> bool:
    return bool(member.flag_bits & _ENCRYPTED)


def read_member(archive: ZipFile, member: ZipInfo) -> bytes:
    with archive.open(member) as stream:
        return b"".join(iter(lambda: stream.read(MEGABYTE // 4), b""))
