"""Bots play both games while things break, and then a checker reads the store.

The seed fixes the faults and the bots' choices. The dice and the timing are the machine's own.
"""

import argparse
import asyncio
import tempfile
from collections import Counter
from itertools import count
from pathlib import Path
from time import monotonic

from support.disks import restart_with_own_mounts
from support.wire import Api

from .bots import CONNECTION_ERRORS, TIMEOUT_SECONDS, Table
from .checker import StoredRoom, check, clients_end_on_the_stored_view
from .deployments import DEPLOYMENTS

GAMES = ("storypath", "edge")


class Run:
    """Ends once it has had both its `faults` and its accepted `commands`; with no `faults`, one of each kind."""

    def __init__(self, deployment, *, faults=0, commands=0, tables=2, pause=0.03, length=900):
        self.deployment = deployment
        self.wanted = faults or len(deployment.faults)
        self.commands = commands
        self.at_once = tables
        self.pause = pause
        self.length = length
        self.faults = Counter()
        self.tables = []
        self._numbers = count()
        # Rooms are opened between faults, since a failover may take a room's first steps too.
        self._between_faults = asyncio.Lock()

    async def play(self):
        async with asyncio.TaskGroup() as group:
            for number in range(self.at_once):
                group.create_task(self._keep_a_table(GAMES[number % len(GAMES)], self.deployment.rng.random()))
            group.create_task(self._inject_faults())
        counts = self.deployment.counts
        for table in self.tables:
            table.record = await StoredRoom.read(self.deployment.store, table.name)
            counts["lost to failover"] += check(table, table.record, self.deployment.crashes)
            counts["ledger lines"] += sum(entry.__struct_config__.tag == "momentum" for entry in table.record.entries)
            counts["attacks"] += sum(bool(getattr(entry, "blow", None)) for entry in table.record.entries)
        for server in self.deployment.servers:
            assert "Traceback" not in server.log, server.log[server.log.index("Traceback") :][:8000]

    async def _keep_a_table(self, game, seed):
        while not self.deployment.ending:
            table = Table(self.deployment, game, f"{seed}.{next(self._numbers)}", self.length)
            async with self._between_faults:
                await self._open(table)
                self.tables.append(table)
                self.deployment.playing.append(table)
            await table.play(self.pause)
            await clients_end_on_the_stored_view(self.deployment.store, table)
            self.deployment.playing.remove(table)
            for bot in table.bots:
                await bot.disconnect()

    async def _open(self, table):
        async with asyncio.timeout(TIMEOUT_SECONDS), Api(self.deployment.servers[0].url) as api:
            while not table.bots:
                try:
                    await table.open(api)
                except (AssertionError, *CONNECTION_ERRORS) as error:
                    if isinstance(error, AssertionError) and "store_unavailable" not in str(error):
                        raise
                    await asyncio.sleep(0.2)

    async def _inject_faults(self):
        deployment, order = self.deployment, []
        while self.faults.total() < self.wanted or deployment.counts["accepted"] < self.commands:
            await self._play_resumes()
            order = order or deployment.rng.sample(deployment.faults, len(deployment.faults))
            async with self._between_faults:
                await getattr(deployment, order[-1])()
            self.faults[order.pop()] += 1
        await self._play_resumes()
        deployment.ending = True

    async def _play_resumes(self):
        """By itself, at every table."""
        targets = [(table, len(table.commands) + 25) for table in self.deployment.playing]
        accepted = self.deployment.counts["accepted"]
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while self.deployment.counts["accepted"] < accepted + 25 or any(  # noqa: ASYNC110  (the bots raise no events)
                len(table.commands) < target and not table.over for table, target in targets
            ):
                await asyncio.sleep(0.05)


async def fault_run(store, folder, *, seed=1, program="redis-server", own_disk=False, **size):
    async with DEPLOYMENTS[store](folder, seed, program, own_disk) as deployment:
        await deployment.set_up()
        run = Run(deployment, **size)
        await run.play()
    return run


def main():
    parser = argparse.ArgumentParser(prog="python -m faults.run", description=__doc__)
    parser.add_argument("store", choices=DEPLOYMENTS)
    parser.add_argument("--long", action="store_true", help="at least 200 faults and 50,000 accepted commands")
    parser.add_argument("--faults", type=int, default=0, help="at least this many")
    parser.add_argument("--commands", type=int, default=0, help="at least this many accepted")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tables", type=int, default=4, help="how many play at once")
    parser.add_argument("--redis-program", default="redis-server", help="such as valkey-server")
    parser.add_argument("--folder", type=Path, help="keep the logs here")
    parser.add_argument("--pause", type=float, default=0.03, help="a bot's mean seconds between commands")
    given = parser.parse_args()
    restart_with_own_mounts()
    faults, commands = (200, 50_000) if given.long else (given.faults, given.commands)
    began = monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        size = {"faults": faults, "commands": commands, "tables": given.tables, "pause": given.pause, "own_disk": True}
        folder = (given.folder or Path(scratch)).absolute()
        run = asyncio.run(fault_run(given.store, folder, seed=given.seed, program=given.redis_program, **size))
    kinds = {sent.command["type"] for table in run.tables for sent in table.commands if sent.answer["ok"]}
    print(f"passed in {monotonic() - began:.0f} s: {len(run.tables)} rooms, {len(kinds)} types of command")
    print(f"{run.faults.total()} faults:", ", ".join(f"{name} {times}" for name, times in sorted(run.faults.items())))
    print(", ".join(f"{name} {number}" for name, number in sorted(run.deployment.counts.items())))


if __name__ == "__main__":
    main()
