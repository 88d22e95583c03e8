import asyncio
from io import BytesIO

import pytest
from PIL import Image

from roundtale_rules.hosting import upload_space
from roundtale_server.imaging import MOST_UPLOAD_BYTES
from roundtale_server.web import uploading
from roundtale_server.web.context import ROOMS
from support.files.pictures import halves, phone_photo, saved
from support.wire import TIMEOUT_SECONDS, until

PHOTO = phone_photo()


class SceneRoom:
    """A room whose GM has prepared a scene."""

    async def open(self, api):
        self.api, self.room = api, await api.open()
        self.gm = await api.connect(self.room["token"])
        self.scene = (await self.gm("scene.prepare", title="MARKER"))["scene"]
        self.target = f"scene:{self.scene}"
        return self

    async def upload(self, data=PHOTO, target=None, by=None):
        path = f"/api/rooms/{self.room['room']}/pictures?target={target or self.target}"
        return await self.api.request("POST", path, token=(by or self.gm).token, data=data)

    async def key(self, target=None):
        await self.gm.settle()
        return self.gm.documents[target or self.target]["picture"]["key"]

    async def status_of(self, key):
        return (await self.api.request("GET", f"/api/images/{key}"))[0]

    async def stored(self):
        return await self.api.app[ROOMS].store.picture_ids(self.room["room"])

    async def until_stored(self, *ids):
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while await self.stored() != list(ids):
                pass


@pytest.fixture
async def scene_room(api):
    return await SceneRoom().open(api)


async def test_a_hidden_picture_reaches_nobody_and_its_key_dies_when_it_is_hidden_again(serve, either_store):
    scene_room = await SceneRoom().open(api := await serve(redis_url=either_store))
    watchers = [
        await api.join(scene_room.room, "Ann"),
        await api.tv(scene_room.room),
        await api.connect(scene_room.room["feed"]),
    ]
    status, uploaded = await scene_room.upload()
    key = await scene_room.key()
    await scene_room.gm("chat.say", text="/me is ready")
    await until(lambda: all(watcher.of_kind("emote") for watcher in watchers))
    heard = "".join(packet for watcher in watchers for packet in watcher.received)
    assert status == 201
    assert not any(secret in heard for secret in (key, "MARKER", uploaded["picture"]))
    assert await scene_room.status_of(f"{scene_room.room['room']}-{uploaded['picture']}") == 404

    await scene_room.gm("scene.show", scene=scene_room.scene)
    await until(lambda: all(scene_room.target in watcher.documents for watcher in watchers))
    data = await api.get(f"/api/images/{watchers[1].documents[scene_room.target]['picture']['key']}")
    assert Image.open(BytesIO(data)).size == (80, 120)
    assert b"PRIVATE" not in data
    await scene_room.gm("scene.show", scene=None)
    assert (await scene_room.status_of(key), await scene_room.status_of(await scene_room.key())) == (404, 200)


async def test_a_file_of_twenty_megabytes_is_taken_and_a_portrait_is_kept_small(scene_room):
    photo = phone_photo((2_000, 1_000)).ljust(MOST_UPLOAD_BYTES, b"\0")
    status, uploaded = await scene_room.upload(BytesIO(photo), f"portrait:{scene_room.gm.seat}")
    assert (status, uploaded["width"], uploaded["height"]) == (201, 256, 512)


async def test_a_bad_upload_is_refused_with_the_cause_and_leaves_the_old_picture(scene_room):
    async def endless():
        for _ in range(21):
            yield bytes(2**20)

    await scene_room.upload()
    key, stored = await scene_room.key(), await scene_room.stored()
    ann = await scene_room.api.join(scene_room.room, "Ann")
    for options, status, cause in [
        ({"data": PHOTO[:-200]}, 400, "cut short"),
        ({"data": b"%PDF-1.7"}, 400, "not a JPEG"),
        ({"data": BytesIO(bytes(MOST_UPLOAD_BYTES + 1))}, 413, "20 MB"),
        ({"data": endless()}, 413, "20 MB"),
        ({"target": "nothing"}, 400, "scene:ID"),
        ({"by": ann}, 404, "not on the table"),
        ({"by": ann, "target": f"portrait:{scene_room.gm.seat}"}, 403, "not yours"),
    ]:
        answered, answer = await scene_room.upload(**options)
        assert answered == status
        assert cause in answer["error"]["message"]
    assert (await scene_room.key(), await scene_room.stored()) == (key, stored)


async def test_an_upload_past_the_quota_stores_nothing(scene_room, monkeypatch):
    monkeypatch.setattr(upload_space, "QUOTA", 10)
    status, answer = await scene_room.upload()
    assert (status, answer["error"]["code"], await scene_room.stored()) == (409, "room_full", [])


async def test_the_bytes_of_replaced_and_removed_pictures_leave_the_store(scene_room, monkeypatch):
    await scene_room.upload()
    _, second = await scene_room.upload(saved(halves(), "PNG"))
    await scene_room.until_stored(second["picture"])
    await scene_room.gm("picture.remove", target=scene_room.target)
    await scene_room.until_stored()
    await scene_room.api.app[ROOMS].store.put_picture(scene_room.room["room"], "0" * 19, b"left by a crash")
    monkeypatch.setattr(uploading, "LEASE_SECONDS", -1)
    _, third = await scene_room.upload()
    await scene_room.until_stored(third["picture"])


async def test_uploads_at_the_same_time_all_survive(scene_room):
    targets = [f"handout:{(await scene_room.gm('handout.write', title='A map'))['handout']}" for _ in range(6)]
    await asyncio.gather(*(scene_room.upload(target=target) for target in targets))
    assert [await scene_room.status_of(await scene_room.key(target)) for target in targets] == [200] * 6


@pytest.mark.parametrize("key", ["nothing", "nosuchroom-key", "%E9%BE%8D-%00"])
async def test_a_made_up_key_is_not_found(scene_room, key):
    assert await scene_room.status_of(key) == 404
