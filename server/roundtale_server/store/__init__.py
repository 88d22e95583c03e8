"""Where rooms are kept. The store is chosen by a setting, never by what happens to be installed."""

from ..settings import Settings
from .protocol import Snapshot, Store, StoreError, Write

__all__ = ["Snapshot", "Store", "StoreError", "Write", "open_store"]


async def open_store(settings: Settings, *, serving: bool = False) -> Store:
    """One server at a time may be `serving` from a SQLite folder; the operator's commands can run beside it."""
    # Imported late, so that a laptop on SQLite never loads the Redis client.
    if settings.redis_url:
        from .redis import RedisStore

        return await RedisStore.open(settings.redis_url, serving=serving)
    from .sqlite import SqliteStore

    return await SqliteStore.open(settings.data_dir, serving=serving)
