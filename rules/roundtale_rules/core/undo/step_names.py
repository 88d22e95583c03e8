"""What a step is called when it is offered for undo or redo."""

from collections.abc import Sequence

from ..document import Document
from ..entry import Entry, Revision
from ..step import Step
from ..text import shortened
from ..viewer import ANY_PLAYER

_LENGTH = 80
_ADDING = "Adding the {noun}", "Adding the {noun} “{title}”"
_REMOVING = "Removing the {noun}", "Removing the {noun} “{title}”"
_CHANGING = "A change to the {noun}", "A change to the {noun} “{title}”"


def name_step(step: Step, said: Sequence[Entry], secret: bool) -> str:
    """Uses only what the step's own seat may see and, unless it is secret, prefers what the whole table saw."""
    if step.label:
        return shortened(step.label, _LENGTH)
    viewer = step.actor if secret else ANY_PLAYER
    lines = [entry for entry in said if entry.visible_to(viewer)]
    if lines := lines or [entry for entry in said if entry.visible_to(step.actor)]:
        # A story entry names a step better than the notices around it.
        best = min(lines, key=lambda entry: (not entry.story, not entry.strikable and not isinstance(entry, Revision)))
        return name_line(best)
    versions = [(step.before.documents.get(key), new) for key, new in step.written.items()]
    seen = [(old, new) for old, new in versions if old != new and (found := new or old) and found.seen_by(viewer)]
    return name_change(*seen[0]) if seen else "A change to something hidden"


def name_line(entry: Entry) -> str:
    return shortened(entry.text, _LENGTH)


def name_change(old: Document | None, new: Document | None) -> str:
    """As in "A change to the card “The flood”"."""
    document = new or old
    assert document is not None
    noun = str(document.__struct_config__.tag).replace("_", " ") if document.noun == Document.noun else document.noun
    title = getattr(document, "title", "") or getattr(document, "name", "")
    untitled, titled = _ADDING if old is None else _REMOVING if new is None else _CHANGING
    return shortened((titled if title else untitled).format(noun=noun, title=title), _LENGTH)
