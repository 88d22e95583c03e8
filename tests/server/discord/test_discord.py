import asyncio
import logging
import re
import ssl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundtale_rules import Refused
from roundtale_rules.core import Notice
from roundtale_rules.hosting.webhook import Webhook
from roundtale_server.discord import calls, checked_address, sender
from roundtale_server.discord.formatting import content, one_message, pieces
from roundtale_server.rooms.clock import now
from roundtale_server.web.context import ROOMS
from support.discord import SECRET, MockDiscord
from support.files.backups import unzipped
from support.processes import free_port, make_certificate
from support.wire import until


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(sender, "GAP_SECONDS", 0.005)
    monkeypatch.setattr(sender, "FIRST_RETRY_SECONDS", 0.01)


def state(gm):
    return gm.documents.get("webhook", {})


async def set_webhook(api, room, url, token=None):
    return await api.request(
        "PUT", f"/api/rooms/{room['room']}/webhook", token=token or room["token"], json={"url": url}
    )


@pytest.fixture
def connected_room(serve, discord):
    async def start(query="", **settings):
        api = await serve(webhook_hosts=(discord.host,), **settings)
        room = await api.open(title="The *Salt* Road")
        gm = await api.connect(room["token"])
        await gm("chat.say", text="/me was here before")
        assert (await set_webhook(api, room, discord.url + query))[0] == 204
        await until(lambda: state(gm).get("phase") == "working")
        return api, room, gm

    return start


async def act(seat, discord, word):
    await seat("chat.say", text=f"/me {word}")
    await until(lambda: word in discord.text)


async def test_only_what_is_public_is_posted_and_the_address_reaches_nobody(connected_room, discord, caplog):
    caplog.set_level(logging.DEBUG)
    api, room, gm = await connected_room("?thread_id=77")
    ana, feed = await api.join(room, "Ana"), await api.connect(room["feed"])
    for text in ("HIDDEN chat", "/w gm HIDDEN", "/gmr 1d1 # HIDDEN", "/gmr 1d1 # later", "/r 1d1 # open"):
        await ana("chat.say", text=text)
    await act(ana, discord, "bows")
    await gm.settle()
    await gm("chat.reveal", entry=gm.of_kind("roll")[1]["id"])
    await gm("chat.say", text="/as Guard Halt!")
    await gm.settle()
    await act(ana, discord, "leaves")
    assert discord.text.splitlines() == [
        r"**The \*Salt\* Road** is connected. Its public rolls and story appear here.",
        "🎲 Ana rolls 1d1 for open: 1",
        "🔹 Ana bows",
        "✏️ Revealed by Gem: Ana rolls 1d1 in secret for later: 1",
        "💬 Guard: Halt!",
        "🔹 Ana leaves",
    ]
    for _, path, body in discord.requests:
        assert path.endswith("?thread_id=77&wait=true")
        assert body["allowed_mentions"] == {"parse": []}

    backup = unzipped(await api.get(f"/api/rooms/{room['room']}/export?format=backup", token=room["token"]))
    fields = (await api.app[ROOMS].store.load(room["room"])).fields
    assert [name for name, value in fields.items() if SECRET in value] == ["webhook"]
    assert SECRET not in str([gm.received, ana.received, feed.received, backup, caplog.text])
    assert "webhook" not in ana.documents | feed.documents
    assert (await set_webhook(api, room, discord.url, ana.token))[0] == 403
    path = f"/api/rooms/{room['room']}/webhook"
    assert (await api.request("DELETE", path, token=ana.token))[0] == 403
    assert (await api.request("DELETE", path, token=room["token"]))[0] == 204
    await until(lambda: not state(gm))


async def test_a_struck_entry_is_struck_in_its_message_and_a_line_says_why(connected_room, discord):
    _, _, gm = await connected_room()
    await gm("chat.say", text="/r 1d1")
    await act(gm, discord, "waits")
    await gm("chat.void", entry=gm.of_kind("roll")[0]["id"])
    await until(lambda: "~~" in discord.text)
    assert discord.text.splitlines()[1:] == [
        "🎲 ~~Gem rolls 1d1: 1~~",
        "🔹 Gem waits",
        "✏️ Voided by Gem: Gem rolls 1d1: 1",
    ]


async def test_a_long_entry_arrives_whole_in_several_messages(connected_room, discord):
    _, _, gm = await connected_room()
    words = [f"🐉*{number}" for number in range(1_300)]
    await gm("chat.say", text="/me " + " ".join(words))
    await act(gm, discord, "ends")
    assert re.findall(r"🐉\S+", discord.text.replace("\\", "")) == words
    assert len(discord.messages) > 5


