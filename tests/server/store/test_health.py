"""/healthz, the log and the answers tell the truth when a disk is full or gone, or Redis refuses."""

import asyncio
import random
import shutil
import subprocess
from contextlib import suppress
from io import BytesIO

import aiohttp
import pytest
from PIL import Image
from redis.asyncio import Redis

from roundtale_server.invocation import program_name
from roundtale_server.limits import MESSAGE_BURST, RESTORES
from roundtale_server.store import StoreError
from roundtale_server.web.context import ROOMS
from support.disks import Disk
from support.files.backups import unzipped
from support.processes import ENVIRONMENT, ROUNDTALE, ServerProcess, roundtale
from support.wire import Api, until

NEW_ROOM = {"game": "free", "title": "Another", "name": "Gem"}


@pytest.fixture
def disk(tmp_path):
    with Disk(tmp_path / "data", megabytes=64) as disk:
        yield disk


def server_on(disk, folder=None, **variables):
    server = ServerProcess(folder or disk.folder.parent)
    server.command, server.environment = [*disk.enter, *server.command], ENVIRONMENT | variables
    return server


def noise(side=1200):
    file = BytesIO()
    Image.frombytes("RGB", (side, side), random.Random(1).randbytes(3 * side**2)).save(file, "PNG")
    return file.getvalue()


async def health(api):
    return (await api.request("GET", "/healthz"))[0]


async def upload(api, room):
    gm = await api.connect(room["token"])
    await gm("handout.write", title="A map")
    path = f"/api/rooms/{room['room']}/pictures?target=handout:{gm.of_type('handout')[-1]['id']}"
    return lambda: api.request("POST", path, token=room["token"], data=noise())


async def test_a_full_disk_is_reported_and_deleting_a_room_frees_it(disk):
    with server_on(disk) as server:
        async with Api(server.url) as api:
            large, kept = await api.open(), await api.open()
            for _ in range(3):
                assert (await (await upload(api, large))())[0] == 201
            send_picture = await upload(api, kept)
            # A restart empties the write-ahead log, whose space could otherwise be used again.
            server.process.terminate()
            await asyncio.to_thread(server.process.wait)
            await asyncio.to_thread(server.start)
            await until(lambda: "backed up" in server.log)
            disk.fill(leaving=400_000)
            assert ((await send_picture())[0], await health(api)) == (503, 503)
            assert "database or disk is full" in server.log
            disk.fill()
            statuses = [(await api.request("POST", "/api/rooms", json=NEW_ROOM))[0] for _ in range(30)]
            assert (statuses[-1], await health(api)) == (503, 503)
            assert (await api.request("DELETE", f"/api/rooms/{large['room']}", token=large["token"]))[0] == 204
            assert (await health(api), (await send_picture())[0]) == (200, 201)
            assert "healthy again" in server.log


async def test_the_operator_deletes_a_room_on_a_full_disk_with_no_server_running(disk):
    with server_on(disk) as server:
        async with Api(server.url) as api:
            room = await api.open()
            await (await upload(api, room))()
        server.process.terminate()
        await asyncio.to_thread(server.process.wait)
    disk.fill()
    command = [*disk.enter, *ROUNDTALE, "rooms", "delete", room["room"], "--yes", f"--data-dir={disk.folder}"]
    await asyncio.to_thread(subprocess.run, command, env=ENVIRONMENT, check=True)
    assert shutil.disk_usage(disk.path).free > 1_500_000


async def test_dated_snapshots_give_way_before_they_fill_the_disk(disk):
    with server_on(disk) as server:
        async with Api(server.url) as api:
            await api.open()
            old = [disk.path / "backups" / f"rooms-2001-01-0{day}.sqlite3" for day in (1, 2, 3)]
            old[0].parent.mkdir()
            for file in old:
                file.write_bytes(bytes(18 * 2**20))
            server.kill()
            await asyncio.to_thread(server.start)
            await until(lambda: "backed up" in server.log)
            assert [file.exists() for file in old] == [False, True, True]
            await api.open()
            server.kill()
            old[1].unlink(), old[2].unlink()
            disk.fill(leaving=2**20)
            await asyncio.to_thread(server.start)
            await until(lambda: "the disk is nearly full. Free" in server.log)
            assert (len(list(old[0].parent.iterdir())), await health(api)) == (1, 200)
            await api.open()


async def test_a_full_temporary_folder_is_named(disk, tmp_path):
    with server_on(disk, tmp_path / "server", TMPDIR=str(disk.folder)) as server:
        async with Api(server.url) as api:
            room = await api.open()
            send_picture, export = await upload(api, room), f"/api/rooms/{room['room']}/export?format=backup"
            backup = await api.get(export, token=room["token"])
            disk.fill()
            for status, answer in (
                await send_picture(),
                await api.request("GET", export, token=room["token"]),
                await api.request("POST", "/api/imports", data=backup),
            ):
                assert (status, answer["error"]["code"]) == (507, "disk_full")
            assert (f"{disk.folder}" in server.log, "Traceback" in server.log) == (True, False)
            disk.free()
            await api.get(export, token=room["token"])


def test_a_read_only_folder_is_named(disk):
    disk.make_read_only()
    result = subprocess.run(server_on(disk).command, env=ENVIRONMENT, capture_output=True, text=True, timeout=60)
    assert (result.returncode, f"{disk.folder} is read-only" in result.stderr) == (1, True)


