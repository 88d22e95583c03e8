"""Copies a room from one store to another just as it is stored, keys and all, so that its links go on working."""

from collections.abc import AsyncIterator, Callable

from msgspec import DecodeError, Struct, json

from .protocol import LAST_ID, DamagedError, Store, StoreError, Write

_PAGE = 500
_TRIES = 10


class _Numbered(Struct):
    id: int


async def copy_room(room: str, source: Store, target: Store) -> None:
    """Replaces what `target` has under that name. The room appears there with the last write."""
    snapshot = await source.load(room)
    if snapshot is None:
        raise StoreError(f"There is no room {room} to copy.")
    # Read once beforehand, so that a damaged story is found while the target is still untouched.
    async for _ in _pages(room, source):
        pass
    await target.delete(room)
    async for page in _pages(room, source):
        await target.add_entries(room, page)
    for id in await source.picture_ids(room):
        if (data := await source.picture(room, id)) is not None:
            await target.put_picture(room, id, data)
    if not await target.commit(room, Write("", snapshot.head, snapshot.fields, [], {})):
        raise StoreError(f"Someone else made a room {room} meanwhile.")


class _StepsLostError(Exception):
    """The source no longer knows the steps that were made during a copy."""


async def copy_room_in_play(room: str, source: Store, target: Store, between_pages: Callable[[], object]) -> None:
    """`target` must not have the room yet. The copy is consistent at one step, even while play goes on."""
    for _ in range(_TRIES):
        try:
            return await _copy_and_replay(room, source, target, between_pages)
        except _StepsLostError:
            await target.delete(room)
    raise StoreError(f"Room {room} changes faster than it can be copied.")


async def _copy_and_replay(room: str, source: Store, target: Store, between_pages: Callable[[], object]) -> None:
    """Pages are read at different times. Replaying the steps made since the start brings all up to the last one."""
    snapshot = await source.load(room)
    if snapshot is None:
        return
    steps = [Write("", snapshot.head, snapshot.fields, [], {})]
    pictures: set[str] = set()

    async def follow() -> None:
        between_pages()
        later = await source.steps_since(room, steps[-1].head)
        if later is None:
            raise _StepsLostError
        steps.extend(later)

    async def copy_pictures() -> None:
        while new := set(await source.picture_ids(room)) - pictures:
            for id in new:
                if (data := await source.picture(room, id)) is not None:
                    await target.put_picture(room, id, data)
                await follow()
            pictures.update(new)

    async for page in _pages(room, source):
        await target.add_entries(room, page)
        await follow()
    # A picture is stored before the step that shows it and deleted after the step that drops it, so the list is
    # read on both sides of the last steps.
    await copy_pictures()
    await follow()
    await copy_pictures()
    for step in steps:
        await target.commit(room, step)


async def _pages(room: str, source: Store) -> AsyncIterator[dict[int, str]]:
    after = 0
    while page := await source.entries(room, after, LAST_ID, _PAGE):
        try:
            entries = {json.decode(entry, type=_Numbered).id: entry for entry in page}
        except DecodeError:
            raise DamagedError(f"Part of the story of room {room} is damaged.") from None
        yield entries
        if len(page) < _PAGE:
            return
        after = max(entries)
