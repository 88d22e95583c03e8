"""An adventure's ready-made characters. While the binder has any, players choose from them and not the game's own."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar

from msgspec import field, json
from msgspec.structs import replace

from roundtale_rules.core import Command, Documents, Part, Refused, Step
from roundtale_rules.core.game import Extension

from ..people.characters import Character
from ..people.emblems import give_emblem
from ..people.portraits import Portrait
from ..people.subjects import audience_of
from ..pictures import rekeyed
from .binder_kinds import Outline
from .page import BinderPage
from .retiring import page_spec


class ReadyMade(BinderPage, frozen=True, kw_only=True, tag="ready_made"):
    """A character that a player can take with `character.adopt`. The page's text is for the GM alone."""

    noun: ClassVar[str] = "ready-made character"

    sheet: dict[str, Any] = field(default_factory=dict)
    """The fields of `character.create`."""
    emblem: str = ""

    def outline(self) -> Outline:
        return replace(super().outline(), emblem=self.emblem)

    def command(self, room: Documents) -> Command:
        assert room.game.sheet_format is not None
        type = room.game.sheet_format.command.__struct_config__.tag
        return room.game.read_command(json.encode({**self.sheet, "type": type}))

    def portray(self, step: Step, character: Character) -> None:
        """Gives its emblem and picture to the character that was made from it."""
        if self.emblem:
            give_emblem(step, character, self.emblem)
        if self.picture:
            step.put(rekeyed(Portrait(id=character.id, audience=audience_of(character), picture=self.picture), step))


class ReadyMadeSheets(Extension, frozen=True):
    """Gives the character that a `character.create` would make for a player, or raises `Refused`."""

    build: Callable[[Any, Documents], Character]


def ready_made_characters(room: Documents) -> dict[str, Any]:
    """By the page's id, which each has as its own. One that the table's house rules now forbid is left out."""
    found = {}
    for sheets in room.game.extensions(ReadyMadeSheets):
        for page in room.all(ReadyMade):
            with suppress(Refused):
                found[page.id] = replace(sheets.build(page.command(room), room), id=page.id)
    return found


def ready_made_emblems(room: Documents) -> dict[str, str]:
    return {page.id: page.emblem for page in room.all(ReadyMade) if page.emblem}


READY_MADE_PAGES = Part(ReadyMade, page_spec(ReadyMade, 40))
