"""The archive: what leaves the table goes into the feed, whole, and can be brought back."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from msgspec import Raw, json
from msgspec.structs import replace

from roundtale_rules.core import (
    Audience,
    Command,
    Documents,
    Entry,
    EntryField,
    Item,
    Notice,
    Offer,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.text import EntryId

from ..people.authorship import Authorship, Maker, maker_of
from ..people.seats import actor_name
from ..stage.scene_token import SceneToken


class Archived(Entry, frozen=True, kw_only=True, tag="archived"):
    """A character, card or the like left the table. It is struck once it has been brought back."""

    name: str
    document: Raw
    tokens: tuple[SceneToken, ...] = ()
    """Those that stood on it, if it is a scene."""
    maker: Maker | None = None

    def outlined(self) -> Self:
        return replace(self, document=Raw(b"null"))


def archive(
    step: Step, item: Item, name: str, audience: Audience = "table", tokens: Sequence[SceneToken] = ()
) -> Archived:
    """`audience` must be one that may see all of `item`."""
    for document in (item, *tokens):
        step.drop(document)
    text = f"{actor_name(step)} put {name} away."
    held, maker = Raw(json.encode(item)), maker_of(step, item)
    return step.say(Archived(text=text, name=name, document=held, audience=audience, tokens=tuple(tokens), maker=maker))


class Unarchive(Command, frozen=True, kw_only=True, tag="archive.restore"):
    """Brings back what an `archived` entry holds. For whoever put it away, and the GM."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    entry: EntryId

    def apply(self, step: Step) -> None:
        entry = step.cited_entry(self.entry)
        if not isinstance(entry, Archived):
            raise Refused("not_found", "Nothing was put away at that moment.")
        if not step.actor.acts_for(entry.by):
            raise Refused(
                "forbidden", f"Only the {step.game.gm_title} or whoever put {entry.name} away can bring it back."
            )
        document = step.game.read_document(entry.document)
        if entry.struck or document.key in step.before.documents:
            raise Refused("too_late", f"{entry.name} is back already.")
        if entry.maker and isinstance(document, Item):
            step.put(Authorship(id=document.id, maker=entry.maker))
        step.put(document).seats_changed(step)
        for token in entry.tokens:
            # A scene comes back unshown, so only the GM sees its tokens.
            step.put(replace(token, audience="gm"))
        step.revise(replace(entry, struck=True))
        text = f"{actor_name(step)} brought {entry.name} back."
        step.say(Notice(text=text, audience=entry.audience, revises=entry.id))


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    own = {} if actor.gm else {"by": (actor.seat,)}
    yield Unarchive.offer("Bring back", {"entry": EntryField(("archived",), {"struck": (False,), **own})})


ARCHIVE = Part(Archived, Unarchive, _offers)
