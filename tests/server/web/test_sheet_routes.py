import json

from support.wire import until


async def test_a_player_takes_a_character_from_one_table_to_another(api):
    first, second = await api.open("storypath"), await api.open("storypath")
    ana, ben = await api.join(first, "Ana"), await api.join(second, "Ben")
    character = (await ana("character.adopt", ready_made="pell"))["character"]
    file = await api.get(f"/api/rooms/{first['room']}/sheets/{character}", token=ana.token)

    path, data = f"/api/rooms/{second['room']}/sheets", json.dumps(file | {"hair": "red"}).encode("utf-16")
    status, made = await api.request("POST", path, token=ben.token, data=data)
    assert (status, made["name"], made["unrecognised"]) == (201, file["name"], [{"name": "hair", "kept": False}])
    [sheet] = await until(lambda: ben.of_type("character"))
    assert sheet == ana.of_type("character")[0] | {"id": made["character"], "seat": ben.seat}
    await until(lambda: any(offer["type"] == "step.undo" for offer in ben.offers))

    for token, fields in ((ben.token, {"name": "Ghoul", "kind": "quick"}), (second["feed"], file)):
        status, refusal = await api.request("POST", path, token=token, json=fields)
        assert (status, refusal["error"]["code"]) == (403, "forbidden")


async def test_a_sheet_file_carries_its_emblem_and_one_undo_takes_the_import_back(api):
    room = await api.open("storypath")
    gm, path = await api.connect(room["token"]), f"/api/rooms/{room['room']}/sheets"
    pell = (await gm("character.adopt", ready_made="pell"))["character"]
    sheet = await api.get(f"{path}/{pell}", token=gm.token)
    _, made = await api.request("POST", path, token=gm.token, json=sheet | {"name": "Pell again"})
    await gm.settle()
    assert (made["unrecognised"], gm.documents[f"emblem:{made['character']}"]["icon"]) == ([], "fishbone")
    await gm("step.undo", **next(offer["args"] for offer in gm.offers if offer["type"] == "step.undo"))
    assert f"character:{made['character']}" not in gm.documents
