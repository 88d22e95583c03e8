"""The demos and the example bot, which use the public protocol alone; and that protocol's published schema."""

import asyncio
import json
import sys
from collections import Counter

import pytest
from jsonschema import Draft202012Validator

from roundtale_server.cli.demo import demo
from roundtale_server.cli.options import DEFAULT_URL
from roundtale_server.cli.serve import serve as serve_command
from roundtale_server.demo import DEMOS, play, seat_bots
from roundtale_server.web.context import ROOMS
from roundtale_server.web.routes import demos
from support.processes import ROOT, roundtale
from support.wire import until


@pytest.mark.parametrize(
    ("game", "kinds"), [("edge", {"conclusion"}), ("storypath", {"momentum"}), ("free", {"clock"})]
)
async def test_the_demo_command_plays_a_whole_game_and_prints_one_line(api, game, kinds):
    result = await asyncio.to_thread(roundtale, "demo", "--url", api.url, "--game", game, "--pace", 0, "--json")
    assert result.returncode == 0, result.stderr
    [line] = result.stdout.splitlines()
    entries = (await api.get(f"/api/feeds/{json.loads(line)['feed']}/entries?after=0&limit=1000"))["entries"]
    assert {"roll", "handoff", *kinds} <= {entry["kind"] for entry in entries}


async def test_the_demo_command_names_a_server_that_is_not_there(api):
    await api.server.close()
    result = await asyncio.to_thread(roundtale, "demo", "--url", api.url, "--game", "edge")
    assert (result.returncode, "Traceback" in result.stderr, api.url in result.stderr) == (1, False, True)


def test_an_empty_address_means_the_default():
    assert demo.make_context("demo", ["--game", "edge", "--url", ""]).params["url"] == DEFAULT_URL
    assert serve_command.make_context("serve", ["--public-url", ""]).params["public_url"] is None


@pytest.mark.parametrize("game", DEMOS)
async def test_every_message_of_a_game_fits_the_published_schema(api, game):
    schema = await api.get(f"/api/schemas/{game}")
    Draft202012Validator.check_schema(schema)
    seats = await seat_bots(api.url, game)
    viewers = [await api.connect(seats[0]["token"]), await api.connect(seats[0]["feed"])]
    viewers.append(await api.connect(seats[0]["token"], ["patches", "outlines"]))
    await play(api.url, DEMOS[game], seats, 0)
    viewers.append(await api.connect(seats[1]["token"]))
    events = [event for viewer in viewers for event in viewer.events]
    assert {name for name, _ in events} == {"view", "update", "offers", "signal"}

    def fits(name, payload):
        return Draft202012Validator({**schema, "$ref": f"#/$defs/{name}"}).is_valid(payload)

    offers = [event for event in events if event[0] == "offers"]
    for name, payload in [event for event in events if event[0] != "offers"] + offers[::10]:
        assert fits(name, payload), payload
    assert fits("command", {"id": "1", "type": "chat.say", "text": "hello"})
    assert not fits("command", {"id": "1", "type": "chat.say"})
    assert not fits("update", {"entries": [{"kind": "roll", "text": "no dice"}]})
    sent = {part for name, payload in events if name == "update" for part in payload}
    assert {"patch", "offers"} <= sent <= schema["$defs"]["Update"]["properties"].keys()
    assert not fits("update", {"patch": {"spotlight": {"name": "not in a list"}}})
    assert not fits("update", {"offers": {"0": [1, 2]}})


async def test_test_signals_need_the_host_key_are_limited_and_clean_up_after_themselves(serve, monkeypatch):
    monkeypatch.setattr(demos, "MOST_DEMOS", 1)
    monkeypatch.setattr(demos, "PACE", 0.02)
    monkeypatch.setattr(demos, "LINGER_SECONDS", 0)
    api = await serve(host_key="sesame")

    def start(key):
        return api.request("POST", "/api/demos", json={"game": "edge"}, headers={"X-Host-Key": key})

    assert (await start("guess"))[1]["error"]["code"] == "bad_host_key"
    watcher = await api.connect((await start("sesame"))[1]["feed"])
    assert (await start("sesame"))[0] == 429
    await until(lambda: watcher.closed)
    assert watcher.of_kind("conclusion")
    assert watcher.error["code"] == "unknown_room"


