"""Bots that fill in offers, and come back and re-send as a browser does. A Storypath table opens in a fight."""

import asyncio
import random
import socket
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from time import monotonic

import aiohttp

from roundtale_rules.games import GAMES
from support.playtable import filled
from support.wire import Connection, until

# These would lock a bot out, which is no fault of the server's.
NEVER_SENT = {"seat.remove", "key.replace", "tv.unpair"}
# These leave no receipt, so one that is sent again is decided afresh.
ANONYMOUS = {kind.__struct_config__.tag for game in GAMES.values() for kind in game.commands.types if kind.anonymous}
TIMEOUT_SECONDS = 120
CONNECTION_ERRORS = (OSError, aiohttp.ClientError)


@dataclass
class SentCommand:
    """One command, from its first sending to its answer."""

    seat: str
    command: dict
    first_sent: float
    answered: float = 0
    answer: dict | None = None


class RecordingConnection(Connection):
    """Keeps, for the checker, the ids of the new entries that followed each view."""

    def __init__(self, ws, token, runs):
        super().__init__(ws, token)
        self._runs = runs
        self._newest = 0
        self.outages = 0

    def _on_event(self, event, payload):
        if event == "view":
            self._runs.append([])
            self._newest = 0
        if event in ("view", "update"):
            # Of a view only the last entry counts: it is where the updates must go on from.
            for entry in payload.get("entries", [])[-1 if event == "view" else 0 :]:
                # An older one is a revision. News that came late would be missed here, and so show as a gap.
                if entry["id"] > self._newest:
                    self._newest = entry["id"]
                    self._runs[-1].append(entry["id"])
        self.outages += event == "signal" and payload == {"type": "store", "up": False}
        super()._on_event(event, payload)
        self.received.clear()
        self.events.clear()


class Bot:
    def __init__(self, table, token, seed):
        self.table = table
        self.token = token
        self.rng = random.Random(seed)
        self.runs = []
        self.connection = None
        self.reading = asyncio.Event()
        self.reading.set()
        self._ids = count()

    async def connected(self):
        """Its connection, or a new one to whichever server takes it."""
        deployment = self.table.deployment
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while self.connection is None or self.connection.closed or not self.connection.views:
                await self.disconnect()
                with suppress(*CONNECTION_ERRORS):
                    url = f"{self.rng.choice(deployment.servers).url}/socket.io/?EIO=4&transport=websocket"
                    new = self.connection = RecordingConnection(
                        await deployment.session.ws_connect(url), self.token, self.runs
                    )
                    new.reading = self.reading
                    await until(lambda new=new: new.views or new.error or new.closed)
                    if new.views:
                        break
                await asyncio.sleep(0.1)
        return self.connection

    async def disconnect(self):
        if old := self.connection:
            self.cut()
            self.connection = None
            self.table.deployment.counts["outages told"] += old.outages
            with suppress(*CONNECTION_ERRORS):
                await old.close()
            assert old.error is None or old.error["code"] == "store_unavailable", f"sent away with {old.error}"

    def cut(self):
        if self.connection and (wire := self.connection.ws.get_extra_info("socket")):
            with suppress(OSError), wire.dup() as copy:
                copy.shutdown(socket.SHUT_RDWR)

    async def play(self, pause):
        while not self.table.over:
            await asyncio.sleep(self.rng.uniform(0, 2 * pause))
            await self.reading.wait()
            connection = await self.connected()
            if connection.seat:
                await self._do(SentCommand(connection.seat, self._choose(connection.offers), monotonic()))

    def _choose(self, offers):
        id = f"{self.token[-6:]}.{next(self._ids)}"
        by_type = {}
        for offer in offers:
            if offer["type"] not in NEVER_SENT:
                by_type.setdefault(offer["type"], []).append(offer)
        if by_type and self.rng.random() < 0.85:
            urgent = [offer for offer in offers if offer["urgent"]]
            pressed = urgent and self.rng.random() < 0.5
            offer = self.rng.choice(urgent if pressed else self.rng.choice(list(by_type.values())))
            if (fields := filled(offer, self.rng)) is not None:
                return {**fields, "type": offer["type"], "id": id}
        return {"type": "chat.say", "text": f"mark {id}", "id": id}

    async def _do(self, sent):
        self.table.commands.append(sent)
        sent.answer = await self._send(sent.command)
        sent.answered = monotonic()
        deployment = self.table.deployment
        deployment.counts["accepted" if sent.answer["ok"] else "refused"] += 1
        assert sent.answer["ok"] or sent.answer["error"]["code"] not in ("server_error", "id_reused"), sent
        remembered = sent.answer["ok"] and sent.command["type"] not in ANONYMOUS and not deployment.can_rewind
        if remembered and self.rng.random() < 0.02:
            # As if the acknowledgement had been lost, and perhaps to the other server.
            await self.disconnect()
            assert await self._send(sent.command) == sent.answer, sent

    async def _send(self, command):
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while True:
                connection = await self.connected()
                with suppress(*CONNECTION_ERRORS):
                    answer = await connection.emit("command", command)
                    if answer["ok"] or answer["error"]["code"] != "store_unavailable":
                        return answer
                self.table.deployment.counts["re-sent"] += 1
                await asyncio.sleep(0.1)


async def _start_a_fight(gm, seats):
    for seat, ready_made in zip(seats, ("isolde", "pell", "tamsin"), strict=True):
        await gm("character.adopt", ready_made=ready_made, seat=seat)
    await gm("fight.start", foes=[{"template": "swarm", "count": 3}], roll=True)
    await gm.close()


class Table:
    """Four seats, a TV and a feed reader. It ends while the room still remembers every command."""

    def __init__(self, deployment, game, seed, length):
        self.deployment = deployment
        self.game = game
        self.seed = seed
        self.length = length
        self.commands = []
        self.bots = []
        self.name = None

    @property
    def over(self):
        return self.deployment.ending or len(self.commands) >= self.length

    async def open(self, api):
        room = await api.open(self.game)
        self.name = room["room"]
        joins = [await api.post(f"/api/invites/{room['invite']}/seats", name=name) for name in ("Ann", "Ben", "Cy")]
        tv = await api.post(f"/api/rooms/{self.name}/tvs", room["token"])
        if self.game == "storypath":
            await _start_a_fight(await api.connect(room["token"]), [seated["seat"] for seated in joins])
        tokens = [*(seated["token"] for seated in (room, *joins, tv)), room["feed"]]
        self.bots = [Bot(self, token, f"{self.seed}.{number}") for number, token in enumerate(tokens)]

    async def play(self, pause):
        async with asyncio.TaskGroup() as group:
            for bot in self.bots:
                group.create_task(bot.play(pause))
