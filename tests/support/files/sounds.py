"""Sound files. Those in `tones/` are one second of a 220 Hz sine wave, encoded by FFmpeg."""

from pathlib import Path

_MP3_FRAME = b"\xff\xfb\x90\x00".ljust(417, b"\0")


def tone(name):
    return (Path(__file__).parent / "tones" / name).read_bytes()


def silent_mp3(size=20_000):
    """`size` bytes at 128 kilobits a second."""
    return (_MP3_FRAME * (size // len(_MP3_FRAME) + 1))[:size]
