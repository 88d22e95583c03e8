"""Finds text and dice on the stage that someone across the room could not read."""

from pathlib import Path

_SCRIPT = Path(__file__).with_suffix(".js").read_text()


def illegible(page, within=".stage-root", text=16, die=32):
    """One line for each text or die that is clipped, overlapped, on bare art or too small, once motion has ended."""
    return page.locator(within).evaluate(_SCRIPT, {"text": text, "die": die})


def assert_legible(page, **limits):
    faults = illegible(page, **limits)
    assert not faults, "\n".join(faults)
