"""Who made each thing that can be put away, so that the GM can clear up after one seat, even a removed one."""

from msgspec import Struct

from roundtale_rules.core import Item, Part, Step, refresher
from roundtale_rules.core.specs import DocumentSpec

from .seats import Seat

MOST_AUTHORSHIPS = 20_000
"""More than the sum of the limits of all types that can be put away."""


class Maker(Struct, frozen=True):
    """A seat, with the name that it had then."""

    seat: str
    name: str


class Authorship(Item, frozen=True, kw_only=True, tag="authorship"):
    """Who made the document that has the same `id`. Nobody is sent it."""

    maker: Maker


def maker_of(step: Step, item: Item) -> Maker | None:
    authorship = step.find(Authorship, item.id)
    return authorship.maker if authorship else None


@refresher()
def _record(step: Step) -> None:
    for key, new in list(step.written.items()):
        old = step.before.documents.get(key)
        item = new or old
        if (old and new) or not isinstance(item, Item) or not step.game.specs[type(item)].retiring:
            continue
        authorship = step.find(Authorship, item.id)
        if new is None and authorship:
            step.drop(authorship)
        elif new and not authorship and (seat := step.find(Seat, step.actor.seat)):
            step.put(Authorship(id=item.id, maker=Maker(seat.id, seat.name)))


_SPEC = DocumentSpec(Authorship, backed_up=True, most=MOST_AUTHORSHIPS, megabytes=8, remembers=["id", "maker.seat"])
AUTHORSHIP = Part(Authorship, _record, _SPEC)
