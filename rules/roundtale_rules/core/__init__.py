"""The base types of every game, and `decide`. It imports no game and nothing from `table`."""

from .command import Command, FeedQuery, Query, RoomQuery, Span, Undoing
from .decide import decide, decide_as_host
from .document import Document, Glimpse, Item
from .entry import Entry, Notice, Passage, Revision
from .game import Bot, Caption, Demo, Game, Part, Play
from .gate import Update, depends_on_seat, documents_for, entries_for, update_for
from .offers.offer import (
    EntryField,
    FacesField,
    Field,
    FlagField,
    NumberField,
    Offer,
    Offering,
    OneField,
    SomeField,
    TextField,
    nobody,
    offering,
    only,
    summary,
)
from .refresh import refresher
from .refusal import Refused
from .room import Change, Documents, Room
from .step import Dice, EntriesNeeded, Step
from .viewer import PUBLIC, Audience, Viewer

__all__ = [
    "PUBLIC",
    "Audience",
    "Bot",
    "Caption",
    "Change",
    "Command",
    "Demo",
    "Dice",
    "Document",
    "Documents",
    "EntriesNeeded",
    "Entry",
    "EntryField",
    "FacesField",
    "FeedQuery",
    "Field",
    "FlagField",
    "Game",
    "Glimpse",
    "Item",
    "Notice",
    "NumberField",
    "Offer",
    "Offering",
    "OneField",
    "Part",
    "Passage",
    "Play",
    "Query",
    "Refused",
    "Revision",
    "Room",
    "RoomQuery",
    "SomeField",
    "Span",
    "Step",
    "TextField",
    "Undoing",
    "Update",
    "Viewer",
    "decide",
    "decide_as_host",
    "depends_on_seat",
    "documents_for",
    "entries_for",
    "nobody",
    "offering",
    "only",
    "refresher",
    "summary",
    "update_for",
]
