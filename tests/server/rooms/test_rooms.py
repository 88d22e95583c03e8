"""The one path of a command, over real sockets."""

import pytest

from support.wire import until


async def test_a_table_hears_each_step_and_the_feed_only_the_public_ones(serve, either_store):
    api = await serve(redis_url=either_store)
    room = await api.open(title="D&D / 100% #1?")
    gm, ann, tv, feed = (
        await api.connect(room["token"]),
        await api.join(room, "Mörkö"),
        await api.tv(room),
        await api.connect(room["feed"]),
    )
    await ann("chat.say", text="parsnip")
    await gm("spotlight.pass", seat=ann.seat)
    await until(lambda: all(viewer.of_kind("handoff") for viewer in (gm, ann, tv, feed)))
    assert [entry["text"] for entry in gm.of_kind("chat")] == ["Mörkö: parsnip"]
    for outsider in (tv, feed):
        assert outsider.documents["spotlight"]["seat"] == ann.seat
        assert outsider.documents["settings"]["title"] == "D&D / 100% #1?"
        for secret in ("parsnip", room["invite"], room["token"], ann.token):
            assert secret not in "".join(outsider.received)
    assert room["invite"] not in "".join(ann.received)


async def test_the_update_and_new_offers_arrive_before_the_acknowledgement(gm):
    card = (await gm("card.play", kind="extra", title="A ferryman"))["card"]
    assert [packet[:9] for packet in gm.received[-3:-1]] == ['42["updat', '42["offer']
    [retire] = [offer for offer in gm.offers if offer["type"] == "card.retire"]
    assert retire["fields"]["card"]["options"] == [card]


async def test_a_resent_command_gets_its_first_answer_and_counts_once(api, room):
    gm, ann = await api.connect(room["token"]), await api.join(room, "Ann")
    command = {"id": "same", "type": "card.play", "kind": "extra", "title": "Once"}
    first = await gm.emit("command", command)
    assert await gm.emit("command", dict(reversed(command.items()))) == first
    assert (await gm.emit("command", command | {"title": "Other"}))["error"]["code"] == "id_reused"
    assert (await ann.emit("command", command))["card"] != first["card"]
    assert len(ann.of_type("card")) == 2


async def test_a_refused_command_is_decided_afresh(api, room):
    gm, ann = await api.connect(room["token"]), await api.join(room, "Ann")
    await gm("spotlight.pass", seat=gm.seat)
    assert not (await ann.attempt("spotlight.pass", id="x", seat=ann.seat))["ok"]
    await gm("spotlight.pass", seat=None)
    await ann("spotlight.pass", id="x", seat=ann.seat)


async def test_a_room_remembers_its_last_thousand_commands_across_a_restart(serve):
    api = await serve()
    room = await api.open()
    gm = await api.connect(room["token"])
    for number in range(1_001):
        await gm("chat.say", id=f"n{number}", text="hello")
    await api.post(f"/api/invites/{room['invite']}/seats", name="Joining is not a command")
    await api.server.close()
    gm = await (await serve()).connect(room["token"])
    assert (await gm.attempt("chat.say", id="n1", text="other"))["error"]["code"] == "id_reused"
    await gm("chat.say", id="n0", text="other")


@pytest.mark.parametrize(
    ("packet", "code"),
    [
        ('["command",{"id":"a","type":"dragon.summon"}]', "unknown_command"),
        ('["command",{"type":"chat.say","text":"no id"}]', "malformed"),
        ('["command",{"id":"a","type":"chat.say","text":"\\ud800"}]', "malformed"),
        ('["command",{"id":"a","type":"chat.say","text":', "malformed"),
        ('["command",' + "[" * 20_000 + "]" * 20_000 + "]", "malformed"),
        ('["command",{"id":"a","type":"chat.say","text":"' + "x" * 200_000 + '"}]', "too_long"),
        ('["command"]', "malformed"),
        ('["command",null]', "malformed"),
        ('["shout",{}]', "unknown_event"),
        ('["query",{"type":"nope"}]', "unknown_query"),
        ('["signal",{"type":"ping","x":1001,"y":0}]', "out_of_range"),
    ],
    ids=lambda value: value[:40],
)
async def test_bad_input_is_acknowledged_changes_nothing_and_keeps_the_connection(gm, packet, code):
    assert (await gm.send(packet))["error"]["code"] == code
    await gm("chat.say", text="still here")
    assert len(gm.entries) == 1


