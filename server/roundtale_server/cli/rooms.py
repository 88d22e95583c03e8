"""`roundtale rooms`: the operator's commands. All but `move` work while the server is running."""

from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import click
from msgspec import json

from roundtale_rules.core import Refused, Step
from roundtale_rules.hosting.door import HostCommand
from roundtale_rules.hosting.keys import add_credential, credentials_of, hashed
from roundtale_rules.table.people.seats import Seat, gm_seat
from roundtale_rules.table.settings import Settings as RoomSettings

from ..rooms import LiveRoom, new_token
from ..rooms.replica import unknown_room
from ..rooms.stored import read_room
from ..runtime import Runtime
from ..store import Store, StoreError
from ..store.snapshots import write_snapshot
from ..store.sqlite import SqliteStore
from ..store.sqlite_files import FILE_NAME
from ..store.transfer import copy_room
from .backups import backup, restore
from .options import DEFAULT_URL, flag, run, store_flags, web_address
from .stores import opened_store, store_location


@click.group(commands=[backup, restore])
def rooms() -> None:
    """List, back up, snapshot, restore, move and delete rooms, and recover a GM's link."""


async def _summary(store: Store, name: str) -> dict[str, object]:
    try:
        snapshot = await store.load(name)
        if snapshot is None:
            raise unknown_room()
        room, _ = read_room(name, snapshot)
    except (Refused, StoreError) as error:
        return {"room": name, "problem": str(error)}
    return {
        "room": name,
        "game": room.game.name,
        "seats": len(room.all(Seat)),
        "played": datetime.fromtimestamp(room.clock / 1000, UTC).date(),
        "gm": gm_seat(room).name,
        "title": room.one(RoomSettings).title,
    }


@rooms.command("list")
@store_flags
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def list_rooms(as_json: bool, **where: Any) -> None:
    """Show every room."""

    async def show() -> None:
        async with opened_store(**where) as store:
            if not as_json:
                click.echo(f"{'ROOM':12}{'GAME':11}{'SEATS':7}{'PLAYED':12}{'GM':16}TITLE")
            for name in await store.rooms():
                summary = await _summary(store, name)
                row = "{problem}" if "problem" in summary else "{game:10} {seats:<6} {played}  {gm:15} {title}"
                click.echo(json.encode(summary) if as_json else f"{name:11} {row.format_map(summary)}")

    run(show())


@rooms.command()
@click.argument("room")
@store_flags
@click.confirmation_option(prompt="Delete this room, with its story and pictures?")
def delete(room: str, **where: Any) -> None:
    """Delete a room, even a damaged one. Whoever is in it is told."""

    async def remove() -> None:
        async with opened_store(**where) as store:
            if room not in await store.rooms():
                raise unknown_room()
            await store.delete(room)

    run(remove())
    click.echo(f"Room {room} is deleted.")


class RecoverGm(HostCommand, frozen=True, kw_only=True):
    revoke: bool

    def apply(self, step: Step) -> None:
        seat = gm_seat(step).id
        for credential in credentials_of(step, seat) if self.revoke else ():
            step.drop(credential)
        add_credential(step, self.token_hash, "seat", seat)


@rooms.command("gm-link")
@click.argument("room")
@store_flags
@flag("--public-url", default=DEFAULT_URL, callback=web_address, help="The server's address.")
@click.option("--revoke", is_flag=True, help="Also end the GM's earlier links, if one has fallen into other hands.")
def gm_link(room: str, public_url: str, revoke: bool, **where: Any) -> None:
    """Print a new link to a room's GM seat."""
    token = new_token(room)

    async def enact() -> None:
        async with opened_store(**where) as store:
            live = LiveRoom(Runtime(store), room)
            await live.refresh()
            await live.enact(RecoverGm(token_hash=hashed(token), revoke=revoke))

    run(enact())
    click.echo(f"{public_url}/t/{room}#{token}")
    if public_url == DEFAULT_URL:
        click.echo("If the server has another address, put it in the link, or give it as --public-url.", err=True)


_replace = click.option("--replace", is_flag=True, help="Overwrite a room that is there already and differs.")


@rooms.command()
@store_flags
@_replace
def move(data_dir: Path, redis_url: str | None, replace: bool) -> None:
    """Copy every room from SQLite to Redis. Links go on working, and the SQLite folder is left as it is."""
    if not redis_url:
        raise click.UsageError("Say where the rooms are to go, with --redis-url.")

    async def copy() -> None:
        # The server's own lock, so that nobody plays on in a room that has been copied.
        async with opened_store(data_dir=data_dir, serving=True) as source, opened_store(redis_url=redis_url) as target:
            await _copy(await source.rooms(), source, target, "Redis", replace)

    run(copy())


@rooms.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@store_flags
def snapshot(file: Path, **where: Any) -> None:
    """Write every room, with its links, to FILE. `recover` reads it into either store."""
    if file.resolve().parent == where["data_dir"].resolve() and file.resolve().name.startswith(FILE_NAME):
        raise click.UsageError("That is the store itself. Name another file.")

    async def write() -> tuple[int, dict[str, str]]:
        async with opened_store(**where) as store:
            try:
                return await write_snapshot(store, file)
            except OSError as error:
                raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
            except StoreError as error:
                raise click.ClickException(f"Cannot write {file}: {error}") from None

    written, damaged = run(write())
    click.echo(f"Wrote {file}. Rooms in it: {written:,}.")
    for name, cause in damaged.items():
        click.echo(f"{name}: left out: {cause}", err=True)
    if damaged:
        raise click.ClickException(f"{len(damaged)} of {written + len(damaged)} rooms were left out.")


@rooms.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("names", metavar="[ROOM]...", nargs=-1)
@store_flags
@_replace
def recover(file: Path, names: Sequence[str], replace: bool, **where: Any) -> None:
    """Bring rooms back from a snapshot, with their links: those named, or all of them."""
    if file.resolve() == (where["data_dir"] / FILE_NAME).resolve() and not where["redis_url"]:
        raise click.UsageError("That is the store itself. Name a file from its backups folder.")

    async def copy() -> None:
        async with AsyncExitStack() as stack:
            source = await SqliteStore.open_copy(file)
            stack.push_async_callback(source.close)
            target = await stack.enter_async_context(opened_store(create=True, **where))
            await _copy(names or await source.rooms(), source, target, store_location(**where), replace)
            # This marks an emptied Redis as in use again, which its servers are waiting for.
            with suppress(StoreError):
                await target.check()

    run(copy())


async def _copy(names: Sequence[str], source: Store, target: Store, where: str, replace: bool) -> None:
    """Safe to run again after an interruption. One room's trouble does not hold up the others."""
    left_out = 0
    for name in names:
        try:
            there = await target.head(name)
            if there and not replace:
                if there != await source.head(name):
                    raise StoreError("it is there already, and differs. --replace overwrites it.")
                click.echo(f"{name}: there already")
                continue
            await copy_room(name, source, target)
            click.echo(f"{name}: copied to {where}")
        except (Refused, StoreError) as error:
            left_out += 1
            click.echo(f"{name}: left out: {error}", err=True)
    if left_out:
        raise click.ClickException(f"{left_out} of {len(names)} rooms were left out.")
