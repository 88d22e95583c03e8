import re
import sqlite3
import tracemalloc
from contextlib import closing
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest
import redis

from roundtale_rules.hosting.keys import hashed
from roundtale_server.exports.backup.layout import FORMAT
from roundtale_server.web.context import ROOMS
from support.files.backups import download, lines, restore, unzipped, with_lines, with_manifest, zipped
from support.files.pictures import halves, phone_photo, saved
from support.processes import roundtale
from support.wire import until


async def campaign(api):
    """A Storypath room with pictures, secrets of every kind, and something put away."""
    room = await api.open("storypath", "The Salt Road")
    gm, ana, ben = await api.connect(room["token"]), await api.join(room, "Ana"), await api.join(room, "Ben")
    await ana("character.adopt", ready_made="pell")
    await gm("session.start")
    scene = (await gm("scene.prepare", title="Unseen cellar"))["scene"]
    note = (await gm("handout.write", title="Old map"))["handout"]
    for target in (f"scene:{scene}", f"handout:{note}"):
        path = f"/api/rooms/{room['room']}/pictures?target={target}"
        assert (await api.request("POST", path, token=room["token"], data=saved(halves(), "PNG")))[0] == 201
    await gm("handout.retire", handout=note)
    await ana("chat.say", text="/w Ben BETWEEN-PLAYERS [[1d6]]")
    await ana("chat.say", text="/w gm for the guide")
    await ana("chat.say", text="/gmr 1d20 # hidden die")
    await ana("saved_roll.set", name="ANAS-OWN", text="2d6")
    await ben("chat.say", text=f"Join at http://host/r/{room['invite']} or /room/{room['room']}, 龍")
    await api.post(f"/api/invites/{room['invite']}/seats", claims=ben.seat)
    return room, gm, [ana, ben, await api.tv(room)]


@pytest.fixture
async def files(api):
    return unzipped(await download(api, (await campaign(api))[0]))


def stored_rooms(tmp_path):
    with closing(sqlite3.connect(tmp_path / "data" / "rooms.sqlite3")) as db:
        tables = ("rooms", "fields", "entries", "pictures")
        return {room for table in tables for [room] in db.execute(f"SELECT room FROM {table}")}


async def test_backup_restore_on_the_other_store_and_backup_again_give_the_same_campaign(api, files, serve, redis_url):
    other = await serve(redis_url=redis_url)
    again = unzipped(await download(other, await restore(other, zipped(files))))
    assert again == files
    assert unzipped(await download(api, await restore(api, zipped(again)))) == files
    assert sum(name.startswith("pictures/") for name in files) == 2


async def test_a_backup_holds_no_key_and_nothing_that_the_gm_could_not_see(api):
    room, gm, others = await campaign(api)
    files = unzipped(await download(api, room))
    text = b"".join(files.values()).decode("latin-1")
    tokens = [room["token"], *(each.token for each in others)]
    for secret in (room["room"], room["invite"], room["feed"], *tokens, *map(hashed, tokens)):
        assert secret.rpartition("-")[2] not in text
    assert gm.of_type("scene")[0]["picture"]["key"].partition("-")[2] not in text
    assert "BETWEEN-PLAYERS" not in text
    assert "ANAS-OWN" not in text
    assert {each["type"] for each in lines(files, "documents")}.isdisjoint({"past_step", "knock", "tv", "credential"})
    assert all(word in text for word in ("for the guide", "hidden die", "Unseen cellar", "Old map"))
    status, answer = await api.request("GET", f"/api/rooms/{room['room']}/export?format=backup", token=others[0].token)
    assert (status, answer["error"]["code"]) == (403, "forbidden")


async def test_after_a_restore_the_gm_is_seated_and_players_claim_their_seats(api, files):
    room = await restore(api, zipped(files))
    gm = await api.connect(room["token"])
    assert gm.views[-1]["you"] == {"role": "gm", "seat": room["seat"]}
    assert await api.get(f"/api/images/{gm.of_type('scene')[0]['picture']['key']}") in files.values()
    await gm("archive.restore", entry=gm.of_kind("archived")[0]["id"])
    assert await api.get(f"/api/images/{gm.of_type('handout')[0]['picture']['key']}") in files.values()

    seats = {seat["name"]: seat["id"] for seat in (await api.get(f"/api/invites/{room['invite']}"))["seats"]}
    ana = await api.connect((await api.post(f"/api/invites/{room['invite']}/seats", claims=seats["Ana"]))["token"])
    [knock] = await until(lambda: gm.of_type("knock"))
    await gm("knock.answer", knock=knock["id"], accept=True)
    [sheet] = await until(lambda: ana.of_type("character"))
    assert sheet["seat"] == ana.seat == seats["Ana"]
    assert [whisper["said"] for whisper in ana.of_kind("whisper")] == ["for the guide"]
    assert "Unseen cellar" not in "".join(ana.received)
    await ana("action.start", character=sheet["id"], attribute="might")


def retyped(files, change):
    return {name: data if name.endswith(".webp") else change(data.decode()) for name, data in files.items()}


