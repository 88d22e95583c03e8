"""Scenes: the GM prepares them unseen, and switches the table to one."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from roundtale_rules.core import (
    Audience,
    Command,
    Documents,
    Entry,
    Offer,
    OneField,
    Part,
    Passage,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.specs import DocumentSpec, Retiring
from roundtale_rules.core.text import Id

from ..people.subjects import Subject, audience_of, find_subject
from ..pictures import Picture, WithSound, rekeyed, without_keys
from ..stage.backdrop_names import BackdropName
from ..stage.scene_token import SceneToken
from ..story.archive import archive
from ..title_and_text import TITLE_AND_TEXT, TitleAndTextCommand, TitleAndTextEdit
from .handouts import take_off_show


class Scene(WithSound, frozen=True, kw_only=True, tag="scene"):
    """A place in the story. The one that is `live` is public; the rest are the GM's."""

    noun: ClassVar[str] = "scene"

    title: str
    text: str = ""
    live: bool = False
    backdrop: BackdropName | None = None
    """Drawn where it has no picture."""
    map: bool = False
    """Its picture is shown whole, not cropped to fill the stage."""

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if self.live or viewer.gm else None

    def audience_for(self, subject: Subject) -> Audience:
        """Who may see a subject's token here."""
        return audience_of(subject) if self.live else "gm"


class SceneShown(Entry, frozen=True, kw_only=True, tag="scene"):
    """The table moved to a scene."""

    icon: ClassVar[str] = "🎬"

    audience: Audience = "public"
    story: bool = True
    scene: str
    title: str
    description: str

    def passage(self) -> Passage:
        return Passage("scene", self.title, note=self.description)


def _set_live(step: Step, scene: Scene, live: bool) -> None:
    changed = replace(scene, live=live)
    step.put(changed if live else rekeyed(changed, step))
    for token in _tokens_on(step, scene):
        if subject := find_subject(step, token.subject):
            step.put(replace(token, audience=changed.audience_for(subject)))
        else:
            step.drop(token)


def _tokens_on(room: Documents, scene: Scene) -> list[SceneToken]:
    return [token for token in room.all(SceneToken) if token.scene == scene.id]


def _scene(step: Step, id: str) -> Scene:
    step.must_be_gm("set the scene")
    return step.need(Scene, id)


class PrepareScene(TitleAndTextCommand, frozen=True, kw_only=True, tag="scene.prepare"):
    """The GM writes a scene that nobody else sees yet. Answers with `scene`."""

    def apply(self, step: Step) -> None:
        step.must_be_gm("set the scene")
        step.answer["scene"] = step.put(Scene(id=step.new_id(), **self.title_and_text())).id


class EditScene(TitleAndTextEdit, frozen=True, kw_only=True, tag="scene.edit"):
    """The GM rewords a scene."""

    scene: Id

    def apply(self, step: Step) -> None:
        scene = _scene(step, self.scene)
        step.put(replace(scene, **self.title_and_text(scene)))


class ShowScene(Command, frozen=True, kw_only=True, tag="scene.show"):
    """The GM switches the table to a scene, or with null to none.

    Showing one takes handouts off the TV and the stream. It is a reveal, so undo stops here.
    """

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    scene: Id | None

    def apply(self, step: Step) -> None:
        step.must_be_gm("set the scene")
        scene = None if self.scene is None else step.need(Scene, self.scene)
        if scene and scene.live:
            raise Refused("already_done", "The table is in that scene already.")
        for old in [old for old in step.all(Scene) if old.live]:
            _set_live(step, old, False)
        if scene:
            step.undoing = Undoing.STOPS
            _set_live(step, scene, True)
            take_off_show(step)
            text = f"Scene: {scene.title}"
            step.say(SceneShown(text=text, scene=scene.id, title=scene.title, description=scene.text))


class RetireScene(Command, frozen=True, kw_only=True, tag="scene.retire"):
    """The GM puts a scene away in the archive. Its tokens go with it, and come back with it."""

    undoing: ClassVar[Undoing] = Undoing.PREPARES

    scene: Id

    def apply(self, step: Step) -> None:
        scene = _scene(step, self.scene)
        name = f"the scene “{scene.title}”"
        archive(step, without_keys(replace(scene, live=False)), name, "gm", _tokens_on(step, scene))


@offering(Scene)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if not actor.gm:
        return
    yield PrepareScene.offer("Prepare a scene", TITLE_AND_TEXT)
    scenes = tuple(scene.id for scene in room.all(Scene))
    unseen = tuple(scene.id for scene in room.all(Scene) if not scene.live)
    if scenes:
        yield EditScene.offer("Reword", {"scene": OneField(scenes), **TITLE_AND_TEXT})
        yield RetireScene.offer("Put away", {"scene": OneField(scenes)})
    if unseen:
        yield ShowScene.offer("Show the table", {"scene": OneField(unseen)})
    if unseen != scenes:
        yield ShowScene.offer("End the scene", scene=None)


_SPEC = DocumentSpec(
    Scene,
    backed_up=True,
    most=2_000,
    megabytes=80,
    refers_to={Picture: ["picture.id", "sound.id"]},
    retiring=Retiring(RetireScene, "scene", "title"),
)
SCENES = Part(Scene, SceneShown, PrepareScene, EditScene, ShowScene, RetireScene, _offers, _SPEC)
