"""What an operator does: the `rooms` commands, dated backups, metrics, logs, stopping, and the tunnel."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from datetime import date
from threading import Event

import pytest
from click.testing import CliRunner

from roundtale_server.cli import main
from roundtale_server.store import StoreError, dated_snapshots
from roundtale_server.store.dated_snapshots import snapshot_sqlite
from support.files.pictures import halves, saved
from support.processes import ENVIRONMENT, RedisProcess, ServerProcess, free_port
from support.wire import TIMEOUT_SECONDS, Api, until


@pytest.fixture
def rooms(tmp_path):
    async def run(*arguments, succeeds=True):
        words = ["rooms", *map(str, arguments), "--data-dir", str(tmp_path / "data")]
        result = await asyncio.to_thread(CliRunner().invoke, main, words, catch_exceptions=False)
        assert (result.exit_code == 0) == succeeds, result.output
        return result.output

    return run


async def test_rooms_are_listed_and_deleted_beside_a_running_server(serve, either_store, rooms):
    api, where = await serve(redis_url=either_store), ["--redis-url", either_store] if either_store else []
    room = await api.open("edge", "The {flood}")
    ann = await api.join(room, "Ann")
    listed = json.loads(await rooms("list", "--json", *where))
    assert [listed[name] for name in ("room", "game", "seats", "gm")] == [room["room"], "edge", 2, "Gem"]
    assert "The {flood}" in await rooms("list", *where)
    await rooms("delete", room["room"], *where, succeeds=False)
    await ann("chat.say", text="nobody confirmed that")
    await rooms("delete", room["room"], "--yes", *where)
    assert (await until(lambda: ann.error))["code"] == "unknown_room"
    assert "no such room" in await rooms("delete", room["room"], "--yes", *where, succeeds=False)


async def test_a_gms_link_is_recovered_and_the_old_one_can_be_ended(api, room, rooms):
    old = await api.connect(room["token"])
    page, _, token = (await rooms("gm-link", room["room"], "--public-url", "https://a.test/x/")).strip().partition("#")
    assert (page, (await api.connect(token)).seat) == (f"https://a.test/x/t/{room['room']}", room["seat"])
    await old("chat.say", text="still good")
    newest = (await rooms("gm-link", room["room"], "--revoke")).split()[0].partition("#")[2]
    assert (await until(lambda: old.error))["code"] == "revoked"
    assert (await api.connect(newest)).seat == room["seat"]


async def test_a_room_is_backed_up_and_restored_as_a_new_one(api, room, rooms, tmp_path):
    await (await api.connect(room["token"]))("card.play", kind="extra", title="A ferryman")
    await rooms("backup", room["room"], tmp_path / "room.zip")
    token = (await rooms("restore", tmp_path / "room.zip")).partition("#")[2].split()[0]
    assert (await api.connect(token)).of_type("card")[0]["title"] == "A ferryman"


async def test_rooms_move_to_redis_with_their_links_story_pictures_and_receipts(serve, redis_url, rooms):
    old = await serve()
    room = await old.open()
    gm = await old.connect(room["token"])
    upload = f"/api/rooms/{room['room']}/pictures?target=portrait:{gm.seat}"
    await old.request("POST", upload, token=gm.token, data=saved(halves(), "PNG"))
    await asyncio.gather(*(gm("chat.say", text=f"/me counts {number}") for number in range(600)))
    first = await gm("card.play", id="once", kind="extra", title="A ferryman")
    image = f"/api/images/{gm.of_type('portrait')[0]['picture']['key']}"
    paths = [image, f"/api/invites/{room['invite']}", f"/api/feeds/{room['feed']}/entries?after=0&limit=1000"]
    before = [await old.get(path) for path in paths]
    assert "another Roundtale server" in await rooms("move", "--redis-url", redis_url, succeeds=False)
    await old.server.close()
    assert "copied" in await rooms("move", "--redis-url", redis_url)
    assert "there already" in await rooms("move", "--redis-url", redis_url)
    new = await serve(redis_url=redis_url)
    again = await new.connect(room["token"])
    assert (again.documents, [await new.get(path) for path in paths]) == (gm.documents, before)
    assert await again("card.play", id="once", kind="extra", title="A ferryman") == first
    await again("chat.say", text="only in Redis")
    assert "differs" in await rooms("move", "--redis-url", redis_url, succeeds=False)


async def test_ten_days_of_play_are_kept_and_a_room_comes_back_from_one_with_its_links(api, rooms, tmp_path):
    room, folder = await api.open(), tmp_path / "data"
    gm = await api.connect(room["token"])
    for day in range(1, 13):
        await gm("room.configure", title=f"Day {day}")
        assert snapshot_sqlite(folder, date(2100, 1, day), Event())
    assert snapshot_sqlite(folder, date(2100, 1, 13), Event()) is None
    kept = sorted((folder / "backups").iterdir())
    assert [file.name for file in kept] == [f"rooms-2100-01-{day:02}.sqlite3" for day in range(3, 13)]
    assert "--replace" in await rooms("recover", kept[0], succeeds=False)
    await rooms("recover", kept[0], room["room"], "--replace")
    assert (await api.connect(room["token"])).documents["settings"]["title"] == "Day 3"


async def test_a_room_that_is_deleted_stays_in_that_days_backup_as_it_is_renewed(api, rooms, tmp_path):
    (deleted, played), folder, day = [await api.open(), await api.open()], tmp_path / "data", date(2100, 1, 1)
    await (await api.connect(deleted["token"]))("chat.say", text="Remember me")
    snapshot_sqlite(folder, day, Event())
    await rooms("delete", deleted["room"], "--yes")
    await (await api.connect(played["token"]))("room.configure", title="Later")
    copy = snapshot_sqlite(folder, day, Event())
    assert f"copied to {folder}" in await rooms("recover", copy, "--replace")
    assert (await api.connect(deleted["token"])).of_kind("chat")[0]["said"] == "Remember me"
    assert (await api.connect(played["token"])).documents["settings"]["title"] == "Later"


async def test_a_server_whose_rooms_are_lost_or_damaged_points_to_the_dated_backup(serve, rooms, tmp_path, caplog):
    api, folder = await serve(), tmp_path / "data"
    await api.open()
    copy = snapshot_sqlite(folder, date(2100, 1, 1), Event())
    await api.server.close()
    assert "rooms recover" in await rooms("restore", copy, succeeds=False)
    (folder / "rooms.sqlite3").write_text("not a database" * 100)
    assert "rooms recover" in await rooms("list", succeeds=False)
    for file in folder.glob("rooms.sqlite3*"):
        file.unlink()
    await serve()
    assert f"recover” reads {copy}" in caplog.text


@pytest.mark.parametrize("command", ["list", "gm-link room", "delete room --yes", "backup room {}/room.zip"])
async def test_a_mistyped_data_folder_is_named_and_not_made(rooms, tmp_path, command):
    assert "There are no rooms in" in await rooms(*command.format(tmp_path).split(), succeeds=False)
    assert list(tmp_path.iterdir()) == []


async def test_a_server_writes_a_dated_backup_by_itself(serve, tmp_path):
    first = await serve()
    await first.open()
    await first.server.close()
    await serve()
    await until(lambda: list((tmp_path / "data" / "backups").glob("rooms-*.sqlite3")))


async def test_a_new_folders_first_backup_is_written_while_the_server_runs(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(dated_snapshots, "EVERY_SECONDS", 0.01)
    await (await serve()).open()
    await until(lambda: list((tmp_path / "data" / "backups").glob("rooms-*.sqlite3")))


async def test_a_stopping_server_keeps_its_folder_until_a_backup_under_way_has_ended(serve, monkeypatch):
    begun, stopped, may_end = Event(), Event(), Event()

    def slow_copy(_folder, _day, stopping):
        begun.set()
        stopping.wait(TIMEOUT_SECONDS)
        stopped.set()
        may_end.wait(TIMEOUT_SECONDS)

    first = await serve()
    await first.open()
    await first.server.close()
    monkeypatch.setattr(dated_snapshots, "snapshot_sqlite", slow_copy)
    second = await serve()
    await until(begun.is_set)
    closing = asyncio.create_task(second.server.close())
    await until(stopped.is_set)
    with pytest.raises(StoreError, match="another Roundtale server"):
        await serve()
    may_end.set()
    await closing


async def test_metrics_are_only_on_their_own_port(serve):
    port = free_port()
    api = await serve(metrics_port=port)
    gm = await api.connect((await api.open())["token"])
    await gm("chat.say", text="hello")
    await gm.attempt("dragon.summon")
    assert (await api.request("GET", "/metrics"))[0] == 404
    async with Api(f"http://127.0.0.1:{port}") as metrics:
        lines = (await metrics.get("/metrics")).decode().splitlines()
    for name in ("rooms", "steps_total", 'connections{role="gm"}', 'refusals_total{code="unknown_command"}'):
        assert f"roundtale_{name} 1.0" in lines


@pytest.mark.parametrize("path", ["/", "/healthz", "/nowhere", "/api/feeds/none"])
async def test_every_answer_forbids_referrers_and_foreign_scripts(api, path):
    async with api.session.get(api.url + path) as response:
        policy = response.headers["Content-Security-Policy"]
        assert response.headers["Referrer-Policy"] == "no-referrer"
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy


async def test_a_server_stops_though_redis_and_a_client_are_frozen_and_its_log_holds_no_key(tmp_path):
    with RedisProcess(tmp_path) as redis, ServerProcess(tmp_path, redis_url=redis.url) as server:
        async with Api(server.url) as api:
            room = await api.open()
            gm, frozen = await api.connect(room["token"]), await api.join(room, "Ann")
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            writer.write(
                f"GET /r/{room['invite']} HTTP/1.1\r\nAuthorization: Bearer {room['token']}\0\r\n\r\n".encode()
            )
            assert b" 400 " in await reader.readline()
            writer.close()
            frozen.reading.clear()
            redis.process.send_signal(signal.SIGSTOP)
            server.process.terminate()
            assert await asyncio.to_thread(server.process.wait, 30) == 0
            # Closed with no reason given, which is what makes a client come back.
            assert (await until(lambda: gm.closed), gm.error, "41" in gm.received) == (True, None, False)
    assert room["room"] in server.log
    assert not any(room[key] in server.log for key in ("token", "invite", "feed"))


OPENED = """2030-01-01T00:00:00Z INF Terms are at https://www.cloudflare.com/website-terms/
2030-01-01T00:00:00Z INF Requesting new quick Tunnel on trycloudflare.com...
2030-01-01T00:00:01Z INF |  https://some-odd-words-here.trycloudflare.com      |
"""
CONNECTED = "2030-01-01T00:00:02Z INF Registered tunnel connection connIndex=0 protocol=http2\n"
FAILED = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host\n'


def with_cloudflared(folder, says=None, then="time.sleep(60)"):
    """A server whose PATH holds nothing but a stand-in, which notes how it was started."""
    server = ServerProcess(folder, "--tunnel")
    server.environment = ENVIRONMENT | {"PATH": str(folder), "TUNNEL_HOSTNAME": "mine.example"}
    if says:
        (folder / "cloudflared").write_text(
            f"#!{sys.executable}\nimport os, sys, time\n"
            "print(os.getpid(), os.getenv('TUNNEL_HOSTNAME'), *sys.argv[1:], file=open('started', 'w'))\n"
            f"print({says!r}, file=sys.stderr, flush=True)\n{then}\n"
        )
        (folder / "cloudflared").chmod(0o755)
    return server


async def test_the_tunnels_address_is_used_for_invitations_and_it_ends_with_the_server(tmp_path):
    with with_cloudflared(tmp_path, OPENED + CONNECTED) as server:
        await until(lambda: "join at https://some-odd-words-here.trycloudflare.com" in server.log)
        async with Api(server.url) as api:
            about = await api.get("/api/server")
        assert (about["url"], about["reach"]) == ("https://some-odd-words-here.trycloudflare.com", "anyone")
        assert (about["temporary"], about["local_url"]) == (True, server.url)
        pid, hostname, arguments = (tmp_path / "started").read_text().strip().split(" ", 2)
        assert hostname == "None"
        assert arguments == f"tunnel --config {os.devnull} --no-autoupdate --protocol http2 --url {server.url}"
        server.process.terminate()
        await asyncio.to_thread(server.process.wait, 30)
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid), 0)


@pytest.mark.parametrize(
    ("says", "told"), [(None, "brew install cloudflared"), (FAILED, "no such host"), (OPENED, "port 7844")]
)
def test_a_tunnel_that_cannot_open_says_what_to_do(tmp_path, says, told):
    server = with_cloudflared(tmp_path, says, then="sys.exit(1)")
    result = subprocess.run(server.command, cwd=tmp_path, env=server.environment, capture_output=True, timeout=60)
    assert (result.returncode, told in result.stderr.decode(), b"Traceback" in result.stderr) == (1, True, False)
