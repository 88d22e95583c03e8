"""Rooms in memory, and the path of a command."""

from .keys import new_room_name, new_token
from .live import LiveRoom
from .registry import Rooms

__all__ = ["LiveRoom", "Rooms", "new_room_name", "new_token"]
