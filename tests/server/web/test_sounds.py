import asyncio
import random
from io import BytesIO

import pytest

from roundtale_rules import Refused
from roundtale_rules.hosting import upload_space
from roundtale_server.audio import MOST_SOUND_BYTES, check_sound
from roundtale_server.web.context import ROOMS
from support.files.backups import download, lines, restore, unzipped, with_lines, zipped
from support.files.pictures import halves, saved
from support.files.sounds import silent_mp3, tone
from support.wire import TIMEOUT_SECONDS, until

MP3, OGG, M4A = tone("tone.mp3"), tone("tone.ogg"), tone("tone.m4a")
NOISE = random.Random(1).randbytes(100_000)
COVER = b"ID3\x03\x00\x00\x00\x06\x0d\x20" + NOISE
WAV = b"RIFF\x24\x10\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0data\0\x10\0\0" + bytes(4_096)
ACCEPTED = {
    "mp3": (MP3, "audio/mpeg", 1),
    "mp3 with a large cover": (COVER + silent_mp3(160_000), "audio/mpeg", 10),
    "mp3 cut from a stream": (silent_mp3(160_000)[100:], "audio/mpeg", 10),
    "vorbis": (OGG, "audio/ogg", 1),
    "opus": (tone("tone.opus"), "audio/ogg", 1),
    "m4a": (M4A, "audio/mp4", 1),
    "fragmented m4a": (tone("fragmented.m4a"), "audio/mp4", 0),
}
REFUSED = {
    "empty": (b"", "empty"),
    "utf-16 text": ("A playlist: ÿ\n".encode("utf-16") * 900, "not an MP3"),
    "noise after a tag": (COVER + NOISE, "not an MP3"),
    "picture": (saved(halves(), "WEBP"), "not an MP3"),
    "zipped mp3": (zipped({"tone.mp3": MP3}, 0), "not an MP3"),
    "wav": (WAV, "WAV files cannot"),
    "video": (tone("video.mp4"), "video"),
    "apple lossless": (tone("lossless.m4a"), "every browser"),
    "half an m4a": (M4A[:1_200], "cut short"),
    "half an ogg": (OGG[:2_000], "cut short"),
}


@pytest.mark.parametrize("name", ACCEPTED)
def test_a_sound_is_known_by_its_bytes(name):
    data, content_type, seconds = ACCEPTED[name]
    sound = check_sound(data)
    assert (sound.content_type, sound.seconds) == (content_type, seconds)


@pytest.mark.parametrize("name", REFUSED)
def test_anything_else_is_refused_with_the_cause(name):
    data, cause = REFUSED[name]
    with pytest.raises(Refused, match=cause) as refusal:
        check_sound(data)
    assert refusal.value.code == "bad_sound"


class Tavern:
    """A room whose GM has prepared a scene."""

    async def open(self, api):
        self.api, self.room = api, await api.open()
        self.gm = await api.connect(self.room["token"])
        self.scene = (await self.gm("scene.prepare", title="The tavern"))["scene"]
        self.target = f"scene:{self.scene}"
        return self

    async def upload(self, data, target=None, by=None):
        path = f"/api/rooms/{self.room['room']}/sounds?target={target or self.target}"
        return await self.api.request("POST", path, token=(by or self.gm).token, data=data)

    async def key(self):
        await self.gm.settle()
        return self.gm.documents[self.target]["sound"]["key"]

    async def until_stored(self, *ids):
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while await self.api.app[ROOMS].store.picture_ids(self.room["room"]) != list(ids):
                pass


async def fetch(api, key, wanted=None):
    async with api.session.get(f"{api.url}/api/sounds/{key}", headers={"Range": wanted} if wanted else {}) as response:
        return response.status, response.headers.get("Content-Range"), await response.read()


