"""Placing and moving tokens on a scene."""

from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    NumberField,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
    only,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import Id

from ..people.characters import Character
from ..people.emblems import refresh_emblem
from ..people.portraits import refresh_portrait
from ..people.seats import Seat
from ..people.subjects import SUBJECT_KINDS, Subject, find_subject, may_handle, must_handle, need_subject, subjects
from ..prep.binder_kinds import one_page
from ..prep.scenes import Scene
from .card import Card
from .scene_token import SceneToken

SPAN = 1_000

Coordinate = Annotated[int, Meta(ge=0, le=SPAN)]


def visibility_changed(step: Step, subject: Subject) -> None:
    """Updates who sees a character's tokens, portrait and emblem. A game calls it, in a step that stops undo."""
    refresh_portrait(step, subject)
    refresh_emblem(step, subject)
    for token in [token for token in step.all(SceneToken) if token.subject == subject.id]:
        step.put(replace(token, audience=step.need(Scene, token.scene).audience_for(subject)))


class _TokenCommand(Command, frozen=True, kw_only=True):
    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    scene: Id
    subject: Id

    def _scene_and_subject(self, step: Step) -> tuple[Scene, Subject]:
        scene = step.find(Scene, self.scene)
        if scene is None or scene.seen_by(step.actor) is None:
            raise Refused("not_found", "That scene is not on the table.")
        subject = need_subject(step, self.subject, step.actor)
        must_handle(step.actor, subject)
        return scene, subject

    @property
    def _token_id(self) -> str:
        return f"{self.scene}-{self.subject}"


class PlaceToken(_TokenCommand, frozen=True, kw_only=True, tag="scene_token.place"):
    """Puts a token on a scene, or moves it. For whoever plays its subject, and the GM; anyone moves an Extra."""

    x: Coordinate = SPAN // 2
    y: Coordinate = SPAN // 2

    def apply(self, step: Step) -> None:
        scene, subject = self._scene_and_subject(step)
        if step.find(SceneToken, self._token_id) is None:
            for departed in [token for token in step.all(SceneToken) if not find_subject(step, token.subject)]:
                step.drop(departed)
        audience = scene.audience_for(subject)
        step.put(
            SceneToken(id=self._token_id, scene=scene.id, subject=subject.id, x=self.x, y=self.y, audience=audience)
        )


class RemoveToken(_TokenCommand, frozen=True, kw_only=True, tag="scene_token.remove"):
    """Takes a token off a scene, if it is there. For those who may move it."""

    def apply(self, step: Step) -> None:
        self._scene_and_subject(step)
        if token := step.find(SceneToken, self._token_id):
            step.drop(token)


def _live_ids(scenes: Iterable[Scene]) -> list[str]:
    return [scene.id for scene in scenes if scene.live]


# This does not depend on tokens, so that dragging one recomputes no offers.
@offering(only(Scene, "live"), only(Character, "seat"), only(Card, "kind"), only(Seat))
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    ids = (scene.id for scene in room.all(Scene)) if actor.gm else room.derived(Scene, _live_ids)
    if scenes := one_page(actor, ids):
        mine = tuple(subject.id for subject in subjects(room) if may_handle(actor, subject))
        which = {"scene": scenes, "subject": OneField(mine)}
        yield PlaceToken.offer("Place a token", {**which, "x": NumberField(0, SPAN), "y": NumberField(0, SPAN)})
        yield RemoveToken.offer("Take off the scene", which)


_SPEC = DocumentSpec(
    SceneToken,
    backed_up=True,
    most=10_000,
    refers_to={Scene: ["scene"], **{kind: ["subject"] for kind in SUBJECT_KINDS}},
    x=Coordinate,
    y=Coordinate,
)
_WORDS = FieldWords(
    {"scene_token.place x": "The place across the scene", "scene_token.place y": "The place down the scene"}
)
TOKENS = Part(SceneToken, PlaceToken, RemoveToken, _offers, _SPEC, _WORDS)
