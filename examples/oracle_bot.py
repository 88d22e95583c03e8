"""A bot that takes a seat and answers "oracle, …?" with a roll.

pip install python-socketio aiohttp
python oracle_bot.py https://YOUR-SERVER/r/INVITE [TOKEN-FILE]

It keeps its seat's token in a file, so that it has the same seat at every start.
"""

import asyncio
import hashlib
import sys
import uuid
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
import socketio


async def take_seat(server: str, invite: str) -> str:
    async with aiohttp.request("POST", f"{server}/api/invites/{invite}/seats", json={"name": "Oracle"}) as response:
        seated = await response.json()
    if "error" in seated:
        sys.exit(seated["error"]["message"])
    return seated["token"]


async def play(server: str, token: str) -> None:
    socket = socketio.AsyncClient()
    newest = 0

    def arrive(view: dict) -> None:
        nonlocal newest
        newest = max([newest, *(entry["id"] for entry in view["entries"])])

    async def hear(update: dict) -> None:
        nonlocal newest
        # An entry comes again when it is starred or struck, and must not be answered twice.
        fresh = [entry for entry in update.get("entries", []) if entry["id"] > newest]
        newest = max((entry["id"] for entry in fresh), default=newest)
        for entry in fresh:
            if entry["kind"] == "chat" and entry["said"].lower().startswith("oracle,"):
                command = {"id": uuid.uuid4().hex, "type": "chat.say", "text": "/r 1d6 # 4 or more means yes"}
                await socket.emit("command", command, callback=report)

    def report(answer: dict | None = None) -> None:
        if answer and not answer["ok"]:
            print(answer["error"]["message"])

    socket.on("view", arrive)
    socket.on("update", hear)
    path = f"{urlsplit(server).path}/socket.io"
    try:
        await socket.connect(server, auth={"token": token}, transports=["websocket"], socketio_path=path)
    except socketio.exceptions.ConnectionError as error:
        await socket.eio.disconnect()
        sys.exit(f"Cannot join: {error}\nIf the seat was removed, delete the token's file to ask for a new one.")
    await socket.wait()


if len(sys.argv) < 2 or "/r/" not in sys.argv[1]:
    sys.exit(__doc__)
server, invite = sys.argv[1].rsplit("/r/", 1)
name = f"oracle-{hashlib.sha256(invite.encode()).hexdigest()[:8]}.token"
token_file = Path(sys.argv[2] if len(sys.argv) > 2 else name)
if not token_file.exists():
    token = asyncio.run(take_seat(server, invite))
    token_file.touch(mode=0o600)
    token_file.write_text(token)
asyncio.run(play(server, token_file.read_text().strip()))
