"""The interface through which a game exports and imports its character sheets."""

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
    """Converts between a game's characters and the fields of a sheet file."""

    command: ClassVar[type[Command]]
    """Makes a whole character, and answers with `character`."""
    layout: ClassVar[dict[str, Any]]
    """The fields of a file, with their types."""

    @abstractmethod
    def file_fields(self, character: Any) -> JsonObject:
        """The fields of `layout` for an export."""

    def command_fields(self, fields: JsonObject) -> JsonObject:
        """Import, last: converts a file's `layout` fields to the fields of `command`."""
        return fields

    def unshown(self, command: Any) -> Command:
        """`command` as the GM's preparation has it: a character who can be hidden is."""
        made: Command = command
        return made

    def match_names(self, fields: JsonObject, room: "Documents", unrecognised: list[Unrecognised]) -> JsonObject:
        """Import, second: gives names, such as those of Skills, the spelling that this room uses."""
        return fields

    def normalise_layout(self, fields: JsonObject, room: "Documents") -> JsonObject:
        """Import, first: moves fields that people arrange in other ways to where `layout` has them."""
        return fields
