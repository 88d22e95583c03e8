"""A public document changes only with a public line, so that the two never disagree about what is secret."""

from ..core import Notice, Step


def announce(step: Step, text: str) -> None:
    step.say(Notice(text=text, audience="public"))
