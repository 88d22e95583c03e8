"""Votes, cheers and suggestions: counted once, off the room's turn, on both stores."""

import asyncio
import random
from collections import Counter
from contextlib import nullcontext

import pytest

from roundtale_server import Settings
from roundtale_server.store import open_store
from roundtale_server.store.ballots import Ballot, BoxLimits, Cast, Counts, count_ballots, read_counts
from roundtale_server.web.context import ROOMS
from support.processes import ServerProcess
from support.spectators import Spectator, send, signal
from support.wire import TIMEOUT_SECONDS, Api, until


@pytest.fixture
async def api(serve, either_store):
    return await serve(redis_url=either_store)


async def test_a_store_counts_by_the_one_rule_and_a_sealed_or_older_round_takes_nothing(either_store, tmp_path):
    store, chance = await open_store(Settings(data_dir=tmp_path, redis_url=either_store)), random.Random(1)
    limits, model, seen = BoxLimits(voters=14, per_group=4, choices=5), {"round": "b"}, set()
    for _ in range(60):
        ballots = [
            Ballot(str(chance.randrange(20)), chance.choice("abcdef龍"), str(chance.random()), chance.choice(["", "g"]))
            for _ in range(chance.randrange(1, 6))
        ]
        results = await store.cast("r", "poll", "b", ballots, limits)
        assert results == count_ballots(model, ballots, limits)
        counts = await store.counts("r", "poll", "b")
        assert counts == read_counts(model, "b")
        assert counts.votes == Counter(choice for name, choice in model.items() if name.startswith("v:"))
        seen |= set(results)
    assert seen == {Cast.COUNTED, Cast.GROUP_FULL, Cast.BOX_FULL}
    one = [Ballot("new", "a")]
    assert await store.cast("r", "poll", "a", one, limits) == [Cast.LATE]
    for _ in range(2):
        assert (await store.seal("r", "poll", "b")).votes == counts.votes
    assert await store.cast("r", "poll", "b", one, limits) == [Cast.LATE]
    assert await store.seal("r", "poll", "b", erase=True) == Counts(sealed=True)
    assert await store.cast("r", "poll", "c", one, limits) == [Cast.COUNTED]
    await store.seal("r", "poll", "b", erase=True)
    assert (await store.counts("r", "poll", "c")).votes == {"a": 1}
    await store.delete("r")
    assert await store.counts("r", "poll", "c") == Counts()
    await store.close()


async def test_the_last_vote_counts_every_screen_is_told_and_no_vote_is_a_step(api, room, gm, key, poll):
    live, phone = await api.app[ROOMS].get(room["room"]), await Spectator(api, key).connect()
    others = [gm, await api.tv(room), await api.connect(room["feed"])]
    head = live.head
    async with live._lock:
        for voter, option in ("a", 0), ("b", 1), ("c", 1), ("a", 1), ("a", 2), ("b", 1):
            assert await send(api, key, "votes", poll=poll, option=option, voter=voter) == "counted"
    await until(lambda: phone.tally["counts"] == [0, 2, 1])
    others += [await api.join(room, "Late"), await api.connect(room["feed"])]
    await until(lambda: all(signal(each, "tally").get("counts") == [0, 2, 1] for each in others))
    assert int(live.head.partition(".")[0]) == int(head.partition(".")[0]) + 1, "only the newcomer's seat"
    await gm("poll.close", poll=poll)
    [result] = gm.of_kind("poll")
    assert (result["counts"], result["winner"], result["audience"]) == ([0, 2, 1], 1, "public")
    await until(lambda: result["id"] in phone.entries)
    assert await send(api, key, "votes", poll=poll, option=0, voter="d") == "too_late"


async def test_a_bad_vote_is_told_why_and_counts_for_nothing(api, gm, key, poll):
    sound = {"poll": poll, "option": 0, "voter": "a"}
    for wrong, code in [
        ({"option": 3}, "out_of_range"),
        ({"option": -1}, "out_of_range"),
        ({"option": "1"}, "malformed"),
        ({"voter": ""}, "malformed"),
        ({"voter": "x" * 129}, "too_long"),
        ({"voter": "x" * 5_000}, "too_large"),
        ({"poll": "another"}, "too_late"),
    ]:
        assert await send(api, key, "votes", **sound | wrong) == code, wrong
    assert await send(api, key[:-1], "votes", **sound) == "unknown_link"
    await gm("poll.close", poll=poll)
    assert gm.of_kind("poll")[0]["counts"] == [0, 0, 0]


