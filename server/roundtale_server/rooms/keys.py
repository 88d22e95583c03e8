"""Room names, and the keys that open a room: `room-secret`."""

import re

from .dice import DICE

ROOM_NAME = re.compile(r"[a-z0-9]{1,32}")


def new_room_name() -> str:
    return DICE.secret()[:10]


def new_token(room: str) -> str:
    return f"{room}-{DICE.secret()}{DICE.secret()[:10]}"
