"""Importing into the binder and exporting it, over HTTP, with real pictures and sounds."""

from urllib.parse import quote

import pytest
from aiohttp import FormData

from roundtale_rules.hosting import upload_space
from roundtale_rules.hosting.keys import hashed
from roundtale_server.exports.prep import load_adventure
from roundtale_server.web.context import ROOMS
from support.files.importing import as_bytes, manual_adventure, unzipped, zipped
from support.files.pictures import halves, saved
from support.files.sounds import tone
from support.wire import until

PICTURE = saved(halves((24, 16)), "PNG")
VAULT = {
    "Docks.md": "## Scene: Docks\n![[docks.png]] ![[rain.mp3]]\nFog",
    "docks.png": PICTURE,
    "rain.mp3": tone("tone.mp3"),
}


async def send(api, room, name, data):
    return await api.request(
        "POST", f"/api/rooms/{room['room']}/prep", token=room["token"], params={"name": name}, data=data
    )


async def export(api, room, format="adventure"):
    return await api.get(f"/api/rooms/{room['room']}/export?format={format}", token=room["token"])


async def test_an_adventure_with_pictures_and_sound_imports_again_byte_for_byte(api, tmp_path):
    first, second = await api.open("storypath"), await api.open("storypath")
    files = manual_adventure() | VAULT | {"face.png": PICTURE}
    files["Foes/Ringer.md"] = files["Foes/Ringer.md"].replace(
        "emblem:", "picture: face.png\ncrop: {zoom: 150}\nemblem:"
    )
    files["Wren.md"] = files["Wren.md"].replace("emblem:", "picture: face.png\nemblem:")
    for path, content in files.items():
        (file := tmp_path / "bell" / path).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(as_bytes(content))
    await load_adventure(await api.app[ROOMS].get(first["room"]), hashed(first["token"]), tmp_path / "bell")
    adventure = await export(api, first)
    status, answer = await send(api, second, "bell.zip", adventure)
    assert (status, answer["skipped"], len(answer["made"])) == (201, [], 7)
    assert unzipped(await export(api, second)) == unzipped(adventure)
    assert sum(path.startswith("Attachments/") for path in unzipped(adventure)) == 4

    ana = await api.join(second, "Ana")
    assert ana.of_type("portrait") == []
    await ana("character.adopt", ready_made=next(each["id"] for each in answer["made"] if each["type"] == "ready_made"))
    await api.get(f"/api/images/{ana.of_type('portrait')[0]['picture']['key']}")
    status, restored = await api.request("POST", "/api/imports", data=await export(api, second, "backup"))
    assert (status, unzipped(await export(api, restored))) == (201, unzipped(adventure))


async def test_files_sent_together_are_one_step_and_redo_brings_their_pictures_back(api, room, gm):
    form = FormData()
    for path, content in (VAULT | {"broken.jpg": b"\xff\xd8\xff"}).items():
        form.add_field(quote(f"Café/{path}", safe=""), as_bytes(content), filename="file")
    status, answer = await send(api, room, "Café", form)
    assert (status, [each["title"] for each in answer["made"]]) == (201, ["Docks"])
    assert answer["skipped"] == [{"name": "Café/broken.jpg", "reason": "That picture is cut short or damaged."}]
    for type in ("step.undo_prep", "step.redo"):
        assert bool((await gm.ask("picture.quota"))["used"]) == bool(gm.of_type("scene")) == (type != "step.redo")
        await gm(type, **next(offer["args"] for offer in gm.offers if offer["type"] == type))
    [scene] = gm.of_type("scene")
    assert (await api.get(f"/api/images/{scene['picture']['key']}")).startswith(b"RIFF")
    assert await api.get(f"/api/sounds/{scene['sound']['key']}") == VAULT["rain.mp3"]


async def test_pictures_past_the_quota_are_skipped_and_undone_ones_make_way(api, room, gm, monkeypatch):
    monkeypatch.setattr(upload_space, "MOST_PICTURES", 2)
    for _ in range(2):
        _, answer = await send(api, room, "a.zip", zipped({f"{number}.png": PICTURE for number in range(3)}))
        assert [each["title"] for each in answer["made"]] == ["0", "1"]
        assert "space for pictures and sounds is full" in answer["skipped"][0]["reason"]
        await gm.settle()
        await gm("step.undo_prep", **next(offer["args"] for offer in gm.offers if offer["type"] == "step.undo_prep"))


def with_password(data):
    at = data.index(b"PK\x01\x02") + 8
    return data[:at] + b"\x01" + data[at + 1 :]


@pytest.mark.parametrize(
    ("name", "data", "status", "cause"),
    [
        ("a.docx", zipped(VAULT), 400, "Save it as Markdown"),
        ("a.md", b"", 400, "empty"),
        ("a.json", b" " * (8 * 2**20 + 1), 413, "8 MB"),
        ("a.png", b"\x89PNG", 400, "damaged"),
        ("a.zip", zipped(VAULT)[:-30], 400, "cut short"),
        ("a.zip", with_password(zipped(VAULT)), 400, "password"),
        ("a.zip", zipped({f"{number}.md": " " * 2**22 for number in range(9)}), 413, "32 MB of text"),
        ("", b"Words", 400, "needs the file's name"),
        ("a", b"\x89PNG\r\n\x1a\n\xff", 400, "not text"),
        ("a", zipped(VAULT | {f"{number}.md": "x" for number in range(2_001)}), 409, "2,000 handouts"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_refused_file_leaves_nothing_behind(api, room, name, data, status, cause):
    live, store = await api.app[ROOMS].get(room["room"]), api.app[ROOMS].store
    before = dict(live.room.documents)
    answered, answer = await send(api, room, name, data)
    assert (answered, cause in answer["error"]["message"]) == (status, True)
    assert (live.room.documents, await store.picture_ids(live.name)) == (before, [])


async def test_an_import_reaches_a_gm_on_another_server(serve, own_redis):
    one, other = await serve(redis_url=own_redis.url), await serve(redis_url=own_redis.url)
    room = await one.open()
    gm = await other.connect(room["token"])
    await send(one, room, "a.zip", zipped(VAULT))
    [scene] = await until(lambda: gm.of_type("scene"))
    assert (await other.get(f"/api/images/{scene['picture']['key']}")).startswith(b"RIFF")


async def test_a_large_import_is_stored_in_parts_and_is_still_one_step_to_undo(api, room, gm):
    texts = {f"{number}": f"{number} {'words ' * 20_000}%%secret%%" for number in range(6)} | {"Short": "Brief"}
    steps = (await api.app[ROOMS].get(room["room"])).runtime.counters
    before = steps.steps
    await send(api, room, "a.zip", zipped({f"{title}.md": text for title, text in texts.items()}))
    assert steps.steps - before == 3
    for type, expected in (("step.undo_prep", {}), ("step.redo", texts)):
        await gm.settle()
        await gm(type, **next(offer["args"] for offer in gm.offers if offer["type"] == type))
        assert {each["title"]: each["source"] or each["text"] for each in gm.of_type("handout")} == expected
    assert "secret" not in "".join(each["text"] for each in gm.of_type("handout"))


async def test_a_large_import_that_the_room_cannot_hold_is_refused_before_any_part_is_stored(api, room):
    live = await api.app[ROOMS].get(room["room"])
    head, clue = live.head, f"---\ntype: clue\ntitle: A\n---\n%%a%%{'龍' * 199_000}"
    status, answer = await send(api, room, "a.zip", zipped({f"{number}.md": clue for number in range(15)}))
    assert (status, "16 MB of clues" in answer["error"]["message"], live.head) == (409, True, head)
