"""Checks that an uploaded file is a sound that browsers play. It is stored as it came.

Everything here blocks, so call it off the event loop.
"""

import re
from io import BytesIO

from msgspec import Struct
from tinytag import TinyTag, TinyTagException

from roundtale_rules import Refused
from roundtale_rules.table.pictures import Picture

SOUND_MEGABYTES = 30
MOST_SOUND_BYTES = SOUND_MEGABYTES * 2**20
EXTENSIONS = {"audio/mpeg": "mp3", "audio/ogg": "ogg", "audio/mp4": "m4a"}

_PLAYABLE = re.compile(r'audio/mpeg|audio/ogg; codecs="(vorbis|opus)"|audio/mp4; codecs="mp4a\.(40|6[6-9B])\b.*')
_OTHER_FORMATS = {"audio/wav": "WAV", "audio/flac": "FLAC", "audio/aiff": "AIFF", "application/vnd.ms-asf": "WMA"}
# An MP4 track's handler, or the first packet of a Theora stream.
_VIDEO = re.compile(rb"hdlr\0{8}vide|\x80theora")

_MP3_HEADER = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb]..", re.DOTALL)
_MPEG_1_KILOBITS = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
_MPEG_2_KILOBITS = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)
_MP3_FRAMES_CHECKED = 5
_MOST_PADDING = 2**16


class CheckedSound(Struct, frozen=True):
    """`seconds` is 0 if the file does not tell."""

    data: bytes
    content_type: str
    seconds: int

    def document(self, id: str) -> Picture:
        return Picture(id=id, size=len(self.data), width=0, height=0, content_type=self.content_type)


def sound_too_large() -> Refused:
    return Refused("too_large", f"A sound can be at most {SOUND_MEGABYTES} MB.")


def check_sound(data: bytes) -> CheckedSound:
    """Raises `Refused` with the cause."""
    if not data:
        raise Refused("bad_sound", "That file is empty.")
    is_mp3 = _has_mp3_frames(data)
    in_container = data.startswith(b"OggS") or data[4:8] == b"ftyp"
    if in_container and _VIDEO.search(data):
        raise Refused("bad_sound", "That file is a video. Save its sound as MP3, Ogg or M4A first.")
    damaged = Refused("bad_sound", "That sound is cut short or damaged.")
    unknown = Refused("bad_sound", "That file is not an MP3, Ogg or M4A sound.")
    if not (is_mp3 or in_container or data.startswith((b"RIFF", b"fLaC", b"FORM", b"0&\xb2u"))):
        raise unknown
    try:
        tag = TinyTag.get("sound.mp3" if is_mp3 else None, BytesIO(data), tags=False)
    except TinyTagException:
        raise (damaged if is_mp3 or in_container else unknown) from None
    content_type = (tag.mime_type or "").partition(";")[0]
    if name := _OTHER_FORMATS.get(content_type):
        raise Refused("bad_sound", f"{name} files cannot be used. Save that sound as MP3, Ogg or M4A first.")
    if content_type == "audio/mp4" and not _boxes_are_whole(data):
        raise damaged
    if not _PLAYABLE.fullmatch(tag.mime_type or ""):
        raise Refused("bad_sound", "That file holds no sound that every browser can play. Save it as MP3 first.")
    # A fragmented M4A file states no length.
    if not tag.duration and content_type != "audio/mp4":
        raise damaged
    return CheckedSound(data, content_type, max(1, round(tag.duration)) if tag.duration else 0)


def _boxes_are_whole(mp4: bytes) -> bool:
    at = 0
    for _ in range(100_000):
        size = int.from_bytes(mp4[at : at + 4])
        # 1 means that a longer size follows, and 0 that the box runs to the end.
        size = int.from_bytes(mp4[at + 8 : at + 16]) if size == 1 else size
        if size < 8 or at + 8 > len(mp4) or mp4.startswith(b"TAG", at):
            break
        at += size
    return at <= len(mp4)


def _has_mp3_frames(data: bytes) -> bool:
    """Whether it starts with a run of Layer III frames. tinytag alone finds frames in UTF-16 text and in noise."""
    start = 0
    for _ in range(4):
        if data.startswith(b"ID3", start):
            start += 10 + sum(byte << 7 * place for place, byte in enumerate(data[start + 6 : start + 10][::-1]))
    # These containers can hold MP3 frames too.
    if data.startswith((b"RIFF", b"OggS", b"FLV", b"\x1aE\xdf\xa3", b"PK")) or data[4:8] == b"ftyp":
        return False
    # Taggers leave padding after a tag, and a recorded stream starts in the middle of a frame.
    return any(
        _frames_follow(data, found.start()) for found in _MP3_HEADER.finditer(data, start, start + _MOST_PADDING)
    )


def _frames_follow(data: bytes, at: int) -> bool:
    for _ in range(_MP3_FRAMES_CHECKED):
        if not _MP3_HEADER.match(data, at):
            return False
        version, rates = data[at + 1] >> 3 & 3, data[at + 2]
        kilobits = (_MPEG_1_KILOBITS if version == 3 else _MPEG_2_KILOBITS)[rates >> 4]
        hertz = (44_100, 48_000, 32_000, 0)[rates >> 2 & 3] // {3: 1, 2: 2, 0: 4}[version]
        if not (kilobits and hertz):
            return False
        at += (144_000 if version == 3 else 72_000) * kilobits // hertz + (rates >> 1 & 1)
    return True
