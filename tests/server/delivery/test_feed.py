"""The public feed: snapshot, history and Server-Sent Events."""

import json

from support.wire import until


async def events(api, room, last=None):
    headers = {} if last is None else {"Last-Event-ID": str(last)}
    async with api.session.get(
        f"{api.url}/api/feeds/{room['feed']}/events", headers=headers, read_bufsize=2**22
    ) as response:
        assert (response.content_type, response.headers["Access-Control-Allow-Origin"]) == ("text/event-stream", "*")
        while block := (await response.content.readuntil(b"\n\n")).decode().strip():
            fields = dict(line.split(": ", 1) for line in block.split("\n"))
            if "data" in fields:
                yield fields["event"], fields.get("id"), json.loads(fields["data"])


def said(message):
    return [entry["said"] for entry in message["entries"]]


async def test_the_snapshot_the_stream_and_the_socket_carry_the_same_messages(api, room, gm):
    await gm("chat.say", text="/me one")
    stream, socket = events(api, room), await api.connect(room["feed"])
    assert (await anext(stream))[2] == socket.views[0] == await api.get(f"/api/feeds/{room['feed']}")
    await gm("chat.say", text="for the table")
    await gm("chat.say", text="/me two")
    event, id, update = await anext(stream)
    await until(lambda: socket.events[-1] == (event, update))
    assert (said(update), int(id)) == (["two"], update["entries"][0]["id"])
    await stream.aclose()


async def test_history_pages_forwards_and_backwards_over_public_entries(api, room, gm):
    for number in range(5):
        await gm("chat.say", text=f"/me {number}")
        await gm("chat.say", text="for the table")
    ids, path = [entry["id"] for entry in gm.of_kind("emote")], f"/api/feeds/{room['feed']}/entries"
    assert said(await api.get(f"{path}?after=0&limit=2")) == ["0", "1"]
    assert said(await api.get(f"{path}?after={ids[1]}&limit=99999")) == ["2", "3", "4"]
    assert said(await api.get(f"{path}?before={ids[3]}&limit=2")) == ["1", "2"]
    for bad in ("after=x", "limit=0", "before=-1", "after=" + "9" * 30):
        assert (await api.request("GET", f"{path}?{bad}"))[0] == 400


async def test_a_resumed_stream_holds_exactly_what_was_missed_up_to_a_thousand(api, room, gm):
    for number in range(1_002):
        await gm("chat.say", text=f"/me {number}")
    ids = [entry["id"] for entry in gm.of_kind("emote")]
    for last, first, reset in (
        (ids[1], 2, False),
        (ids[990], 991, False),
        (ids[-1], 1_002, False),
        (ids[0], 952, True),
    ):
        stream = events(api, room, last)
        view = (await anext(stream))[2]
        assert (said(view), view["reset"]) == ([str(number) for number in range(first, 1_002)], reset)
        await stream.aclose()


async def test_much_table_chat_does_not_empty_the_public_view(serve, api, room, gm):
    await gm("chat.say", text="/me bows")
    for _ in range(320):
        await gm("chat.say", text="chatter")
    assert said(await api.get(f"/api/feeds/{room['feed']}")) == ["bows"]
    await api.server.close()
    assert said(await (await serve()).get(f"/api/feeds/{room['feed']}")) == ["bows"]


async def test_replacing_the_feed_key_cuts_off_its_readers_at_once(api, room, gm):
    stream, socket = events(api, room), await api.connect(room["feed"])
    await anext(stream)
    await gm("key.replace", key="feed")
    await gm("chat.say", text="/me whispers")
    assert [(event, data["code"]) async for event, _, data in stream] == [("error", "revoked")]
    await until(lambda: socket.closed)
    assert (socket.error["code"], socket.entries) == ("revoked", {})
    assert (await api.request("GET", f"/api/feeds/{room['feed']}"))[0] == 404


async def test_many_readers_get_every_update_once_and_in_order(api, room, gm):
    readers = [await api.connect(room["feed"]) for _ in range(70)]
    for number in range(20):
        await gm("chat.say", text=f"/me {number}")
    await until(lambda: all(len(reader.entries) == 20 for reader in readers))
    for reader in readers:
        assert [line for _, update in reader.events[1:] for line in said(update)] == [str(n) for n in range(20)]


async def test_history_is_filtered_by_a_list_of_kinds(api, room, gm):
    for text in ("/r 1d6", "/me bows"):
        await gm("chat.say", text=text)
    await gm("spotlight.pass", seat=gm.seat)
    page = await api.get(f"/api/feeds/{room['feed']}/entries?kinds=roll,handoff")
    assert [entry["kind"] for entry in page["entries"]] == ["roll", "handoff"]
