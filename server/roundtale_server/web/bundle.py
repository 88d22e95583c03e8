"""The built client."""

from functools import cache
from pathlib import Path

from msgspec import Struct, json

STATIC = Path(__file__).parent.parent / "static"


class Page(Struct):
    script: str
    style: str
    preload: list[str]
    early: list[str]
    """Small scripts that run without waiting for the rest."""


class Bundle(Struct):
    build: str = ""
    pages: dict[str, Page] = {}


def read_bundle() -> Bundle:
    """Read afresh each time, so that the client's watch mode needs no restart. Empty if it has not been built."""
    manifest = STATIC / "manifest.json"
    return json.decode(manifest.read_bytes(), type=Bundle) if manifest.exists() else Bundle()


@cache
def read_emblems() -> dict[str, str]:
    """Each emblem's SVG path, by name. They are in one file, since thousands of small ones would slow an install."""
    return json.decode((STATIC / "emblems.json").read_bytes(), type=dict[str, str])
