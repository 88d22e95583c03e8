"""Checks that a restored room can be played. The rules trust documents, but a backup may have been edited."""

from contextlib import suppress
from itertools import islice

from msgspec import json
from msgspec.structs import replace

from roundtale_rules.core import (
    Change,
    Dice,
    EntriesNeeded,
    EntryField,
    FacesField,
    Field,
    FlagField,
    NumberField,
    Offer,
    OneField,
    Refused,
    Room,
    SomeField,
    Step,
    TextField,
    Undoing,
    Viewer,
    decide,
    documents_for,
)
from roundtale_rules.table.people.seats import Seat, gm_seat
from roundtale_rules.table.stage.spotlight import Spotlight

_MOST_TRIED = 200
_MOST_FOLLOWED = 12


def check_playable(room: Room, dice: Dice, now: int) -> None:
    """Builds every seat's view and tries the next moves. Raises any kind of exception if play could not go on."""
    for seat in room.all(Seat):
        documents_for(seat.viewer, room)
    # A refresher that refuses would refuse every command that triggers it.
    trial = Step(room, gm_seat(room).viewer, dice, now, Undoing.STEPS_OVER)
    for refresher in room.game.refreshers:
        refresher.refresh(trial)
    for refresher in room.game.refreshers:
        refresher.refresh(Step(room, gm_seat(room).viewer, dice, now, Undoing.STEPS_OVER))
    _try_next_moves(room, dice, now)


def spotlight_is_led_as_stated(room: Room, dice: Dice, now: int) -> bool:
    """Clears the spotlight's leader, lets the `seats_changed` hooks set it again, and compares the two."""
    spotlight = room.one(Spotlight)
    trial = Step(room, gm_seat(room).viewer, dice, now, Undoing.STEPS_OVER)
    trial.put(replace(spotlight, leader=None, led_by=None))
    for document in room.documents.values():
        document.seats_changed(trial)
    derived = trial.one(Spotlight)
    return (derived.leader, derived.led_by) == (spotlight.leader, spotlight.led_by)


def _try_next_moves(room: Room, dice: Dice, now: int) -> None:
    """Tries the GM's offers, and works out the offers after each urgent move."""
    gm, seats = gm_seat(room).viewer, [seat.viewer for seat in room.all(Seat)]
    for offer in islice(room.offers(gm), _MOST_TRIED):
        _try_offer(room, gm, offer, dice, now)
    urgent = [(seat, offer) for seat in seats for offer in room.offers(seat) if offer.urgent]
    for seat, offer in urgent[:_MOST_FOLLOWED]:
        if change := _try_offer(room, seat, offer, dice, now):
            after = Room(room.game, room.name, room.documents.values())
            after.apply(change)
            for viewer in seats:
                list(after.offers(viewer))


def _try_offer(room: Room, seat: Viewer, offer: Offer, dice: Dice, now: int) -> Change | None:
    command = {
        "type": offer.type,
        **offer.args,
        **{name: _simplest_value(field) for name, field in offer.fields.items()},
    }
    with suppress(Refused, EntriesNeeded):
        return decide(room, seat, room.game.read_command(json.encode(command)), dice, now)
    return None


def _simplest_value(field: Field) -> object:
    match field:
        case TextField():
            return "x"
        case NumberField():
            return field.min
        case FlagField():
            return True
        case OneField():
            return next(iter(field.options), None)
        case SomeField():
            return field.options[: field.min]
        case FacesField():
            return [1] * field.count
        case EntryField():
            return 0
