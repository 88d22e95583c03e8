"""The benchmark's rows. Each prints Markdown."""

import argparse
import asyncio
import json
import os
import resource
import time
from statistics import median

from playwright.sync_api import sync_playwright

from bench import big_room as big
from bench import binder as large_binder
from bench import campaign
from bench import imports as large_imports
from bench import spectators as crowd
from bench.harness import LOAD_CORE, alternate, generator, load, medians, memory, restart, result, serving
from support.browser.screens import PHONE, Screens, launch

BOARDGAME, STORES = ("boardgame", None), ("redis", "sqlite")
PLAY = [(game, store) for game in ("edge", "storypath") for store in STORES]
FIGHTS = [("fights", store) for store in STORES]
NAMES = {
    "boardgame": "boardgame.io",
    "relay": "socket.io relay",
    "rolls": "Roundtale, rolls",
    "edge": "Roundtale, Edge",
    "storypath": "Roundtale, Storypath",
    "fights": "Roundtale, Storypath fights",
    "redis": "Redis",
    "sqlite": "SQLite",
    None: "memory",
}


def table(*rows):
    head, *body = [f"| {' | '.join(row)} |" for row in rows]
    print(head, "|---" * len(rows[0]) + "|", *body, "", sep="\n", flush=True)


def compared(results, peer, unit):
    table(
        ["Server", "Store", unit, f"× {NAMES[peer[0]]}", "Server's core", "Generator's core", "KB each"],
        *(
            [
                NAMES[kind],
                NAMES[store],
                f"{run['rate']:,.0f}",
                f"{run['rate'] / results[peer]['rate']:.2f}",
                f"{run['server']:.0%}",
                f"{run['generator']:.0%}",
                f"{run['bytes'] / 1000:.1f}" if run["bytes"] else "",
            ]
            for (kind, store), run in results.items()
        ),
    )


def throughput(rounds, seconds):
    """100 rooms of 6 clients, as fast as they can"""
    contenders = [BOARDGAME, ("relay", "redis"), *(("rolls", store) for store in STORES), *PLAY, *FIGHTS]
    compared(
        alternate(contenders, rounds, "tables", seconds=seconds, features=["patches"]), BOARDGAME, "Commands a second"
    )


def without_patches(rounds, seconds):
    """The same play, by clients that do not ask for patches"""
    contenders = [BOARDGAME, ("edge", "redis"), ("storypath", "redis")]
    compared(alternate(contenders, rounds, "tables", seconds=seconds), BOARDGAME, "Commands a second")


def big_room(rounds, seconds):
    """A room of ten times the usual size, with six clients connected to each"""
    with serving("rolls", "sqlite") as server:
        figures, rooms = asyncio.run(big.measure(server, rounds))
        with sync_playwright() as playwright:
            screens = Screens(launch(playwright), server)
            pages = (screens.page(f"/t/{room['room']}#{room['token']}") for room in rooms)
            figures["A chat line, from Enter to paint, ms"] = [
                (big.enter_to_paint(page), page.close())[0] for page in pages
            ]
            screens.close()
    rows = (
        [name, f"{usual:,.2f}", f"{large:,.2f}", f"{large / usual:.1f}"] for name, (usual, large) in figures.items()
    )
    table(["Work", "Usual room", "Big room", "Ratio"], *rows)


def latency(rounds, seconds):
    """100 rooms of 6 clients at 500 commands a second: from a command to its last client"""
    results = alternate(
        [BOARDGAME, *(("rolls", store) for store in STORES), *PLAY],
        rounds,
        "tables",
        seconds=seconds,
        rate=500,
        features=["patches"],
    )
    table(
        ["Server", "Store", "Median, ms", "p99, ms", "× boardgame.io's p99"],
        *(
            [
                NAMES[kind],
                NAMES[store],
                f"{run['p50']:.1f}",
                f"{run['p99']:.1f}",
                f"{run['p99'] / results[BOARDGAME]['p99']:.2f}",
            ]
            for (kind, store), run in results.items()
        ),
    )


