"""One room's own commands, with no spectators and then while 10,000 of them watch and vote."""

import asyncio
import gc
import json
import os
import subprocess
import time
from pathlib import Path

from bench.harness import HERE, result
from support.wire import Api

SPECTATORS = 10_000
VOTING_SECONDS = 9
_OPTIONS = ["The ford", "The pass", "The old road", "Home"]
_COMMANDS_A_SECOND = 50


def _waited_for_core():
    """The seconds for which this thread has been ready to run while something else had its core."""
    return int(Path("/proc/thread-self/schedstat").read_text().split()[1]) / 1e9


def _clock():
    """Stops while the generator waits for its own core, since that is no delay of the server's."""
    return time.perf_counter() - _waited_for_core()


async def _play(seats):
    """The p99, in ms, from a roll to its acknowledgement. One that is held up by the one before counts its wait."""
    # A full collection in this process takes 100 ms, which would be counted against the server.
    gc.collect()
    gc.freeze()
    began, waits = _clock(), []
    for number in range(VOTING_SECONDS * _COMMANDS_A_SECOND):
        due = began + number / _COMMANDS_A_SECOND
        if (early := due - _clock()) > 0:
            await asyncio.sleep(early)
            due = _clock()
        await seats[number % len(seats)]("chat.say", text="/r 5d10>8")
        waits.append(_clock() - due)
    return 1000 * sorted(waits)[int(0.99 * len(waits))]


def _busy_seconds(server):
    stats = (Path(f"/proc/{each.process.pid}/stat").read_text() for each in (server, server.redis) if each)
    return sum(int(ticks) for stat in stats for ticks in stat.partition(") ")[2].split()[11:13]) / 100


def _start_spectators(**order):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    running = subprocess.Popen(["node", HERE / "spectators.mjs", json.dumps(order)], text=True, **pipes)
    # They share this process's core, and must not be what delays its commands.
    os.sched_setscheduler(running.pid, os.SCHED_IDLE, os.sched_param(0))
    return running


async def measure(server):
    async with Api(server.url) as api:
        room = await api.open()
        gm = await api.connect(room["token"])
        seats = [gm, *[await api.join(room, f"Player {number}") for number in range(5)]]
        # A new server is slow at first, which would flatter the comparison.
        await _play(seats)
        usual = await _play(seats)
        key = (await gm("spectators.open"))["key"]
        poll = (await gm("poll.open", question="Which way?", options=_OPTIONS))["poll"]
        order = {"key": key, "poll": poll, "count": SPECTATORS, "options": len(_OPTIONS), "seconds": VOTING_SECONDS}
        crowd = _start_spectators(port=server.port, **order)
        try:
            if (said := await asyncio.to_thread(crowd.stderr.readline)) != "connected\n":
                raise RuntimeError(f"the spectators could not connect:\n{said}{crowd.stderr.read()}")
            print(file=crowd.stdin, flush=True)
            before, began = _busy_seconds(server), time.perf_counter()
            during = await _play(seats)
            busy = (_busy_seconds(server) - before) / (time.perf_counter() - began)
            votes = await asyncio.to_thread(result, crowd)
        finally:
            crowd.kill()
        await gm("poll.close", poll=poll)
        counts, expected = gm.of_kind("poll")[0]["counts"], votes.pop("expected")
        if counts != expected:
            raise RuntimeError(f"the poll counted {counts}, and should have counted {expected}")
        return votes | {"counted": sum(counts), "usual": usual, "during": during, "busy": busy}
