"""One fault of each kind on each store. `python -m faults.run --help` tells of the long run."""

import os
import re
import subprocess
import sys
from dataclasses import replace as changed

import pytest
from msgspec.structs import replace

from faults.checker import check
from faults.deployments import DEPLOYMENTS
from faults.run import fault_run
from support.processes import ENVIRONMENT, ROOT


@pytest.mark.parametrize("store", ["sqlite", "redis"])
def test_nothing_is_lost_to_any_fault(tmp_path, store):
    """In a process of its own, which can mount a disk to fill."""
    command = [sys.executable, "-m", "faults.run", store, "--tables=2", "--pause=0.06", f"--folder={tmp_path}"]
    paths = {"PYTHONPATH": os.pathsep.join([ENVIRONMENT["PYTHONPATH"], str(ROOT / "tests")])}
    result = subprocess.run(command, env=ENVIRONMENT | paths, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    for done in (*DEPLOYMENTS[store].faults, "re-sent", "outages told", "restored commands", "attacks"):
        assert re.search(f"{done} [1-9]", result.stdout), done


async def test_a_cluster_that_fails_over_keeps_a_prefix_of_each_room(tmp_path):
    run = await fault_run("cluster", tmp_path, pause=0.06)
    assert set(run.faults) == set(run.deployment.faults)


async def test_the_checker_would_have_seen_a_loss(tmp_path):
    run = await fault_run("sqlite", tmp_path, faults=1, commands=200)
    table = run.tables[0]
    record, receipts, entries = table.record, table.record.receipts, table.record.entries

    def is_caught(complaint, crashes=(), **spoiled):
        vars(record).update({"receipts": receipts, "entries": entries} | spoiled)
        with pytest.raises(AssertionError, match=complaint):
            check(table, record, crashes)

    is_caught("applied twice", receipts=[*receipts, replace(receipts[-1], number=len(receipts))])
    is_caught("in the feed 2 times", entries=entries + entries)
    sent = next(sent for sent in table.commands if sent.answer["ok"] and sent.command["type"] == "chat.say")
    table.commands.append(changed(sent, command={"id": "never stored", "type": "chat.say"}))
    is_caught("acknowledged, yet lost")
    is_caught("not a prefix", crashes=[(0, float("inf"), float("inf"))])
    table.commands.pop()
    public = [entry.id for entry in entries if entry.audience == "public" and not entry.revealed]
    table.bots[0].runs.append(public[::2])
    is_caught("a gap")