def broadcast(rounds, seconds):
    """1 room with 1,000 feed readers: one command at a time, then 4 sent together"""
    contenders = [("relay", None), *(("rolls", store) for store in STORES)]
    for burst in (1, 4):
        results = alternate(contenders, rounds, "broadcast", readers=1_000, seconds=seconds, burst=burst)
        compared(results, contenders[0], "Broadcasts a second")


def many_readers(rounds, seconds):
    """100 other rooms at 500 commands a second, beside one with 5,000 readers and 2 commands a second"""
    rows = []
    for store in STORES:
        alone, beside = [], []
        for _ in range(rounds):
            with serving("rolls", store) as server:
                alone.append(load(server, "tables", seconds=seconds, rate=500))
                readers = generator(server, "broadcast", readers=5_000, rate=2, warmup=0, seconds=seconds + 6)
                readers.stderr.readline()
                # The readers share the generator's core, and must not be what delays it.
                os.sched_setscheduler(readers.pid, os.SCHED_IDLE, os.sched_param(0))
                beside.append(load(server, "tables", seconds=seconds, rate=500))
                if readers.poll() is not None:
                    raise RuntimeError("the readers left before the other rooms were measured")
                beside[-1]["reach"] = result(readers)["p50"]
        before, after = medians(alone), medians(beside)
        rows.append(
            [
                NAMES[store],
                f"{before['p99']:.1f}",
                f"{after['p99']:.1f}",
                f"{after['p99'] / before['p99']:.2f}",
                f"{after['reach']:.0f}",
            ]
        )
    table(["Store", "p99 alone, ms", "p99 beside them, ms", "Ratio", "To the last reader, ms"], *rows)


def spectators(rounds, seconds):
    """10,000 spectators watch one room and vote, while it plays 50 commands a second, with rate limits on"""
    rows = []
    for store in STORES:
        runs = []
        for _ in range(rounds):
            with serving("rolls", store) as server:
                server.command.remove("--no-rate-limits")
                server.command += ["--trusted-proxy", "127.0.0.1"]
                restart(server)
                runs.append(asyncio.run(crowd.measure(server)))
        run = medians(runs)
        votes = [f"{run['counted']:,.0f}", f"{run['took']:.1f}", f"{run['p99']:.0f}", f"{run['told']:.1f}"]
        play = [f"{run['usual']:.1f}", f"{run['during']:.1f}", f"{run['during'] / run['usual']:.2f}"]
        rows.append([NAMES[store], *votes, *play, f"{run['busy']:.0%}"])
    votes = ["Votes counted", "All acknowledged, s", "A vote's p99, ms", "All told the count, s"]
    table(["Store", *votes, "Room's p99 alone, ms", "During the vote, ms", "Ratio", "Server's core"], *rows)


def idle(rounds, seconds):
    """10,000 idle connections"""
    rows = []
    for store in STORES:
        for what, shape in (
            ("Seats, 6 a room", {"rooms": 1_667}),
            ("Feed readers of 10 rooms", {"rooms": 10, "readers": 999}),
        ):
            with serving("rolls", store) as server:
                empty = memory(server)
                full = load(server, "idle", seconds=12, **shape)
            rows.append(
                [NAMES[store], what, f"{empty / 1024:.0f}", f"{(full['memory'] - empty) / len(full['tokens']):.1f}"]
            )
    table(["Store", "Connections", "Empty server, MB", "Each, rooms included, KB"], *rows)


def long_campaign(rounds, seconds):
    """A campaign of 100,000 entries against one of 1,000"""
    costs, exports = [], []
    for store in STORES:
        with serving("rolls", store) as server:
            times, exported = asyncio.run(campaign.measure(server, rounds))
        for what in ("command", "cold load", "join"):
            short, long = times[what, 1_000], times[what, 100_000]
            costs.append([NAMES[store], what.capitalize(), f"{short:.2f}", f"{long:.2f}", f"{long / short:.2f}"])
        for format in ("html", "backup"):
            took, grown, waited = zip(*(exported[format, size] for size in campaign.SIZES), strict=True)
            exports.append(
                [
                    NAMES[store],
                    format,
                    " / ".join(f"{ms:,.0f}" for ms in took),
                    f"{sum(grown):.1f}",
                    f"{max(waited):.0f}",
                ]
            )
    table(["Store", "Work", "1,000, ms", "100,000, ms", "Ratio"], *costs)
    table(
        [
            "Store",
            "Export",
            "1,000 / 10,000 / 100,000, ms",
            "Peak memory grows, MB",
            "Another room's slowest command, ms",
        ],
        *exports,
    )


