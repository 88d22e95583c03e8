"""What a long campaign costs against a short one."""

import asyncio
import random
import time
from statistics import median

from msgspec import json

from bench.harness import memory, restart
from roundtale_rules import LocalTable, RandomDice
from roundtale_server import Settings
from roundtale_server.store import open_store
from support.wire import Api

SIZES = (1_000, 10_000, 100_000)


async def _timed(work):
    began = time.perf_counter()
    await work
    return (time.perf_counter() - began) * 1000


async def _campaign(api, server, size):
    """A room with real entries, written straight to the store to save playing for years."""
    room = await api.open()
    table = LocalTable("free", RandomDice(random.Random(size)))
    for text in ("/r 5d10>8 # Sneak", "/me slips through the crowd and lifts the key.", "Whose turn is it?") * 10:
        table.command(table.gm, "chat.say", text=text)
    samples = table.entries(table.gm)
    store = await open_store(Settings(data_dir=server.folder / "data", redis_url=server.redis and server.redis.url))
    for first in range(1, size, 1_000):
        ids = range(first, first + 1_000)
        await store.add_entries(room["room"], {id: json.encode(samples[id % 30] | {"id": id}).decode() for id in ids})
    await store.close()
    return room


async def _export(api, server, room, format, bystander):
    """Its time, how far it raises the server's peak memory, and the longest that another room's command took."""
    peak, waits = memory(server, "VmHWM"), []
    path = f"/api/rooms/{room['room']}/export?format={format}"
    exporting = asyncio.create_task(_timed(api.get(path, token=room["token"])))
    while not exporting.done():
        waits.append(await _timed(bystander("chat.say", text="/r 1d20")))
        await asyncio.sleep(0.01)
    return await exporting, (memory(server, "VmHWM") - peak) / 1024, max(waits)


async def measure(server, rounds):
    async with Api(server.url) as api:
        rooms = {size: await _campaign(api, server, size) for size in SIZES}
        warm = await _campaign(api, server, SIZES[0])
        ends = (SIZES[0], SIZES[-1])
        times = {(what, size): [] for what in ("cold load", "join", "command") for size in ends}
        for turn in range(rounds * 4):
            restart(server)
            bystander = await api.connect(warm["token"])
            for size in ends[:: 1 if turn % 2 else -1]:
                times["cold load", size].append(await _timed(api.get(f"/api/feeds/{rooms[size]['feed']}")))
        seats = {size: await api.connect(rooms[size]["token"]) for size in ends}

        async def join(room):
            seated = await api.post(f"/api/invites/{room['invite']}/seats", name="Ann")
            await api.get(f"/api/rooms/{room['room']}", token=seated["token"])

        for turn in range(300):
            for size in ends:
                times["command", size].append(await _timed(seats[size]("chat.say", text="/r 5d10>8")))
                if turn < 40:
                    times["join", size].append(await _timed(join(rooms[size])))
        exports = {
            (format, size): await _export(api, server, rooms[size], format, bystander)
            for format in ("html", "backup")
            for size in SIZES
        }
    return {key: median(found) for key, found in times.items()}, exports
