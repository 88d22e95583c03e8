"""Rooms in memory: the one path of a command, and who hears of it."""

from ..delivery.reader import Message, Reader
from .keys import new_room_name, new_token, room_named_in
from .live import LiveRoom
from .registry import Rooms

__all__ = ["LiveRoom", "Message", "Reader", "Rooms", "new_room_name", "new_token", "room_named_in"]
