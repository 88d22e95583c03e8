"""Finds text and dice on the stage that someone across the room could not read."""

from pathlib import Path

_SCRIPT = Path(__file__).with_suffix(".js").read_text().rstrip(";\n")


def illegible(page, within=".stage-root", text=16, die=32):
    """One line for each text or die that is clipped, overlapped, on bare art or too small, once motion has ended."""
    state = {"root": page.locator(within).element_handle(), "least": {"text": text, "die": die}, "stillFrames": 0}
    # Playwright does the waiting, since it has a timeout, and gets frames even when the page's clock is stopped.
    return page.wait_for_function(_SCRIPT, arg=state).json_value()


def assert_legible(page, **limits):
    faults = illegible(page, **limits)
    assert not faults, "\n".join(faults)
