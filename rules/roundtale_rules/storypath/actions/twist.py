"""A failure moves the story on, so the Storyguide is asked what changes."""

from collections.abc import Iterator
from typing import ClassVar, Self

from roundtale_rules.core import (
    Audience,
    Command,
    Documents,
    Item,
    Offer,
    OneField,
    Part,
    Passage,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.entry import Spoken
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import PROSE_LENGTH, Id, Prose, clean_text
from roundtale_rules.table.people.characters import Character
from roundtale_rules.table.people.seats import actor_name

# Most twists are told aloud and never sent, so only the latest few are kept.
_MOST_ASKED = 3


class Twist(Item, frozen=True, kw_only=True, tag="twist"):
    """A failed action, whose id this shares, for which the Storyguide has not yet said what changes."""

    noun: ClassVar[str] = "question"

    name: str
    label: str
    result: str
    character: str | None = None

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.seated else None


class TwistTold(Spoken, frozen=True, kw_only=True, tag="twist"):
    """The Storyguide said what a failure changes."""

    audience: Audience = "public"
    story: bool = True

    def passage(self) -> Passage | None:
        return None if self.removed else Passage("narration", self.said, self.name)


def ask_what_changes(step: Step, twist: Twist) -> None:
    for old in list(step.all(Twist))[: 1 - _MOST_ASKED]:
        step.drop(old)
    step.put(twist)


class TellTwist(Command, frozen=True, kw_only=True, tag="twist.tell"):
    """The Storyguide says what a failure changes. With no `text`, it was said aloud."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    twist: Id
    text: Prose = ""

    def apply(self, step: Step) -> None:
        step.must_be_gm("say what a failure changes")
        step.drop(step.need(Twist, self.twist))
        if said := clean_text(self.text):
            name = actor_name(step)
            step.say(TwistTold(text=f"{name}: {said}", name=name, said=said))


@offering(Twist)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm and (twists := tuple(twist.id for twist in room.all(Twist))):
        yield TellTwist.offer("Tell it", {"twist": OneField(twists), "text": TextField(PROSE_LENGTH)})


_SPEC = DocumentSpec(Twist, backed_up=True, most=10, refers_to={Character: ["character"]})
TWISTS = Part(Twist, TwistTold, TellTwist, _offers, _SPEC)
