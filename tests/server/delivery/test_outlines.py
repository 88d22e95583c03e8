"""The feature `outlines`: a seat is sent the binder's pages only when it asks for them."""

import json

FEATURES = ["patches", "outlines"]


def signals(connection):
    return [payload for event, payload in connection.events if event == "signal" and payload["type"] == "outlines"]


async def write(gm, kind, title, text=""):
    return (await gm("page.create", kind=kind, title=title, text=text))["page"]


async def test_pages_add_nothing_to_a_first_view_and_other_connections_get_them_whole(api):
    room = await api.open("storypath")
    released = await api.connect(room["token"])
    player = (await api.join(room, "Ann")).token

    async def first_view(token):
        connection = await api.connect(token, FEATURES)
        await connection.settle()
        # These two come with the first page, and do not grow with the rest.
        fixed = ("step.undo_prep", "archive.put_away")
        return connection.documents, [offer for offer in connection.offers if offer["type"] not in fixed]

    before = [await first_view(token) for token in (room["token"], player)]
    for kind in ("scene", "handout", "clue", "npc", "random_table"):
        await write(released, kind, "A page", "- Words")
    await released("folder.create", title="A folder")
    assert [await first_view(token) for token in (room["token"], player)] == before
    assert [page["text"] for type in ("scene", "handout") for page in released.of_type(type)] == ["- Words"] * 2
    assert signals(released) == []


async def test_a_page_that_is_put_away_is_sent_only_when_it_is_asked_for(api):
    room = await api.open()
    released, gm = await api.connect(room["token"]), await api.connect(room["token"], FEATURES)
    await gm("handout.retire", handout=await write(released, "handout", "A letter", "LONG TEXT"))
    later = await api.connect(room["token"], FEATURES)
    assert [len(each.of_kind("archived")) for each in (gm, later)] == [1, 1]
    assert "LONG TEXT" not in "".join(gm.received + later.received)
    await released.settle()
    for entries in released.of_kind("archived"), (await gm.ask("feed.history", kinds=["archived"]))["entries"]:
        assert entries[0]["document"]["text"] == "LONG TEXT"


async def test_outlines_follow_what_each_seat_may_see(api):
    room = await api.open()
    gm, ann = (
        await api.connect(room["token"], FEATURES),
        await api.connect((await api.join(room, "Ann")).token, FEATURES),
    )
    page = await write(gm, "handout", "A letter", "Come %%poison%%")
    assert signals(gm) == [
        {"type": "outlines", "put": [{"id": page, "type": "handout", "title": "A letter"}], "drop": []}
    ]
    await gm("handout.show", handout=page, audience="table")
    await gm("page.edit", page=page, text="Come %%more poison%%")
    assert (await ann.ask("page.read", page=page))["text"] == "Come"
    assert (len(signals(ann)), ann.of_type("handout")) == (1, [])
    await gm("handout.show", handout=page, audience="public")
    await ann.settle()
    assert [handout["text"] for seat in (gm, ann) for handout in seat.of_type("handout")] == ["Come", "Come"]
    await gm("handout.show", handout=page, audience="gm")
    await ann.settle()
    assert (signals(ann)[-1]["drop"], ann.of_type("handout"), gm.of_type("handout")) == ([page], [], [])
    assert "poison" not in "".join(ann.received)


async def test_only_a_seats_page_can_be_larger_than_other_messages(api):
    room = await api.open()
    gm, tv = await api.connect(room["token"]), await api.tv(room)
    text = "🐉" * 200_000

    async def send(connection, **command):
        return await connection.send(json.dumps(["command", {"id": "large", **command}], ensure_ascii=False))

    page = (await send(gm, type="page.create", title="Dragons", text=text))["page"]
    assert gm.documents[f"handout:{page}"]["text"] == text
    for refused in await send(gm, type="chat.say", text=text), await send(tv, type="page.create", title="A", text=text):
        assert refused["error"]["message"] == "A message can be at most 128 KB."
    backup = await api.get(f"/api/rooms/{room['room']}/export?format=backup", token=gm.token)
    _, restored = await api.request("POST", "/api/imports", data=backup)
    assert (await api.connect(restored["token"])).documents[f"handout:{page}"]["text"] == text
