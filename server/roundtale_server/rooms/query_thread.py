"""Runs the slow part of a query off the event loop, so that it holds up no other room."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from roundtale_rules.core import Documents, Room, Viewer

_T = TypeVar("_T")
# Only one, since each busy thread takes a share of the interpreter from the event loop.
_THREAD = ThreadPoolExecutor(1, "query")


async def on_query_thread(work: Callable[[Documents, Viewer], _T], room: Room, viewer: Viewer) -> _T:
    """`work` is given a snapshot of the room."""
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work, room.snapshot(), viewer)
