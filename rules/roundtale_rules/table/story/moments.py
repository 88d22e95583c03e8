"""Stars and captions, which mark entries for the story and the recap."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    Entry,
    EntryField,
    FlagField,
    Offer,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.editing import Was, rebased
from roundtale_rules.core.redaction import redact
from roundtale_rules.core.text import PHRASE_LENGTH, EntryId, Phrase, one_line


def _moment(step: Step, id: int) -> Entry:
    entry = step.cited_entry(id)
    if entry.struck or entry.removed or entry.revises is not None:
        raise Refused("too_late", "Struck lines, removed lines and corrections are no part of the story.")
    return entry


class StarMoment(Command, frozen=True, kw_only=True, tag="moment.star"):
    """Anyone stars an entry that they can see, or takes its star away. It keeps its audience."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    entry: EntryId
    starred: bool = True

    def apply(self, step: Step) -> None:
        step.revise(replace(_moment(step, self.entry), starred=self.starred))


class CaptionMoment(Command, frozen=True, kw_only=True, tag="moment.caption"):
    """Anyone says what happened at an entry. Whoever sees the entry sees its caption; an empty one removes it."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    entry: EntryId
    caption: Phrase
    was: Was = None

    def apply(self, step: Step) -> None:
        entry = step.cited_entry(self.entry)
        caption = one_line(rebased(self, entry).caption)
        # A caption can be removed even from a line that has been struck since.
        redact(step, [replace(entry if entry.caption and not caption else _moment(step, entry.id), caption=caption)])


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    standing = EntryField(where={"struck": (False,), "removed": (False,), "revises": (None,)})
    yield StarMoment.offer("Star", {"entry": standing, "starred": FlagField()})
    yield CaptionMoment.offer("Caption", {"entry": standing, "caption": TextField(PHRASE_LENGTH)})


MOMENTS = Part(StarMoment, CaptionMoment, _offers)