async def test_play_stops_when_the_data_folder_is_deleted_and_the_rooms_are_rescued(serve, tmp_path, caplog):
    api, folder = await serve(), tmp_path / "data"
    room = await api.open()
    gm = await api.connect(room["token"])
    await gm("chat.say", text="Acknowledged")
    shutil.rmtree(folder)
    assert await health(api) == 503
    assert (await gm.attempt("chat.say", text="Too late"))["error"]["code"] == "store_unavailable"
    [rescued] = folder.glob("backups/rescued-*")
    assert f"give {rescued} to “{program_name()} rooms recover”" in caplog.text
    await api.server.close()
    assert (await asyncio.to_thread(roundtale, "rooms", "recover", rescued, "--data-dir", folder)).returncode == 0
    again = await (await serve()).connect(room["token"])
    assert [line["said"] for line in again.of_kind("chat")] == ["Acknowledged"]


async def test_at_maxmemory_a_new_room_is_reported_and_backups_and_deleting_work(serve, own_redis, tmp_path, caplog):
    api = await serve(redis_url=own_redis.url, rate_limits=True)
    room = await api.open()
    async with Redis.from_url(own_redis.url) as client:
        await client.config_set("maxmemory", 1)
        assert (await api.request("POST", "/api/rooms", json=NEW_ROOM))[0] == 503
        assert ("maxmemory" in caplog.text, await health(api)) == (True, 503)
        for server in (api, await serve(redis_url=own_redis.url, rate_limits=True)):
            backup = await server.get(f"/api/rooms/{room['room']}/export?format=backup", token=room["token"])
            assert b"A table" in unzipped(backup)["manifest.json"]
        snapshot = await asyncio.to_thread(roundtale, "rooms", "snapshot", tmp_path / "s", "--redis-url", own_redis.url)
        assert "Rooms in it: 1" in snapshot.stdout
        assert (await api.request("DELETE", f"/api/rooms/{room['room']}", token=room["token"]))[0] == 204
        await client.config_set("maxmemory", 0)
    assert await health(api) == 200


@pytest.mark.parametrize("command", ["ZADD", "EVALSHA", "PUBLISH", "GETDEL"])
async def test_a_command_that_the_acl_refuses_is_named_and_no_step_is_half_stored(serve, own_redis, caplog, command):
    api = await serve(redis_url=own_redis.url)
    gm = await api.connect((await api.open())["token"])
    async with Redis.from_url(own_redis.url) as client:
        await client.execute_command("ACL", "SETUSER", "default", f"-{command}")
        assert (await health(api), f"run {command}" in caplog.text) == (503, True)
        await gm.attempt("chat.say", id="once", text="hello")
        await client.execute_command("ACL", "SETUSER", "default", f"+{command}")
    await gm("chat.say", id="once", text="hello")
    store = api.app[ROOMS].store
    stored = await store.entries((await store.rooms())[0], 0, 2**53, 100)
    assert (sum('"said":"hello"' in entry for entry in stored), await health(api)) == (1, 200)


async def test_a_redis_password_works_as_it_is_pasted(serve, own_redis):
    async with Redis.from_url(own_redis.url) as client:
        await client.config_set("requirepass", "12/a#b?c@d")
    for password in ("12/a#b?c@d", "12%2Fa%23b%3Fc%40d"):
        await (await serve(redis_url=f"redis://:{password}@127.0.0.1:{own_redis.port}/1")).open()


async def test_a_429_says_how_long_to_wait(serve, either_store):
    api = await serve(redis_url=either_store, rate_limits=True)
    room = await api.open()

    async def wait_after(most, method, path):
        for _ in range(most):
            headers = {"Authorization": f"Bearer {room['token']}"}
            async with api.session.request(method, api.url + path, headers=headers) as response:
                if response.status == 429:
                    return int(response.headers["Retry-After"])
        raise AssertionError("never refused")

    assert RESTORES.seconds / 2 < await wait_after(RESTORES.times + 1, "POST", "/api/imports") <= RESTORES.seconds + 1
    api.app[ROOMS].held[room["room"]].presence.spend(room["seat"], MESSAGE_BURST)
    assert await wait_after(MESSAGE_BURST, "POST", f"/api/rooms/{room['room']}/qr") == 1


async def test_sigterm_in_mid_play_logs_no_error(tmp_path, either_store):
    async def play(connection):
        with suppress(ConnectionError, aiohttp.ClientError):
            while True:
                await connection.attempt("chat.say", text="hello")

    with ServerProcess(tmp_path, redis_url=either_store) as server:
        async with Api(server.url) as api:
            players = [await api.connect((await api.open())["token"]) for _ in range(4)]
            playing = asyncio.gather(*(play(player) for player in players * 10))
            await until(lambda: all(len(player.entries) > 20 for player in players))
            server.process.terminate()
            assert await asyncio.to_thread(server.process.wait, 30) == 0
            await playing
    assert "ERROR" not in server.log


async def test_work_that_outlives_the_server_is_refused_quietly(serve, caplog):
    api = await serve()
    rooms = api.app[ROOMS]
    live = await rooms.get((await api.open())["room"])
    await api.server.close()
    for late in (rooms.store.head(live.name), rooms.runtime.in_image_thread(int)):
        with pytest.raises(StoreError, match="stopping") as refusal:
            await late
        live.report_store_state(refusal.value)
    assert "ERROR" not in caplog.text
