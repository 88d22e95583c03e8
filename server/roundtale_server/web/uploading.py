"""Receiving and storing an upload. The bytes are stored first, so nobody is sent a key that does not work yet."""

from collections.abc import Callable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import TypeVar

from aiohttp import web

from roundtale_rules.core import Command, Refused
from roundtale_rules.table.pictures import Picture

from ..rooms import LiveRoom
from ..rooms.clock import now
from ..rooms.upload_ids import upload_id_prefix
from ..store import StoreError
from .context import ROOMS
from .large_files import receive_into

T = TypeVar("T")

LEASE_SECONDS = 300
"""How long an upload may take from storing its bytes to recording them."""
_IN_MEMORY_BYTES = 2**20


async def received(request: web.Request, most_bytes: int, too_large: Refused, process: Callable[[bytes], T]) -> T:
    """Passes the request's body to `process`, off the event loop."""
    with SpooledTemporaryFile(_IN_MEMORY_BYTES) as file:
        await receive_into(file, request, most_bytes, too_large)
        file.seek(0)
        return await request.app[ROOMS].runtime.in_image_thread(lambda: process(file.read()))


async def store_upload(live: LiveRoom, token_hash: str, record: Picture, data: bytes, command: Command) -> None:
    """Stores `data`, then runs the command that puts its `record` in the room."""
    store = live.runtime.store
    await store.put_picture(live.name, record.id, data)
    try:
        await live.enact(command, token_hash)
    except Refused as refusal:
        # If the store did not answer, the record may have been written after all.
        if refusal.code != "store_unavailable":
            await store.drop_pictures(live.name, [record.id])
        raise
    with suppress(StoreError):
        await _delete_orphans(live)


async def _delete_orphans(live: LiveRoom) -> None:
    """Deletes stored uploads that a crash left with no document. Recent ones may be under way, so stay."""
    stored = await live.runtime.store.picture_ids(live.name)
    await live.refresh()
    leased_since = upload_id_prefix(now() - LEASE_SECONDS * 1000)
    orphans = [id for id in stored if id < leased_since and live.room.find(Picture, id) is None]
    await live.runtime.store.drop_pictures(live.name, orphans)
