"""Giving a scene its sound."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.text import Id
from roundtale_rules.table.pictures import Picture, SoundLink
from roundtale_rules.table.prep.scenes import Scene

from .door import HostCommand
from .upload_space import make_space, release_upload


def sound_target(room: Documents, actor: Viewer, target: str) -> Scene:
    """The scene with the key `target`, if the actor may change its sound."""
    actor.must_be_gm("give a scene a sound", room.game.gm_title)
    kind, _, id = target.partition(":")
    if kind != "scene":
        raise Refused("malformed", "A sound is for “scene:ID”.")
    if (scene := room.find(Scene, id)) is None:
        raise Refused("not_found", "That scene is not on the table.")
    return scene


def _replace_sound(step: Step, scene: Scene, link: SoundLink | None) -> None:
    release_upload(step, scene, scene.sound)
    step.put(replace(scene, sound=link))


class AddSound(HostCommand, frozen=True, kw_only=True):
    """Gives a scene a sound whose bytes the server holds. The server deletes the bytes of any that this drops."""

    token_hash: str = ""
    target: str
    sound: Picture
    seconds: int

    def apply(self, step: Step) -> None:
        scene = sound_target(step, step.actor, self.target)
        _replace_sound(step, scene, SoundLink(step.put(self.sound).id, step.new_key(), self.seconds))
        make_space(step)


class RemoveSound(Command, frozen=True, kw_only=True, tag="sound.remove"):
    """The GM deletes a scene's sound."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    scene: Id

    def apply(self, step: Step) -> None:
        scene = sound_target(step, step.actor, f"scene:{self.scene}")
        if scene.sound:
            _replace_sound(step, scene, None)


@offering(Scene)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm and (scenes := tuple(scene.id for scene in room.all(Scene) if scene.sound)):
        yield RemoveSound.offer("Remove the sound", {"scene": OneField(scenes)})


SOUNDS = Part(RemoveSound, _offers)
