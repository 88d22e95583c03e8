"""What a game says about files: how its sheets are written down."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from .command import Command

if TYPE_CHECKING:
    from .room import Documents

JsonObject = dict[str, Any]


class Unrecognised(Struct, frozen=True):
    """Something in a sheet file that this table does not know. It is left out unless it is `kept`."""

    name: str
    kept: bool = False


class SheetFormat(ABC):
    """A game's characters as files."""

    command: ClassVar[type[Command]]
    """Makes a whole character, and answers with `character`."""
    layout: ClassVar[dict[str, Any]]
    """The fields of a file, with their types."""

    @abstractmethod
    def file_fields(self, character: Any) -> JsonObject:
        """The fields of `layout`."""

    def command_fields(self, fields: JsonObject) -> JsonObject:
        """From those fields of `layout` that a file has, to the fields of `command`."""
        return fields

    def match_names(self, fields: JsonObject, room: "Documents", unrecognised: list[Unrecognised]) -> JsonObject:
        """The place to give the names in a file the spelling of the table that imports it."""
        return fields

    def normalise_layout(self, fields: JsonObject, room: "Documents") -> JsonObject:
        """The place to bring other arrangements that people use into that of `layout`."""
        return fields
