"""A room that is full of everything still plays, and its backup restores."""

import random
import re

import pytest
from msgspec import json
from msgspec.structs import replace

from roundtale_rules.core import Change
from roundtale_rules.core.specs import MEGABYTE
from roundtale_rules.games import GAMES
from roundtale_rules.table.people.authorship import Authorship
from roundtale_rules.table.prep.handouts import Handout
from roundtale_rules.table.prep.scenes import Scene
from roundtale_rules.table.stage.card import Card
from roundtale_rules.table.stage.cards import MOST_CARDS
from roundtale_rules.table.stage.clocks import Clock
from roundtale_rules.table.stage.scene_token import SceneToken
from roundtale_server.exports.backup import layout, writing
from roundtale_server.rooms import stored
from roundtale_server.web.context import ROOMS
from support.files.backups import download, lines, restore, unzipped
from support.playtable import filled
from support.processes import ROOT, roundtale
from support.wire import until

MAKING = {
    Card: ("card.play", {"kind": "extra", "title": "One more"}),
    Handout: ("handout.write", {"title": "One more"}),
    Scene: ("scene.prepare", {"title": "One more"}),
    Clock: ("clock.start", {"title": "One more", "segments": 0}),
}


async def copy_newest(api, room, kind, total, /, **fields):
    """Stores copies of a document until the room has `total`: what repeating its command would, but in one write."""
    live = await api.app[ROOMS].get(room["room"])
    *others, newest = live.room.all(kind)
    ids = range(live.room.clock + 1, live.room.clock + total - len(others))
    models = [replace(newest, **fields), live.room.find(Authorship, newest.id)]
    copies = [replace(model, id=f"{id:011x}") for model in models for id in ids]
    await store(live, copies, [], ids.stop)


async def store(live, documents, entries, clock):
    change = Change({each.key: each for each in documents}, [], entries, clock, {})
    assert await live.runtime.store.commit(live.name, stored.encode_step(change, live.room.game, live.head))
    await live.refresh()


async def assert_restores(api, room):
    backup = await download(api, room)
    restored = await restore(api, backup)
    assert unzipped(await download(api, restored)) == unzipped(backup)
    return restored


async def fill(api, room, gm):
    for kind, (type, fields) in MAKING.items():
        await gm(type, **fields)
        most = MOST_CARDS if kind is Card else GAMES["free"].specs[kind].most
        await copy_newest(api, room, kind, most - 1)
        await gm(type, **fields)
        error = (await gm.attempt(type, **fields))["error"]
        assert (error["code"], f"2,000 {kind.noun}s" in error["message"]) == ("room_full", True)


async def test_seats_and_storypath_go_on_in_a_full_room(api, tmp_path):
    room = await api.open("storypath")
    gm = await api.connect(room["token"])
    await fill(api, room, gm)
    ana = await api.join(room, "Ana")
    await api.post(f"/api/invites/{room['invite']}/seats", claims=ana.seat)
    await gm("knock.answer", knock=(await until(lambda: gm.of_type("knock")))[0]["id"], accept=True)
    await api.post(f"/api/rooms/{room['room']}/tvs", room["token"])
    vera = (await ana("character.create", name="Vera"))["character"]
    await ana("action.start", character=vera, attribute="might")
    await gm("momentum.adjust", pool=3, reason="a start")
    await gm("fact.approve", request=(await ana("fact.propose", text="The guard is my cousin"))["request"])
    await assert_restores(api, room)
    revoked = roundtale("rooms", "gm-link", room["room"], "--revoke", "--data-dir", tmp_path / "data")
    assert revoked.returncode == 0, revoked.stderr


@pytest.mark.parametrize(("game", "seed"), [(game, seed) for seed, game in enumerate(GAMES)])
async def test_whatever_is_played_in_a_full_room_is_refused_by_name_or_restores(api, game, seed):
    room, rng = await api.open(game), random.Random(seed)
    gm = await api.connect(room["token"])
    await fill(api, room, gm)
    if game == "edge":
        await gm("setting.spread", spread=[4, 3, 2, 1])
        [adopt] = (offer for offer in gm.offers if offer["type"] == "character.adopt")
        mo = (await gm("character.adopt", **filled(adopt, rng)))["character"]
        await gm("challenge.open", title="The vault", characters=[mo])
    for _ in range(60):
        await gm.settle()
        offer = rng.choice([offer for offer in gm.offers if offer["type"] != "archive.put_away"])
        if (fields := filled(offer, rng)) is not None:
            for name, field in offer["fields"].items():
                if field["kind"] == "text":
                    fields[name] = "".join(rng.choices('龍🎲"\\ﷺ', k=field["max"]))
            answer = await gm.attempt(offer["type"], **fields)
            assert answer["ok"] or re.match(r"A room holds [\d,]+ \w+s at most", answer["error"]["message"]), answer
    await assert_restores(api, room)


