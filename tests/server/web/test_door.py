from support.wire import until


async def ask(api, room, **body):
    return await api.request("POST", f"/api/invites/{room['invite']}/seats", json=body)


async def test_someone_who_knocks_sees_nothing_until_the_gm_admits_them(api, room, gm):
    await gm("room.configure", door="knock")
    status, knocked = await ask(api, room, name="Ann")
    ann = await api.connect(knocked["token"])
    await gm("chat.say", text="/me waves")
    assert (status, ann.documents, ann.entries) == (202, {}, {})
    assert not (await ann.ask("feed.history"))["ok"]
    assert not (await ann.attempt("chat.say", text="hello"))["ok"]
    assert "waves" not in "".join(ann.received)
    await gm("knock.answer", knock=gm.of_type("knock")[0]["id"], accept=True)
    await ann("chat.say", text="thanks")
    assert ann.seat == knocked["seat"]


async def test_someone_turned_away_is_told(api, room, gm):
    await gm("room.configure", door="knock")
    ann = await api.join(room, "Ann")
    await gm.settle()
    await gm("knock.answer", knock=gm.of_type("knock")[0]["id"], accept=False)
    assert (await until(lambda: ann.error))["code"] == "revoked"


async def test_someone_who_stops_waiting_is_no_longer_at_the_door_but_keeps_a_seat_already_given(api, room, gm):
    await gm("room.configure", door="knock")
    (_, ann), (_, ben) = await ask(api, room, name="Ann"), await ask(api, room, name="Ben")
    path = f"/api/rooms/{room['room']}"
    await gm("knock.answer", knock=ben["seat"], accept=True)
    assert [(await api.request("DELETE", f"{path}/knock", token=who["token"]))[0] for who in (ann, ben)] == [204, 404]
    assert [(await api.request("GET", path, token=who["token"]))[0] for who in (ann, ben)] == [401, 200]
    await gm.settle()
    assert gm.of_type("knock") == []


async def test_a_locked_door_and_a_replaced_invitation_let_nobody_in(api, room, gm):
    await gm("room.configure", door="locked")
    status, answer = await ask(api, room, name="Ann")
    assert (status, answer["error"]["code"]) == (403, "door_locked")
    await gm("room.configure", door="open")
    await gm("key.replace", key="invite")
    assert (await ask(api, room, name="Ann"))[0] == 404
    assert (await ask(api, gm.documents["keys"], name="Ann"))[0] == 201


async def test_an_old_seat_comes_back_only_with_the_gms_approval(api, room, gm):
    ann = await api.join(room, "Ann")
    assert (await ask(api, room, claims=gm.seat))[0] == 403
    status, claimed = await ask(api, room, claims=ann.seat)
    again = await api.connect(claimed["token"])
    assert (status, again.seat) == (202, None)
    await gm.settle()
    await gm("knock.answer", knock=gm.of_type("knock")[0]["id"], accept=True)
    await again.settle()
    assert again.seat == ann.seat
    assert len(gm.of_type("seat")) == 2


async def test_a_link_to_a_seat_is_made_by_its_holder_or_the_gm(api, room, gm):
    ann = await api.join(room, "Ann")
    tokens = f"/api/rooms/{room['room']}/seats/{{}}/tokens"
    assert (await api.request("POST", tokens.format(gm.seat), token=ann.token))[0] == 403
    for maker in (ann, gm):
        assert (await api.connect((await api.post(tokens.format(ann.seat), maker.token))["token"])).seat == ann.seat


async def test_a_tv_pairs_by_code_and_holds_the_invitation_only_while_it_is_shown(api, room, gm):
    shown = await api.post("/api/pairings")
    assert await api.post("/api/pairings/token", ticket=shown["ticket"]) == {"token": None}
    typed = f"{shown['code'][:3]} {shown['code'][3:]}".lower()
    await api.post(f"/api/rooms/{room['room']}/tvs", gm.token, code=typed)
    tv = await api.connect((await api.post("/api/pairings/token", ticket=shown["ticket"]))["token"])
    assert "keys" not in tv.documents
    await gm("tv.show", showing="invite")
    await tv.settle()
    assert tv.documents["keys"] == {"type": "invitation", "invite": room["invite"]}
    await gm("tv.show", showing="table")
    await tv.settle()
    assert "keys" not in tv.documents
    await gm("tv.unpair", tv=gm.of_type("tv")[0]["id"])
    assert (await until(lambda: tv.error))["code"] == "revoked"


async def test_guessing_at_tv_codes_is_throttled(serve):
    api = await serve(rate_limits=True)
    room = await api.open()
    path = f"/api/rooms/{room['room']}/tvs"
    statuses = [(await api.request("POST", path, token=room["token"], json={"code": "AAAAAA"}))[0] for _ in range(21)]
    assert statuses == [404] * 20 + [429]


async def test_a_returning_player_asks_for_their_seat_at_a_locked_door(api, room, gm):
    seat = (await ask(api, room, name="Zoë"))[1]["seat"]
    await gm("room.configure", door="locked")
    for claim in ({"name": " zoe", "returning": True}, {"claims": seat}):
        status, answer = await ask(api, room, **claim)
        assert (status, answer["seat"]) == (202, seat)
    assert (await ask(api, room, name="Stranger", returning=True))[0] == 404
    assert (await ask(api, room, name="Gem", returning=True))[0] == 403
    assert (await ask(api, room, claims="nobody"))[1]["error"]["code"] == "door_locked"
    await gm.settle()
    assert [knock["claims"] for knock in gm.of_type("knock")] == [seat, seat]