async def test_a_timed_poll_waits_for_the_delay_and_then_closes_by_itself(api, gm, key, clock):
    await gm("spectators.configure", delay=300)
    poll = (await gm("poll.open", question="Now?", options=["Yes", "No"], seconds=300))["poll"]
    clock.ahead = 450
    assert await send(api, key, "votes", poll=poll, option=1, voter="a") == "counted"
    clock.ahead = 601
    assert await send(api, key, "votes", poll=poll, option=0, voter="b") == "too_late"
    assert (await until(lambda: gm.of_kind("poll")))[0]["counts"] == [0, 1]


async def test_a_poll_whose_closing_was_cut_short_is_closed_with_its_votes(api, room, gm, key, poll):
    await send(api, key, "votes", poll=poll, option=2, voter="a")
    await api.app[ROOMS].store.seal(room["room"], "poll", poll)
    assert (await until(lambda: gm.of_kind("poll")))[0]["counts"] == [0, 0, 1]


async def test_a_hall_can_vote_one_address_cannot_stuff_and_no_address_is_kept(serve, either_store, tmp_path):
    api = await serve(redis_url=either_store, rate_limits=True, trusted_proxies=("127.0.0.1",))
    room = await api.open()
    gm = await api.connect(room["token"])
    opened = await gm("spectators.open")
    assert gm.documents["spectators"]["per_address"] == 500
    await gm("spectators.configure", per_address=30)
    poll = (await gm("poll.open", question="Which?", options=["A", "B"]))["poll"]

    def vote(address, voter, option=0):
        return send(api, opened["key"], "votes", {"X-Forwarded-For": address}, poll=poll, option=option, voter=voter)

    results = await asyncio.gather(*(vote("203.0.113.7", f"guest{number}") for number in range(40)))
    assert Counter(results) == {"counted": 30, "rate_limited": 10}
    assert await vote("203.0.113.7", f"guest{results.index('counted')}", 1) == "counted"
    # Three, since one address in 65,536 shares the hall's group.
    elsewhere = [await vote(f"198.51.100.{number}", f"far{number}") for number in range(3)].count("counted")
    assert elsewhere >= 2
    await api.request("GET", f"/w/{opened['code']}", headers={"X-Forwarded-For": "203.0.113.7"}, allow_redirects=False)
    if either_store:
        redis = api.app[ROOMS].store._redis
        hashes = [await redis.hgetall(name) for name in await redis.keys("*-voters")]
        stored = repr([await redis.keys(), hashes]).encode()
    else:
        stored = b"".join(file.read_bytes() for file in (tmp_path / "data").glob("*.sqlite3*"))
    assert b"v:" in stored
    assert [word for word in (b"203.0.113", b"198.51.100", b"guest1") if word in stored] == []
    await gm("poll.close", poll=poll)
    assert gm.of_kind("poll")[0]["counts"] == [29 + elsewhere, 1]


async def test_cheers_change_nothing_until_the_gm_accepts_and_then_pause(api, clock):
    room = await api.open("edge")
    gm = await api.connect(room["token"])
    key = (await gm("spectators.open"))["key"]
    assert await send(api, key, "cheers", target="opposition", voter="a") == "too_late"
    await gm("cheers.start", goal=2, minutes=10)
    assert await send(api, key, "cheers", target=gm.seat, voter="a") == "not_found"
    for clock.ahead in (0, 5):
        assert await send(api, key, "cheers", target="opposition", voter="a") == "counted"
    await until(lambda: gm.documents["cheers"]["full"])
    assert gm.documents["tips"]["dice"] == 0
    await gm("cheers.answer", round=gm.documents["cheers"]["round"], accept=True)
    assert gm.documents["tips"]["dice"] == 1
    assert await send(api, key, "cheers", target="opposition", voter="a") == "too_late"
    clock.ahead = 610
    for type in "step.undo", "step.redo":
        await gm(type, **next(offer["args"] for offer in gm.offers if offer["type"] == type))
    assert await send(api, key, "cheers", target="opposition", voter="a") == "counted"
    await until(lambda: signal(gm, "tally")["meters"] == {"opposition": 1})


