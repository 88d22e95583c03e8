"""From a command to a change."""

from .capacity import check_capacity
from .command import Command, Undoing
from .refresh import refresh
from .refusal import Refused
from .room import Change, Room
from .step import Dice, Step
from .undo.past_steps import remember
from .viewer import PUBLIC, Viewer


def decide(room: Room, actor: Viewer, command: Command, dice: Dice, now: int) -> Change:
    """What `command` would do at `now`, in Unix milliseconds. Raises `Refused`; never alters `room`."""
    if not actor.seated:
        raise Refused("forbidden", "Only someone with a seat at this table can do that.")
    return decide_as_host(room, PUBLIC if command.anonymous else actor, command, dice, now)


def decide_as_host(room: Room, actor: Viewer, command: Command, dice: Dice, now: int) -> Change:
    """`decide`, for the host's own commands as well, such as seating someone who has no seat yet."""
    step = Step(room, actor, dice, now, command.undoing)
    command.apply(step)
    # Undo takes a step back with all that followed from it. A step that it passes over, such as a new name for a seat,
    # must not block it by the copies that it changes: they are refreshed again after an undo.
    taken_back = step.undoing is Undoing.TAKES_BACK
    if taken_back:
        refresh(step)
    remember(step, command)
    if not taken_back:
        refresh(step)
    change = step.change()
    check_capacity(room, change)
    return change
