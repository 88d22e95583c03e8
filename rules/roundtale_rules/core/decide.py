"""Works out the change that a command makes to a room."""

from .capacity import check_capacity
from .command import Command, Undoing
from .refresh import refresh
from .refusal import Refused
from .room import Change, Room
from .step import Dice, Step
from .undo.past_steps import record_step
from .viewer import PUBLIC, Viewer


def decide(room: Room, actor: Viewer, command: Command, dice: Dice, now: int) -> Change:
    """What `command` would do at `now`, in Unix milliseconds. Raises `Refused`; never alters `room`."""
    if not actor.seated:
        raise Refused("forbidden", "Only someone with a seat at this table can do that.")
    return decide_as_host(room, PUBLIC if command.anonymous else actor, command, dice, now)


def decide_as_host(room: Room, actor: Viewer, command: Command, dice: Dice, now: int) -> Change:
    """`decide` without the check for a seat. For the server's own commands, such as seating a newcomer."""
    step = Step(room, actor, dice, now, command.undoing)
    command.apply(step)
    # If the step can be undone, refresh before recording it, so that undo also reverses what the refreshers wrote.
    # Otherwise refresh afterwards: recorded writes would stop earlier steps on those documents from being undone.
    undoable = step.undoing in (Undoing.TAKES_BACK, Undoing.VOIDS)
    if undoable:
        refresh(step)
    record_step(step, command)
    if not undoable:
        refresh(step)
    change = step.change()
    check_capacity(room, change)
    return change