async def test_a_demo_that_nobody_watches_gives_up_its_place_only_when_another_needs_it(api, monkeypatch):
    for name, value in {"MOST_DEMOS": 2, "PACE": 60, "ABANDONED_SECONDS": 0, "CHECK_SECONDS": 0.01}.items():
        monkeypatch.setattr(demos, name, value)
    checks = Counter()
    count_readers = demos._readers

    async def counted(rooms, name, feed):
        readers = await count_readers(rooms, name, feed)
        checks[feed, readers] += 1
        return readers

    monkeypatch.setattr(demos, "_readers", counted)

    async def start(*, watched):
        feed = (await api.post("/api/demos", game="free"))["feed"]
        await until(lambda: checks[feed, 0] > 1)
        watcher = await api.connect(feed) if watched else None
        await until(lambda: checks[feed, int(watched)] > 1)
        return feed, watcher

    (_, watcher), (left, _) = await start(watched=True), await start(watched=False)
    assert (await api.request("GET", f"/api/feeds/{left}"))[0] == 200
    _, newcomer = await start(watched=True)
    assert (await api.request("GET", f"/api/feeds/{left}"))[0] == 404
    await until(lambda: checks[left, None] > 1)
    assert (await api.request("POST", "/api/demos", json={"game": "free"}))[0] == 429
    assert (watcher.closed, newcomer.closed) == (False, False)


@pytest.mark.parametrize(
    ("game", "kinds"),
    [("edge", {"narration", "conclusion"}), ("storypath", {"outcome", "injury"}), ("free", {"clock"})],
)
async def test_a_recording_needs_no_host_key_and_is_a_public_show_with_art_and_credits(serve, game, kinds):
    api = await serve(host_key="sesame")
    recording = await api.get(f"/api/demos/{game}")
    updates = [update for part in recording["parts"] for update in part["updates"]]
    entries = [entry for update in updates for entry in update["entries"]]
    assert {"roll", "speech", *kinds} <= {entry["kind"] for entry in entries}
    assert {entry["audience"] for entry in entries} == {"public"}
    assert [each for each in recording["documents"].values() if each["type"] == "scene" and each["backdrop"]]
    assert updates[-1]["put"]["title_card"]["moments"]
    assert api.app[ROOMS].held == {}
    assert (await api.request("GET", "/api/demos/chess"))[1]["error"]["code"] == "unknown_game"


async def test_the_example_bot_takes_a_seat_and_answers(api, room, gm, tmp_path):
    command = [sys.executable, ROOT / "examples/oracle_bot.py", f"{api.url}/r/{room['invite']}"]
    unasked = await asyncio.create_subprocess_exec(*command[:2], stderr=asyncio.subprocess.PIPE)
    assert (await unasked.communicate())[1].startswith(b"A bot that takes a seat")
    bot = await asyncio.create_subprocess_exec(*command, cwd=tmp_path)
    try:
        await until(lambda: len(gm.online or ()) == 2)
        await gm("chat.say", text="Oracle, is the door locked?")
        [roll] = await until(lambda: gm.of_kind("roll"))
        assert roll["name"] == "Oracle"
        await gm("moment.star", entry=gm.of_kind("chat")[0]["id"])
        asked = await gm("chat.say", text="Oracle, and the window?") and gm.of_kind("chat")[-1]["id"]
        await until(lambda: gm.of_kind("roll")[-1]["id"] > asked)
        assert len(gm.of_kind("roll")) == 2
        bot.kill()
        await until(lambda: len(gm.online) == 1)
        bot = await asyncio.create_subprocess_exec(*command, cwd=tmp_path)
        await until(lambda: len(gm.online) == 2)
        assert len(gm.of_type("seat")) == 2
    finally:
        bot.kill()
        await bot.wait()
