"""A token on a scene."""

from typing import ClassVar, Self

from roundtale_rules.core import Audience, Item, Viewer


class SceneToken(Item, frozen=True, kw_only=True, tag="scene_token"):
    """Where a seat, character or Extra stands, in thousandths of the scene's width and height from its top left.

    Draw it only while its `subject` is on the table.
    """

    noun: ClassVar[str] = "token"

    scene: str
    subject: str
    x: int
    y: int
    audience: Audience

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.in_audience(self.audience) else None