async def test_the_largest_sound_is_secret_until_shown_and_served_in_ranges_by_any_server(serve, either_store):
    tavern = await Tavern().open(api := await serve(redis_url=either_store))
    other = await serve(redis_url=either_store) if either_store else api
    watchers = [await other.join(tavern.room, "Ann"), await other.tv(tavern.room)]
    size = MOST_SOUND_BYTES
    data = silent_mp3(size - len(NOISE)) + NOISE
    status, uploaded = await tavern.upload(BytesIO(data))
    key = await tavern.key()
    await tavern.gm("chat.say", text="/me is ready")
    await until(lambda: all(watcher.of_kind("emote") for watcher in watchers))
    heard = "".join(packet for watcher in watchers for packet in watcher.received)
    assert (status, key in heard, uploaded["sound"] in heard) == (201, False, False)
    assert (await tavern.gm.ask("picture.quota"))["used"] == size

    await tavern.gm("scene.show", scene=tavern.scene)
    await until(lambda: all(tavern.target in watcher.documents for watcher in watchers))
    key = watchers[1].documents[tavern.target]["sound"]["key"]
    for wanted, answer in {
        None: (200, None, data),
        "bytes=0-1": (206, f"bytes 0-1/{size}", data[:2]),
        f"bytes={size - 9}-": (206, f"bytes {size - 9}-{size - 1}/{size}", data[-9:]),
        f"bytes={size - 9}-{size * 2}": (206, f"bytes {size - 9}-{size - 1}/{size}", data[-9:]),
        "bytes=-70000": (206, f"bytes {size - 70_000}-{size - 1}/{size}", data[-70_000:]),
        f"bytes={size}-": (416, f"bytes */{size}", b""),
        "bytes=0-1,5-6": (200, None, data),
    }.items():
        matches = await fetch(other, key, wanted) == answer
        assert matches, wanted
    assert (await other.request("GET", f"/api/images/{key}"))[0] == 404
    await tavern.gm("scene.show", scene=None)
    assert (await fetch(other, key, "bytes=0-1"))[0] == 404


async def test_a_refused_sound_leaves_the_old_one_and_a_replaced_one_leaves_the_store(api, monkeypatch):
    tavern = await Tavern().open(api)
    _, first = await tavern.upload(MP3)
    ann = await api.join(tavern.room, "Ann")
    monkeypatch.setattr(upload_space, "QUOTA", 10_000)
    for data, options, status, cause in [
        (WAV, {}, 400, "WAV"),
        (BytesIO(bytes(MOST_SOUND_BYTES + 1)), {}, 413, "30 MB"),
        (silent_mp3(10_001), {}, 409, "is full"),
        (MP3, {"target": "handout:x"}, 400, "scene:ID"),
        (MP3, {"target": "scene:x"}, 404, "not on the table"),
        (MP3, {"by": ann}, 403, "sound"),
    ]:
        answered, answer = await tavern.upload(data, **options)
        assert (answered, cause in answer["error"]["message"]) == (status, True), answer
    await tavern.until_stored(first["sound"])
    _, second = await tavern.upload(OGG)
    await tavern.until_stored(second["sound"])
    await tavern.gm("sound.remove", scene=tavern.scene)
    await tavern.until_stored()


async def test_a_sound_survives_the_archive_and_a_backup(serve, either_store):
    tavern = await Tavern().open(api := await serve(redis_url=either_store))
    _, uploaded = await tavern.upload(M4A)
    await tavern.gm("scene.retire", scene=tavern.scene)
    await tavern.gm("archive.restore", entry=tavern.gm.of_kind("archived")[0]["id"])
    assert (await fetch(api, await tavern.key()))[2] == M4A
    await tavern.gm("scene.show", scene=tavern.scene)

    files, path = unzipped(await download(api, tavern.room)), f"sounds/{uploaded['sound']}.m4a"
    assert files[path] == M4A
    gm = await api.connect((await restore(api, zipped(files)))["token"])
    assert (await fetch(api, gm.documents[tavern.target]["sound"]["key"]))[2] == M4A

    as_picture = {"sound": None, "picture": {"id": uploaded["sound"], "key": "", "width": 1, "height": 1}}
    swapped = [each | as_picture if each["type"] == "scene" else each for each in lines(files, "documents")]
    for edited, cause in [(files | {path: b"<html>"}, path), (with_lines(files, "documents", swapped), "wrong kind")]:
        status, answer = await api.request("POST", "/api/imports", data=zipped(edited))
        assert (status, cause in answer["error"]["message"]) == (400, True), answer
