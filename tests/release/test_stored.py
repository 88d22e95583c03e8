"""What was stored with any release opens whole with today's code, and play goes on."""

import json
import random
import shutil
from base64 import b64decode

import pytest

from release.breaks import losses
from release.record import RELEASES, contents, load, load_into_redis, opened_store, serving, views
from roundtale_rules.games import GAMES
from roundtale_server.rooms.stored import FORMAT
from roundtale_server.store.protocol import step_number
from support.files.backups import lines, unzipped
from support.playtable import filled, plain
from support.wire import until

_IN_PLAY = ("challenge", "action", "twist", "momentum_request")
_PREPARED = ("scene", "handout", "clue", "npc", "random_table", "ready_made", "encounter", "folder")


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def rooms(release):
    return load(release / "rooms.json.gz")


@pytest.fixture
def old_store(release, either_store, tmp_path):
    """The settings of a store that holds the release's rooms."""
    if either_store:
        load_into_redis(release / "redis.json.gz", either_store)
    else:
        shutil.unpack_archive(release / "sqlite.zip", tmp_path)
    return {"redis_url": either_store, "data_dir": tmp_path}


@pytest.fixture
async def api(either_store, tmp_path):
    async with serving(redis_url=either_store, data_dir=tmp_path) as api:
        yield api


async def play_on(seats):
    """Does what the table waits for, until all that was in play has ended."""
    gm, chance = seats[0], random.Random(1)
    for _ in range(200):
        for seat in seats:
            await seat.settle()
        if not any(gm.of_type(type) for type in _IN_PLAY):
            break
        due = [(seat, offer) for seat in seats for offer in seat.offers if offer["urgent"]]
        due = due or [(gm, offer) for offer in gm.offers if offer["type"].startswith(("twist.", "fact."))]
        seat, offer = chance.choice(due)
        await seat(offer["type"], **filled(offer, chance))
    else:
        pytest.fail("200 moves did not end what was in play")
    last = max(gm.entries)
    await gm("chat.say", text="/r 1d6")
    assert gm.of_kind("roll")[-1]["id"] > last


async def bring_back(gm):
    for entry in (await gm.ask("feed.history", limit=100, kinds=["archived"]))["entries"]:
        await gm("archive.restore", entry=entry["id"])
        old = entry["document"]
        assert [*losses(old, gm.documents[f"{old['type']}:{old['id']}"], "what was put away")] == []


async def test_every_document_and_entry_is_read_whole(old_store, rooms):
    async with opened_store(**old_store) as store:
        assert await store.rooms() == sorted(room["keys"]["room"] for room in rooms.values())
        for name, room in rooms.items():
            assert [*losses(room["stored"], plain(await contents(store, room["keys"]["room"])), name)] == []
            game = GAMES[room["views"]["gm"]["game"]]
            for document in room["stored"]["documents"].values():
                for old in document.get("replaced", {}).values():
                    assert [*losses(old, plain(game.read_document(json.dumps(old))), "an undo step")] == []


async def test_old_keys_show_what_they_showed_and_no_more(old_store, rooms):
    async with serving(**old_store) as api:
        for name, room in rooms.items():
            seen = await views(api, room["keys"])
            assert [*losses(room["views"], seen, name)] == []
            for who in (*room["keys"]["tokens"], "feed"):
                stored = room["stored"]["documents"].keys()
                assert seen[who]["documents"].keys() & stored == room["views"][who]["documents"].keys()
            for key, picture in room["pictures"].items():
                link = room["stored"]["documents"][key]["picture"]
                assert await api.get(f"/api/images/{link['key']}") == b64decode(picture)
        gm = await api.connect(rooms["free"]["keys"]["tokens"]["gm"])
        await until(lambda: gm.documents["webhook"]["phase"] == "stopped")
        assert gm.documents["webhook"]["posted"] == rooms["free"]["stored"]["documents"]["webhook"]["posted"]


async def test_a_stored_room_remembers_its_commands_undoes_and_plays_on(old_store, rooms):
    async with serving(**old_store) as api:
        for room in rooms.values():
            seats = [await api.connect(room["keys"]["tokens"][who]) for who in ("gm", "ana", "ben")]
            gm, receipt = seats[0], room["receipt"]
            assert await gm.emit("command", receipt["command"]) == receipt["answer"]
            for title in (receipt["command"]["title"], None):
                await gm.settle()
                [undo] = [offer for offer in gm.offers if offer["type"] == "step.undo"]
                await gm("step.undo", **undo["args"])
                assert gm.documents.get(f"card:{receipt['answer']['card']}", {}).get("title") == title
            await bring_back(gm)
            await play_on(seats)
            assert (await api.join(room["keys"], "Cy")).views[0]["you"]["role"] == "player"


