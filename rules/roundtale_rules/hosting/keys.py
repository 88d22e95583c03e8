"""Keys and tokens: what lets someone in, and as whom."""

from collections.abc import Iterator
from hashlib import sha256
from hmac import compare_digest
from typing import ClassVar, Literal, Self

from msgspec.structs import replace

from roundtale_rules.core import (
    PUBLIC,
    Command,
    Document,
    Documents,
    Glimpse,
    Item,
    Offer,
    OneField,
    Part,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.table.people.seats import Seat
from roundtale_rules.table.pictures import rekey_all

MOST_TOKENS_PER_HOLDER = 10


class Invitation(Glimpse, frozen=True, kw_only=True, tag="invitation"):
    """What a TV gets of the keys while the GM shows the QR code."""

    invite: str


class Keys(Document, frozen=True, kw_only=True, tag="keys"):
    """The invitation and the feed key, for the GM."""

    invite: str
    feed: str
    invite_on_tv: bool = False

    def seen_by(self, viewer: Viewer) -> Self | Invitation | None:
        if viewer.role == "tv" and self.invite_on_tv:
            return Invitation(invite=self.invite)
        return self if viewer.gm else None


class Credential(Item, frozen=True, kw_only=True, tag="credential"):
    """A token, known only by its hash, which is the `id`. `holder` is the id of a seat, a knock or a TV."""

    kind: Literal["seat", "knock", "tv"]
    holder: str
    issued: str

    def seats_changed(self, step: Step) -> None:
        if self.kind == "seat" and step.find(Seat, self.holder) is None:
            step.drop(self)


class TokenHolder(Item, frozen=True, kw_only=True):
    """A base for knocks and TVs, which hold tokens but have no seat. Only the GM sees them."""

    name: str

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None

    def drop_with_tokens(self, step: Step) -> None:
        for document in (self, *credentials_of(step, self.id)):
            step.drop(document)


def hashed(token: str) -> str:
    """Tokens are long and random, so a fast hash with no salt is enough."""
    return sha256(token.encode(errors="replace")).hexdigest()


def same_key(given: str, key: str) -> bool:
    return compare_digest(hashed(given), hashed(key))


def viewer_of(room: Documents, token_hash: str) -> Viewer | None:
    """Who holds a token or feed key, or None if it is unknown."""
    credential = room.find(Credential, token_hash)
    if credential is None:
        return PUBLIC if token_hash == hashed(room.one(Keys).feed) else None
    if credential.kind == "seat":
        return room.need(Seat, credential.holder).viewer
    return Viewer("tv" if credential.kind == "tv" else "knocking")


def add_credential(step: Step, token_hash: str, kind: Literal["seat", "knock", "tv"], holder: str) -> None:
    """Past the limit, the holder's oldest token is dropped, so that those of lost browsers do not pile up."""
    step.put(Credential(id=token_hash, kind=kind, holder=holder, issued=step.new_id()))
    for oldest in sorted(credentials_of(step, holder), key=lambda held: held.issued)[:-MOST_TOKENS_PER_HOLDER]:
        step.drop(oldest)


def credentials_of(room: Documents, holder: str) -> list[Credential]:
    return [credential for credential in room.all(Credential) if credential.holder == holder]


class ReplaceKey(Command, frozen=True, kw_only=True, tag="key.replace"):
    """The GM replaces the invitation or the feed key. The old one stops working at once."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    key: Literal["invite", "feed"]

    def apply(self, step: Step) -> None:
        step.must_be_gm("replace a link")
        step.put(replace(step.one(Keys), **{self.key: step.new_key()}))
        if self.key == "feed":
            rekey_all(step)


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        yield ReplaceKey.offer("Replace the link", {"key": OneField(("invite", "feed"))})


_SPEC = DocumentSpec(Credential, backed_up=False, refers_to={Seat: ["holder"], TokenHolder: ["holder"]})
KEYS = Part(Keys, Credential, ReplaceKey, _offers, _SPEC, DocumentSpec(Keys, backed_up=False))
