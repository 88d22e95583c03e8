"""A store that is down, full, damaged, or written by a newer version."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from redis.asyncio import Redis

from roundtale_server import Settings
from roundtale_server.rooms.stored import FORMAT
from roundtale_server.store import StoreError, Write, open_store
from roundtale_server.store.protocol import step_number
from roundtale_server.web.context import ROOMS
from support.wire import until

DOWN, UP = (("signal", {"type": "store", "up": up}) for up in (False, True))


async def test_everyone_is_told_of_an_outage_even_if_they_come_during_it_and_play_resumes(serve, own_redis):
    api, other = await serve(redis_url=own_redis.url), await serve(redis_url=own_redis.url)
    room = await api.open()
    gm = await api.connect(room["token"])
    own_redis.kill()
    await until(lambda: DOWN in gm.events)
    assert (await gm.attempt("chat.say", id="x", text="hello"))["error"]["code"] == "store_unavailable"
    assert (await api.request("GET", "/healthz"))[0] == 503
    late = await api.connect(room["token"])
    await until(lambda: DOWN in late.events)
    assert late.documents == gm.documents
    # Neither server can tell whether these are good, so neither may say that they are bad.
    for unsure in (await api.connect(f"{room['room']}-new"), await other.connect(room["token"])):
        assert unsure.error["code"] == "store_unavailable"
    await asyncio.to_thread(own_redis.start)
    await until(lambda: UP in gm.events and UP in late.events)
    await gm("chat.say", id="x", text="hello")
    await until(lambda: late.of_kind("chat"))


@pytest.mark.parametrize("setting", [("maxmemory", 1), ("min-replicas-to-write", 1)])
async def test_a_redis_that_reads_but_will_not_write_counts_as_down(serve, own_redis, setting):
    api = await serve(redis_url=own_redis.url)
    gm = await api.connect((await api.open())["token"])
    async with Redis.from_url(own_redis.url) as client:
        await client.config_set(*setting)
        assert (await gm.attempt("chat.say", text="hello"))["error"]["code"] == "store_unavailable"
        assert (DOWN in gm.events, (await api.request("GET", "/healthz"))[0]) == (True, 503)
        await client.config_set(setting[0], 0)
    await gm("chat.say", text="hello")
    assert (UP in gm.events, len(gm.entries), await api.get("/healthz")) == (True, 1, {"ok": True})


async def test_settings_under_which_redis_can_lose_rooms_are_warned_of(own_redis):
    store = await open_store(Settings(redis_url=own_redis.url))
    async with Redis.from_url(own_redis.url) as client:
        assert await store.warnings() == []
        for name, value in {"appendfsync": "everysec", "appendonly": "no", "maxmemory-policy": "allkeys-lru"}.items():
            await client.config_set(name, value)
            assert f"Set {name} " in (await store.warnings())[-1]
    await store.close()


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"#room": f'{{"format":{FORMAT + 1},"game":"free"}}'}, "newer_format"),
        ({"keys": '{"type":"ke'}, "room_damaged"),
        ({"#receipt:0": "[]"}, "room_damaged"),
    ],
)
async def test_a_room_that_cannot_be_read_is_refused_untouched_and_others_play_on(serve, either_store, fields, code):
    api = await serve(redis_url=either_store)
    room, other = await api.open(), await api.open()
    gm, store = await api.connect(room["token"]), api.app[ROOMS].store
    head = await store.head(room["room"])
    await store.commit(room["room"], Write(head, f"{step_number(head) + 1}.x", {"#clock": "1", **fields}, [], {}))
    before = await store.load(room["room"])
    with pytest.raises(ConnectionError):
        await gm("chat.say", text="hello")
    assert gm.error["code"] == (await api.connect(room["token"])).error["code"] == code
    assert await store.load(room["room"]) == before
    await (await api.connect(other["token"]))("chat.say", text="hello")


async def test_a_room_whose_key_in_redis_is_spoiled_is_the_only_one_cut_off(serve, redis_url):
    api = await serve(redis_url=redis_url)
    room = await api.open()
    spoiled, sound = await api.connect(room["token"]), await api.connect((await api.open())["token"])
    async with Redis.from_url(redis_url) as client:
        await client.set(f"roundtale:{{{room['room']}}}:state", "not a hash")
    await until(lambda: DOWN in spoiled.events)
    await sound("chat.say", text="hello")
    assert DOWN not in sound.events


async def test_a_file_from_a_newer_version_is_refused_untouched(tmp_path):
    file = tmp_path / "rooms.sqlite3"
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 2")
    before = file.read_bytes()
    with pytest.raises(StoreError, match="newer version"):
        await open_store(Settings(data_dir=tmp_path), serving=True)
    assert file.read_bytes() == before


async def test_a_token_made_while_another_server_is_loading_the_room_is_good_there(serve, redis_url, monkeypatch):
    one, two = await serve(redis_url=redis_url), await serve(redis_url=redis_url)
    room, rooms = await one.open(), two.app[ROOMS]
    loaded, go_on, load = asyncio.Event(), asyncio.Event(), rooms.store.load

    async def slow_load(name):
        snapshot = await load(name)
        loaded.set()
        await go_on.wait()
        return snapshot

    monkeypatch.setattr(rooms.store, "load", slow_load)
    first = asyncio.create_task(rooms.get(room["room"]))
    await loaded.wait()
    ann = await one.post(f"/api/invites/{room['invite']}/seats", name="Ann")
    asyncio.get_running_loop().call_soon(go_on.set)
    assert f"seat:{ann['seat']}" in (await rooms.get(room["room"])).room.documents
    await first
