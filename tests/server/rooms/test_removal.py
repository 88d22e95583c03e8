"""What is removed, or taken off the air, is gone from all that the server keeps and sends."""

from datetime import UTC

import pytest
from redis.asyncio import Redis

from roundtale_rules.core import PUBLIC
from roundtale_rules.table.chat.speech import Emote
from roundtale_server import limits
from roundtale_server.discord import sender
from roundtale_server.exports.story.writer import StoryWriter
from roundtale_server.rooms import feed
from roundtale_server.web.context import ROOMS
from support.discord import MockDiscord
from support.files.backups import unzipped
from support.wire import until


@pytest.fixture
def short_memory(monkeypatch):
    """A few entries push an earlier one out of memory, and fill more than one page of the store."""
    monkeypatch.setattr(feed, "_KEPT", 2)
    monkeypatch.setattr(feed, "_PAGE", 3)


async def everything(api, room, gm):
    path, token = f"/api/rooms/{room['room']}", room["token"]
    store = api.app[ROOMS].store
    return str(
        [
            await api.get(path, token=token),
            await api.get(f"/api/feeds/{room['feed']}"),
            await gm.ask("feed.history", limit=1000),
            await gm.ask("recap.moments"),
            await api.get(f"{path}/export?format=md&audience=table", token=token),
            unzipped(await api.get(f"{path}/export?format=backup", token=token)),
            await store.load(room["room"]),
            await store.entries(room["room"], 0, 2**53, 1000),
        ]
    )


async def test_removed_words_are_in_nothing_that_is_kept_or_sent(serve, either_store, short_memory):
    api = await serve(redis_url=either_store)
    room = await api.open()
    gm = await api.connect(room["token"])
    await gm("chat.say", text="/me drops SPIDERS [[1d6 # SPIDERS]]")
    id = gm.of_kind("emote")[0]["id"]
    await gm("chat.void", entry=gm.of_kind("roll")[0]["id"])
    await gm("moment.caption", entry=id, caption="SPIDERS everywhere")
    await gm("recap.open", entries=[id])
    for number in range(10):
        await gm("chat.say", text=f"Line {number}")
    assert "SPIDERS" in await everything(api, room, gm)

    await gm("chat.remove", entry=id)

    assert "SPIDERS" not in str([await everything(api, room, gm), gm.entries, gm.documents])
    assert (await gm.ask("feed.search", text="spiders"))["entries"] == []
    if either_store:
        async with Redis.from_url(either_store) as redis:
            assert b"SPIDERS" not in b"".join(await redis.hvals(f"roundtale:{{{room['room']}}}:steps"))


async def test_words_that_were_edited_out_are_in_nothing_that_is_kept_or_sent(serve, either_store, short_memory):
    api = await serve(redis_url=either_store)
    room = await api.open()
    gm = await api.connect(room["token"])
    await gm("chat.say", text="/me drops SPIDERS")
    id = gm.of_kind("emote")[0]["id"]
    await gm("moment.star", entry=id)
    await gm("recap.open", entries=[id])
    await gm("title_card.show", kind="credits")
    for number in range(10):
        await gm("chat.say", text=f"Line {number}")
    assert len((await gm.ask("feed.search", text="spiders"))["entries"]) == 1

    await gm("chat.edit", entry=id, text="drops moths")

    assert "SPIDERS" not in str([await everything(api, room, gm), gm.entries, gm.documents])
    assert [len((await gm.ask("feed.search", text=word))["entries"]) for word in ("spiders", "moths")] == [0, 1]
    if either_store:
        async with Redis.from_url(either_store) as redis:
            assert b"SPIDERS" not in b"".join(await redis.hvals(f"roundtale:{{{room['room']}}}:steps"))


async def test_a_private_note_is_in_no_export_and_its_writer_learns_of_a_link_to_their_seat(api):
    room = await api.open()
    path, ana = f"/api/rooms/{room['room']}", await api.join(room, "Ana")
    await ana("page.create", kind="private_note", title="SPIDERS", text="SPIDERS")
    await ana("page.create", kind="journal_page", title="Suspects", text="MOTHS")
    backup = str(unzipped(await api.get(f"{path}/export?format=backup", token=room["token"])))
    story = await api.get(f"{path}/export?format=md&audience=table", token=room["token"])
    await api.request(
        "POST", f"{path}/prep?name=a.md", token=room["token"], data="---\ntitle: A\ntype: journal_page\n---\nUNSHOWN"
    )
    adventure = str(unzipped(await api.get(f"{path}/export?format=adventure", token=room["token"])))
    assert [word in adventure for word in ("UNSHOWN", "SPIDERS", "MOTHS")] == [True, False, False]
    assert (await ana.ask("binder.search", text="unshown"))["total"] == 0
    assert "MOTHS" in backup
    assert "SPIDERS" not in str([backup, story, await api.get(path, token=room["token"])])
    await api.post(f"{path}/seats/{ana.seat}/tokens", room["token"])
    await until(lambda: "can read your private notes" in ana.of_kind("notice")[-1]["text"])


