import asyncio
from io import BytesIO

import pytest
from PIL import Image

from roundtale_rules.hosting import uploads
from roundtale_server.imaging import MOST_UPLOAD_BYTES
from roundtale_server.web.context import ROOMS
from roundtale_server.web.routes import pictures
from support.pictures import halves, phone_photo, saved
from support.wire import PATIENCE, until

PHOTO = phone_photo()


class Studio:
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

    async def holds(self, *ids):
        async with asyncio.timeout(PATIENCE):
            while await self.stored() != list(ids):
                pass


@pytest.fixture
async def studio(api):
    return await Studio().open(api)


async def test_a_hidden_picture_reaches_nobody_and_its_key_dies_when_it_is_hidden_again(serve, either_store):
    studio = await Studio().open(api := await serve(redis_url=either_store))
    watchers = [await api.join(studio.room, "Ann"), await api.tv(studio.room), await api.connect(studio.room["feed"])]
    status, uploaded = await studio.upload()
    key = await studio.key()
    await studio.gm("chat.say", text="/me is ready")
    await until(lambda: all(watcher.of_kind("emote") for watcher in watchers))
    heard = "".join(packet for watcher in watchers for packet in watcher.received)
    assert status == 201
    assert not any(secret in heard for secret in (key, "MARKER", uploaded["picture"]))
    assert await studio.status_of(f"{studio.room['room']}-{uploaded['picture']}") == 404

    await studio.gm("scene.show", scene=studio.scene)
    await until(lambda: all(studio.target in watcher.documents for watcher in watchers))
    data = await api.get(f"/api/images/{watchers[1].documents[studio.target]['picture']['key']}")
    assert Image.open(BytesIO(data)).size == (80, 120)
    assert b"PRIVATE" not in data
    await studio.gm("scene.show", scene=None)
    assert (await studio.status_of(key), await studio.status_of(await studio.key())) == (404, 200)


async def test_a_file_of_twenty_megabytes_is_taken_and_a_portrait_is_kept_small(studio):
    photo = phone_photo((2_000, 1_000)).ljust(MOST_UPLOAD_BYTES, b"\0")
    status, uploaded = await studio.upload(BytesIO(photo), f"portrait:{studio.gm.seat}")
    assert (status, uploaded["width"], uploaded["height"]) == (201, 256, 512)


async def test_a_bad_upload_is_refused_with_the_cause_and_leaves_the_old_picture(studio):
    async def endless():
        for _ in range(21):
            yield bytes(2**20)

    await studio.upload()
    key, stored = await studio.key(), await studio.stored()
    ann = await studio.api.join(studio.room, "Ann")
    for options, status, cause in [
        ({"data": PHOTO[:-200]}, 400, "cut short"),
        ({"data": b"%PDF-1.7"}, 400, "not a JPEG"),
        ({"data": BytesIO(bytes(MOST_UPLOAD_BYTES + 1))}, 413, "20 MB"),
        ({"data": endless()}, 413, "20 MB"),
        ({"target": "nothing"}, 400, "scene:ID"),
        ({"by": ann}, 404, "not on the table"),
        ({"by": ann, "target": f"portrait:{studio.gm.seat}"}, 403, "not yours"),
    ]:
        answered, answer = await studio.upload(**options)
        assert answered == status
        assert cause in answer["error"]["message"]
    assert (await studio.key(), await studio.stored()) == (key, stored)


async def test_an_upload_past_the_quota_stores_nothing(studio, monkeypatch):
    monkeypatch.setattr(uploads, "QUOTA", 10)
    status, answer = await studio.upload()
    assert (status, answer["error"]["code"], await studio.stored()) == (409, "room_full", [])


async def test_the_bytes_of_replaced_and_removed_pictures_leave_the_store(studio, monkeypatch):
    await studio.upload()
    _, second = await studio.upload(saved(halves(), "PNG"))
    await studio.holds(second["picture"])
    await studio.gm("picture.remove", target=studio.target)
    await studio.holds()
    await studio.api.app[ROOMS].store.put_picture(studio.room["room"], "0" * 19, b"left by a crash")
    monkeypatch.setattr(pictures, "LEASE_SECONDS", -1)
    _, third = await studio.upload()
    await studio.holds(third["picture"])


async def test_uploads_at_the_same_time_all_survive(studio):
    targets = [f"handout:{(await studio.gm('handout.write', title='A map'))['handout']}" for _ in range(6)]
    await asyncio.gather(*(studio.upload(target=target) for target in targets))
    assert [await studio.status_of(await studio.key(target)) for target in targets] == [200] * 6


@pytest.mark.parametrize("key", ["nothing", "nosuchroom-key", "%E9%BE%8D-%00"])
async def test_a_made_up_key_is_not_found(studio, key):
    assert await studio.status_of(key) == 404
