"""Lets a command read the votes of a poll, which are kept apart from the room's documents."""

from collections.abc import Mapping

from .step import Step


class CountsNeeded(Exception):
    """Stop taking votes for `poll`, put its counts in `Room.final_counts`, and decide again."""

    def __init__(self, poll: str) -> None:
        super().__init__(f"the votes of poll {poll} have not been counted")
        self.poll = poll


def final_counts(step: Step, poll: str) -> Mapping[str, int]:
    """By choice. No vote is taken afterwards, so call it only when nothing can refuse the command any more."""
    if step.before.final_counts is None:
        raise CountsNeeded(poll)
    return step.before.final_counts
