"""`backup` and `restore`. Both work on the store itself, whether or not a server is running."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import IO, Any

import click

from roundtale_rules.hosting.keys import Keys
from roundtale_rules.table.settings import Settings as RoomSettings

from ..exports.backup import restore as restore_room
from ..exports.backup import write_backup
from ..rooms import Rooms
from ..runtime import Runtime
from .options import DEFAULT_URL, flag, run, store_flags, web_address
from .stores import opened_store, store_location


@asynccontextmanager
async def _rooms(**where: Any) -> AsyncIterator[Rooms]:
    async with opened_store(**where) as store:
        runtime = Runtime(store)
        try:
            yield Rooms(runtime)
        finally:
            await runtime.stop()


@click.command()
@click.argument("room")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@store_flags
def backup(room: str, file: Path, data_dir: Path, redis_url: str | None) -> None:
    """Write ROOM, with its pictures, to the zip file FILE."""

    async def write(output: IO[bytes]) -> str:
        async with _rooms(data_dir=data_dir, redis_url=redis_url) as rooms:
            manifest = await write_backup(await rooms.get(room), output)
        if count := manifest.entries_left_out:
            click.echo(f"The story is too long: its oldest {count:,} entries are left out.", err=True)
        return f"Wrote “{manifest.title}” to {file}: {manifest.documents:,} documents, {manifest.entries:,} entries."

    # An existing file is replaced only by a complete backup.
    unfinished = file.with_name(f"{file.name}.part")
    try:
        with unfinished.open("wb") as output:
            report = run(write(output))
        unfinished.replace(file)
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            unfinished.unlink()
    click.echo(report)


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@store_flags
@flag("--public-url", default=DEFAULT_URL, callback=web_address, help="The address for the printed links.")
def restore(file: Path, data_dir: Path, redis_url: str | None, public_url: str) -> None:
    """Make a new room from the backup FILE, and print its links."""

    async def read(backup: IO[bytes]) -> None:
        async with _rooms(create=True, data_dir=data_dir, redis_url=redis_url) as rooms:
            live, token, left_out = await restore_room(rooms, backup)
        title = live.room.one(RoomSettings).title
        click.echo(f"Restored “{title}” as room {live.name}, in {store_location(data_dir, redis_url)}.")
        click.echo(f"The GM's seat:  {public_url}/t/{live.name}#{token}")
        click.echo(f"For players:    {public_url}/r/{live.room.one(Keys).invite}")
        click.echo("\n".join(left_out), err=True)

    with file.open("rb") as source:
        run(read(source))
