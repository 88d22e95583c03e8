"""One room on two real servers, over one Redis and over a cluster."""

import asyncio
from contextlib import AsyncExitStack
from itertools import cycle

import pytest
import pytest_asyncio
from msgspec import json

from faults.cluster import Cluster
from roundtale_server.cluster.peers import PeerMessage
from roundtale_server.limits import TV_GUESSES
from support.files.pictures import halves, saved
from support.processes import RedisProcess, ServerProcess, free_port, make_certificate, roundtale
from support.wire import Api, until


@pytest_asyncio.fixture(scope="module", loop_scope="module", params=["redis", "cluster"])
async def servers(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("servers")
    async with AsyncExitStack() as stack:
        if request.param == "cluster":
            store = await stack.enter_async_context(Cluster(folder))
        else:
            store = stack.enter_context(RedisProcess(folder))
        pair = [stack.enter_context(ServerProcess(folder, redis_url=store.url, rate_limits=True)) for _ in range(2)]
        yield pair
        assert not any("WARNING" in server.log or "ERROR" in server.log for server in pair), pair[0].log + pair[1].log


@pytest.fixture
async def table(servers):
    """The GM is on the first server and Ann on the second."""
    async with Api(servers[0].url) as one, Api(servers[1].url) as two:
        room = await one.open()
        yield one, two, room, await one.connect(room["token"]), await two.join(room, "Ann")


async def test_rivals_on_two_servers_are_all_played_and_seen_in_one_order(table):
    _, _, _, gm, ann = table
    await asyncio.gather(*(seat("chat.say", text=str(number)) for number in range(150) for seat in (gm, ann)))
    await gm("chat.say", text="last")
    await until(lambda: ann.of_kind("chat")[-1] == gm.of_kind("chat")[-1])
    said = (await ann.ask("feed.history", kinds=["chat"], limit=1_000))["entries"]
    for name, seat in {"Gem": gm, "Ann": ann}.items():
        assert [entry["text"] for entry in said if entry["by"] == seat.seat][:150] == [
            f"{name}: {number}" for number in range(150)
        ]
        heard = [entry for entry in seat.entries.values() if entry["kind"] == "chat"]
        assert heard == said[-len(heard) :]


async def test_a_command_resent_to_the_other_server_counts_once(table):
    _, two, room, gm, _ = table
    command = {"id": "once", "type": "card.play", "kind": "extra", "title": "Twin"}
    again = await two.connect(room["token"])
    first, second = await asyncio.gather(gm.emit("command", command), again.emit("command", command))
    assert first == second
    assert len(gm.of_type("card")) == len(again.of_type("card")) == 1


async def test_presence_and_gestures_cross_over(table):
    _, _, _, gm, ann = table
    await until(lambda: gm.online == ann.online == sorted([gm.seat, ann.seat]))
    await ann.emit("signal", {"type": "ping", "x": 500, "y": 1000})
    await until(lambda: ("signal", {"type": "ping", "x": 500, "y": 1000, "seat": ann.seat}) in gm.events)
    await ann.close()
    await until(lambda: gm.online == [gm.seat])


async def test_removal_new_keys_and_deletion_hold_on_the_other_server_at_once(table):
    one, two, room, gm, ann = table
    reader, second = await two.connect(room["feed"]), await two.connect(room["token"])
    await gm("seat.remove", seat=ann.seat)
    assert (await two.connect(ann.token)).error["code"] == "bad_token"
    for key, path in {"feed": "/api/feeds/", "invite": "/api/invites/"}.items():
        await gm("key.replace", key=key)
        assert (await two.request("GET", path + room[key]))[0] == 404
        assert (await two.request("GET", path + gm.documents["keys"][key]))[0] == 200
    await one.request("DELETE", f"/api/rooms/{room['room']}", token=room["token"])
    await until(lambda: ann.closed and reader.closed and second.closed)
    assert [gone.error["code"] for gone in (ann, reader, second)] == ["revoked", "revoked", "unknown_room"]


async def test_a_picture_uploaded_to_one_is_served_by_the_other_until_it_is_removed(table):
    one, two, room, gm, ann = table
    target = f"portrait:{gm.seat}"
    path = f"/api/rooms/{room['room']}/pictures?target={target}"
    await one.request("POST", path, token=gm.token, data=saved(halves(), "PNG"))
    [portrait] = await until(lambda: ann.of_type("portrait"))
    image = f"/api/images/{portrait['picture']['key']}"
    assert await two.get(image) == await one.get(image)
    await gm("picture.remove", target=target)
    assert (await two.request("GET", image))[0] == 404


async def test_a_tv_pairs_across_servers_and_tries_at_its_code_are_counted_together(table):
    one, two, room, gm, _ = table
    shown, path = await two.post("/api/pairings"), f"/api/rooms/{room['room']}/tvs"
    await one.post(path, gm.token, code=shown["code"])
    tv = await one.connect((await two.post("/api/pairings/token", ticket=shown["ticket"]))["token"])
    assert tv.views[0]["you"]["role"] == "tv"
    apis = cycle([one, two])
    guesses = [await next(apis).request("POST", path, token=gm.token, json={"code": "A"}) for _ in range(20)]
    assert [status for status, _ in guesses] == [404] * (TV_GUESSES.times - 1) + [429]


async def test_two_servers_share_a_redis_over_tls_and_refuse_a_certificate_that_they_do_not_trust(serve, tmp_path):
    certificate, port = make_certificate(tmp_path), free_port()
    tls = f"--tls-port {port} --tls-cert-file fullchain.pem --tls-key-file privkey.pem --tls-auth-clients no"
    with RedisProcess(tmp_path, *tls.split()):
        url = f"rediss://127.0.0.1:{port}"
        one, two = [await serve(redis_url=f"{url}?ssl_ca_certs={certificate}") for _ in range(2)]
        room = await one.open()
        gm, ann = await one.connect(room["token"]), await two.join(room, "Ann")
        await until(lambda: gm.online == sorted([gm.seat, ann.seat]))
        untrusting = await asyncio.to_thread(roundtale, "rooms", "list", "--redis-url", url)
        assert (untrusting.returncode, "certificate verify failed" in untrusting.stderr) == (1, True)


def test_a_message_between_servers_has_the_wire_form_of_the_first_release():
    sent = b'{"server":"a","head":"1.b","census":{"seats":["s"],"windows":{"s":[1]},"readers":2},"spent":{"s":3},'
    sent += b'"asking":true,"leaving":true,"gesture":{"type":"typing","seat":"s"}}'
    assert json.encode(json.decode(sent, type=PeerMessage)) == sent.replace(b":2}", b':2,"spectators":0}')
