"""Links for a Stream Deck and a chat bot."""

from roundtale_server.web.context import ROOMS
from support.files.backups import unzipped
from support.spectators import send


async def link(gm, action, **fields):
    made = await gm("remote.create", action=action, **fields)
    return f"/api/remote/{gm.documents['remote_link:' + made['link']]['key']}"


async def test_only_a_post_presses_a_link_and_it_does_only_its_one_thing(api, room, gm):
    clock = (await gm("clock.start", title="The parsnip", segments=6, secret=True))["clock"]
    path, live = await link(gm, "tick", target=clock), await api.app[ROOMS].get(room["room"])
    head = live.head
    for headers in {}, {"Sec-Purpose": "prefetch"}, {"User-Agent": "Discordbot/2.0"}:
        assert b"parsnip" not in await api.get(path, headers=headers)
    for method in "HEAD", "OPTIONS", "PUT":
        await api.request(method, path)
    assert live.head == head
    assert await api.request("POST", path, json={"type": "seat.remove", "by": 5}) == (200, {"ok": True})
    status, page = await api.request("POST", path, data={"from": "page"}, headers={"Accept": "text/html"})
    assert (status, b"Done." in page) == (200, True)
    await gm.settle()
    assert gm.documents[f"clock:{clock}"]["value"] == 2
    await gm("step.undo", **next(offer["args"] for offer in gm.offers if offer["type"] == "step.undo"))
    assert gm.documents[f"clock:{clock}"]["value"] == 1


async def test_a_link_ends_when_it_is_revoked_or_the_gm_changes_and_no_backup_holds_it(api, room, gm, key):
    revoked, kept = await link(gm, "title_card"), await link(gm, "title_card")
    await gm("remote.revoke", link=gm.of_type("remote_link")[0]["id"])
    assert [(await api.request("POST", path))[0] for path in (revoked, kept)] == [404, 200]

    backup = await api.get(f"/api/rooms/{room['room']}/export?format=backup", token=gm.token)
    secrets = [each.rpartition("-")[2] for each in (kept, key)]
    assert [each for each in secrets if each in str(unzipped(backup))] == []
    _, restored = await api.request("POST", "/api/imports", data=backup)
    for route, secret in zip(("remote", "watch"), secrets, strict=True):
        assert (await api.request("GET", f"/api/{route}/{restored['room']}-{secret}"))[0] == 404

    await gm("seat.promote", seat=(await api.join(room, "Ann")).seat)
    assert (await api.request("POST", kept))[1]["error"]["code"] == "unknown_link"


async def test_a_chat_bot_passes_on_one_vote_for_each_name(api, gm, key, poll):
    path = await link(gm, "chat_votes")
    typed = [("ada", "1"), ("@Ada", "!vote 2"), ("bo", "the RIGHT road!"), ("cy", "#3"), ("di", "4"), ("ed", "2 cool")]
    votes = [{"name": name, "text": text} for name, text in typed] + [{"name": "ada", "text": "1", "platform": "yt"}]
    for _ in range(2):
        assert await api.post(path, votes=votes) == {"counted": 5, "ignored": 2}
    assert await send(api, key, "votes", poll=poll, option=2, voter="chat::ada") == "counted"
    assert (await api.post(path, votes=[{"name": f"n{n}", "text": "2"} for n in range(1_000)]))["counted"] == 1_000
    for body, code in (
        ({"votes": votes, "poll": "old"}, "too_late"),
        ({"votes": votes * 200}, "too_long"),
        ({}, "malformed"),
    ):
        assert (await api.request("POST", path, json=body))[1]["error"]["code"] == code
    await api.post(await link(gm, "close_poll"))
    await gm.settle()
    assert gm.of_kind("poll")[0]["counts"] == [1, 1_002, 2]
    assert (await api.request("POST", path, json={"votes": votes}))[1]["error"]["code"] == "too_late"
