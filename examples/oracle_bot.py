"""A bot that takes a seat and answers "oracle, …?" with a roll.

pip install python-socketio aiohttp
python oracle_bot.py https://YOUR-SERVER/r/INVITE
"""

import asyncio
import sys
import uuid
from urllib.parse import urlsplit

import aiohttp
import socketio


async def main(link: str) -> None:
    server, invite = link.rsplit("/r/", 1)
    async with aiohttp.request("POST", f"{server}/api/invites/{invite}/seats", json={"name": "Oracle"}) as response:
        seated = await response.json()
    if "error" in seated:
        sys.exit(seated["error"]["message"])

    socket = socketio.AsyncClient()
    newest = 0

    def arrive(view: dict) -> None:
        nonlocal newest
        newest = max((entry["id"] for entry in view["entries"]), default=0)

    async def hear(update: dict) -> None:
        nonlocal newest
        # An entry comes again when it is starred or struck, and must not be answered twice.
        fresh = [entry for entry in update.get("entries", []) if entry["id"] > newest]
        newest = max((entry["id"] for entry in fresh), default=newest)
        for entry in fresh:
            if entry["kind"] == "chat" and entry["said"].lower().startswith("oracle,"):
                command = {"id": uuid.uuid4().hex, "type": "chat.say", "text": "/r 1d6 # 4 or more means yes"}
                answer = await socket.call("command", command)
                if not answer["ok"]:
                    print(answer["error"]["message"])

    socket.on("view", arrive)
    socket.on("update", hear)
    path = f"{urlsplit(server).path}/socket.io"
    await socket.connect(server, auth={"token": seated["token"]}, transports=["websocket"], socketio_path=path)
    await socket.wait()


asyncio.run(main(sys.argv[1]))