async def test_suggestions_are_merged_capped_and_seen_by_the_gm_alone(api, room, gm, key):
    others = [await api.join(room, "Ann"), await api.tv(room), await api.connect(room["feed"])]
    phone = await Spectator(api, key).connect()
    box = (await gm("suggestions.ask", prompt="A name"))["box"]

    def suggest(voter, text):
        return send(api, key, "suggestions", box=box, text=text, voter=voter)

    for voter, text in ("a", "Old Mo"), ("b", " old  mo!"), ("c", "Rude"), ("c", "Parsnip"), ("d", "🐸"), ("e", "🐔"):
        assert await suggest(voter, text) == "counted"
    expected = [["Old Mo", 2], ["Parsnip", 1], ["🐔", 1], ["🐸", 1]]
    await until(lambda: [[*each.values()] for each in signal(gm, "inbox")["suggestions"]] == expected)
    assert [await suggest("f", text) for text in (" ", "x" * 141)] == ["empty_text", "too_long"]
    results = await asyncio.gather(*(suggest(f"v{number}", f"Name {number}") for number in range(200)))
    assert Counter(results) == {"counted": 196, "room_full": 4}
    assert await suggest("g", "OLD MO") == "counted"
    await gm("suggestions.pick", box=box, text="Old Mo")
    await until(lambda: phone.heard("Old Mo") and all(each.of_kind("suggestion") for each in others))
    _, story = await api.request("GET", f"/api/rooms/{room['room']}/export?format=md", token=gm.token)
    assert "Parsnip" not in str([each.received for each in (phone, *others)]) + story.decode()
    assert await suggest("h", "Late") == "too_late"
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while (await api.app[ROOMS].store.counts(room["room"], "suggestions", box)).labels:
            pass


async def test_acknowledged_votes_count_once_across_servers_and_a_kill(either_store, tmp_path):
    servers = [ServerProcess(tmp_path, redis_url=either_store) for _ in range(2 if either_store else 1)]
    with servers[0], servers[-1] if either_store else nullcontext():
        async with Api(servers[0].url) as one, Api(servers[-1].url) as two:
            room = await one.open()
            gm = await one.connect(room["token"])
            key = (await gm("spectators.open"))["key"]
            phone = await Spectator(two, key).connect()
            poll = (await gm("poll.open", question="Which?", options=["A", "B"]))["poll"]

            def vote(api, number):
                return send(api, key, "votes", poll=poll, option=number % 2, voter=str(number))

            both = (vote(api, number) for number in range(60) for api in (one, two))
            assert set(await asyncio.gather(*both)) == {"counted"}
            await until(lambda: phone.tally["counts"] == [30, 30] and signal(gm, "inbox").get("watching") == 1)
            servers[0].kill()
            await asyncio.to_thread(servers[0].start)
            gm, phone = await one.connect(room["token"]), await Spectator(two, key).connect()
            assert set(await asyncio.gather(*(vote(one, number) for number in range(40, 80)))) == {"counted"}

            racing = [asyncio.create_task(vote((one, two)[number % 2], number)) for number in range(80, 300)]
            await asyncio.wait(racing, return_when=asyncio.FIRST_COMPLETED)
            await gm("poll.close", poll=poll)
            results = dict(enumerate(await asyncio.gather(*racing), 80))
            assert set(results.values()) <= {"counted", "too_late"}
            counted = Counter(number % 2 for number, result in results.items() if result == "counted")
            assert gm.of_kind("poll")[0]["counts"] == [40 + counted[0], 40 + counted[1]]

            poll = (await gm("poll.open", question="Again?", options=["A", "B"]))["poll"]
            assert await vote(two, 1) == "counted"
            await gm("spectators.close")
            assert await vote(two, 2) == "unknown_link"
            await until(lambda: phone.closed)
