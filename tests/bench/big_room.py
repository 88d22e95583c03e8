"""What an edit, a query and a chat line cost in a room of ten times the usual size."""

import random
import time
from pathlib import Path
from statistics import median

from msgspec import json

from bench.harness import restart
from roundtale_server import Settings
from roundtale_server.store import open_store
from support.browser.screens import chat_box
from support.wire import Api

USUAL = {"seats": 6, "sheets": 18, "scenes": 15, "handouts": 30, "cards": 40, "entries": 6_200}
BIG = {"seats": 50, "sheets": 180, "scenes": 150, "handouts": 300, "cards": 400, "entries": 61_000}
QUERIES = {
    "Search for an old line": ("feed.search", {"text": "lighthouse keeper"}),
    "An empty Put away list": ("feed.history", {"kinds": ["archived", "archived_together"]}),
    "The recap's moments": ("recap.moments", {}),
}
FEATURES = ["patches"]
_EDITS = 300


def _prose(chance, words):
    """From a vocabulary of 5,000 made-up words, of which a few are common."""
    return " ".join(f"w{int(5_000 ** chance.random()):x}ord" for _ in range(words))


async def fill(api, server, size):
    """A Storypath room of that size. Its older entries are copies of real ones, written straight to the store."""
    room, chance = await api.open("storypath"), random.Random(1)
    gm = await api.connect(room["token"])
    seats = [await api.post(f"/api/invites/{room['invite']}/seats", name=f"P{n}") for n in range(1, size["seats"])]
    for n in range(size["sheets"]):
        made = await gm("character.create", kind="full", name=f"Hero {n}", seat=seats[n % len(seats)]["seat"])
    for kind, count in (("scene.prepare", size["scenes"]), ("handout.write", size["handouts"])):
        for n in range(count):
            await gm(kind, title=f"Page {n}", text=_prose(chance, 80))
    for n in range(size["cards"]):
        card = await gm("card.play", kind=("plot_point", "extra", "conflict")[n % 3], title=f"Card {n}")
    for text in ("/r 5d10>8 # Sneak", "/me waits.", "Whose turn is it?") * 60:
        await gm("chat.say", text=text)
    samples = [entry for _, entry in sorted(gm.entries.items())][-3:]
    store = await open_store(Settings(data_dir=server.folder / "data", redis_url=server.redis and server.redis.url))
    old = range(1, size["entries"] - len(gm.entries))
    for start in range(0, len(old), 1_000):
        entries = {}
        for id in old[start : start + 1_000]:
            text = "The lighthouse keeper lied." if id == 10 else _prose(chance, 12)
            entries[id] = json.encode(samples[id % 3] | {"id": id, "text": text}).decode()
        await store.add_entries(room["room"], entries)
    await store.close()
    await gm.close()
    return room | {"players": seats[:5], "card": card["card"], "character": made["character"]}


def _cpu_ms(server):
    pids = [process.process.pid for process in (server, server.redis) if process]
    threads = (thread for pid in pids for thread in Path(f"/proc/{pid}/task").iterdir())
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6


async def _edits(server, clients, command):
    """Processor time and bytes to all six clients, for one edit."""
    cpu, seen = _cpu_ms(server), [len(client.received) for client in clients]
    for _ in range(_EDITS):
        type, fields = command(f"Title {random.random()}")
        await clients[0](type, **fields)
    cpu = _cpu_ms(server) - cpu
    sent = sum(len(packet) for client, start in zip(clients, seen, strict=True) for packet in client.received[start:])
    return cpu / _EDITS, sent / _EDITS


async def _ms(asking):
    began = time.perf_counter()
    assert (await asking)["ok"]
    return (time.perf_counter() - began) * 1000


async def measure(server, rounds):
    """By what is measured: the usual room's figure and the big room's. Also the two rooms."""
    found = {}
    async with Api(server.url) as api:
        rooms = [await fill(api, server, size) for size in (USUAL, BIG)]
        for _ in range(rounds):
            restart(server)
            for index, room in enumerate(rooms):
                clients = [await api.connect(seat["token"], FEATURES) for seat in (room, *room["players"])]
                figures = {}
                for name, type, id, field in (
                    ("Rewording a card", "card.edit", "card", "title"),
                    ("Changing a sheet's notes", "character.edit", "character", "notes"),
                ):
                    command = lambda text: (type, {id: room[id], field: text})  # noqa: B023, E731  (used at once)
                    figures[f"{name}, CPU ms"], figures[f"{name}, bytes"] = await _edits(server, clients, command)
                for name, (type, fields) in QUERIES.items():
                    figures[f"{name}, the first time, ms"] = await _ms(clients[0].ask(type, **fields))
                    figures[f"{name}, ms"] = median([await _ms(clients[0].ask(type, **fields)) for _ in range(15)])
                for name, figure in figures.items():
                    found.setdefault(name, ([], []))[index].append(figure)
    return {name: [median(runs) for runs in both] for name, both in found.items()}, rooms


_ENTER_TO_PAINT = """text => new Promise(resolve => addEventListener("keydown", ({ timeStamp }) => {
  const check = () => document.querySelector(".feed-log").textContent.includes(text)
    ? requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)))
    : setTimeout(check, 2);
  check();
}, { once: true, capture: true }))"""


def enter_to_paint(page):
    """The median time from Enter in the chat box until the frame with that line has been drawn."""
    times = []
    for number in range(15):
        text = f"Line number {number}."
        chat_box(page).fill(text)
        page.evaluate(f"text => {{ window.painted = ({_ENTER_TO_PAINT})(text); }}", text)
        page.keyboard.press("Enter")
        times.append(page.evaluate("window.painted"))
    return median(times)
