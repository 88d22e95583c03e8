"""The `roundtale` command."""

import io
import sys

import click

from .demo import demo
from .rooms import rooms
from .serve import serve


@click.group(commands=[serve, demo, rooms], context_settings={"show_default": True})
@click.version_option(package_name="roundtale")
def main() -> None:
    """Roundtale: a virtual tabletop companion for story-first games."""
    # A console in an old code page cannot show every character of a room's title.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
