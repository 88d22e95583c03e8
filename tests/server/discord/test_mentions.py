"""Mentions, and edits of what was posted. The webhook is a mock on loopback."""

import pytest

from roundtale_rules.hosting.mentions import awaited_moves
from roundtale_rules.table.people.seats import Seat
from roundtale_server.discord import mentions, sender
from support.files.backups import unzipped
from support.playtable import PlayTable
from support.wire import until

ANA = "123456789012345678"


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(sender, "GAP_SECONDS", 0.005)
    monkeypatch.setattr(mentions, "AWAY_SECONDS", 0.02)
    monkeypatch.setattr(mentions, "APART_SECONDS", 0)


async def connected(api, discord):
    room = await api.open(title="@everyone's *road*")
    await api.request("PUT", f"/api/rooms/{room['room']}/webhook", token=room["token"], json={"url": discord.url})
    return room, await api.connect(room["token"])


def mentioning(discord):
    return [body for _, _, body in discord.requests if body["allowed_mentions"] != {"parse": []}]


async def post(seat, discord, word):
    await seat("chat.say", text=f"/me {word}")
    await until(lambda: word in discord.text)


async def test_a_seat_that_opted_in_is_mentioned_once_a_wait_and_only_while_away(serve, either_store, discord):
    api = await serve(redis_url=either_store, webhook_hosts=(discord.host,))
    other = await serve(redis_url=either_store, webhook_hosts=(discord.host,)) if either_store else api
    room, gm = await connected(api, discord)
    ana, ben = await other.join(room, "Ana <@999999999999999999>"), await api.join(room, "Ben")
    for bad in ("ana#1234", "@everyone", f"<@&{ANA}>", f"{ANA}> <@{ANA}"):
        assert "Copy User ID" in (await ana.attempt("mention.set", user=bad))["error"]["message"]
    await ana("mention.set", user=f"<@{ANA}>")
    assert (await ana.ask("mention.status"))["connected"]
    await ben.close()
    await gm("spotlight.pass", seat=ben.seat)
    await post(gm, discord, "first")
    await gm("spotlight.pass", seat=ana.seat)
    await post(gm, discord, "second")
    assert mentioning(discord) == []

    await ana.close()
    [body] = await until(lambda: mentioning(discord))
    assert body["allowed_mentions"] == {"parse": [], "users": [ANA]}
    name, title = r"Ana \<\@999999999999999999\>", r"\@everyone's \*road\*"
    assert body["content"] == f"<@{ANA}> The story waits for {name} at **{title}**."
    await gm("card.play", kind="extra", title="A guard")
    await gm("spotlight.pass", seat=ben.seat)
    await post(gm, discord, "third")
    assert len(mentioning(discord)) == 1
    await gm("spotlight.pass", seat=ana.seat)
    await until(lambda: len(mentioning(discord)) == 2)
    backup = unzipped(await api.get(f"/api/rooms/{room['room']}/export?format=backup", token=room["token"]))
    assert ANA not in str([gm.received, backup])


def test_a_secret_call_is_no_reason_for_a_mention():
    table = PlayTable("storypath")
    ana = table.seat("Ana")
    terms = {"characters": [ana("character.create", name="Vera")["character"]], "skill": "Pilot", "attribute": "might"}
    table.host("action.call", **terms, secret=True)
    assert any(offer["urgent"] for offer in ana.offers())
    assert awaited_moves(table.room, table.room.need(Seat, ana.seat)) == ()
    table.host("action.call", **terms)
    assert "action.roll" in awaited_moves(table.room, table.room.need(Seat, ana.seat))


async def test_an_edited_line_is_edited_in_the_channel_without_pushing_out_its_neighbours(serve, discord):
    _, gm = await connected(await serve(webhook_hosts=(discord.host,)), discord)
    await post(gm, discord, "ready")
    discord.answering.clear()
    await gm("chat.say", text="/me holds the line")
    await until(lambda: "holds" in discord.requests[-1][2]["content"])
    for words in ("OLD", "next " * 100):
        await gm("chat.say", text=f"/me {words}")
    discord.answering.set()
    await until(lambda: "next" in discord.text)
    await gm("chat.edit", entry=gm.of_kind("emote")[-2]["id"], text="new " * 450)
    await until(lambda: "OLD" not in discord.text)
    [message] = (each for each in discord.messages if "new" in each)
    assert message.count("next") == 100
