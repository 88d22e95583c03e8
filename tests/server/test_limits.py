"""The limits, and who they count against."""

import asyncio
import weakref

import pytest

from roundtale_rules.core import PUBLIC, Span
from roundtale_server import limits
from roundtale_server.rooms import registry
from roundtale_server.store import StoreError
from roundtale_server.web.context import ROOMS
from support.wire import until

NEW_ROOM = {"game": "free", "title": "T", "name": "N"}


async def opening(api, forwarded=None, **headers):
    headers |= {"X-Forwarded-For": forwarded} if forwarded else {}
    return (await api.request("POST", "/api/rooms", json=NEW_ROOM, headers=headers))[0]


async def use_up_new_rooms(api, forwarded):
    assert {await opening(api, forwarded.format(number)) for number in range(limits.NEW_ROOMS.times)} == {201}


@pytest.fixture
def frozen_clock(monkeypatch):
    """No token bucket refills, however slow the machine."""
    monkeypatch.setattr(limits, "monotonic", lambda: 0)


async def test_a_forwarding_header_from_just_anyone_is_not_believed(serve):
    api = await serve(rate_limits=True)
    await use_up_new_rooms(api, "192.0.2.{}")
    assert await opening(api, "198.51.100.1") == 429


async def test_behind_a_proxy_the_address_that_it_saw_is_the_one_that_counts(serve):
    api = await serve(rate_limits=True, trusted_proxies=("127.0.0.0/8",))
    await use_up_new_rooms(api, "192.0.2.{}, 198.51.100.1")
    for same in ("198.51.100.1", "198.51.100.1:4711", "::ffff:198.51.100.1", "198.51.100.1, 127.0.0.2"):
        assert await opening(api, same) == 429
    assert await opening(api, "198.51.100.1, 198.51.100.2") == 201
    await use_up_new_rooms(api, "2001:db8::{}")
    assert [await opening(api, other) for other in ("[2001:db8::ffff]:1", "2001:db8:0:1::1")] == [429, 201]


async def test_coming_back_with_a_token_never_counts_against_an_address(serve):
    api = await serve(rate_limits=True)
    room = await api.open()
    join = f"/api/invites/{room['invite']}/seats"
    statuses = [(await api.request("POST", join, json={"name": "N"}))[0] for _ in range(limits.JOINS.times + 1)]
    assert statuses == [201] * 49 + [409] * (limits.JOINS.times - 49) + [429]
    assert (await api.connect(room["token"])).seat == room["seat"]


async def test_the_host_key_is_needed_to_open_or_import_a_room_but_not_to_join_one(serve):
    api = await serve(host_key="sesame")
    assert (await api.get("/api/server"))["host_key_needed"]
    for path in ("/api/rooms", "/api/imports"):
        for headers in ({}, {"X-Host-Key": "barley"}):
            status, answer = await api.request("POST", path, json=NEW_ROOM, headers=headers)
            assert (status, answer["error"]["code"]) == (403, "bad_host_key")
    _, room = await api.request("POST", "/api/rooms", json=NEW_ROOM, headers={"X-Host-Key": "sesame"})
    assert (await api.join(room, "Ann")).seat


async def test_a_flooding_seat_is_refused_in_all_its_windows_and_everyone_else_plays_on(serve, frozen_clock):
    api = await serve(rate_limits=True)
    room = await api.open()
    gm, ann = await api.connect(room["token"]), await api.join(room, "Ann")
    answers = await asyncio.gather(*(ann.attempt("chat.say", text="spam") for _ in range(400)))
    assert [answer["ok"] for answer in answers] == [True] * 300 + [False] * 100
    second = await api.connect(ann.token)
    assert (await second.attempt("chat.say", text="spam"))["error"]["code"] == "rate_limited"
    tokens = f"/api/rooms/{room['room']}/seats/{ann.seat}/tokens"
    assert (await api.request("POST", tokens, token=ann.token))[0] == 429
    await gm("chat.say", text="enough")


@pytest.mark.parametrize("flood", ["chat.say", "no.such"])
async def test_one_flooding_room_does_not_stall_another(api, flood):
    loud, quiet = [await api.connect((await api.open())["token"]) for _ in range(2)]
    queue = [asyncio.create_task(loud.attempt(flood, text="spam")) for _ in range(500)]
    await queue[0]
    await quiet("chat.say", text="hello")
    assert not queue[-1].done()
    await asyncio.gather(*queue)


async def test_a_client_that_stops_reading_is_dropped_and_its_room_goes_on(api, room):
    gm, ann = await api.connect(room["token"]), await api.join(room, "Ann")
    audience = api.app[ROOMS].held[room["room"]].connections
    [stalled] = [reader for reader in audience if reader.viewer.seat == ann.seat]
    ann.reading.clear()
    for _ in range(1_000):
        await gm("chat.say", text="龍" * 10_000)
        assert stalled.outbox._queued < limits.UNREAD_BYTES + 300_000
        if gm.online == [gm.seat]:
            break
    assert (gm.online, len(audience)) == ([gm.seat], 1)


async def test_a_room_whose_view_is_more_than_a_client_may_leave_unread_can_still_be_entered(api, room, gm):
    for _ in range(300):
        await gm("handout.write", title="Lore", text="🎲" * 10_000)
    again = await api.connect(room["token"])
    await again.settle()
    assert len(again.of_type("handout")) == 300


async def test_a_seats_oldest_window_gives_way_and_a_full_feed_says_so(api, room, monkeypatch):
    oldest, *others = [await api.connect(room["token"]) for _ in range(limits.CONNECTIONS_PER_SEAT + 1)]
    assert (await until(lambda: oldest.error))["code"] == "too_many_connections"
    await others[0]("chat.say", text="still here")
    monkeypatch.setattr("roundtale_server.cluster.presence.READERS_PER_ROOM", 1)
    first, second = [await api.connect(room["feed"]) for _ in range(2)]
    assert (first.error, second.error["code"]) == (None, "too_many_connections")


