"""Who is looking, or acting."""

from typing import Literal

from msgspec import Struct

from .refusal import Refused

Role = Literal["gm", "player", "knocking", "tv", "feed"]
Audience = Literal["public", "table", "gm", "seats"]


class Viewer(Struct, frozen=True, cache_hash=True):
    """`seat` is empty, not None, for those without one, so that it never equals a missing owner."""

    role: Role
    seat: str = ""

    @property
    def gm(self) -> bool:
        return self.role == "gm"

    @property
    def seated(self) -> bool:
        return self.role == "player" or self.role == "gm"

    def acts_for(self, seat: str | None) -> bool:
        """Ownership decides, but the GM may act for anyone."""
        return self.role == "gm" or seat == self.seat

    def in_audience(self, audience: Audience, seats: tuple[str, ...] = ()) -> bool:
        """Named `seats` are always in; the audience "seats" is nobody else."""
        if audience == "public":
            return True
        return self.seated and (audience == "table" or (audience == "gm" and self.gm) or self.seat in seats)

    def must_be_gm(self, deed: str, title: str) -> None:
        """`deed` ends the refusal "Only the GM can …", and `title` is the game's word for the GM."""
        if self.role != "gm":
            raise Refused("forbidden", f"Only the {title} can {deed}.")


PUBLIC = Viewer("feed")
ANY_PLAYER = Viewer("player", "?")
