"""The line for a change to a public document: it is public too, so that the two agree about what is secret."""

from roundtale_rules.core import Notice, Step


def announce(step: Step, text: str) -> None:
    step.say(Notice(text=text, audience="public"))
