"""Where an import's files come from: a zip, a folder or a form. All of it blocks, so call it off the event loop."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZipFile, ZipInfo

from roundtale_rules.core import Refused
from roundtale_rules.core.specs import MEGABYTE
from roundtale_rules.files.prep.drafts import bad_import
from roundtale_rules.files.prep.reading import too_many_files

from ..zip_reading import BOUNDED_COMPRESSIONS, ZIP_ERRORS, is_encrypted, open_zip, read_member

_UNPACKED_MEGABYTES = 500
_LIST_BYTES = 4 * MEGABYTE
_UTF_8 = 0x800


class Source(NamedTuple):
    """Both take paths with forward slashes. `read` raises `Refused`."""

    sizes: dict[str, int]
    read: Callable[[str], bytes]


def folder_source(folder: Path) -> Source:
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return Source({name: path.stat().st_size for name, path in files.items()}, lambda name: files[name].read_bytes())


def spooled_source(file: IO[bytes], places: dict[str, range]) -> Source:
    """Files that stand one after another in `file`."""
    by_path = {path: place for name, place in places.items() if (path := _normalised_path(name))}

    def read(path: str) -> bytes:
        file.seek(by_path[path].start)
        return file.read(len(by_path[path]))

    return Source({path: len(place) for path, place in by_path.items()}, read)


def zip_source(file: IO[bytes]) -> Source:
    """Nothing is written to disk, so a member's path is only a name."""
    try:
        archive = open_zip(file, _LIST_BYTES, too_many_files())
    except ZIP_ERRORS:
        raise bad_import("That zip file is cut short or damaged, or is no zip file.") from None
    members = {_path(member): member for member in archive.infolist() if not member.filename.endswith(("/", "\\"))}
    if sum(member.file_size for member in members.values()) > _UNPACKED_MEGABYTES * MEGABYTE:
        raise Refused("too_large", f"That zip file unpacks to more than {_UNPACKED_MEGABYTES} MB.")
    if any(map(is_encrypted, members.values())):
        raise bad_import("That zip file has a password. Unzip it, and zip it again without one.")
    return Source(
        {path: member.file_size for path, member in members.items() if path},
        lambda path: _unpacked(archive, members[path]),
    )


def _path(member: ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF_8:
        # macOS writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return _normalised_path(name)


def _normalised_path(name: str) -> str:
    parts = unicodedata.normalize("NFC", name).replace("\\", "/").split("/")
    return "/".join(part for part in parts if part not in ("", ".", ".."))


def _unpacked(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.compress_type not in BOUNDED_COMPRESSIONS:
        raise bad_import("It is packed with an unusual compression. Zip it again with the usual one, Deflate.")
    try:
        return read_member(archive, member)
    except ZIP_ERRORS:
        raise bad_import("This file is cut short or damaged in the zip.") from None
