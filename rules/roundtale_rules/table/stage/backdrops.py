"""Choosing the backdrop of a scene, or of the room."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from roundtale_rules.core import Command, Document, Documents, Offer, Part, Step, Undoing, Viewer, offering
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import Id

from ..prep.scenes import Scene
from .backdrop_names import BackdropName


class RoomBackdrop(Document, frozen=True, kw_only=True, tag="room_backdrop"):
    """Drawn between scenes, and behind a scene with no picture or backdrop. Without it, each game has its own."""

    backdrop: BackdropName

    def seen_by(self, viewer: Viewer) -> Self:
        return self


class ChooseBackdrop(Command, frozen=True, kw_only=True, tag="backdrop.choose"):
    """The GM gives a scene a backdrop, or with null takes it away. With no `scene` it is the room's."""

    undoing: ClassVar[Undoing] = Undoing.PREPARES

    backdrop: BackdropName | None = None
    scene: Id | None = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("choose a backdrop")
        if self.scene is not None:
            step.put(replace(step.need(Scene, self.scene), backdrop=self.backdrop))
            return
        step.undoing = Undoing.TAKES_BACK
        if self.backdrop:
            step.put(RoomBackdrop(backdrop=self.backdrop))
        elif old := step.find(RoomBackdrop):
            step.drop(old)


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        yield ChooseBackdrop.offer("Choose a backdrop")


BACKDROPS = Part(RoomBackdrop, ChooseBackdrop, _offers, DocumentSpec(RoomBackdrop, backed_up=True))