async def test_two_servers_post_each_entry_once_and_in_order(connected_room, serve, discord, redis_url):
    _, room, gm = await connected_room(redis_url=redis_url)
    ana = await (await serve(redis_url=redis_url, webhook_hosts=(discord.host,))).join(room, "Ana")

    async def play(seat, letter):
        for number in range(30):
            await seat("chat.say", text=f"/me {letter}{number}")

    await asyncio.gather(play(gm, "g"), play(ana, "a"))
    await act(gm, discord, "ends")
    history = (await gm.ask("feed.history", kinds=["emote"], limit=100))["entries"]
    assert discord.text.splitlines()[1:] == [f"🔹 {entry['text']}" for entry in history[1:]]
    assert len(history) == 62


async def test_a_hook_that_hangs_holds_up_nobody_and_what_waits_shares_a_message(connected_room, discord):
    _, _, gm = await connected_room()
    discord.answering.clear()
    await gm("chat.say", text="/me first")
    await until(lambda: len(discord.requests) == 2)
    for number in range(3):
        await gm("chat.say", text=f"/me then {number}")
    discord.answering.set()
    await until(lambda: state(gm)["posted"] == 3)
    assert discord.messages[1:] == ["🔹 Gem first", "🔹 Gem then 0\n🔹 Gem then 1\n🔹 Gem then 2"]


