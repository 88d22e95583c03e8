"""A portrait's crop, and the portrait in a sheet file."""

import json
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from support.files.pictures import saved, standing_figure

TOP, FACE = {"x": 50, "y": 0, "zoom": 100}, {"x": 40, "y": 10, "zoom": 250}


async def post(api, room, path, data):
    return await api.request("POST", f"/api/rooms/{room['room']}/{path}", token=room["token"], data=data)


async def portrait_of(gm, subject):
    await gm.settle()
    return gm.documents.get(f"portrait:{subject}")


async def test_a_portrait_shows_its_top_until_cropped_and_a_new_one_starts_afresh(api, room, gm):
    upload = f"pictures?target=portrait:{gm.seat}", saved(standing_figure(), "PNG")
    await post(api, room, *upload)
    assert (await portrait_of(gm, gm.seat))["crop"] == TOP
    await gm("portrait.crop", subject=gm.seat, crop=FACE)
    assert (await portrait_of(gm, gm.seat))["crop"] == FACE
    await post(api, room, *upload)
    assert (await portrait_of(gm, gm.seat))["crop"] == TOP


async def test_a_sheet_file_takes_its_portrait_and_crop_to_another_room(api):
    home, away = await api.open(game="storypath"), await api.open(game="storypath")
    gm, other = await api.connect(home["token"]), await api.connect(away["token"])
    vera = (await gm("character.create", name="Vera", kind="quick", pools=[{"name": "Bash", "dice": 6}]))["character"]
    # Noise packs worst of all, so this is as large as a portrait gets.
    noise = Image.frombytes("RGBA", (512, 512), Random(1).randbytes(4 * 512**2))
    await post(api, home, f"pictures?target=portrait:{vera}", BytesIO(saved(noise, "PNG")))
    await gm("portrait.crop", subject=vera, crop=FACE)
    _, file = await api.request("GET", f"/api/rooms/{home['room']}/sheets/{vera}", token=home["token"])
    status, made = await post(api, away, "sheets", json.dumps(file))
    assert (status, made["unrecognised"]) == (201, [])
    old, new = await portrait_of(gm, vera), await portrait_of(other, made["character"])
    assert new["crop"] == FACE
    assert await api.get(f"/api/images/{new['picture']['key']}") == await api.get(
        f"/api/images/{old['picture']['key']}"
    )
    await other("step.undo", **next(offer["args"] for offer in other.offers if offer["type"] == "step.undo"))
    await other.settle()
    assert other.of_type("character") == []


@pytest.mark.parametrize("portrait", ["art/vera.png", {"picture": "not Base64"}, {"picture": "AAAA"}])
async def test_a_sheet_with_an_unusable_portrait_is_imported_and_says_so(api, portrait):
    room = await api.open(game="storypath")
    status, made = await post(api, room, "sheets", json.dumps({"name": "Vera", "portrait": portrait}))
    assert (status, made["unrecognised"]) == (201, [{"name": "portrait", "kept": False}])


async def test_a_sheet_file_past_its_limit_is_refused(api):
    status, answer = await post(api, await api.open(game="storypath"), "sheets", BytesIO(bytes(2**20 + 1)))
    assert (status, answer["error"]["message"]) == (413, "A sheet file can be at most 1 MB.")
