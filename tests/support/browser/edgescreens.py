"""The parts of an Edge of the Story screen, for browser tests."""

import re

from support.browser.screens import button, move


def board(page):
    return page.get_by_role("region", name="The challenge")


def hands(page):
    """On a table or a TV."""
    return page.locator(".edge-hand")


def phrase(page, attribute):
    return move(page).get_by_role("button", name=re.compile(f"^{attribute}", re.IGNORECASE))


def type_in(page, attribute, faces):
    """Rolls one attribute with physical dice."""
    phrase(page, attribute).click()
    button(page, "Real dice").click()
    for face in faces:
        button(page, f"Face {face}").click()
    button(page, "That is my roll").click()
