"""Starts each contender on loopback on one core, and the load generator on another."""

import json
import os
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from support.processes import Process, RedisProcess, ServerProcess

HERE = Path(__file__).parent
SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]


def start(stack, process):
    process.start(preexec_fn=lambda: os.sched_setaffinity(0, {SERVER_CORE}))
    stack.callback(process.kill)
    return process


@contextmanager
def serving(kind, store=None):
    """`kind` is "boardgame", "relay", or one of Roundtale's kinds of table."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        redis = start(stack, RedisProcess(folder)) if store == "redis" else None
        if kind in ("boardgame", "relay"):
            peer = ["env", "NODE_ENV=production", "node", HERE / "peer.mjs", kind, *([redis.url] if redis else [])]
            server = start(stack, Process(folder, peer))
        else:
            server = start(stack, ServerProcess(folder, redis_url=redis and redis.url))
        server.kind, server.redis = kind, redis
        yield server


def restart(server):
    server.kill()
    server.start(preexec_fn=lambda: os.sched_setaffinity(0, {SERVER_CORE}))


def generator(server, work, **options):
    pids = [process.process.pid for process in (server, server.redis) if process]
    order = json.dumps({"work": work, "table": server.kind, "port": server.port, "pids": pids, **options})
    return subprocess.Popen(
        ["node", HERE / "load.mjs", order], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )


def result(running):
    output, errors = running.communicate()
    if running.returncode:
        raise RuntimeError(f"the load generator failed:\n{errors}")
    return json.loads(output)


def load(server, work, **options):
    return result(generator(server, work, **options))


def medians(runs):
    return {name: median(run[name] for run in runs) for name in runs[0]}


def alternate(contenders, rounds, work, **options):
    """The medians of each contender, a pair of kind and store. They take turns, so that drift hits all alike."""
    runs = {contender: [] for contender in contenders}
    for _ in range(rounds):
        for contender in contenders:
            with serving(*contender) as server:
                runs[contender].append(load(server, work, **options))
    return {contender: medians(found) for contender, found in runs.items()}


def memory(server, field="VmRSS"):
    """In KB."""
    lines = Path(f"/proc/{server.process.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field))