async def on_two_servers(serve, redis_url):
    """Two servers that hold one room, once each has heard of the other."""
    apis = [await serve(redis_url=redis_url, rate_limits=True) for _ in range(2)]
    room = await apis[0].open()
    await apis[1].get(f"/api/feeds/{room['feed']}")
    presences = [api.app[ROOMS].held[room["room"]].presence for api in apis]
    await until(lambda: all(presence.peers for presence in presences))
    return room, apis, presences


@pytest.mark.parametrize("holder", ["seat", "tv"])
async def test_the_windows_of_a_seat_or_tv_are_counted_across_servers(serve, redis_url, holder):
    room, apis, _ = await on_two_servers(serve, redis_url)
    token = room["token"]
    if holder == "tv":
        token = (await apis[0].post(f"/api/rooms/{room['room']}/tvs", token))["token"]
    windows = [await apis[number % 2].connect(token) for number in range(limits.CONNECTIONS_PER_SEAT + 3)]
    await until(lambda: all(oldest.closed for oldest in windows[:3]))
    assert {oldest.error["code"] for oldest in windows[:3]} == {"too_many_connections"}
    await asyncio.gather(*(window.settle() for window in windows[3:]))


async def test_feed_readers_are_counted_across_servers(serve, redis_url, monkeypatch):
    monkeypatch.setattr("roundtale_server.cluster.presence.READERS_PER_ROOM", 3)
    room, (one, two), (_, presence) = await on_two_servers(serve, redis_url)
    leaving, _, _ = [await api.connect(room["feed"]) for api in (one, one, two)]
    await until(lambda: presence.peers.readers == 2)
    assert (await two.connect(room["feed"])).error["code"] == "too_many_connections"
    assert (await two.request("GET", f"/api/feeds/{room['feed']}/events"))[0] == 429
    await leaving.close()
    await until(lambda: presence.peers.readers == 1)
    assert (await two.connect(room["feed"])).error is None


@pytest.mark.parametrize("flood", ["chat.say", "no.such"])
async def test_what_a_seat_sends_to_one_server_counts_on_the_other(serve, redis_url, frozen_clock, flood):
    room, (one, two), _ = await on_two_servers(serve, redis_url)
    here, there = await one.connect(room["token"]), await two.connect(room["token"])
    await asyncio.gather(*(here.attempt(flood, text="spam") for _ in range(limits.MESSAGE_BURST - 1)))
    # Messages between servers keep their order, so this one comes after the count.
    await here.emit("signal", {"type": "typing"})
    await until(lambda: ("signal", {"type": "typing", "seat": here.seat}) in there.events)
    answers = [await there.attempt("chat.say", text="more") for _ in range(2)]
    assert (answers[0]["ok"], answers[1]["error"]["code"]) == (True, "rate_limited")


async def test_many_searches_read_the_store_one_page_at_a_time(api, room, monkeypatch):
    gm, store = await api.connect(room["token"]), api.app[ROOMS].store
    await asyncio.gather(*(gm("chat.say", text="/me waits") for _ in range(450)))
    readers = [await api.connect(room["feed"]) for _ in range(20)]
    under_way, most, entries = 0, 0, store.entries

    async def counted(*arguments, **options):
        nonlocal under_way, most
        under_way += 1
        most = max(most, under_way)
        page = await entries(*arguments, **options)
        under_way -= 1
        return page

    monkeypatch.setattr(store, "entries", counted)
    answers = await asyncio.gather(*(reader.ask("feed.search", text="dragon") for reader in readers))
    assert (answers, most) == ([{"ok": True, "entries": []}] * 20, 1)


async def test_readers_in_the_queue_do_not_each_wait_for_a_silent_store(api, monkeypatch):
    live, asked = await api.app[ROOMS].get((await api.open())["room"]), []

    async def silent(*arguments, **_):
        asked.append(arguments)
        await asyncio.sleep(0)
        raise StoreError("timed out")

    monkeypatch.setattr(live.runtime.store, "entries", silent)
    answers = await asyncio.gather(*(live.feed.find(PUBLIC, Span(1)) for _ in range(10)), return_exceptions=True)
    assert (set(map(type, answers)), len(asked)) == ({StoreError}, 1)


async def test_a_frame_too_large_to_read_ends_its_connection(gm):
    with pytest.raises(ConnectionError):
        await gm.send(" " * 2 * limits.FRAME_BYTES)


async def test_an_idle_room_leaves_memory_and_comes_back_whole(serve, either_store, monkeypatch):
    for name, value in {"IDLE_SECONDS": 0.2, "_POLL_SECONDS": 0.05, "_POLLS_PER_COLLECTION": 1}.items():
        monkeypatch.setattr(registry, name, value)
    api = await serve(redis_url=either_store)
    room, other = await api.open(), await api.open()
    gm, staying = await api.connect(room["token"]), await api.connect(other["token"])
    await gm("card.play", kind="extra", title="A ferryman")
    held = weakref.ref(api.app[ROOMS].held[room["room"]])
    # As slow work on the store may do, this holds the room past a sweep.
    lingering, sweeps = held(), []
    monkeypatch.setattr(registry.gc, "collect", lambda collect=registry.gc.collect: sweeps.append(collect()))
    await gm.close()
    await until(lambda: sweeps and room["room"] not in api.app[ROOMS].held)
    del lingering
    await until(lambda: held() is None)
    assert (list(api.app[ROOMS].held), staying.closed) == ([other["room"]], False)
    assert (await api.connect(room["token"])).documents == gm.documents