@pytest.mark.parametrize(
    ("answer", "arrives"),
    [((429, {"Retry-After": 600}), False), ((200, {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset-After": 600}), True)],
)
async def test_the_wait_that_discord_asks_for_is_kept(connected_room, discord, monkeypatch, answer, arrives):
    api, room, gm = await connected_room()
    live = await api.app[ROOMS].get(room["room"])
    discord.script.append(answer)
    await gm("chat.say", text="/me first")
    await until(lambda: live.room.one(Webhook).not_before > now() + 300_000)
    await gm("chat.say", text="/me second")
    assert (len(discord.requests), "first" in discord.text) == (2, arrives)
    monkeypatch.setattr(sender, "now", lambda: now() + 601_000)
    await act(gm, discord, "third")
    assert re.findall("Gem (.*)", discord.text) == ["first", "second", "third"]


async def test_an_outage_costs_one_message_which_is_never_sent_again(connected_room, discord):
    _, _, gm = await connected_room()
    discord.script.extend([(502, {})] * 3)
    await gm("chat.say", text="/me first")
    await until(lambda: state(gm)["lost"])
    await act(gm, discord, "second")
    await until(lambda: state(gm)["phase"] == "working")
    assert [method for method, _, _ in discord.requests[1:]] == ["POST", "GET", "GET", "GET", "POST"]
    assert (discord.messages[1:], state(gm)["lost"]) == (["🔹 Gem second"], 1)
    assert "error 502" in "".join(gm.received)


async def test_nothing_is_lost_while_discord_cannot_be_reached(serve):
    port = free_port()
    with MockDiscord(port) as discord:
        api = await serve(webhook_hosts=(discord.host,))
    room = await api.open()
    gm = await api.connect(room["token"])
    await set_webhook(api, room, discord.url)
    await gm("chat.say", text="/me first")
    await until(lambda: "cannot be reached" in state(gm)["problem"])
    with MockDiscord(port) as discord:
        await until(lambda: state(gm)["posted"] == 2)
    assert (discord.messages[1:], state(gm)["lost"]) == (["🔹 Gem first"], 0)


async def test_a_message_under_way_when_its_server_stops_is_not_repeated(connected_room, serve, discord, monkeypatch):
    api, room, gm = await connected_room()
    discord.answering.clear()
    await gm("chat.say", text="/me first")
    await until(lambda: len(discord.requests) == 2)
    await gm("chat.say", text="/me second")
    await api.server.close()
    discord.answering.set()
    await until(lambda: "first" in discord.text)
    monkeypatch.setattr(sender, "now", lambda: now() + sender.LEASE_SECONDS * 1000)
    gm = await (await serve(webhook_hosts=(discord.host,))).connect(room["token"])
    await until(lambda: "second" in discord.text and state(gm)["lost"] == 1)
    assert discord.messages[1:] == ["🔹 Gem first", "🔹 Gem second"]


@pytest.mark.parametrize(("status", "problem"), [(404, "deleted"), (307, "redirects are not followed")])
async def test_a_deleted_or_redirecting_hook_stops_until_it_is_given_again(connected_room, discord, status, problem):
    api, room, gm = await connected_room()
    with MockDiscord() as elsewhere:
        discord.script.append((status, {"Location": elsewhere.url}))
        await gm("chat.say", text="/me first")
        await until(lambda: state(gm)["phase"] == "stopped")
    assert problem in state(gm)["problem"]
    assert elsewhere.connections == 0
    await set_webhook(api, room, discord.url)
    await act(gm, discord, "second")


async def test_a_host_that_is_not_allowed_is_refused_before_any_connection(connected_room, serve, discord):
    api, room, _ = await connected_room()
    with MockDiscord() as other:
        status, answer = await set_webhook(api, room, other.url)
    assert (status, answer["error"]["code"], other.connections) == (400, "bad_webhook", 0)
    assert SECRET not in str(answer)

    await api.server.close()
    gm = await (await serve()).connect(room["token"])
    await until(lambda: "no longer allows" in state(gm)["problem"])
    assert discord.connections == 1


# These two only read the text of an address. Nothing is sent.
@pytest.mark.parametrize(
    "given",
    [
        " https://discord.com/api/webhooks/1/a-b_C\n",
        "<https://ptb.discordapp.com/api/v9/webhooks/1/a-b_C/?wait=false>",
        "HTTP://Discord.com/api/webhooks/1/a-b_C",
    ],
)
def test_discords_own_addresses_come_to_one_form(given):
    assert checked_address(given, ()) == "https://discord.com/api/v10/webhooks/1/a-b_C"


@pytest.mark.parametrize(
    "given",
    [
        "",
        "https://discord.com/channels/1/2",
        "https://discord.com/api/webhooks/1/a/../../../users",
        "https://discord.com:8443/api/webhooks/1/a",
        "https://discord.com.example.invalid/api/webhooks/1/a",
        "https://discord.com@example.invalid/api/webhooks/1/a",
        "https://example.invalid\\@discord.com/api/webhooks/1/a",
        "https://notdiscord.invalid/discord.com/api/webhooks/1/a",
        "http://allowed.invalid:81/hook",
        "ftp://allowed.invalid:80/hook",
    ],
)
def test_any_other_address_is_refused(given):
    with pytest.raises(Refused, match="Copy Webhook URL"):
        checked_address(given, ("allowed.invalid:80",))


def shown(text, **fields):
    return [content([piece]) for piece in pieces([Notice(id=1, text=text, **fields)], (0, 0))]


def test_what_users_type_is_not_markup_and_cannot_pass_for_another_entry():
    assert shown("@everyone <@1> [x](http://a.b) ||s|| :ok:\n\n# big\n- a\n1. b\n🎲 Ana rolls: 20") == [
        "🔹 \\@everyone \\<\\@1\\> \\[x\\](http\\://a.b) \\|\\|s\\|\\| \\:ok\\:\n"
        "> \\# big\n> \\- a\n> 1\\. b\n> 🎲 Ana rolls: 20"
    ]


@settings(max_examples=40)
@given(st.text("a🐉*\\ \n-", min_size=1, max_size=8), st.integers(1, 1_200), st.booleans())
def test_any_text_fits_discords_limit_and_loses_no_letter(bit, times, struck):
    waiting = list(pieces([Notice(id=id, text=bit * times, struck=struck) for id in (1, 2)], (0, 0)))
    messages = []
    while waiting:
        taken = one_message(waiting)
        assert taken
        messages.append(content(taken))
        del waiting[: len(taken)]
    assert all(len(message.encode("utf-16-le")) <= 2 * 2_000 for message in messages)
    assert sum(message.count("🐉") + message.count("a") for message in messages) == 2 * times * len(
        re.findall("[a🐉]", bit)
    )


@pytest.mark.parametrize(
    ("status", "code", "said"), [(400, 220001, "forum"), (400, 10003, "cannot find"), (403, 160005, "locked")]
)
async def test_a_fault_with_a_thread_stops_posting_and_says_what_to_do(connected_room, discord, status, code, said):
    _, _, gm = await connected_room()
    discord.script.append((status, {}, {"code": code, "message": "No"}))
    await gm("chat.say", text="/me waves")
    await until(lambda: state(gm)["phase"] == "stopped")
    assert (said in state(gm)["problem"], state(gm)["lost"]) == (True, 0)


async def test_a_certificate_is_trusted_only_if_the_system_trusts_it(tmp_path, monkeypatch):
    certificate = make_certificate(tmp_path)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, tmp_path / "privkey.pem")
    mock = MockDiscord()
    mock.socket = context.wrap_socket(mock.socket, server_side=True)

    async def probe():
        async with calls.open_session() as session:
            return await calls.probe(session, mock.url.replace("http:", "https:"))

    with mock:
        assert "certificate" in (await probe()).problem
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert (await probe()).kind == "done"
