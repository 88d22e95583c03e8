"""A scene that is a map is shown whole. Any other scene's picture is cropped to fill the stage."""

from typing import ClassVar

from msgspec.structs import replace

from roundtale_rules.core import Command, Part, Step, Undoing
from roundtale_rules.core.text import Id

from ..prep.scenes import Scene


class MarkMap(Command, frozen=True, kw_only=True, tag="scene.mark_map"):
    """The GM says whether a scene is a map. One that has tokens on it is shown whole in any case."""

    undoing: ClassVar[Undoing] = Undoing.PREPARES

    scene: Id
    map: bool = True

    def apply(self, step: Step) -> None:
        step.must_be_gm("set the scene")
        step.put(replace(step.need(Scene, self.scene), map=self.map))


MAPS = Part(MarkMap)
