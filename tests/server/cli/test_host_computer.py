"""Roundtale on the computers that GMs have, and beside the programs that they use."""

import asyncio
import json
import shlex
import subprocess

import aiohttp
import pytest

from roundtale_server.cli.synced_folders import syncing_service
from support.processes import ENVIRONMENT, ROUNDTALE, ServerProcess
from support.wire import Api, until


async def test_a_windows_console_lists_a_title_with_an_emoji_and_the_advised_command_runs(tmp_path):
    server = ServerProcess(tmp_path / "OneDrive - Contoso")
    server.environment = ENVIRONMENT | {"PATH": str(tmp_path)}
    with server:
        async with Api(server.url) as api:
            await api.open(title="Café 🐉")
            program = (await api.get("/api/server"))["program"]
            elsewhere = await api.request("GET", "/api/server", headers={"X-Forwarded-For": "203.0.113.9"})
        await until(lambda: "OneDrive seems to sync the data folder" in server.log)
    assert (shlex.split(program), elsewhere[1]["program"]) == (ROUNDTALE, "roundtale")
    command = [*shlex.split(program), "rooms", "list", "--data-dir", server.folder / "data"]
    environment = server.environment | {"PYTHONIOENCODING": "cp1252"}
    listed = await asyncio.to_thread(subprocess.run, command, env=environment, capture_output=True, check=True)
    assert "Café ?" in listed.stdout.decode("cp1252")


@pytest.mark.parametrize(
    ("folder", "service"),
    [
        ("Library/CloudStorage/GoogleDrive-ana@example.com/rooms", "Google Drive"),
        ("Library/Mobile Documents/com~apple~CloudDocs", "iCloud Drive"),
        ("Dropbox (Personal)/rooms", "Dropbox"),
        ("Sync/rooms", "Syncthing"),
        ("Documents/dropbox notes", None),
    ],
)
def test_a_synced_folder_is_noticed(tmp_path, folder, service):
    (tmp_path / "Sync/.stfolder").mkdir(parents=True)
    assert syncing_service(tmp_path / folder) == service


async def test_a_pong_before_any_ping_does_not_end_the_connection(api, room):
    url = f"{api.url}/socket.io/?EIO=4&transport=websocket"
    async with aiohttp.ClientSession() as session, session.ws_connect(url) as socket:
        await socket.receive_str()
        await socket.send_str("3")
        await socket.send_str("40" + json.dumps({"token": room["token"]}))
        assert (await socket.receive_str()).startswith('40{"sid"')
