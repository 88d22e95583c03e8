"""The contract that both stores keep."""

import asyncio

import pytest

from roundtale_server import Settings
from roundtale_server.store import Snapshot, Write, open_store
from roundtale_server.store.protocol import LAST_ID

BIG = 1_798_200_000_000


@pytest.fixture
async def store(either_store, tmp_path):
    opened = await open_store(Settings(data_dir=tmp_path, redis_url=either_store))
    yield opened
    await opened.close()


def step(number, put=(), drop=(), entries=(), nonce="a"):
    expected = f"{number - 1}.a" if number > 1 else ""
    return Write(
        expected, f"{number}.{nonce}", dict(put), list(drop), {str(id): text for id, text in dict(entries).items()}
    )


async def test_a_room_reloads_as_its_steps_left_it(store):
    assert await store.load("r") is None
    assert await store.commit("r", step(1, {"a": "1", "b": "2"}))
    assert await store.commit("r", step(2, {"a": '"龍\\u0000"', "c": "3"}, ["b"]))
    assert await store.load("r") == Snapshot("2.a", {"a": '"龍\\u0000"', "c": "3"})
    assert await store.heads(["r", "none"]) == ["2.a", ""]
    assert await store.rooms() == ["r"]


async def test_a_step_decided_on_another_head_writes_nothing(store):
    await store.commit("r", step(1, {"a": "1"}, nonce="other"))
    assert not await store.commit("r", step(2, {"a": "2"}, entries={5: "five"}))
    assert await store.load("r") == Snapshot("1.other", {"a": "1"})
    assert await store.entries("r", 0, LAST_ID, 10) == []


async def test_of_rival_steps_exactly_one_wins_and_other_rooms_go_on(store):
    rivals = [store.commit("r", step(1, {"by": str(n)}, nonce=str(n))) for n in range(5)]
    *results, other = await asyncio.gather(*rivals, store.commit("other", step(1)))
    assert (sum(results), other) == (1, True)
    assert (await store.load("r")).fields == {"by": str(results.index(True))}


async def test_entries_page_both_ways_and_are_revised_in_place(store):
    await store.commit("r", step(1, entries={BIG + n: f"e{n}" for n in range(5)}))
    await store.commit("r", step(2, entries={BIG + 2: "struck"}))
    assert await store.entries("r", BIG, LAST_ID, 3) == ["e1", "struck", "e3"]
    assert await store.entries("r", 0, BIG + 4, 2, newest=True) == ["e3", "struck"]


async def test_one_step_may_hold_ten_thousand_fields(store):
    fields = {f"f{n}": "x" for n in range(10_000)}
    assert await store.commit("r", step(1, fields))
    assert await store.commit("r", step(2, drop=list(fields)[1:]))
    assert (await store.load("r")).fields == {"f0": "x"}


async def test_catching_up_gives_the_missed_steps_or_admits_that_it_cannot(store):
    steps = [step(number, {"n": str(number)}) for number in range(1, 101)]
    for write in steps:
        await store.commit("r", write)
    assert await store.steps_since("r", "100.a") == []
    assert await store.steps_since("r", "97.a") == (steps[97:] if store.shared else None)
    for lost in ("1.a", "97.rewound", "101.a"):
        assert await store.steps_since("r", lost) is None


async def test_an_import_is_unseen_until_its_commit_and_deleting_leaves_nothing(store):
    await store.add_entries("r", {1: "one"})
    await store.put_picture("r", "p", b"\x00\xff")
    await store.put_picture("r", "q", b"q")
    assert await store.rooms() == []
    await store.commit("r", step(1))
    await store.drop_pictures("r", ["q"])
    assert (await store.picture("r", "p"), await store.picture_ids("r")) == (b"\x00\xff", ["p"])
    await store.delete("r")
    assert (await store.load("r"), await store.picture("r", "p"), await store.entries("r", 0, 9, 9)) == (None, None, [])


async def test_a_note_is_claimed_once_and_taken_once(store):
    assert [await store.set_temporary("k", value, 60) for value in "ab"] == [True, False]
    assert [await store.take_temporary("k") for _ in "ab"] == ["a", None]
    assert [await store.count("n", 60) for _ in "abc"] == [1, 2, 3]
