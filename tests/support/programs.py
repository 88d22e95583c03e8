"""The programs that the tests run for real. tests/run reads this too, so it needs only the standard library."""

import os
import shutil
from typing import NamedTuple


class Program(NamedTuple):
    debian: str
    homebrew: str
    also: tuple = ()
    """Other names and places under which it is found."""


PROGRAMS = {
    "redis-server": Program("redis-server", "redis"),
    "chromium": Program(
        "chromium",
        "google-chrome",
        (
            "google-chrome",
            "chromium-browser",
            "/Applications/Chromium.app/Contents/MacOS/Chromium",
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        ),
    ),
    "nginx": Program("nginx", "nginx", ("/usr/sbin/nginx",)),
    "openssl": Program("openssl", "openssl"),
    "cc": Program("gcc", "gcc"),
}


def find(name):
    """A variable named after it, such as CHROMIUM, comes first."""
    places = [os.environ.get(name.upper().replace("-", "_"), name), *PROGRAMS[name].also]
    return next(filter(None, map(shutil.which, places)), None)
