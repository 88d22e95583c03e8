"""Ten thousand seeded malformed messages and requests, and then well-formed nonsense.

The commands, queries and routes are taken from the server itself, each in turn, so none can be left out.
"""

import asyncio
import json
import logging
import random
import re
from itertools import cycle, islice
from urllib.parse import quote

import pytest
from msgspec import Struct, inspect
from yarl import URL

from roundtale_rules.games import GAMES
from roundtale_rules.hosting.keys import hashed
from roundtale_server.limits import PAGE_MESSAGES
from roundtale_server.web.context import ROOMS
from support.exploring import CommandExplorer, unoffered_commands
from support.processes import ROOT
from support.wire import TIMEOUT_SECONDS

pytestmark = pytest.mark.usefixtures("polls_wait")
MESSAGES, REQUESTS, SCRAPS, NONSENSE = 7_500, 2_200, 300, 6_000
TEXTS = ["", " ", "\0", "‮龍🎲", "../..", "%", "{0}", "<b>", "-1", "9" * 30, "/r 1d0", "/r ((", "[[1/0]]", "/w", "a:b"]
VALUES = [*TEXTS, None, True, -1, 0.5, 1e308, 2**63, -(2**70), [], [[]], [None], {}, {"type": 1}, "x" * 20_000]
# These are never given a real seat, since the test's own connections would end.
UNSEATING = ("seat.remove", "seat.promote")


@pytest.fixture(autouse=True)
def nothing_goes_wrong_on_the_server(caplog):
    yield
    # aiohttp's own log has the requests that were not HTTP, which `roundtale serve` leaves out.
    records = [record for record in caplog.get_records("call") if record.name != "aiohttp.server"]
    assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []


def shapes(registry):
    return {kind.__struct_config__.tag: inspect.type_info(kind) for kind in registry.types}


async def mid_game(api, game, rng):
    """A room, a GM and a player, and a moment for each type of command: if one is found, one that accepts it."""
    room = await api.open(game)
    gm, ann, ben = await api.connect(room["token"]), await api.join(room, "Ann"), await api.join(room, "Ben")
    scene = (await gm("scene.prepare", title="The ford"))["scene"]
    live = await api.app[ROOMS].get(room["room"])
    seats = {
        who: live.viewer(hashed(seat.token)) for who, seat in zip(("gm", "owner", "other"), (gm, ann, ben), strict=True)
    }
    commands = shapes(live.room.game.commands)
    found = CommandExplorer(live.room, seats, unoffered_commands(live.room.game, scene, ann.seat))
    found.run({type: {"gm"} for type in commands}, games=2)
    moments = {type: by["gm"] for type, by in found.accepted.items() if "gm" in by and type not in UNSEATING}
    fullest = max(moments.values(), key=lambda moment: len(moment.documents))
    for type, shape in commands.items():
        moments.setdefault(type, fullest._replace(command=made_up(shape, TEXTS, rng)))
    # The search above holds the event loop, on a slow machine for longer than a heartbeat.
    return live, [await api.connect(seat.token) for seat in (gm, ann)], [*moments.values()]


def spoiled(event, command, rng):
    """A sound command or query, made into a message that cannot be right."""
    whole = json.dumps([event, command])
    field, value, cut = rng.choice(list(command)), rng.choice(VALUES), rng.randrange(len(whole))
    depth, other_event = rng.choice([3, 200, 5_000]), "query" if event == "command" else "command"

    def holding(text):
        return json.dumps([event, command | {field: "HERE"}]).replace('"HERE"', text)

    return rng.choice(
        [
            whole[:cut],
            whole + rng.choice("]},x"),
            whole[:cut] + "\x01" + whole[cut:],
            holding(rng.choice(["NaN", "1e999", "0.5", '"\\ud800"', '"\\x"', "9" * 5_000, "{1:2}", "'a'"])),
            holding("[" * depth + "]" * depth),
            holding('{"a":' * depth + "0" + "}" * depth),
            holding(json.dumps("x" * rng.choice([210_000] if command["type"] in PAGE_MESSAGES else [20_000, 140_000]))),
            json.dumps([event, command | {f"no {field}": value}]),
            json.dumps([event, command | {"type": value}]),
            json.dumps(["command", {name: kept for name, kept in command.items() if name != "id"}]),
            json.dumps([rng.choice(["command", "query", "signal"]), value]),
            json.dumps([rng.choice([*VALUES, other_event, "signal", "connect", "disconnect"]), command]),
            json.dumps([event, command, value]),
        ]
    )


