"""Public feed lines, for changes to documents that everyone can see."""

from roundtale_rules.core import Notice, Step


def announce(step: Step, text: str) -> None:
    step.say(Notice(text=text, audience="public"))
