"""Public feed lines, for changes to documents that everyone can see."""

from roundtale_rules.core import Notice, Step


def announce(step: Step, text: str, *, part_of: int | None = None, bookkeeping: bool = True) -> None:
    step.say(Notice(text=text, audience="public", bookkeeping=bookkeeping, part_of=part_of))
