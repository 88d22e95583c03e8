"""The voice: the NPC as whom the GM speaks for now, aloud or in chat."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Document,
    Documents,
    Offer,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    nobody,
    offering,
    refresher,
)
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import NAME_LENGTH, Id, Name, one_line, required

from ..people.characters import Character
from ..people.seats import Seat, gm_seat
from ..people.subjects import Subject, audience_of, find_subject, name_of, need_subject, seat_of
from ..prep.scenes import Scene
from ..stage.card import Card


class Voice(Document, frozen=True, kw_only=True, tag="voice"):
    """Whom the GM speaks as. Of a hidden character, others get only the name."""

    name: str
    character: str | None = None
    """The character or Extra whose portrait is shown. Null for a bare name, and for someone hidden."""
    subject: str | None = None
    """The same, even if hidden. Null for all but the GM."""

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer.gm or self.subject is None else replace(self, subject=None)

    def seats_changed(self, step: Step) -> None:
        # A new GM's next line must not go out as the old one's NPC.
        if gm_seat(step).id != gm_seat(step.before).id:
            step.drop(self)


def voice_of(subject: Subject) -> Voice:
    shown = subject.id if audience_of(subject) == "public" else None
    return Voice(name=name_of(subject), character=shown, subject=subject.id)


def is_npc(room: Documents, voice: Voice) -> bool:
    subject = find_subject(room, voice.subject)
    seat = room.find(Seat, seat_of(subject) if subject else None)
    return seat is None or seat.gm


class TakeVoice(Command, frozen=True, kw_only=True, tag="voice.take"):
    """The GM speaks as the character or Extra `subject`, or as a bare `name`, until `voice.drop` or a new scene."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    subject: Id | None = None
    name: Name = ""

    def apply(self, step: Step) -> None:
        step.must_be_gm("speak as someone else")
        if self.subject is None:
            step.put(Voice(name=required(one_line(self.name), "A name")))
            return
        subject = need_subject(step, self.subject, step.actor)
        if isinstance(subject, Seat):
            raise Refused("forbidden", f"{subject.name} is a person at the table. Pick a character or an Extra.")
        step.put(voice_of(subject))


class DropVoice(Command, frozen=True, kw_only=True, tag="voice.drop"):
    """The GM speaks as themselves again."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    def apply(self, step: Step) -> None:
        step.must_be_gm("stop speaking as someone else")
        voice = step.find(Voice)
        if voice is None:
            raise Refused("already_done", "You speak as yourself already.")
        step.drop(voice)


@refresher(Voice, Character, Card)
def _refresh(step: Step) -> None:
    voice = step.find(Voice)
    if voice is None or voice.subject is None:
        return
    subject = find_subject(step, voice.subject)
    if subject is None:
        step.drop(voice)
        return
    current = voice_of(subject)
    # A hidden character's new name is a secret until the GM speaks it.
    current = current if current.character else replace(current, name=voice.name)
    if current != voice:
        step.put(current)


@refresher(Scene)
def _leave_with_scene(step: Step) -> None:
    voice = step.find(Voice)
    was_live = {scene.id for scene in step.before.all(Scene) if scene.live}
    if voice and any(scene.live and scene.id not in was_live for scene in step.all(Scene)):
        step.drop(voice)


@offering(Voice, players=nobody)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        yield TakeVoice.offer("Speak as", {"name": TextField(NAME_LENGTH, required=True)})
        if room.find(Voice):
            yield DropVoice.offer("Speak as myself")


_NAMED = ["character", "subject"]
_SPEC = DocumentSpec(Voice, backed_up=False, refers_to={Character: _NAMED, Card: _NAMED})
VOICE = Part(Voice, TakeVoice, DropVoice, _refresh, _leave_with_scene, _offers, _SPEC)
