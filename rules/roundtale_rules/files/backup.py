"""Backups: which documents one holds, and the first step of a restored room."""

from msgspec.structs import replace

from roundtale_rules.core import PUBLIC, Change, Dice, Document, Game, Item, Refused, Room, Step, Viewer, decide_as_host
from roundtale_rules.core.text import comparable
from roundtale_rules.hosting.door import HostCommand
from roundtale_rules.hosting.keys import Keys, add_credential
from roundtale_rules.table.people.seats import Seat, gm_seat
from roundtale_rules.table.pictures import Illustrated, Picture, without_keys
from roundtale_rules.table.prep.scenes import Scene

from .playable import check_playable, spotlight_is_led_as_stated


def is_backed_up(game: Game, document: Document, gm: Viewer) -> bool:
    spec = game.specs[type(document)]
    return spec.backed_up and (not spec.personal or document.seen_by(gm) is document)


def documents_to_back_up(room: Room) -> list[Document]:
    gm = gm_seat(room).viewer
    return [
        without_keys(document)
        for _, document in sorted(room.documents.items())
        if is_backed_up(room.game, document, gm)
    ]


def bad_backup(cause: str) -> Refused:
    return Refused("bad_backup", cause)


class _Restore(HostCommand, frozen=True, kw_only=True):
    def apply(self, step: Step) -> None:
        step.put(Keys(invite=step.new_key(), feed=step.new_key()))
        add_credential(step, self.token_hash, "seat", gm_seat(step).id)
        ids = {document.id for document in step.before.documents.values() if isinstance(document, Item)}
        for key, document in step.before.documents.items():
            # This gives a picture its key, and drops references to a seat that was edited out of the backup.
            if isinstance(document, Illustrated) or step.game.specs[type(document)].references(document, Seat) - ids:
                (step.written.get(key) or document).seats_changed(step)


def decide_restore(room: Room, token_hash: str, dice: Dice, now: int) -> Change:
    """The step that stores all of a backup's documents, new keys, and a token for the GM. It is applied to `room`."""
    _check_consistency(room)
    try:
        change = decide_as_host(room, PUBLIC, _Restore(token_hash=token_hash), dice, now)
        room.apply(change)
        check_playable(room, dice, now)
        led_as_stated = spotlight_is_led_as_stated(room, dice, now)
    except Exception as error:
        # On a state that play cannot reach, the rules may raise any exception.
        raise bad_backup("The documents in this backup contradict each other, so no game could go on.") from error
    if not led_as_stated:
        raise bad_backup("The spotlight's “led_by” in this backup does not match what is being played.")
    return replace(change, put=dict(room.documents), drop=[])


def _check_consistency(room: Room) -> None:
    seats = room.all(Seat)
    if sum(seat.gm for seat in seats) != 1:
        raise bad_backup("A backup needs exactly one seat that is the GM's.")
    if len({comparable(seat.name) for seat in seats}) < len(seats):
        raise bad_backup("Two seats in this backup have the same name.")
    if sum(scene.live for scene in room.all(Scene)) > 1:
        raise bad_backup("More than one scene in this backup is live.")
    gm = gm_seat(room).viewer
    if unexpected := next((each for each in room.documents.values() if _is_unexpected(room.game, each, gm)), None):
        raise bad_backup(f"A backup cannot hold the document “{unexpected.key}”.")
    for document in room.documents.values():
        if any(room.find(Picture, id) is None for id in room.game.specs[type(document)].references(document, Picture)):
            raise bad_backup(f"The picture or sound of “{document.key}” is not in this backup.")


def _is_unexpected(game: Game, document: Document, gm: Viewer) -> bool:
    return not is_backed_up(game, document, gm) and document not in game.initial_documents
