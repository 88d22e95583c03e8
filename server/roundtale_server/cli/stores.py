"""The store that an operator's command works on."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import click

from ..settings import Settings
from ..store import Store, open_store
from ..store.sqlite_files import FILE_NAME


def store_location(data_dir: Path, redis_url: str | None) -> str:
    return "Redis" if redis_url else str(data_dir.absolute())


@asynccontextmanager
async def opened_store(*, create: bool = False, serving: bool = False, **where: Any) -> AsyncIterator[Store]:
    """A folder with no store is an error, unless `create` is set."""
    settings = Settings(**where)
    if not (create or settings.redis_url or (settings.data_dir / FILE_NAME).is_file()):
        raise click.ClickException(f"There are no rooms in {settings.data_dir}. Name their folder with --data-dir.")
    store = await open_store(settings, serving=serving)
    try:
        yield store
    finally:
        await store.close()