@pytest.mark.parametrize("token", [None, 7, "", "nonsense", "龍-x", "{room}", "{room}-wrong", "{invite}"])
async def test_a_wrong_token_is_told_so(api, room, token):
    refused = await api.connect(token.format(**room) if isinstance(token, str) else token)
    assert (refused.error["code"], refused.views) == ("bad_token", [])


async def test_two_tabs_are_one_seat_and_closing_one_leaves_it_online(api, room):
    gm, ann = await api.connect(room["token"]), await api.join(room, "Ann")
    second = await api.connect(ann.token)
    await ann.close()
    await second.emit("signal", {"type": "typing", "seat": "forged"})
    await until(lambda: ("signal", {"type": "typing", "seat": ann.seat}) in gm.events)
    assert gm.online == sorted([gm.seat, ann.seat])
    await second.close()
    await until(lambda: gm.online == [gm.seat])


async def test_a_removed_player_hears_nothing_more_and_their_token_is_dead(api, room):
    gm, ann = await api.connect(room["token"]), await api.join(room, "Ann")
    await gm("seat.remove", seat=ann.seat)
    await until(lambda: ann.closed)
    assert ann.error["code"] == "revoked"
    assert "removed from" not in "".join(ann.received)
    assert (await api.connect(ann.token)).error["code"] == "bad_token"


async def test_handing_over_the_gms_seat_gives_both_a_new_view(api, room):
    gm, ann = await api.connect(room["token"]), await api.join(room, "Ann")
    await gm("seat.promote", seat=ann.seat)
    await ann.settle()
    assert [seat.views[-1]["you"]["role"] for seat in (gm, ann)] == ["player", "gm"]
    assert ["keys" in seat.documents for seat in (gm, ann)] == [False, True]


async def test_undo_strikes_an_entry_that_has_left_memory(gm):
    await gm("card.play", kind="extra", title="Long ago")
    for _ in range(310):
        await gm("chat.say", text="filler")
    await gm("step.undo", **next(offer["args"] for offer in gm.offers if offer["type"] == "step.undo"))
    [card] = (await gm.ask("feed.history", kinds=["card"]))["entries"]
    assert card["struck"]


async def test_deleting_a_room_is_the_gms_and_closes_everyone(serve, either_store):
    api = await serve(redis_url=either_store)
    room = await api.open()
    ann = await api.join(room, "Ann")
    path = f"/api/rooms/{room['room']}"
    assert (await api.request("DELETE", path, token=ann.token))[0] == 403
    assert (await api.request("DELETE", path, token=room["token"]))[0] == 204
    await until(lambda: ann.closed)
    assert ann.error["code"] == "unknown_room"
    assert (await api.request("GET", f"/api/feeds/{room['feed']}"))[0] == 404


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("POST", "/api/rooms", b'{"game":"chess","title":"T","name":"N"}', 400, "unknown_game"),
        ("POST", "/api/rooms", b'{"game":"free","title":"T","name":" "}', 400, "empty_text"),
        ("POST", "/api/rooms", b"\xff\xfe", 400, "malformed"),
        ("POST", "/api/rooms", b" " * 200_000, 413, "too_large"),
        ("GET", "/api/rooms", None, 405, "wrong_method"),
        ("POST", "/api/invites/none-none/seats", b'{"name":"N"}', 404, "unknown_invite"),
        ("GET", "/api/rooms/none/export", None, 404, "unknown_room"),
        ("GET", "/nowhere", None, 404, "not_found"),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_an_http_error_has_a_code_and_a_fitting_status(api, method, path, body, status, code):
    answered, answer = await api.request(method, path, data=body)
    assert (answered, answer["error"]["code"]) == (status, code)


async def test_a_title_past_its_limit_is_refused_in_words(api):
    status, answer = await api.request("POST", "/api/rooms", json={"game": "free", "title": "x" * 999, "name": "Gem"})
    assert (status, answer["error"]["message"].startswith("The title can be at most")) == (400, True)
