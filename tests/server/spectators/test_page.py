"""What the spectators' key shows, and when."""

import aiohttp
import pytest

from roundtale_server.delivery.reader import Message
from roundtale_server.spectators.socket import CompressingSocket
from roundtale_server.web.context import ROOMS
from support.files.pictures import halves, saved
from support.spectators import Spectator
from support.wire import until


async def test_spectators_get_what_the_feed_gets_and_no_other_key(api, room, gm, key):
    phone, ann = await Spectator(api, key).connect(), await api.join(room, "Ann")
    feed, tv = await api.connect(room["feed"]), await api.tv(room)
    await gm("tv.show", showing="invite")
    await gm("remote.create", action="next_scene")
    scene = (await gm("page.create", kind="scene", title="The ford", text="**Mist** %%parsnip%%"))["page"]
    hidden = (await gm("scene.prepare", title="Parsnip hall"))["scene"]
    for text in ("parsnip", "/w Gem parsnip", "/gmr 1d6 # parsnip", "/me waves"):
        await ann("chat.say", text=text)
    await gm("scene.show", scene=scene)
    await gm("poll.open", question="Go on?", options=["Yes", "No"], scenes=[hidden, None])
    await until(lambda: "poll" in phone.documents and "poll" in feed.documents)
    assert (phone.documents, phone.entries) == (feed.documents, feed.entries)
    answers = [await api.get(f"/api/watch/{key}{path}") for path in ("", "/story", f"/pages/{scene}")]
    assert "Mist" in str(answers[-1])
    assert (await api.request("GET", f"/api/watch/{key}/pages/{hidden}"))[0] == 404
    told = str([phone.received, answers]).lower()
    link = gm.of_type("remote_link")[0]["key"]
    assert [each for each in ("parsnip", hidden, room["invite"], room["feed"], gm.token, link) if each in told] == []

    code = gm.documents["spectators"]["code"]
    for each in ann, tv:
        await each.settle()
    assert [each for each in (key, code, link) if each in str([ann.received, tv.received, feed.received])] == []
    await gm("spectators.configure", code_on_show=True)
    await until(lambda: tv.documents["spectators"]["code"] == feed.documents["spectators"]["code"] == code)
    await gm("chat.say", text=f"/me pastes {link}")
    assert link not in gm.of_kind("emote")[-1]["text"]


async def test_closing_cuts_everyone_off_for_good(api, room, gm):
    async def short_link(code):
        async with api.session.get(f"{api.url}/w/{code}", allow_redirects=False) as response:
            return response.headers["Location"]

    await api.request(
        "POST",
        f"/api/rooms/{room['room']}/pictures?target=portrait:{gm.seat}",
        token=gm.token,
        data=saved(halves(), "PNG"),
    )
    opened = await gm("spectators.open")
    assert await gm("spectators.open") == opened
    phone = await Spectator(api, opened["key"]).connect()
    assert await short_link(opened["code"].upper()) == f"../watch/{opened['key']}"
    picture = phone.documents[f"portrait:{gm.seat}"]["picture"]["key"]
    await gm("spectators.close")
    again = await gm("spectators.open")
    await gm("spectators.configure", code_on_show=True)
    await until(lambda: phone.closed)
    assert (phone.error["code"], phone.heard(again["key"])) == ("revoked", False)
    assert await short_link(opened["code"]) == "../watch/closed"
    for path in f"/api/watch/{opened['key']}", f"/api/images/{picture}":
        assert (await api.request("GET", path))[0] == 404
    for wrong in opened["key"], room["feed"], room["invite"], room["token"]:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="404"):
            await Spectator(api, wrong).connect()
    phone = await Spectator(api, again["key"]).connect()
    await api.request("DELETE", f"/api/rooms/{room['room']}", token=gm.token)
    await until(lambda: phone.closed)


async def test_the_delay_holds_everything_back_but_the_removal_of_words(api, room, gm, key, clock):
    phone = await Spectator(api, key).connect()
    await gm("chat.say", text="/me says parsnip")
    await until(lambda: phone.heard("parsnip"))
    await gm("spectators.configure", delay=300)
    await gm("card.play", kind="conflict", title="The flood")
    await gm("chat.say", text="/me says turnip")
    card = (await gm("card.play", kind="extra", title="A turnip"))["card"]
    clock.ahead = 200
    await gm("card.play", kind="conflict", title="The fire")
    for entry in [*gm.of_kind("emote"), *(each for each in gm.of_kind("card") if each["card"] == card)]:
        await gm("chat.remove", entry=entry["id"])
    await until(lambda: "parsnip" not in str(phone.entries))
    newcomer = await Spectator(api, key).connect()
    told = str([newcomer.received, await api.get(f"/api/watch/{key}"), await api.get(f"/api/watch/{key}/story")])
    assert [word for word in ("parsnip", "flood", "fire") if word in told] == []
    clock.ahead = 350
    await until(lambda: phone.heard("The flood") and newcomer.heard("The flood"))
    assert not phone.heard("The fire")
    clock.ahead = 600
    feed = await api.connect(room["feed"])
    await until(lambda: (phone.documents, phone.entries) == (feed.documents, feed.entries))
    assert not phone.heard("turnip")


async def test_a_server_that_has_just_loaded_the_room_shows_nothing_until_the_delay_has_passed(
    api, room, gm, key, clock
):
    await gm("spectators.configure", delay=300)
    await gm("card.play", kind="conflict", title="The flood")
    rooms = api.app[ROOMS]
    rooms._release(rooms.held[room["room"]])
    phone = await Spectator(api, key).connect()
    assert (phone.views, (await api.request("GET", f"/api/watch/{key}"))[0]) == (0, 400)
    assert (await api.get(f"/api/watch/{key}/story"))["entries"] == []
    clock.ahead = 301
    await until(lambda: phone.heard("The flood"))


async def test_the_story_pages_back_from_the_view(api, gm, key):
    for number in range(85):
        await gm("chat.say", text=f"/me counts {number}")
    phone = await Spectator(api, key).connect()
    await until(lambda: phone.heard("counts 84"))
    first = await api.get(f"/api/watch/{key}/story")
    second = await api.get(f"/api/watch/{key}/story?before={first['entries'][0]['id']}")
    assert (first["more"], second["more"]) == (True, False)
    assert [entry["text"] for entry in second["entries"] + first["entries"]] == [f"Gem counts {n}" for n in range(35)]


async def test_compressed_messages_read_the_same_and_are_shorter(api, gm, key):
    phones = [await Spectator(api, key).connect(compress) for compress in (0, 15)]
    for _ in range(20):
        await gm("chat.say", text="/r 9d10>8")
    await gm("chat.say", text="/me has rolled")
    # Only what the page has sent is in a newcomer's view.
    await until(lambda: phones[0].heard("has rolled"))
    phones.append(await Spectator(api, key).connect())
    await gm("chat.say", text="/me waves 龍")
    await until(lambda: all(phone.heard("waves 龍") for phone in phones))
    assert all((each.documents, each.entries) == (phones[0].documents, phones[0].entries) for each in phones)
    view = Message("view", phones[-1].received[0].encode())
    assert len(CompressingSocket.framed(view)) < len(view.payload) / 3
    assert [phone.ws.compress for phone in phones] == [0, 15, 15]
