"""Scenes: the GM prepares them unseen, and switches the table to one."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from roundtale_rules.core import (
    Audience,
    Command,
    Documents,
    Entry,
    Item,
    Offer,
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
from ..pictures import Picture, SoundLink, WithSound, rekeyed, without_keys
from ..stage.backdrop_names import BackdropName
from ..stage.scene_token import SceneToken
from ..story.archive import archive
from ..title_and_text import TITLE_AND_TEXT, TitleAndTextCommand, TitleAndTextEdit
from .binder_kinds import Outline, button, one_page
from .handouts import take_off_show
from .markdown.nodes import PageButton
from .page import PAGE_LENGTH, BinderPage


class Scene(BinderPage, WithSound, frozen=True, kw_only=True, tag="scene"):
    """A place in the story. The one that is `live` is public; the rest are the GM's."""

    noun: ClassVar[str] = "scene"

    sound: SoundLink | None = None
    live: bool = False
    backdrop: BackdropName | None = None
    """Drawn where it has no picture."""
    map: bool = False
    """Its picture is shown whole, not cropped to fill the stage."""

    def visible_to(self, viewer: Viewer) -> bool:
        return self.live or viewer.gm

    @property
    def on_stage(self) -> bool:
        return self.live

    def unshown(self) -> Self:
        return replace(self, live=False)

    def duplicate(self, step: Step, title: str) -> Item:
        copy = super().duplicate(step, title)
        for token in _tokens_on(step, self):
            step.put(replace(token, id=token.id.replace(self.id, copy.id), scene=copy.id, audience="gm"))
        return copy

    def outline(self) -> Outline:
        return replace(super().outline(), shown=self.live, backdrop=self.backdrop)

    def buttons(self, room: Documents) -> Sequence[PageButton]:
        return [PageButton("On the table") if self.live else button("Show", ShowScene, scene=self.id)]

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


def live_scene(room: Documents) -> Scene | None:
    return next((scene for scene in room.all(Scene) if scene.live), None)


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
        step.put(scene.reworded(step, **self.title_and_text(scene)))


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
            step.say(SceneShown(text=text, scene=scene.id, title=scene.title, description=scene.plain_text()))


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
    if scenes := one_page(actor, (scene.id for scene in room.all(Scene))):
        yield EditScene.offer("Reword", {"scene": scenes, **TITLE_AND_TEXT})
        yield RetireScene.offer("Put away", {"scene": scenes})
    if unseen := one_page(actor, (scene.id for scene in room.all(Scene) if not scene.live)):
        yield ShowScene.offer("Show the table", {"scene": unseen})
    if live_scene(room):
        yield ShowScene.offer("End the scene", scene=None)


_SPEC = DocumentSpec(
    Scene,
    backed_up=True,
    most=2_000,
    megabytes=80,
    longest=PAGE_LENGTH,
    refers_to={Picture: ["picture.id", "sound.id"]},
    retiring=Retiring(RetireScene, "scene", "title"),
)
SCENES = Part(Scene, SceneShown, PrepareScene, EditScene, ShowScene, RetireScene, _offers, _SPEC)
