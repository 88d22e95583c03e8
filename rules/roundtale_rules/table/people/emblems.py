"""Emblems: an icon that stands for a seat, character or Extra with no portrait."""

import re
from typing import Annotated, ClassVar, Self

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import Audience, Command, Item, Part, Refused, Step, Undoing, Viewer
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import Id

from .seats import Seat
from .subjects import SUBJECT_KINDS, Subject, audience_of, find_subject, must_handle, need_subject

MOST_EMBLEMS = 10_000
_LONGEST_NAME = 60
_NAME = re.compile("[a-z0-9]+(-[a-z0-9]+)*")

EmblemName = Annotated[str, Meta(max_length=_LONGEST_NAME)]


class Emblem(Item, frozen=True, kw_only=True, tag="emblem"):
    """The icon of the seat, character or Extra that has the same `id`. It is kept while that is archived."""

    noun: ClassVar[str] = "emblem"

    icon: str
    audience: Audience

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.in_audience(self.audience) else None

    def seats_changed(self, step: Step) -> None:
        # Unlike a character, a removed seat never comes back.
        if step.before.find(Seat, self.id) and not step.find(Seat, self.id):
            step.drop(self)


def is_emblem_name(text: str) -> bool:
    return len(text) <= _LONGEST_NAME and _NAME.fullmatch(text) is not None


def give_emblem(step: Step, subject: Subject, icon: str) -> None:
    if len(step.all(Emblem)) >= MOST_EMBLEMS:
        for departed in [emblem for emblem in step.all(Emblem) if not find_subject(step, emblem.id)]:
            step.drop(departed)
    step.put(Emblem(id=subject.id, icon=icon, audience=audience_of(subject)))


def refresh_emblem(step: Step, subject: Subject) -> None:
    """Shows an emblem to just those who may now see its subject."""
    emblem = step.find(Emblem, subject.id)
    if emblem and emblem.audience != audience_of(subject):
        step.put(replace(emblem, audience=audience_of(subject)))


class ChooseEmblem(Command, frozen=True, kw_only=True, tag="emblem.choose"):
    """Gives a seat, character or Extra an emblem, or with null none. For whoever may change its portrait.

    `emblem` is the name of an icon at game-icons.net, such as `wolf-head`. An unknown one is drawn as an initial.
    """

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    subject: Id
    emblem: EmblemName | None

    def apply(self, step: Step) -> None:
        subject = need_subject(step, self.subject, step.actor)
        must_handle(step.actor, subject)
        if self.emblem is not None:
            if not is_emblem_name(self.emblem):
                raise Refused("malformed", "An emblem is named as at game-icons.net, such as “wolf-head”.")
            give_emblem(step, subject, self.emblem)
        elif old := step.find(Emblem, subject.id):
            step.drop(old)


_SPEC = DocumentSpec(
    Emblem, backed_up=True, most=MOST_EMBLEMS, refers_to={kind: ["id"] for kind in SUBJECT_KINDS}, icon=EmblemName
)
EMBLEMS = Part(Emblem, ChooseEmblem, _SPEC, FieldWords({"emblem": "The emblem's name"}))