async def test_the_longest_lines_and_more_than_32_mb_of_handouts_restore(api):
    room = await api.open("free")
    gm = await api.connect(room["token"])
    await gm("card.play", kind="conflict", title="🎲" * 200)
    await copy_newest(api, room, Card, 1_001)
    await gm("recap.open", entries=[])
    await copy_newest(api, room, Card, MOST_CARDS + 100, kind="extra")
    scene = (await gm("scene.prepare", title="A crowd"))["scene"]
    live = await api.app[ROOMS].get(room["room"])
    crowd = [
        SceneToken(id=f"{scene}-{card.id}", scene=scene, subject=card.id, x=0, y=0, audience="gm")
        for card in live.room.all(Card)
    ]
    await store(live, crowd, [], live.room.clock)
    await gm("scene.retire", scene=scene)
    await gm("handout.write", title="Long", text="龍" * 10_000)
    await gm.close()
    await copy_newest(api, room, Handout, 1_150)
    await assert_restores(api, room)


async def test_a_story_past_the_limit_is_backed_up_from_its_newest_end_and_says_so(api, monkeypatch):
    room = await api.open("free")
    gm = await api.connect(room["token"])
    for _ in range(40):
        await gm("chat.say", text="/r 1000d6")
    whole = lines(unzipped(await download(api, room)), "entries")
    assert 17_600 * len(json.encode(whole[-1])) < layout.MOST_STORY_BYTES
    monkeypatch.setattr(writing, "MOST_STORY_BYTES", sum(len(json.encode(entry)) + 1 for entry in whole[-25:]))
    backup = await download(api, room)
    assert lines(unzipped(backup), "entries") == whole[-25:]
    status, restored = await api.request("POST", "/api/imports", data=backup)
    assert (status, f"oldest {len(whole) - 25} lines" in restored["left_out"][0]) == (201, True)


async def test_seats_named_after_keys_do_not_spoil_a_backup(api):
    room = await api.open("free")
    for name in ("[key]", room["room"]):
        await api.join(room, name)
    await assert_restores(api, room)


async def test_a_flood_is_put_away_and_brought_back_on_either_store(serve, either_store):
    api = await serve(redis_url=either_store)
    room = await api.open("free")
    gm, bot = await api.connect(room["token"]), await api.join(room, "Bot")
    await gm("card.play", kind="extra", title="Kept")
    await bot("card.play", kind="extra", title="Spam")
    await copy_newest(api, room, Card, MOST_CARDS)
    await gm("seat.remove", seat=bot.seat)
    assert (await gm("archive.put_away", made_by=bot.seat))["count"] == MOST_CARDS - 1
    assert [card["title"] for card in gm.of_type("card")] == ["Kept"]
    await assert_restores(api, room)
    await gm("archive.restore_all", entry=gm.of_kind("archived_together")[0]["id"])
    assert len(gm.of_type("card")) == MOST_CARDS


async def test_a_restore_tells_the_gm_and_each_returning_player_what_it_left_out(api):
    room = await api.open("free")
    ana = await api.join(room, "Ana")
    restored = await assert_restores(api, room)
    assert "saved rolls and the whispers" in restored["left_out"][0]
    for each, notices in ((room, 0), (restored, 1), (restored, 1)):
        token = (await api.post(f"/api/rooms/{each['room']}/seats/{ana.seat}/tokens", each["token"]))["token"]
        told = (await api.connect(token)).of_kind("notice")
        assert sum("without your saved rolls" in notice["text"] for notice in told) == notices


def test_the_manual_and_the_proxy_have_the_limits_of_the_code():
    manual = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    for spec in {spec for game in GAMES.values() for spec in game.specs.values() if spec.most}:
        assert re.search(rf"`{spec.tag}`.* \| {spec.most:,} \| {spec.megabytes} MB \|", manual), spec.tag
    for most in (layout.MOST_BYTES, layout.MOST_UNPACKED_BYTES, layout.MOST_STORY_BYTES):
        assert f"{most // MEGABYTE:,} MB" in manual
    proxied = re.search(r"client_max_body_size (\d+)m", (ROOT / "deploy/nginx.conf").read_text())
    assert int(proxied[1]) * MEGABYTE >= layout.MOST_BYTES