def reconnect(rounds, seconds):
    """2,000 clients of 334 rooms come back at once after a restart, with rate limits on"""
    rows = []
    for store in STORES:
        with serving("rolls", store) as server:
            tokens = server.folder / "tokens.json"
            tokens.write_text(json.dumps(load(server, "idle", rooms=334, seconds=0)["tokens"][:2_000]))
            server.command.remove("--no-rate-limits")
            runs = []
            for _ in range(rounds):
                restart(server)
                runs.append(load(server, "reconnect", tokens=str(tokens)))
        rows.append([NAMES[store], f"{min(run['clients'] for run in runs):,}", f"{medians(runs)['seconds']:.1f}"])
    table(["Store", "Back, with their view", "Seconds"], *rows)


def phone(rounds, seconds):
    """A cold page on slow 4G (1.6 Mbit/s, 150 ms) with a processor slowed 4 times"""
    slow = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
    rows = []
    with sync_playwright() as playwright, serving("rolls", "sqlite") as server:
        screens = Screens(launch(playwright), server)
        for game in ("edge", "storypath"):
            room, times = screens.open(game), []
            for _ in range(rounds):
                page = screens.page("/healthz", PHONE)
                tools = page.context.new_cdp_session(page)
                tools.send("Network.enable")
                tools.send("Network.emulateNetworkConditions", slow)
                tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
                began = time.perf_counter()
                page.goto(f"{screens.url}/t/{room['room']}#{room['token']}", wait_until="commit")
                page.wait_for_function("() => document.querySelector('.table')")
                times.append(time.perf_counter() - began)
                page.close()
            rows.append([NAMES[game], f"{median(times):.1f}"])
        screens.close()
    table(["Table", "Seconds until usable"], *rows)


def binder(rounds, seconds):
    """A binder of 2,000 pages and a million words"""
    with serving("rolls", "sqlite") as server:
        both, full = asyncio.run(large_binder.measure(server, rounds))
    table(
        ["", "An empty binder", "2,000 pages"], *([name, *(f"{n:,.1f}" for n in pair)] for name, pair in both.items())
    )
    table(["With 2,000 pages", ""], *([name, f"{number:,.0f}"] for name, number in full.items()))


def imports(rounds, seconds):
    """Imports, and a roll in another room meanwhile"""
    for store in STORES:
        runs = []
        for _ in range(rounds):
            with serving("rolls", store) as server:
                runs.append(asyncio.run(large_imports.measure(server)))
        figures = {name: map(median, zip(*(run[name] for run in runs), strict=True)) for name in runs[0]}
        table(
            [NAMES[store], "Seconds", "The roll, median ms", "The slowest roll, ms"],
            *([name, *(f"{number:,.1f}" for number in numbers)] for name, numbers in figures.items()),
        )


ROWS = {
    row.__name__: row
    for row in (
        throughput,
        without_patches,
        binder,
        imports,
        big_room,
        latency,
        broadcast,
        many_readers,
        spectators,
        idle,
        long_campaign,
        reconnect,
        phone,
    )
}


def main():
    parser = argparse.ArgumentParser(prog="tests/bench/run", description="Measures Roundtale beside its peers.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; all by default")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=4, help="measured in each round, after 2 of warming up")
    given = parser.parse_args()
    if unknown := set(given.rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(unknown)}")
    os.sched_setaffinity(0, {LOAD_CORE})
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    for name in given.rows or ROWS:
        print(f"## {ROWS[name].__doc__}\n", flush=True)
        ROWS[name](given.rounds, given.seconds)


if __name__ == "__main__":
    main()
