"""`roundtale serve`."""

import asyncio
import errno
import gc
import io
import logging
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from typing import Any

import click
import segno
from aiohttp import web
from aiohttp.http import HttpProcessingError

from ..app import create_app
from ..limits import IDLE_HTTP_SECONDS
from ..reachability import ALL_INTERFACES, local_address, widest_address
from ..settings import Settings
from .options import flag, networks, run, store_flags, web_address
from .stores import store_location
from .synced_folders import syncing_service
from .tunnel import find_cloudflared, open_tunnel

_WHO_CAN_JOIN = {
    "computer": "Only this computer can reach it. For friends on your Wi-Fi, start it with --lan.",
    "network": "Anyone on this network can join at {url}",
    "anyone": "Anyone with an invitation can join at {url}",
}
_SECONDS_TO_STOP = 2
log = logging.getLogger(__name__)


@click.command()
@flag("--host", default="127.0.0.1", help="The address to listen on.")
@flag("--lan", is_flag=True, help="Listen on all interfaces, and print the address and a QR code.")
@flag("--port", default=8080, type=click.IntRange(0, 65535), help="The port to listen on; 0 picks a free one.")
@store_flags
@flag("--public-url", callback=web_address, help="The address by which players reach this server, for invitations.")
@flag("--tunnel", is_flag=True, help="Let remote friends in through a Cloudflare tunnel. Needs cloudflared.")
@flag("--host-key", help="A password without which nobody can create or import a room.")
@flag(
    "--webhook-host",
    "webhook_hosts",
    multiple=True,
    metavar="HOST[:PORT]",
    help="Allow webhooks to this host beside Discord's own, over http too. Can be repeated.",
)
@flag(
    "--trusted-proxy",
    "trusted_proxies",
    multiple=True,
    callback=networks,
    metavar="ADDRESS",
    help="Believe X-Forwarded-For from this address or network. Can be repeated.",
)
@flag("--metrics-port", type=click.IntRange(1, 65535), help="Serve Prometheus metrics at /metrics on this port.")
@flag("--metrics-host", default="127.0.0.1", help="The address that the metrics listen on.")
@flag("--no-rate-limits", is_flag=True, help="Switch off the limits on how often, for tests and benchmarks.")
@flag("--open", is_flag=True, help="Open the home page in a browser.")
def serve(host: str, lan: bool, tunnel: bool, no_rate_limits: bool, open: bool, **others: Any) -> None:
    """Run the server."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("aiohttp.server").addFilter(_quotes_no_request)
    settings = Settings(host=ALL_INTERFACES[0] if lan else host, rate_limits=not no_rate_limits, **others)
    if tunnel and settings.public_url:
        raise click.UsageError("A tunnel brings its own address: choose either --tunnel or --public-url.")
    _allow_many_sockets()
    with suppress(KeyboardInterrupt):
        run(_serve(settings, find_cloudflared() if tunnel else None, open_browser=open))


def _quotes_no_request(record: logging.LogRecord) -> bool:
    """aiohttp logs a request that it cannot parse, and the line that it quotes may hold a token."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | web.RequestPayloadError))


async def _serve(settings: Settings, cloudflared: str | None, *, open_browser: bool) -> None:
    # No access log: addresses hold invitations and feed keys.
    runner = web.AppRunner(
        create_app(settings), access_log=None, shutdown_timeout=0.5, keepalive_timeout=IDLE_HTTP_SECONDS
    )
    await runner.setup()
    try:
        async with AsyncExitStack() as stack:
            stack.enter_context(_until_told_to_stop())
            await _listen(runner, settings)
            port = runner.addresses[0][1]
            home = local_address(settings, port)
            if cloudflared:
                click.echo("Opening a tunnel...")
                settings.trusted_proxies += ("127.0.0.1", "::1", runner.addresses[0][0])
                settings.public_url = await stack.enter_async_context(open_tunnel(cloudflared, home))
            _print_addresses(settings, home, port)
            if open_browser:
                webbrowser.open(home)
            # Documents hold no cycles, so the collector's frequent passes would find almost nothing.
            gc.freeze()
            gc.set_threshold(50_000, 20, 50)
            await asyncio.Event().wait()
    finally:
        await runner.cleanup()


@contextmanager
def _until_told_to_stop() -> Iterator[None]:
    task = asyncio.current_task()
    assert task
    # Windows has no such handlers, but there Ctrl+C cancels the task just the same.
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # `nohup` asks for a closed terminal to be ignored.
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                task.get_loop().add_signal_handler(number, lambda: task.cancelling() or task.cancel())
    try:
        yield
    except asyncio.CancelledError:
        log.info("stopping")
        # Everything acknowledged is stored, so do not wait for an unresponsive store or a long export.
        deadline = threading.Timer(_SECONDS_TO_STOP, os._exit, [0])
        deadline.daemon = True
        deadline.start()


async def _listen(runner: web.AppRunner, settings: Settings) -> None:
    try:
        # A long queue, for when everyone reconnects at once after a restart.
        await web.TCPSite(runner, settings.host, settings.port, backlog=4096).start()
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, 10048):
            raise click.ClickException(f"Port {settings.port} is already in use. Choose another with --port.") from None
        raise click.ClickException(f"Cannot listen on {settings.host}, port {settings.port}: {error}") from None


def _print_addresses(settings: Settings, home: str, port: int) -> None:
    url, reach = widest_address(settings, port)
    click.echo(f"Roundtale is at {home}")
    click.echo(f"Rooms are kept in {store_location(settings.data_dir, settings.redis_url)}.")
    if not settings.redis_url and (service := syncing_service(settings.data_dir)):
        log.warning(
            "%s seems to sync the data folder, which can damage the rooms. Choose another with --data-dir.", service
        )
    if reach == "computer" and settings.host in ALL_INTERFACES:
        click.echo("This computer seems to be on no network, so there is no address to give to friends.")
        return
    click.echo(_WHO_CAN_JOIN[reach].format(url=url))
    if reach != "computer":
        code = io.StringIO()
        segno.make_qr(url).terminal(code, compact=True)
        # A console in an old code page has no block characters.
        with suppress(UnicodeError):
            code.getvalue().encode(sys.stdout.encoding)
            click.echo(code.getvalue())


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
