"""The programs that the tests run for real. tests/run reads this too, so it needs only the standard library."""

import os
import shutil
from typing import NamedTuple


class Program(NamedTuple):
    debian: str
    homebrew: str
    names: tuple = ()
    """The names and places under which it is found, the best first, if it has several."""


PROGRAMS = {
    "redis-server": Program("redis-server", "redis"),
    # The headless shell is Chromium without the browser's own windows, and takes half the processor time.
    "chromium": Program(
        "chromium-headless-shell",
        "google-chrome",
        (
            "chromium-headless-shell",
            "chromium",
            "google-chrome",
            "chromium-browser",
            "/Applications/Chromium.app/Contents/MacOS/Chromium",
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        ),
    ),
    "nginx": Program("nginx", "nginx", ("nginx", "/usr/sbin/nginx")),
    "openssl": Program("openssl", "openssl"),
    "cc": Program("gcc", "gcc"),
}


def find(name):
    """A variable named after it, such as CHROMIUM, comes first."""
    places = [os.environ.get(name.upper().replace("-", "_"), ""), *(PROGRAMS[name].names or [name])]
    return next(filter(None, map(shutil.which, places)), None)
