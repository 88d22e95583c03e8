"""Backups: what one keeps of a room, and the first step of the room that is made from it."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, to_builtins
from msgspec.structs import replace

from ..core import (
    PUBLIC,
    Change,
    Dice,
    Document,
    Game,
    Part,
    Refused,
    Room,
    Step,
    Viewer,
    enact,
)
from ..core.files import Bounds
from ..core.text import Id, comparable
from .clocks import HIGHEST_COUNT, MOST_SEGMENTS, Clock
from .door import HostCommand, Knock
from .handouts import Handout
from .keys import Keys, issue
from .pictures import Illustrated, Picture, without_keys
from .recap import MOST_MOMENTS, Recap
from .rehearsal import rehearse, spotlight_is_led_as_stated
from .safety import MOST_BOUNDARIES, Boundaries
from .saved_rolls import MOST_SAVED_ROLLS, SavedRolls
from .scene_token import SceneToken
from .scenes import Scene
from .seats import COLOURS, MOST_SEATS, Seat, gm_seat
from .session import Session
from .tokens import SPAN
from .turns import MOST_TURNS, TurnList
from .tv import Tv, TvRemote

# The GM sees these, but they are about getting into the room, not about its campaign.
_OF_THIS_ROOM = (Keys, Knock, Tv, TvRemote)


def between(lowest: int, highest: int) -> Any:
    return Annotated[int, Meta(ge=lowest, le=highest)]


def up_to(most: int, member: Any = Any) -> Any:
    return Annotated[list[member], Meta(max_length=most)]


def kept(game: Game, document: Document, gm: Viewer) -> bool:
    """Whatever is hidden from the GM stays out: tokens, the undo stack, the webhook, and players' saved rolls."""
    bounds = game.bounds.get(type(document))
    seen = document.seen_by(gm) is document
    return (seen or bool(bounds and bounds.unseen)) and not isinstance(document, _OF_THIS_ROOM)


def documents_to_back_up(room: Room) -> list[Document]:
    gm = gm_seat(room).viewer
    return [without_keys(document) for _, document in sorted(room.documents.items()) if kept(room.game, document, gm)]


def bad_backup(cause: str) -> Refused:
    return Refused("bad_backup", cause)


class _Reopen(HostCommand, frozen=True, kw_only=True):
    def apply(self, step: Step) -> None:
        step.put(Keys(invite=step.new_key(), feed=step.new_key()))
        issue(step, self.token_hash, "seat", gm_seat(step).id)
        seats = {seat.id for seat in step.all(Seat)}
        for key, document in step.before.documents.items():
            # This gives a picture its key, and lets go of a seat that was edited out of the backup.
            if isinstance(document, Illustrated) or not seats.issuperset(_seats_named(to_builtins(document))):
                (step.written.get(key) or document).seats_changed(step)


def _seats_named(value: object, field: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name, member in value.items():
            yield from _seats_named(member, name)
    elif isinstance(value, list | tuple):
        for member in value:
            yield from _seats_named(member, field)
    elif isinstance(value, str) and value and field in ("seat", "seats", "keeper"):
        yield value


def reopening(room: Room, token_hash: str, dice: Dice, now: int) -> Change:
    """The step that stores all of a backup's documents, new keys, and a token for the GM. It is applied to `room`."""
    _check_counts(room)
    try:
        change = enact(room, PUBLIC, _Reopen(token_hash=token_hash), dice, now)
        room.apply(change)
        rehearse(room, dice, now)
        led_as_stated = spotlight_is_led_as_stated(room, dice, now)
    except Exception as error:
        # Rules that meet a room which play cannot make may fail in any way.
        raise bad_backup("The documents in this backup contradict each other, so no game could go on.") from error
    if not led_as_stated:
        raise bad_backup("The spotlight's “led_by” in this backup does not match what is being played.")
    return replace(change, put=dict(room.documents), drop=[])


def _check_counts(room: Room) -> None:
    seats = room.all(Seat)
    if sum(seat.gm for seat in seats) != 1:
        raise bad_backup("A backup needs exactly one seat that is the GM's.")
    if len({comparable(seat.name) for seat in seats}) < len(seats):
        raise bad_backup("Two seats in this backup have the same name.")
    if sum(scene.live for scene in room.all(Scene)) > 1:
        raise bad_backup("More than one scene in this backup is live.")
    gm = gm_seat(room).viewer
    if stray := next((each for each in room.documents.values() if _is_stray(room.game, each, gm)), None):
        raise bad_backup(f"A backup cannot hold the document “{stray.key}”.")
    for kind, bounds in room.game.bounds.items():
        if bounds.most is not None and (count := len(room.all(kind))) > bounds.most:
            tag = kind.__struct_config__.tag
            raise Refused("room_full", f"This backup has {count} “{tag}” documents; a room holds {bounds.most}.")
    for frame in room.all(Illustrated):
        if frame.picture and room.find(Picture, frame.picture.id) is None:
            raise bad_backup(f"The picture of “{frame.key}” is not in this backup.")


def _is_stray(game: Game, document: Document, gm: Viewer) -> bool:
    return not kept(game, document, gm) and document not in game.fixtures


BACKUPS = Part(
    Bounds(Seat, most=MOST_SEATS, colour=between(0, COLOURS - 1)),
    Bounds(Picture, unseen=True),
    Bounds(Boundaries, lines=up_to(MOST_BOUNDARIES), veils=up_to(MOST_BOUNDARIES)),
    Bounds(Clock, segments=between(0, MOST_SEGMENTS), value=between(-HIGHEST_COUNT, HIGHEST_COUNT)),
    Bounds(Handout, seats=up_to(MOST_SEATS, Id)),
    Bounds(Recap, moments=up_to(MOST_MOMENTS)),
    Bounds(SavedRolls, rolls=up_to(MOST_SAVED_ROLLS)),
    Bounds(SceneToken, x=between(0, SPAN), y=between(0, SPAN)),
    Bounds(Session, number=between(0, 10**6)),
    Bounds(TurnList, turns=up_to(MOST_TURNS)),
)
