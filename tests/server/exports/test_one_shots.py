"""The one-shots that come with Roundtale: opening one, and that its pages are whole."""

import json

import pytest

from roundtale_rules.core import Refused
from roundtale_rules.files.prep.front_matter import read_front_matter
from roundtale_server import one_shots
from roundtale_server.web.context import ROOMS
from support.files.importing import folder_files, unzipped, zipped
from support.processes import ROOT

FOLDER = ROOT / "server/roundtale_server/one_shots"
each_one_shot = pytest.mark.parametrize("one_shot", one_shots.one_shots().values(), ids=lambda each: each.game)


async def start(api, id, **headers):
    return await api.request("POST", f"/api/one-shots/{id}/rooms", json={"name": "Gem"}, headers=headers)


def walk(nodes):
    for node in nodes:
        if isinstance(node, dict):
            yield node
            yield from walk(node.get("children", ()))


def texts(files):
    """Under the front matter, by title."""
    read = (read_front_matter(data.decode()) for path, data in files.items() if path != "Adventure.md")
    return {fields["title"]: text.strip() for fields, text, *_ in read}


@each_one_shot
async def test_every_link_and_cue_works_and_players_get_none_of_the_notes(api, one_shot):
    _, room = await start(api, one_shot.id)
    gm, ana = await api.connect(room["token"]), await api.join(room, "Ana")
    outlines = (await gm.ask("binder.list"))["outlines"]
    of_type = {
        type: [each for each in outlines if each["type"] == type] for type in {each["type"] for each in outlines}
    }
    [adopt] = [offer for offer in ana.offers if offer["type"] == "character.adopt"]
    assert len(of_type["ready_made"]) == 5
    for each in of_type["ready_made"]:
        assert each["id"] in json.dumps(adopt)
        await ana("character.adopt", ready_made=each["id"])
    assert [scene["live"] for scene in ana.of_type("scene")] == [True]
    assert len({scene["backdrop"] for scene in of_type["scene"]}) == len(of_type["scene"]) >= 5

    linked = set()
    for outline in outlines:
        if outline["type"] in ("folder", "character", "encounter"):
            continue
        nodes = list(walk((await gm.ask("page.read", page=outline["id"]))["nodes"]))
        assert [node for node in nodes if node.get("problem") or (node["tag"] == "link" and "target" not in node)] == []
        if outline["type"] == "scene" or outline["id"] == room["first_page"]:
            linked |= {node.get("target") for node in nodes}
            public = json.dumps(await gm.ask("page.render", page=outline["id"]))
            assert len(public) < 1_000 < len(json.dumps(nodes))
    reachable = [each for type in ("scene", "npc", "clue", "random_table") for each in of_type[type]]
    assert [each["title"] for each in reachable if each["id"] not in linked] == []


@each_one_shot
async def test_a_one_shot_is_exported_as_written_and_imports_again_the_same(api, one_shot):
    async def export(room):
        return await api.get(f"/api/rooms/{room['room']}/export?format=adventure", token=room["token"])

    adventure, other = await export((await start(api, one_shot.id))[1]), await api.open(one_shot.game, one_shot.title)
    path = f"/api/rooms/{other['room']}/prep?name=again.zip"
    status, answer = await api.request("POST", path, token=other["token"], data=adventure)
    assert (status, answer["skipped"]) == (201, [])
    assert unzipped(await export(other)) == unzipped(adventure)
    written = folder_files(FOLDER / one_shot.id)
    assert texts(unzipped(adventure)) == texts(written)
    assert (await api.request("POST", path, token=other["token"], data=zipped(written)))[1]["skipped"] == []


async def test_a_one_shot_needs_the_host_key_and_a_failed_one_leaves_no_room(serve, monkeypatch):
    api, key = await serve(host_key="sesame"), {"X-Host-Key": "sesame"}
    listed = (await api.get("/api/one-shots"))["one_shots"]
    assert [each["game"] for each in listed] == ["edge", "storypath"]
    assert (await start(api, listed[0]["id"]))[1]["error"]["code"] == "bad_host_key"
    status, answer = await start(api, "hamlet", **key)
    assert (status, listed[0]["id"] in answer["error"]["message"]) == (404, True)

    opened = []

    async def refuse(live, *_):
        opened.append(live.name)
        raise Refused("too_slow", "Too slow.")

    monkeypatch.setattr(one_shots, "load_adventure", refuse)
    assert (await start(api, listed[0]["id"], **key))[1]["error"]["code"] == "too_slow"
    with pytest.raises(Refused):
        await api.app[ROOMS].get(opened[0])
