"""Compares what the bots were told with the store, which is read directly so that checking repairs nothing."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import accumulate

from faults.bots import ANONYMOUS
from roundtale_rules.core import documents_for
from roundtale_rules.hosting.keys import hashed, viewer_of
from roundtale_server.rooms.stored import read_entries, read_room
from roundtale_server.store import StoreError
from roundtale_server.store.protocol import LAST_ID
from support.fighting import unaccounted_harm
from support.playtable import plain

from .bots import TIMEOUT_SECONDS


class StoredRoom:
    """A room as it is stored."""

    @classmethod
    async def read(cls, store, name):
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while True:
                with suppress(StoreError):
                    snapshot, record = await store.load(name), cls()
                    assert snapshot, f"room {name} is gone"
                    record.room, receipts = read_room(name, snapshot)
                    record.receipts = [receipt for receipt in receipts if receipt.seat]
                    record.entries = read_entries(record.room, await store.entries(name, 0, LAST_ID, 10**6))
                    if await store.head(name) == snapshot.head:
                        return record
                await asyncio.sleep(0.2)

    def differences(self, connection):
        """What a client holds that it should not, or lacks."""
        viewer = viewer_of(self.room, hashed(connection.token))
        seen = {entry.id: entry for entry in self.entries if entry.visible_to(viewer)}
        expected = {
            "documents": plain(documents_for(viewer, self.room)),
            "offers": plain(list(self.room.offers(viewer))),
            "entries": {id: plain(seen.get(id)) for id in [*connection.entries, *list(seen)[-1:]]},
        }
        return [part for part, value in expected.items() if getattr(connection, part) != value]


async def clients_end_on_the_stored_view(store, table):
    for _ in range(TIMEOUT_SECONDS * 2):
        connections = [await bot.connected() for bot in table.bots]
        record = await StoredRoom.read(store, table.name)
        if not (wrong := [parts for connection in connections if (parts := record.differences(connection))]):
            return
        await asyncio.sleep(0.5)
    raise AssertionError(f"clients of room {table.name} never came to the stored view: {wrong}")


async def restored_whole(table, original, restored, api, began):
    """A snapshot begun at `began` holds the room at one step, no earlier than then. Returns the commands it holds."""
    copy, later = await StoredRoom.read(restored, table.name), await StoredRoom.read(original, table.name)
    assert copy.receipts == later.receipts[: len(copy.receipts)], "the snapshot is not a prefix of the room"
    # What a failover has taken from the room itself is for `check` to judge.
    missing = {receipt.id for receipt in later.receipts[len(copy.receipts) :]}
    for sent in table.commands:
        assert not (0 < sent.answered < began and sent.command["id"] in missing), f"not in the snapshot: {sent}"
    story = [entry.id for entry in later.entries if entry.id <= copy.room.clock]
    assert [entry.id for entry in copy.entries] == story, "the snapshot's story is not that of its step"
    momentum_equals_its_ledger(copy)
    harm_equals_its_injuries(copy)
    for bot in table.bots:
        connection = await api.connect(bot.token)
        assert connection.error is None, f"an old link does not work: {connection.error}"
        await _shows_the_stored_documents(connection, restored, copy)
    return len(copy.receipts)


async def _shows_the_stored_documents(connection, store, copy):
    """The server may have taken steps of its own since `copy` was read, such as closing a poll whose time is up."""
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while "documents" in copy.differences(connection):
            await asyncio.sleep(0.2)
            later = await StoredRoom.read(store, copy.room.name)
            assert later.receipts == copy.receipts
            copy = later


def check(table, record, crashes):
    """Returns how many acknowledged commands were lost to `crashes` of a primary: (began, killed, repaired) each."""
    lost = each_command_counts_once(table, record)
    only_a_tail_is_lost(table, record, lost, crashes)
    momentum_equals_its_ledger(record)
    harm_equals_its_injuries(record)
    for bot in table.bots:
        steps_came_in_order(bot, record, crashes)
    return len(lost)


def each_command_counts_once(table, record):
    """By the room's receipts and, apart from those, by the marks that the bots left in the chat."""
    assert [receipt.number for receipt in record.receipts] == list(range(len(record.receipts)))
    receipts = Counter((receipt.seat, receipt.id) for receipt in record.receipts)
    answers = {(receipt.seat, receipt.id): receipt.answer for receipt in record.receipts}
    marks = Counter(entry.text.rpartition(" ")[2] for entry in record.entries if entry.revises is None)
    lost = []
    for sent in table.commands:
        key = sent.seat, sent.command["id"]
        assert receipts[key] <= sent.answer["ok"], f"applied twice, or though it was refused: {sent}"
        if sent.command.get("text") == f"mark {key[1]}":
            assert marks[key[1]] == receipts[key], f"in the feed {marks[key[1]]} times: {sent}"
        if receipts[key]:
            assert {"ok": True, **answers[key]} == sent.answer, f"stored with another answer: {sent}"
        elif sent.answer["ok"] and sent.command["type"] not in ANONYMOUS:
            lost.append(sent)
    return lost


def only_a_tail_is_lost(table, record, lost, crashes):
    """Nothing is lost but to a crashed primary, and then nothing that came later survives from before the crash."""
    stored = {receipt.id for receipt in record.receipts}
    for sent in lost:
        kills = [killed for began, killed, repaired in crashes if sent.answered > began and sent.first_sent < repaired]
        assert kills, f"acknowledged, yet lost: {sent}"
        for other in table.commands:
            if other.command["id"] in stored and sent.answered < other.first_sent < other.answered < kills[0]:
                raise AssertionError(f"not a prefix: {other} outlived {sent}")


def momentum_equals_its_ledger(record):
    lines = [entry for entry in plain(record.entries) if entry["kind"] == "momentum"]
    pools = list(accumulate((line["change"] for line in lines), initial=0))
    assert pools[1:] == [line["pool"] for line in lines]
    assert plain(record.room.documents.get("momentum", {"pool": 0}))["pool"] == pools[-1]


def harm_equals_its_injuries(record):
    assert unaccounted_harm(plain(list(record.room.documents.values())), plain(record.entries)) == {}


def steps_came_in_order(bot, record, crashes):
    """After each view a client was told an unbroken stretch of the public story, and at most a lost tail more."""
    stored = {entry.id for entry in record.entries}
    story = [entry.id for entry in record.entries if entry.audience == "public" and not entry.revealed]
    for run in bot.runs:
        kept = [id for id in run if id in stored]
        assert kept == run[: len(kept)] and (crashes or kept == run), f"told of entries that are not stored: {run}"
        if told := [id for id in kept if id in story]:
            assert told == story[story.index(told[0]) :][: len(told)], f"a gap, or a repeat, in {told}"