async def test_an_old_room_keeps_its_format_until_its_first_step_which_raises_it(old_store, rooms):
    keys = rooms["edge"]["keys"]
    async with serving(**old_store) as api, opened_store(**old_store) as store:
        before = await store.load(keys["room"])
        gm = await api.connect(keys["tokens"]["gm"])
        await api.get(f"/api/rooms/{keys['room']}/export?format=backup", token=gm.token)
        assert not (await gm.attempt("card.retire", card="none"))["ok"]
        assert await store.load(keys["room"]) == before
        await gm("chat.say", text="Hello")
        after = await store.load(keys["room"])
        assert step_number(after.head) == step_number(before.head) + 1
        assert json.loads(after.fields["#room"]) == {"format": FORMAT, "game": "edge"}


async def test_a_backup_restores_whole_and_plays_on(api, release, rooms):
    for name, room in rooms.items():
        backup = (release / f"backups/{name}.zip").read_bytes()
        status, new = await api.request("POST", "/api/imports", data=backup)
        assert status == 201, new
        path, gm = f"/api/rooms/{new['room']}", await api.connect(new["token"])
        old, again = unzipped(backup), unzipped(await api.get(f"{path}/export?format=backup", token=gm.token))
        before, after = (
            {(each["type"], each.get("id")): each for each in lines(files, "documents")} for files in (old, again)
        )
        assert [*losses(before, after, name), *losses(lines(old, "entries"), lines(again, "entries"), name)] == []
        for key, picture in room["pictures"].items():
            assert await api.get(f"/api/images/{gm.documents[key]['picture']['key']}") == b64decode(picture)
        players = [seat["id"] for seat in gm.of_type("seat") if not seat["gm"]]
        tokens = [(await api.post(f"{path}/seats/{seat}/tokens", gm.token))["token"] for seat in players]
        await bring_back(gm)
        await play_on([gm, *[await api.connect(token) for token in tokens]])


def each_file(pattern):
    files = [file for release in RELEASES for file in sorted(release.glob(pattern))]
    return pytest.mark.parametrize("file", files, ids=lambda file: f"{file.parts[-3]}-{file.stem}")


@each_file("sheets/*.json")
async def test_a_sheet_is_imported_whole(api, file):
    sheet, room = file.read_bytes(), await api.open(file.stem)
    path = f"/api/rooms/{room['room']}/sheets"
    status, made = await api.request("POST", path, token=room["token"], data=sheet)
    assert (status, made.get("unrecognised")) == (201, []), made
    old, again = json.loads(sheet), await api.get(f"{path}/{made['character']}", token=room["token"])
    # The release can read it back, and finds nothing in it that is new.
    assert old.keys() == again.keys()
    assert [*losses(old, again, file.stem)] == []


async def test_an_adventure_is_imported_whole(api, frozen_today):
    files = [file for release in (*RELEASES, frozen_today) for file in release.glob("adventures/*.zip")]
    assert {file.stem for file in files} == GAMES.keys()
    for file in files:
        room = await api.open(file.stem)
        path = f"/api/rooms/{room['room']}/prep?name={file.name}"
        status, answer = await api.request("POST", path, token=room["token"], data=file.read_bytes())
        assert (status, answer.get("skipped")) == (201, []), answer
        old = load(file.parents[1] / "rooms.json.gz")[file.stem]["stored"]["documents"].values()
        new = (await api.connect(room["token"])).documents.values()
        assert prepared(old) == prepared(new) != []


def prepared(documents):
    """What an adventure keeps of each page of the binder. The folder with no title is the binder itself."""
    pages = [each for each in documents if each["type"] in _PREPARED and each["title"]]
    return sorted((each["type"], each["title"], each.get("text"), bool(each.get("picture"))) for each in pages)


def test_a_lost_or_changed_value_is_noticed_and_an_added_field_is_not():
    old = {"name": "Mo", "dice": [{"face": 6}], "tag": "Hums", "hands": [1, 2]}
    new = {"name": "Mo", "dice": [{"face": 5, "mark": "success"}], "hands": [1], "notes": ""}
    assert [*losses(old, new, "x")] == [
        "x.dice[0].face was 6, and is 5",
        "x.tag is gone",
        "x.hands was [1, 2], and is [1]",
    ]
