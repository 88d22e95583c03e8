"""`--tunnel`: a Cloudflare quick tunnel, through the `cloudflared` that the user has installed."""

import asyncio
import logging
import os
import re
import shutil
import subprocess
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import click

# The address stands alone in a box in its log. A failure names api.trycloudflare.com, with a path.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?=\s)")
_CONNECTED = "Registered tunnel connection"
_TIMEOUT_SECONDS = 45
_MISSING = """--tunnel needs Cloudflare's free program cloudflared, which is not installed. No account is needed.
  Windows:  winget install --id Cloudflare.cloudflared
  macOS:    brew install cloudflared
  Linux:    take the package for your system from https://github.com/cloudflare/cloudflared/releases
Then open a new terminal and start Roundtale again."""
log = logging.getLogger(__name__)


def find_cloudflared() -> str:
    program = shutil.which("cloudflared")
    if program is None:
        raise click.ClickException(_MISSING)
    return program


@asynccontextmanager
async def open_tunnel(program: str, local_url: str) -> AsyncIterator[str]:
    """Yields the public address of `local_url`."""
    # A quick tunnel tries only QUIC unless told otherwise, and many networks block UDP. The user's own configuration
    # and TUNNEL_ variables are for their other tunnels, and would override --url.
    arguments = ("tunnel", "--config", os.devnull, "--no-autoupdate", "--protocol", "http2", "--url", local_url)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
    try:
        process = await asyncio.create_subprocess_exec(
            program,
            *arguments,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
    except OSError as error:
        raise click.ClickException(f"Cannot start {program}: {error}") from None
    assert process.stdout
    watching = None
    try:
        address = await _address(process.stdout)
        watching = asyncio.create_task(_watch(process.stdout))
        yield address
    finally:
        if watching:
            watching.cancel()
        if process.returncode is None:
            # On SIGTERM it would wait half a minute for its connections.
            process.kill()
        await process.wait()


async def _address(output: asyncio.StreamReader) -> str:
    """cloudflared prints the address first. It leads nowhere until a connection is registered."""
    said: deque[str] = deque(maxlen=3)
    address = None
    try:
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            async for line in output:
                said.append(line.decode(errors="replace"))
                if found := _ADDRESS.search(said[-1]):
                    address = found[0]
                if address and _CONNECTED in said[-1]:
                    return address
    except TimeoutError:
        said.append(f"(nothing more within {_TIMEOUT_SECONDS} seconds)")
    cause = "A firewall may be blocking outgoing port 7844." if address else "Is this computer online?"
    raise click.ClickException(f"The tunnel did not open. {cause} cloudflared said:\n{''.join(said)}")


async def _watch(output: asyncio.StreamReader) -> None:
    """Drains cloudflared's output, or it would block. Nothing is logged, since its errors quote invitations."""
    while await output.read(65_536):
        pass
    log.error("the tunnel has closed, so remote friends are cut off: start Roundtale again for a new one")