async def test_a_backup_that_was_unzipped_and_zipped_again_restores_the_same(api, files):
    clutter = {"Salt/": b"", "Salt/.DS_Store": b"\0\0", "__MACOSX/Salt/._manifest.json": b"\0\5\26\7"}
    for data in (
        zipped(clutter | {f"Salt/{name}": data for name, data in files.items()}),
        zipped({"Salt Röad\\" + name.replace("/", "\\"): data for name, data in files.items()}),
        zipped({f"./{name.upper()}": data for name, data in reversed(files.items())}, ZIP_STORED),
        zipped(retyped(files, lambda text: text.replace("\n", "\r\n\r\n").encode("utf-8-sig"))),
        zipped(retyped(files, lambda text: text.rstrip().encode("utf-16"))),
    ):
        assert unzipped(await download(api, await restore(api, data))) == files


def edited(files, part, tag, /, **fields):
    values = lines(files, part)
    next(each for each in reversed(values) if tag in (each.get("type"), each.get("kind"))).update(fields)
    return zipped(with_lines(files, part, values))


def with_documents(files, *documents):
    return zipped(with_lines(files, "documents", [*lines(files, "documents"), *documents]))


def claiming_to_unpack_to(data, size):
    at = data.rindex(b"PK\x01\x02") + 24
    return data[:at] + size.to_bytes(4, "little") + data[at + 4 :]