@pytest.mark.parametrize("game", GAMES)
async def test_malformed_messages_are_refused_and_change_nothing(api, game):
    rng = random.Random(game)
    live, seats, moments = await mid_game(api, game, rng)
    await moments[-1].load_into(api, live.name)
    before = await live.runtime.store.load(live.name)
    messages = [("command", moment.command) for moment in moments]
    messages += [("query", made_up(shape, TEXTS, rng)) for shape in shapes(live.room.game.queries).values()]
    assert len(messages) * 10 < MESSAGES // len(GAMES), "raise MESSAGES"
    for number, (event, message) in enumerate(islice(cycle(messages), MESSAGES // len(GAMES))):
        packet = spoiled(event, message | {"id": str(number)}, rng)
        answer = await rng.choice(seats).send(packet)
        assert not answer["ok"], packet[:300]
        assert answer["error"]["code"] != "server_error"
    assert await live.runtime.store.load(live.name) == before
    await seats[0]("chat.say", text="still here")


def made_up(kind, ids, rng):
    """A value of the right type, chosen with no regard for the game."""
    match kind:
        case inspect.Metadata():
            return made_up(kind.type, ids, rng)
        case inspect.UnionType():
            return made_up(rng.choice(kind.types), ids, rng)
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.IntType() | inspect.FloatType():
            return rng.choice([kind.ge or 0, (kind.ge or 0) + 1, kind.le or 0])
        case inspect.StrType():
            return rng.choice(rng.choice([TEXTS, ids]))
        case inspect.VarTupleType() | inspect.ListType():
            return [made_up(kind.item_type, ids, rng) for _ in range(rng.randrange(4))]
        case inspect.TupleType():
            return [made_up(item, ids, rng) for item in kind.item_types]
        case inspect.DictType():
            return {made_up(kind.key_type, ids, rng): made_up(kind.value_type, ids, rng)}
        case inspect.StructType():
            given = [field for field in kind.fields if field.required or rng.random() < 0.5]
            tag = {kind.tag_field: kind.tag} if kind.tag else {}
            return tag | {field.encode_name: made_up(field.type, ids, rng) for field in given}
    return None


@pytest.mark.parametrize("game", GAMES)
async def test_well_formed_nonsense_is_refused_or_played_but_breaks_nothing(api, game):
    rng = random.Random(game)
    live, seats, moments = await mid_game(api, game, rng)
    commands, queries = shapes(live.room.game.commands), cycle(shapes(live.room.game.queries).values())
    for moment in moments:
        # Staging reloads the room, so whatever was accepted before has to be readable too.
        await moment.load_into(api, live.name)
        ids = [key.rpartition(":")[2] for key in moment.documents if not key.startswith(("past_step", "credential"))]
        if moment.command["type"] in UNSEATING:
            ids = TEXTS
        for turn in range(max(5, NONSENSE // len(GAMES) // len(moments) + 1)):
            before, seat = live.head, rng.choice(seats)
            odd = made_up(commands[moment.command["type"]], ids, rng)
            command = moment.command | {name: value for name, value in odd.items() if rng.random() < 0.5}
            if turn % 5 == 4:
                command = made_up(next(queries), ids, rng)
                answer = await seat.emit("query", command)
            else:
                answer = await seat.emit("command", command | {"id": f"{rng.random()}"})
            assert answer["ok"] or (answer["error"]["code"] != "server_error" and live.head == before), command
        await live.refresh()


def request_names(app):
    """The names of all query parameters and of all fields of bodies that the routes read."""
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "server").rglob("*.py"))
    parameters = {*re.findall(r'query\.get(?:all)?\("(\w+)"', source), "after", "limit", "EIO", "sid"}
    used = (value for route in app.router.routes() for value in getattr(route.handler, "__globals__", {}).values())
    structs = (each for each in used if isinstance(each, type) and Struct in each.__mro__[1:])
    return sorted(parameters), sorted({field for each in structs for field in each.__struct_encode_fields__})


async def test_malformed_requests_are_answered_and_change_nothing(api):
    rng, store = random.Random(1), api.app[ROOMS].store
    room = await api.open("storypath")
    ann, gm = await api.join(room, "Ann"), await api.connect(room["token"])
    await gm("poll.open", question="Which way?", options=["Left", "Right"])
    await gm("remote.create", action="chat_votes")
    keys = {"/api/watch/": (await gm("spectators.open"))["key"], "/api/remote/": gm.of_type("remote_link")[0]["key"]}
    before = await store.load(room["room"])
    routes = [(route.method, route.resource.canonical) for route in api.app.router.routes() if route.method != "HEAD"]
    names, fields = request_names(api.app)
    assert {"format", "time_zone"} <= set(names)
    assert {"title", "option", "votes"} <= set(fields)
    assert len(routes) * 20 < REQUESTS, "raise REQUESTS"
    known = room | {"game": "edge", "one_shot": "wednesday-is-late"}

    class Parts(dict):
        def __missing__(self, name):
            # A sound feed key would open a stream, and deleting takes no body: neither would be malformed.
            sound = name in known and name != "seat" and method != "DELETE" and not path.endswith("/events")
            if name == "key" and (key := keys.get(path.partition("{")[0])) and rng.random() < 0.7:
                return key
            junk = rng.choice(["", f"{room['room']}-"]) + rng.choice([*TEXTS, "x" * 3_000])
            return known[name] if sound and rng.random() < 0.7 else quote(junk, safe=rng.choice(["", "%"]))

    for method, path in islice(cycle(routes), REQUESTS):
        query = "&".join(f"{name}={quote(rng.choice(TEXTS))}" for name in rng.sample(names, rng.randrange(4)))
        token = rng.choice([room["token"], ann.token, room["feed"], "", "é", room["room"]])
        headers = {"Authorization": f"Bearer {token}"}
        for name in rng.sample(["Content-Type", "Last-Event-ID", "X-Forwarded-For", "Range", "Host", "Upgrade"], 2):
            headers[name] = rng.choice([text for text in TEXTS if text != "\0"] + ["[", "a:99999", "websocket"])
        wrong = json.dumps({name: rng.choice([0.5, [[]], {"a": 1}]) for name in fields}).encode()
        body = rng.choice(
            [wrong, wrong[:-9], b"[" * 50_000, b"null", b"PK\3\4" + rng.randbytes(90), b"\x89PNG\r\n\x1a\n\xff"]
        )
        url = URL(f"{api.url}{path.format_map(Parts())}?{query}", encoded=True)
        method = rng.choice([method] * 9 + ["PUT"])
        async with (
            asyncio.timeout(TIMEOUT_SECONDS),
            api.session.request(method, url, headers=headers, data=body) as response,
        ):
            assert response.status < 500, (method, url, headers, body[:80], await response.read())

    sound = f"POST /api/rooms/{room['room']}/qr HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n{{}}".encode()
    for _ in range(SCRAPS):
        cut = rng.randrange(len(sound))
        scrap = rng.choice([rng.randbytes(8), b"\r\nContent-Length: -1\r\n", b"\r\nTransfer-Encoding: x\r\n"])
        reader, writer = await asyncio.open_connection("127.0.0.1", api.server.port)
        writer.write(sound[:cut] + scrap + sound[cut:])
        writer.write_eof()
        async with asyncio.timeout(TIMEOUT_SECONDS):
            assert (await reader.read())[9:10] != b"5"
        writer.close()
    assert (await store.rooms(), await store.load(room["room"])) == ([room["room"]], before)


@pytest.mark.parametrize("packet", ["40", "40{", '40{"token":7}', "40" + "[" * 9_000, '40{"token":"\\ud800"}', "40/x"])
async def test_a_malformed_handshake_is_told_what_is_needed(api, packet):
    async with api.session.ws_connect(f"{api.url}/socket.io/?EIO=4&transport=websocket") as ws:
        await ws.receive_str()
        await ws.send_str(packet)
        assert json.loads((await ws.receive_str(timeout=TIMEOUT_SECONDS))[2:])["code"] == "bad_token"
