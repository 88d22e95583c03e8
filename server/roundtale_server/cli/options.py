"""What the commands share: flags that are also variables, and failing without a traceback."""

import asyncio
import sys
from collections.abc import Callable, Coroutine
from ipaddress import ip_network
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click

from roundtale_rules.core import Refused

from ..settings import default_data_dir
from ..store import StoreError

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

DEFAULT_URL = "http://127.0.0.1:8080"


def flag(name: str, *aliases: str, **options: Any) -> Callable[[F], F]:
    """`--data-dir` is also ROUNDTALE_DATA_DIR."""
    variable = "ROUNDTALE" + name[1:].upper().replace("-", "_")
    return click.option(name, *aliases, envvar=variable, show_envvar=True, **options)


def store_flags(command: F) -> F:
    folder = click.Path(file_okay=False, path_type=Path)
    command = flag("--data-dir", type=folder, default=default_data_dir(), help="Where SQLite keeps the rooms.")(command)
    return flag("--redis-url", help="Keep rooms in Redis: redis://, rediss:// or redis+cluster://.")(command)


def web_address(_context: click.Context, parameter: click.Parameter, url: str | None) -> str | None:
    # An empty one, as an unset shell variable leaves, means the default.
    url = url or (parameter.default if isinstance(parameter.default, str) else None)
    try:
        if url and (urlsplit(url).scheme not in ("http", "https") or not urlsplit(url).hostname):
            raise ValueError
    except ValueError:
        raise click.BadParameter("it must be a web address that starts with http:// or https://.") from None
    return url.rstrip("/") if url else None


def networks(_context: click.Context, _parameter: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(network, strict=False)) for network in given)
    except ValueError:
        raise click.BadParameter("it must be an IP address or a network, such as 10.0.0.0/24.") from None


def run(work: Coroutine[object, object, T]) -> T:
    loop: Callable[[], asyncio.AbstractEventLoop] | None = None
    if sys.platform != "win32":
        import uvloop

        loop = uvloop.new_event_loop
    try:
        with asyncio.Runner(loop_factory=loop) as runner:
            return runner.run(work)
    except (Refused, StoreError) as error:
        raise click.ClickException(str(error)) from None