def bad_backups(files):
    whole, picture = zipped(files), next(name for name in files if name.endswith(".webp"))
    seat = {"type": "seat", "id": "x", "name": "X", "colour": 0}
    token = {"type": "credential", "id": hashed("mine"), "kind": "seat", "holder": "x", "issued": ""}
    card = {"type": "card", "kind": "fact", "title": "T"}
    stored = zipped(files, ZIP_STORED)
    yield b"", "bad_backup", "empty"
    yield whole[: len(whole) // 2], "bad_backup", "cut short"
    yield stored.replace(b"hidden die", b"hidden dye"), "bad_backup", "entries.jsonl.*damaged"
    yield phone_photo(), "bad_backup", "is a zip file"
    yield zipped({"word/document.xml": b"<w/>"}), "bad_backup", "no manifest.json"
    yield zipped({"manifest.json": b'{"manifest_version": 3}'}), "bad_backup", "for something else"
    yield zipped(files, ZIP_BZIP2), "bad_backup", "Deflate"
    yield zipped(with_manifest(files, format=FORMAT + 1, entries="elsewhere")), "newer_format", "newer version"
    yield zipped(with_manifest(files, game="chess")), "unknown_game", "chess"
    yield claiming_to_unpack_to(whole, 2**31), "too_large", "unpacks to more than"
    yield zipped({f"{number:0200}": b"" for number in range(5000)}), "too_large", "far more files"
    yield zipped(files | {"entries.jsonl": b" " * 2**21}), "too_large", "Line 1 of entries.jsonl"
    yield zipped(files | {"entries.jsonl": files["entries.jsonl"].partition(b"\n")[0]}), "bad_backup", "cut short"
    yield zipped(files | {"entries.jsonl": files["entries.jsonl"][:-9]}), "bad_backup", r"line \d+: .*well-formed"
    yield zipped(files | {picture: b"<svg onload='x()'/>"}), "bad_picture", picture
    yield zipped({name: data for name, data in files.items() if name != picture}), "bad_backup", "missing"
    yield edited(files, "documents", "seat", name="N" * 61), "too_long", "“name” can be at most 60"
    yield edited(files, "documents", "scene", text="N" * 200_001), "too_long", "“text”"
    yield edited(files, "documents", "seat", gm=True), "bad_backup", "exactly one seat"
    yield edited(files, "documents", "character", skills={"Pilot": 6}), "out_of_range", "at most 5"
    yield edited(files, "documents", "character", attributes={}), "out_of_range", "at least 1"
    yield edited(files, "documents", "momentum", pool=-1), "out_of_range", "pool"
    yield edited(files, "documents", "turn_list", current="nobody"), "bad_backup", "contradict"
    yield edited(files, "entries", "chat", said="N" * 20_000), "too_long", "“said”"
    yield edited(files, "entries", "chat", id=1), "bad_backup", "ids that rise"
    yield edited(files, "entries", "chat", id=2**53), "bad_backup", "ids that rise"
    yield edited(files, "entries", "chat", at="2026-01-01T00:00:00"), "bad_backup", "its zone"
    yield edited(files, "entries", "archived", document=seat | {"gm": True}), "bad_backup", "put away"
    yield edited(files, "entries", "archived", document=token), "bad_backup", "put away"
    yield with_documents(files, seat, token), "bad_backup", "cannot hold the document “credential"
    yield with_documents(files, seat, seat), "bad_backup", "twice"
    yield with_documents(files, *(seat | {"id": f"s{n}", "name": str(n)} for n in range(48))), "room_full", "holds 50"
    yield with_documents(files, *(card | {"id": f"c{n}"} for n in range(3001))), "room_full", "3,000 cards"


async def test_a_bad_backup_is_refused_with_its_cause_and_leaves_nothing_behind(api, files, tmp_path):
    before = stored_rooms(tmp_path)
    for data, code, cause in bad_backups(files):
        status, answer = await api.request("POST", "/api/imports", data=data)
        assert 400 <= status < 500, cause
        assert answer["error"]["code"] == code, answer
        assert re.search(cause, answer["error"]["message"]), answer
    assert stored_rooms(tmp_path) == before


async def test_a_late_failure_leaves_nothing_in_redis(files, serve, redis_url):
    api = await serve(redis_url=redis_url)
    status, _ = await api.request("POST", "/api/imports", data=edited(files, "documents", "seat", gm=True))
    with redis.Redis.from_url(redis_url) as client:
        assert (status, client.keys()) == (400, [b"roundtale:store"])


async def test_what_play_would_have_cleaned_is_cleaned(api, files):
    [scene] = (each for each in lines(files, "documents") if each["type"] == "scene")
    files[f"pictures/{scene['picture']['id']}.webp"] = phone_photo()
    link = scene["picture"] | {"key": "chosen"}
    room = await restore(api, edited(files, "documents", "scene", title="Cel\u202elar", picture=link))
    [scene] = (await api.connect(room["token"])).of_type("scene")
    assert (scene["title"], scene["picture"]["width"], scene["picture"]["height"]) == ("Cellar", 80, 120)
    assert b"PRIVATE" not in await api.get(f"/api/images/{scene['picture']['key']}")
    assert scene["picture"]["key"] != "chosen"


async def test_a_restore_needs_the_host_key_if_there_is_one(files, serve, tmp_path):
    api = await serve(host_key="sesame", data_dir=tmp_path / "other")
    assert (await api.request("POST", "/api/imports", data=zipped(files)))[1]["error"]["code"] == "bad_host_key"
    assert (await api.request("POST", "/api/imports", data=zipped(files), headers={"X-Host-Key": "sesame"}))[0] == 201


async def test_a_long_campaign_passes_through_in_flat_memory(api, files):
    line = lines(files, "entries")[0] | {"text": "word " * 1_000}
    data = zipped(with_lines(files, "entries", [line | {"id": id} for id in range(1, 16_001)]))
    tracemalloc.start()
    try:
        again = await download(api, await restore(api, data))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    entries = unzipped(again)["entries.jsonl"]
    assert entries.count(b"\n") == 16_000
    assert peak < len(entries) / 2


async def test_the_character_of_a_seat_that_was_edited_out_passes_to_the_gm(api, files):
    rest = [each for each in lines(files, "documents") if each.get("name") != "Ana"]
    room = await restore(api, zipped(with_lines(files, "documents", rest)))
    assert [sheet["seat"] for sheet in (await api.connect(room["token"])).of_type("character")] == [None]


async def test_the_command_line_moves_a_room_between_stores(api, serve, redis_url, tmp_path):
    room, _, _ = await campaign(api)
    file = tmp_path / "salt.zip"
    written = roundtale("rooms", "backup", room["room"], file, "--data-dir", tmp_path / "data")
    assert "The Salt Road" in written.stdout, written.stderr
    restored = roundtale("rooms", "restore", file, "--redis-url", redis_url)
    token = re.search(r"#(\S+)", restored.stdout)[1]
    again = await download(await serve(redis_url=redis_url), {"room": token.partition("-")[0], "token": token})
    assert unzipped(again) == unzipped(file.read_bytes())

    failed = roundtale("rooms", "backup", "nowhere", file, "--data-dir", tmp_path / "data")
    assert (failed.returncode, "no such room" in failed.stderr) == (1, True)
    assert unzipped(file.read_bytes()) == unzipped(again)


def test_a_backup_to_a_place_that_cannot_be_written_names_the_place(tmp_path):
    (tmp_path / "notes").touch()
    failed = roundtale("rooms", "backup", "any", tmp_path / "notes" / "room.zip", "--data-dir", tmp_path / "data")
    assert (failed.returncode, failed.stderr.startswith("Error: Cannot write")) == (1, True), failed.stderr


async def test_what_is_brought_back_or_deleted_during_a_backup_does_not_spoil_it(api, monkeypatch):
    room, gm, _ = await campaign(api)
    store = api.app[ROOMS].store

    async def after_some_play(*picture):
        monkeypatch.undo()
        await gm("archive.restore", entry=gm.of_kind("archived")[0]["id"])
        await store.drop_pictures(room["room"], [gm.of_type("scene")[0]["picture"]["id"]])
        return await store.picture(*picture)

    monkeypatch.setattr(store, "picture", after_some_play)
    restored = await api.connect((await restore(api, await download(api, room)))["token"])
    assert (len(gm.of_type("handout")), restored.of_type("handout")) == (1, [])
    await restored("archive.restore", entry=restored.of_kind("archived")[0]["id"])
    assert restored.of_type("scene")[0]["picture"] is None
