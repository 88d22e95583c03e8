"""Bots play a game's demo: on a server through the public protocol, or in memory for a recording."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from functools import cache
from random import Random
from typing import Any

from aiohttp import ClientSession
from msgspec import convert, json

from roundtale_rules import LocalTable, RandomDice
from roundtale_rules.core import Bot, Caption, Demo, Offer, Refused
from roundtale_rules.games import GAMES

from .realtime.client import BotClient

DEMOS = {name: game.demo for name, game in GAMES.items() if game.demo}
# Ids come from the time, so with a fixed one every server makes the same recording.
_RECORDED_AT = 1_767_225_600_000


async def seat_bots(url: str, game: str, host_key: str | None = None) -> list[Mapping[str, Any]]:
    """What the server answered to each bot, the GM first."""
    demo = DEMOS[game]
    async with ClientSession(headers={"X-Host-Key": host_key} if host_key else None) as session:

        async def post(path: str, **body: str) -> Mapping[str, Any]:
            async with session.post(url + path, json=body) as response:
                answer: Mapping[str, Any] = await response.json()
            if "error" in answer:
                raise Refused(answer["error"]["code"], answer["error"]["message"])
            return answer

        opened = await post("/api/rooms", game=game, title=demo.title, name=demo.names[0])
        return [opened] + [await post(f"/api/invites/{opened['invite']}/seats", name=name) for name in demo.names[1:]]


async def play(url: str, demo: Demo, seats: Sequence[Mapping[str, Any]], pace: float) -> None:
    """`seats` holds each bot's `seat` and `token`."""
    async with AsyncExitStack() as stack:
        clients = {}
        for name, seated in zip(demo.names, seats, strict=True):
            client = clients[seated["seat"]] = BotClient(seated["seat"], name)
            stack.push_async_callback(client.close)
            await client.connect(url, seated["token"])
            await client.catch_up()
        await asyncio.gather(*(client.catch_up() for client in clients.values()))
        moves = demo.play([client.bot for client in clients.values()])
        with suppress(StopIteration):
            move = next(moves)
            while True:
                while isinstance(move, Caption):
                    move = moves.send({})
                bot, command = move
                await asyncio.sleep(pace)
                answer = await clients[bot.seat].command(command)
                await asyncio.gather(*(client.catch_up() for client in clients.values()))
                move = moves.send(answer)


def play_locally(table: LocalTable, demo: Demo) -> Iterator[Caption | None]:
    """Plays at a table that has only its GM so far. Yields each caption, and None after each command."""
    gm, *others = demo.names
    bots = [Bot(table.gm, gm, {}, []), *(Bot(table.join(name), name, {}, []) for name in others)]

    def catch_up() -> None:
        # A demo has no secrets, so one reading of the feed serves every bot.
        entries = table.entries()
        for bot in bots:
            bot.documents, bot.entries = table.documents(bot.seat), entries
            bot.offers = convert(table.offers(bot.seat), list[Offer])

    catch_up()
    moves = demo.play(bots)
    with suppress(StopIteration):
        move = next(moves)
        while True:
            if isinstance(move, Caption):
                yield move
                move = moves.send({})
            else:
                bot, fields = move[0], dict(move[1])
                answer = table.command(bot.seat, str(fields.pop("type")), **fields)
                catch_up()
                yield None
                move = moves.send(answer)


@cache
def record(game: str) -> bytes:
    """As JSON, what a feed reader would see of a demo: the room at its first caption, and each caption's updates."""
    demo = DEMOS[game]
    table = LocalTable(game, RandomDice(Random(demo.seed)), title=demo.title, gm=demo.names[0], now=_RECORDED_AT)
    start: Mapping[str, object] = {}
    parts: list[dict[str, Any]] = []
    documents, entries = table.documents(), table.entries()
    for caption in play_locally(table, demo):
        table.now += 1000
        had_documents, had_entries = documents, entries
        documents, entries = table.documents(), table.entries()
        update = {
            "put": {key: document for key, document in documents.items() if had_documents.get(key) != document},
            "drop": [key for key in had_documents if key not in documents],
            "entries": [entry for entry in entries if entry not in had_entries],
        }
        if caption:
            start = start or {"documents": documents, "entries": entries}
            parts.append({"caption": caption.text, "updates": []})
        elif parts and any(update.values()):
            parts[-1]["updates"].append(update)
    return json.encode({"game": game, **start, "parts": parts})