async def test_going_on_air_takes_earlier_chat_from_readers_on_every_server(serve, either_store, short_memory):
    api = await serve(redis_url=either_store)
    other = await serve(redis_url=either_store) if either_store else api
    room = await api.open()
    gm, tv, overlay = await api.connect(room["token"]), await other.tv(room), await other.connect(room["feed"])
    await gm("room.configure", chat_on_show=True)
    for number in range(10):
        await gm("chat.say", text=f"GOSSIP {number}")
    await until(lambda: len(overlay.of_kind("chat")) == len(tv.of_kind("chat")) == 10)

    await gm("room.configure", on_air=True)

    await until(lambda: overlay.documents["settings"]["on_air"] and tv.documents["settings"]["on_air"])
    public = [await other.get(f"/api/feeds/{room['feed']}{path}") for path in ("", "/entries")]
    assert "GOSSIP" not in str([public, overlay.entries, tv.entries])
    assert len((await gm.ask("feed.history", kinds=["chat"]))["entries"]) == 10


async def test_the_rooms_real_keys_reach_no_overlay_or_story(api, room):
    gm, tv = await api.connect(room["token"]), await api.tv(room)
    keys = [room["invite"], room["feed"], room["token"], tv.token]
    await gm("chat.say", text="/me pastes " + " and ".join(f"{api.url}/r/{key}" for key in keys))
    story = await api.get(f"/api/rooms/{room['room']}/export?format=html", token=room["token"])
    public = str([story, await api.get(f"/api/feeds/{room['feed']}")])
    assert "pastes" in public
    assert [key for key in keys if key.partition("-")[2] in public] == []


async def test_removed_words_are_edited_out_of_every_discord_message_that_held_them(serve, monkeypatch):
    monkeypatch.setattr(sender, "GAP_SECONDS", 0.001)
    monkeypatch.setattr(sender, "FIRST_RETRY_SECONDS", 0.01)
    with MockDiscord() as discord:
        api = await serve(webhook_hosts=(discord.host,))
        room = await api.open()
        gm = await api.connect(room["token"])
        await api.request("PUT", f"/api/rooms/{room['room']}/webhook", token=room["token"], json={"url": discord.url})

        async def posted(word):
            await gm("chat.say", text=f"/me {word}")
            await until(lambda: word in discord.text)

        await gm("chat.say", text=f"/me {'SPIDERS ' * 900} [[1d6 # SPIDERS]]")
        await posted("waits")
        await gm("chat.void", entry=gm.of_kind("roll")[0]["id"])
        for number in range(32):
            await posted(f"counts{number}x")
        # The line that tells of the removal is posted; the first edit fails.
        discord.script.extend([(200, {}), (500, {})])
        await gm("chat.remove", entry=gm.of_kind("emote")[0]["id"])
        await posted("goes on")
        assert "SPIDERS" not in discord.text
        assert "waits" in discord.text


async def test_a_seat_that_is_rate_limited_can_still_stop_the_game_but_not_restart_it(serve, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 40)
    monkeypatch.setattr(limits, "MESSAGES_PER_SECOND", 0)
    api = await serve(rate_limits=True)
    ana = await api.join(await api.open(), "Ana")
    while (await ana.attempt("chat.say", text="Hello"))["ok"]:
        pass
    for call in ("pause", "x_card", "x_card"):
        await ana("safety.call", call=call)
        assert ana.documents["safety"]["call"] == call
    assert (await ana.attempt("safety.resume"))["error"]["code"] == "rate_limited"
    assert (await ana.attempt("no.such_command"))["error"]["code"] == "rate_limited"


@pytest.mark.parametrize("format", ["md", "html"])
def test_a_story_leaves_out_a_key_that_an_earlier_release_stored(format):
    said = "https://example.org/r/k7mq2xw9ab-hj4np8rst3uv5wxy6z2cde"
    emote = Emote(text=f"Ana posts {said}", name="Ana", said=f"posts {said}", caption=said)
    story = StoryWriter(format, PUBLIC, UTC, all_chat=False).page([emote]).decode()
    assert "Ana posts" in story
    assert "8rst3uv5" not in story
