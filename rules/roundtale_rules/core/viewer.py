"""Who is looking, or acting."""

from typing import Literal

from msgspec import Struct

from .refusal import Refused

Role = Literal["gm", "player", "knocking", "tv", "feed"]
Audience = Literal["public", "table", "gm", "seats"]


class Viewer(Struct, frozen=True, cache_hash=True):
    """A role and a seat. With no seat, `seat` is empty and not None, so it never equals a missing owner."""

    role: Role
    seat: str = ""
    outlines: bool = False
    """Its connection asks for the binder's pages when it needs them, so it is sent only those on the stage."""

    @property
    def gm(self) -> bool:
        return self.role == "gm"

    @property
    def seated(self) -> bool:
        return self.role == "player" or self.role == "gm"

    def acts_for(self, seat: str | None) -> bool:
        """A player may act for their own seat, and the GM for any."""
        return self.role == "gm" or seat == self.seat

    def in_audience(self, audience: Audience, seats: tuple[str, ...] = ()) -> bool:
        """The listed `seats` are always included. The audience "seats" includes nobody else."""
        if audience == "public":
            return True
        return self.seated and (audience == "table" or (audience == "gm" and self.gm) or self.seat in seats)

    def must_be_gm(self, action: str, title: str) -> None:
        """`action` ends the refusal "Only the GM can …", and `title` is the game's word for the GM."""
        if self.role != "gm":
            raise Refused("forbidden", f"Only the {title} can {action}.")


PUBLIC = Viewer("feed")
ANY_PLAYER = Viewer("player", "?")
