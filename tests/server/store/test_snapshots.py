"""Snapshots: from either store into either, by hand and dated, and on an old SQLite and a UNC path."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from click.testing import CliRunner
from redis.asyncio import Redis

from roundtale_server import Settings
from roundtale_server.cli import main
from roundtale_server.store import Write, dated_snapshots, open_store
from roundtale_server.store.protocol import LAST_ID
from roundtale_server.store.snapshots import heads_in, write_snapshot
from roundtale_server.store.sqlite import SqliteStore
from roundtale_server.store.sqlite_files import uri
from support.files.pictures import halves, saved
from support.files.sounds import tone
from support.old_sqlite import VERSION, old_sqlite
from support.processes import ENVIRONMENT, ROOT, RedisProcess
from support.wire import until


async def rooms(*words, data_dir, redis_url=None, succeeds=True):
    words = ["rooms", *map(str, words), f"--data-dir={data_dir}", *([f"--redis-url={redis_url}"] if redis_url else [])]
    result = await asyncio.to_thread(CliRunner().invoke, main, words, catch_exceptions=False)
    assert (result.exit_code == 0) == succeeds, result.output
    return result.output


@pytest.fixture(params=["into sqlite", "into redis"])
def target(request, tmp_path):
    if request.param == "into sqlite":
        yield {"data_dir": tmp_path / "new"}
    else:
        with RedisProcess(tmp_path / "redis") as redis:
            yield {"data_dir": tmp_path / "new", "redis_url": redis.url}


async def test_a_snapshot_of_a_running_server_is_recovered_with_every_link(serve, either_store, target, tmp_path):
    old, file = await serve(redis_url=either_store), tmp_path / "all rooms #1.sqlite3"
    room, other = await old.open(), await old.open("edge")
    gm, ann, tv = await old.connect(room["token"]), await old.join(room, "Ann"), await old.tv(room)
    upload = f"/api/rooms/{room['room']}/pictures?target=portrait:{gm.seat}"
    await old.request("POST", upload, token=gm.token, data=saved(halves(), "PNG"))
    scene = (await gm("scene.prepare", title="The ford"))["scene"]
    await gm("scene.show", scene=scene)
    await old.request(
        "POST", f"/api/rooms/{room['room']}/sounds?target=scene:{scene}", token=gm.token, data=tone("tone.ogg")
    )
    await asyncio.gather(*(gm("chat.say", text=f"龍 {number}") for number in range(510)))
    first = await gm("card.play", id="once", kind="extra", title="A ferryman")
    image = f"/api/images/{gm.of_type('portrait')[0]['picture']['key']}"
    sound = f"/api/sounds/{gm.of_type('scene')[0]['sound']['key']}"
    paths = [image, sound, f"/api/invites/{other['invite']}", f"/api/feeds/{room['feed']}/entries?after=0&limit=1000"]
    assert "Rooms in it: 2" in await rooms("snapshot", file, data_dir=tmp_path / "data", redis_url=either_store)
    assert file.stat().st_mode & 0o077 == 0
    await rooms("recover", file, **target)
    new = await serve(**target)
    assert [await new.get(path) for path in paths] == [await old.get(path) for path in paths]
    for before in (gm, ann, tv):
        await before.settle()
        assert (await new.connect(before.token)).documents == before.documents
    again = await new.connect(gm.token)
    assert await again("card.play", id="once", kind="extra", title="A ferryman") == first
    await again("chat.say", text="Play goes on")


@pytest.mark.parametrize("steps_meanwhile", [3, 100])
async def test_a_room_that_is_played_while_redis_is_read_is_copied_at_one_step(redis_url, tmp_path, steps_meanwhile):
    """100 is more than Redis keeps for catching up."""
    store = await open_store(Settings(redis_url=redis_url))
    await store.commit("r", Write("", "1.a", {"n": "1"}, [], {str(id): f'{{"id":{id}}}' for id in range(1, 700)}))
    read = store.entries

    async def read_then_play(*span):
        page, store.entries = await read(*span), read
        await store.put_picture("r", "new", b"picture")
        for n in range(2, 2 + steps_meanwhile):
            entries = {str(id): f'{{"id":{id},"step":{n}}}' for id in (1, 1000 + n)}
            assert await store.commit("r", Write(f"{n - 1}.a", f"{n}.a", {"n": str(n)}, [], entries))
        return page

    store.entries = read_then_play
    await write_snapshot(store, tmp_path / "file")
    copy = await SqliteStore.open_copy(tmp_path / "file")
    assert await copy.load("r") == await store.load("r")
    assert await copy.entries("r", 0, LAST_ID, 1000) == await store.entries("r", 0, LAST_ID, 1000)
    assert await copy.picture("r", "new") == b"picture"
    await asyncio.gather(copy.close(), store.close())


async def test_a_snapshot_never_replaces_the_store_or_a_good_file_with_an_empty_one(serve, redis_url, tmp_path):
    await (await serve()).open()
    folder, file = tmp_path / "data", tmp_path / "last-night"
    await rooms("snapshot", file, data_dir=folder)
    before = file.read_bytes()
    assert "the store itself" in await rooms("snapshot", folder / "rooms.sqlite3", data_dir=folder, succeeds=False)
    assert "Cannot write" in await rooms("snapshot", tmp_path / "no" / "file", data_dir=folder, succeeds=False)
    assert "no rooms" in await rooms("snapshot", file, data_dir=folder, redis_url=redis_url, succeeds=False)
    assert (file.read_bytes(), list(tmp_path.glob("*.part"))) == (before, [])


async def test_a_damaged_room_is_named_and_the_others_are_in_the_snapshot(serve, redis_url, tmp_path):
    api, file = await serve(redis_url=redis_url), tmp_path / "file"
    damaged, sound = (await api.open())["room"], (await api.open())["room"]
    async with Redis.from_url(redis_url) as client:
        await client.set(f"roundtale:{{{damaged}}}:entries", "not a sorted set")
    said = await rooms("snapshot", file, data_dir=tmp_path, redis_url=redis_url, succeeds=False)
    assert (f"{damaged}: left out" in said, list(dict(heads_in(file)))) == (True, [sound])


async def test_a_redis_that_comes_back_empty_is_reported_and_filled_again_from_a_dated_snapshot(
    serve, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(dated_snapshots, "EVERY_SECONDS", 0.01)
    monkeypatch.setattr("roundtale_server.runtime.CHECK_SECONDS", 0.05)
    folder = tmp_path / "data"
    with RedisProcess(tmp_path / "redis", "--appendonly", "no") as redis:
        api, other = await serve(redis_url=redis.url), await serve(redis_url=redis.url)
        room = await api.open()
        [file] = await until(lambda: list(folder.glob("backups/rooms-*.sqlite3")))
        redis.kill()
        await asyncio.to_thread(redis.start)
        await until(lambda: "Redis has lost its data" in caplog.text)
        assert [(await each.request("GET", "/healthz"))[0] for each in (api, other)] == [503, 503]
        await other.open()
        await rooms("recover", file, data_dir=folder, redis_url=redis.url)
        assert await api.get("/healthz") == {"ok": True}
        await (await api.connect(room["token"]))("chat.say", text="Back again")


def test_sqlite_is_given_a_unc_path_whole(tmp_path, monkeypatch):
    """Outside Windows such a path is an ordinary file name, so the file that appears shows what SQLite was told."""
    monkeypatch.chdir(tmp_path)
    path = PureWindowsPath(r"\\nas\games\Røde 100% #1\rooms.sqlite3")
    with pytest.raises(sqlite3.OperationalError, match="authority"):
        sqlite3.connect("file://nas/games/rooms.sqlite3", uri=True)
    with closing(sqlite3.connect(uri(path, "rwc"), uri=True)) as db:
        db.execute("CREATE TABLE t (a)")
    assert [file.name for file in Path().iterdir()] == [str(path)]


def test_the_store_its_snapshots_and_a_full_disk_work_on_sqlite_3_34(request, tmp_path):
    environment = ENVIRONMENT | old_sqlite(request.config.cache.mkdir("sqlite-3.34"))

    def python(*words):
        result = subprocess.run([sys.executable, *words], cwd=ROOT, env=environment, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    version = python("-c", "import sqlite3; print(sqlite3.sqlite_version)").strip()
    assert version == VERSION, "this needs Linux, and a Python that loads SQLite as a shared library"
    tests = [
        "store/test_stores.py",
        "store/test_snapshots.py::test_a_snapshot_of_a_running_server_is_recovered_with_every_link",
        "cli/test_operator.py::test_a_room_that_is_deleted_stays_in_that_days_backup_as_it_is_renewed",
        "store/test_health.py::test_a_full_disk_is_reported_and_deleting_a_room_frees_it",
    ]
    python("-m", "pytest", f"--basetemp={tmp_path}/old", "-k", "not redis", *(f"tests/server/{test}" for test in tests))
