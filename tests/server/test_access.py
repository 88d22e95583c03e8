"""Every command, query and route, against every kind of viewer. One that is not listed here fails the test."""

from contextlib import suppress

import pytest

from roundtale_rules.games import GAMES
from roundtale_rules.hosting.keys import hashed
from roundtale_rules.spectators.cheers import FillMeter
from roundtale_server.web.context import ROOMS
from support.exploring import CommandExplorer, unoffered_commands
from support.files.pictures import halves, saved
from support.files.sounds import silent_mp3

pytestmark = pytest.mark.usefixtures("polls_wait")
GM = {"gm"}
OWNER = {"gm", "owner"}
PLAYERS = {"owner", "other"}
SEATS = {"gm", "owner", "other"}
READERS = {*SEATS, "tv", "feed"}
EVERYONE = {*READERS, "knocking", "removed", "stranger", "nobody", "spectator", "remote"}

# Who can ever have a command accepted. "other" is a player who owns nothing; "stranger" is another room's GM.
_COMMANDS = [
    (
        GM,
        """chat.reveal chat.void knock.answer recap.open recap.close key.replace character.assign safety.configure
        scene.prepare scene.edit scene.show scene.retire seat.remove seat.promote room.configure turn.add turn.move
        scene.mark_map title_card.show title_card.hide
        turn.remove turn.give turn.clear tv.unpair tv.show session.start archive.put_away archive.restore_all
        backdrop.choose sound.remove
        voice.take voice.drop
        rules.configure setting.spread setting.adopt tag.answer tag.set tips.set challenge.open hand.strike
        challenge.lock tie.break hand.skip hand.give_turn hand.discard hand.void challenge.abandon
        action.call action.answer action.amend action.void outcome.void rules.configure momentum.adjust fact.approve
        page.reveal page.conceal page.retire random_table.roll evidence.supply_clue
        folder.create folder.rename folder.remove binder.move binder.duplicate
        evidence.supply session.end advancement.configure advance.approve
        session.count twist.tell""",
    ),
    (
        OWNER,
        """archive.restore clock.edit clock.tick clock.retire handout.edit handout.show handout.retire turn.finish
        saved_roll.remove portrait.crop emblem.choose chat.remove step.undo
        step.redo step.undo_prep
        character.edit character.retire tag.claim tag.tip challenge.join hand.sit_out hand.declare hand.roll
        hand.lock order.choose die.spend narration.veto narration.accept challenge.conclude
        conclusion.hand_over proposal.drop
        advance.buy advance.decline contact.invoke contact.send
        art.use action.start action.suggest action.reveal outcome.reveal request.refund action.roll
        action.spend action.place action.commit""",
    ),
    (
        GM,
        """fight.configure fight.start fight.join fight.overrule fight.end harm.rest adversary.create
        adversary.duplicate encounter.save encounter.remove step.void""",
    ),
    (
        OWNER,
        """fight.initiative fight.defend fight.attack fight.pass fight.flee harm.mark harm.clear status.give
        status.remove""",
    ),
    (OWNER, "chat.edit character.count character.roll"),
    (SEATS, "page.edit feed.mark_read mention.set journal.add journal.retire"),
    (
        GM,
        """spectators.open spectators.close spectators.configure poll.open poll.close poll.settle poll.make_card
        poll.show_scene poll.dismiss cheers.start cheers.stop cheers.answer cheers.take_momentum
        suggestions.ask suggestions.pick suggestions.close remote.create remote.revoke""",
    ),
    (PLAYERS, "challenge.propose"),
    (
        SEATS,
        """card.play card.edit card.retire chat.say chat.whisper saved_roll.set clock.start handout.write moment.star
        moment.caption safety.call safety.resume boundary.set boundary.remove seat.rename spotlight.ask spotlight.pass
        scene_token.place scene_token.remove picture.remove
        page.create character.create character.adopt setting.word
        fact.propose evidence.request""",
    ),
]
COMMANDS = {type: allowed for allowed, types in _COMMANDS for type in types.split()}
# Who gets an answer. What it holds for each of them is tested with its rules.
_QUERIES = [
    (GM, "poll.draft archive.candidates session.awards adversary.templates"),
    (OWNER, "step.describe hand.odds advance.options"),
    (SEATS, "page.preview mention.status action.odds action.preview fight.preview"),
    (
        READERS,
        """binder.list binder.search page.read page.render chat.whisper_choices feed.history feed.search feed.unread
        table.search dice.fairness recap.moments session.highlights edge.kit hand.preview storypath.kit pool.odds
        fight.candidates character.history picture.quota""",
    ),
]
QUERIES = {type: allowed for allowed, types in _QUERIES for type in types.split()}


async def seat_everyone(api, game):
    room = await api.open(game)
    join = f"/api/invites/{room['invite']}/seats"
    seated = {who: await api.post(join, name=who) for who in ("owner", "other", "removed")}
    gm = await api.connect(room["token"])
    await gm("seat.remove", seat=seated["removed"]["seat"])
    seated["knocking"] = await api.post(join, claims=seated["owner"]["seat"])
    seated["tv"] = await api.post(f"/api/rooms/{room['room']}/tvs", room["token"])
    seated["stranger"] = await api.open(game)
    tokens = {who: answer["token"] for who, answer in seated.items()}
    tokens["spectator"] = (await gm("spectators.open"))["key"]
    await gm("remote.create", action="title_card")
    tokens["remote"] = gm.of_type("remote_link")[0]["key"]
    return room, tokens | {"gm": room["token"], "feed": room["feed"], "nobody": None}


def test_every_command_has_a_stated_audience():
    assert set(COMMANDS) == {kind.__struct_config__.tag for game in GAMES.values() for kind in game.commands.types}


@pytest.mark.parametrize("game", GAMES)
async def test_a_command_is_accepted_from_those_who_may_give_it_and_from_nobody_else(api, game):
    room, tokens = await seat_everyone(api, game)
    gm = await api.connect(room["token"])
    scene = (await gm("scene.prepare", title="The ford"))["scene"]
    live = await api.app[ROOMS].get(room["room"])
    # Only spectators can fill a meter or win a poll, so play starts with both.
    await gm("cheers.start")
    await live.enact(FillMeter(round=gm.documents["cheers"]["round"], target="opposition"))
    poll = (await gm("poll.open", question="Where?", options=["The ford", "Home"], scenes=[scene, None]))["poll"]
    await api.post(f"/api/watch/{tokens['spectator']}/votes", poll=poll, option=0, voter="one")
    await gm("poll.close", poll=poll)
    expected = {(tag := kind.__struct_config__.tag): COMMANDS[tag] for kind in GAMES[game].commands.types}
    seats = {who: live.viewer(hashed(tokens[who])) for who in SEATS}
    found = CommandExplorer(live.room, seats, unoffered_commands(live.room.game, scene, seats["owner"].seat))
    found.run(expected, games=40)
    assert {type: set(found.accepted[type]) for type in expected} == expected

    connections = {}

    async def accepted(who, moment):
        before, answer = live.head, None
        # A connection ends when its key is taken away in an earlier moment, or if it shows none for long.
        for _ in range(3):
            if who not in connections:
                connections[who] = await api.connect(tokens[who])
            with suppress(ConnectionError):
                answer = await connections[who].attempt(moment.command["type"], **moment.command)
                break
            del connections[who]
        assert answer["ok"] or answer["error"]["code"] != "server_error"
        return live.head != before

    for type, allowed in expected.items():
        moments = found.accepted[type]
        moment = moments.get("owner") or moments["gm"]
        await moment.load_into(api, room["room"])
        assert [who for who in sorted(EVERYONE - allowed) if await accepted(who, moment)] == [], type
        for who in sorted(allowed):
            await moments[who].load_into(api, room["room"])
            assert await accepted(who, moments[who]), (type, who)


def test_every_query_has_a_stated_audience():
    assert set(QUERIES) == {kind.__struct_config__.tag for game in GAMES.values() for kind in game.queries.types}


async def queries_with_fields(game, gm, owner):
    """Plays to a state in which each can be answered, and yields its type and fields there."""
    scene = (await gm("scene.prepare", title="The ford"))["scene"]
    await gm("scene.show", scene=scene)
    await owner("card.play", kind="extra", title="The ferryman")
    yield "step.describe", next(offer["args"] for offer in owner.offers if offer["type"] == "step.undo")
    for type in ("binder.search", "page.preview", "chat.whisper_choices", "table.search"):
        yield type, {"text": "ford"}
    for type in ("page.read", "page.render"):
        yield type, {"page": scene}
    yield "poll.draft", {"source": "cast"}
    yield "feed.unread", {"after": 0}
    if game == "edge":
        phrases = dict.fromkeys(("role", "edge", "goal", "stuff", "style", "tag"), "Words")
        mo = (await owner("character.create", name="Mo", spread=[4, 3, 2, 1], **phrases))["character"]
        hand = {"challenge": (await gm("challenge.open", title="The vault", characters=[mo]))["challenge"], "hand": mo}
        yield "hand.odds", hand | {"attributes": ["edge"]}
        await gm("room.configure", physical_dice=True)
        await owner("hand.roll", **hand, attributes=["edge"], faces=[6, 5, 1])
        await gm("hand.sit_out", **hand | {"hand": "gm"})
        yield "hand.preview", hand
    if game == "storypath":
        ada, bo = [(await owner("character.create", name=name))["character"] for name in ("Ada", "Bo")]
        pool = {"skill": "Athletics", "attribute": "might"}
        yield "pool.odds", {"dice": 3}
        for type in ("advance.options", "character.history"):
            yield type, {"character": ada}
        yield "action.preview", {"character": ada, **pool}
        yield "fight.preview", {"character": ada, "target": bo, **pool}
        yield "action.odds", {"action": (await gm("action.call", characters=[ada], **pool))["action"]}


@pytest.mark.parametrize("game", GAMES)
async def test_a_query_is_answered_to_those_who_may_ask_it_and_to_nobody_else(api, game):
    _, tokens = await seat_everyone(api, game)
    # A stranger's token connects to their own room.
    connections = {who: await api.connect(tokens[who]) for who in EVERYONE - {"stranger"}}
    connections = {who: connection for who, connection in connections.items() if connection.views}
    assert connections.keys() == {*READERS, "knocking"}

    async def answered(type, fields):
        return {who for who, connection in connections.items() if (await connection.ask(type, **fields))["ok"]}

    found = {}
    async for type, fields in queries_with_fields(game, connections["gm"], connections["owner"]):
        found[type] = await answered(type, fields)
    expected = {(tag := kind.__struct_config__.tag): QUERIES[tag] for kind in GAMES[game].queries.types}
    assert found | {type: await answered(type, {}) for type in expected.keys() - found.keys()} == expected


async def test_only_those_with_a_key_to_the_room_see_it_or_ask_about_it(api):
    room, tokens = await seat_everyone(api, "free")
    await (await api.connect(room["token"]))("chat.say", text="/me waves a parsnip")
    seeing, asking, gesturing = set(), set(), set()
    for who, token in tokens.items():
        connection = await api.connect(token)
        seeing |= {who} if "parsnip" in str(connection.views) else set()
        asking |= {who} if "parsnip" in str(await connection.ask("feed.history")) else set()
        gesturing |= {who} if (await connection.emit("signal", {"type": "typing"}))["ok"] else set()
        _, view = await api.request("GET", f"/api/rooms/{room['room']}", token=token)
        assert ("parsnip" in str(view)) == (who in READERS)
    assert (seeing, asking, gesturing) == (READERS, READERS, {*SEATS, "stranger"})


PICTURE = saved(halves(), "PNG")
ROOM = "/api/rooms/{room}"
# Who succeeds with their token in the Authorization header. A route that takes a key in its address is open to
# whoever has that key, and is also tried with every viewer's token in the key's place.
ROUTES = [
    ("GET /healthz", EVERYONE, {}),
    ("GET /api/server", EVERYONE, {}),
    ("POST /api/rooms", EVERYONE, {"json": {"game": "free", "title": "T", "name": "N"}}),
    ("POST /api/imports", EVERYONE, {"data": "backup"}),
    ("POST /api/pairings", EVERYONE, {}),
    ("POST /api/pairings/token", EVERYONE, {"json": {"ticket": "none"}}),
    ("POST /api/demos", EVERYONE, {"json": {"game": "edge"}}),
    ("GET /api/demos/{game}", EVERYONE, {}),
    ("GET /api/one-shots", EVERYONE, {}),
    ("POST /api/one-shots/{one_shot}/rooms", EVERYONE, {"json": {"name": "N"}}),
    ("GET /api/invites/{invite}", EVERYONE, {}),
    ("POST /api/invites/{invite}/seats", EVERYONE, {"json": {"name": "N"}}),
    ("GET /api/feeds/{feed}", EVERYONE, {}),
    ("GET /api/feeds/{feed}/entries", EVERYONE, {}),
    ("GET /api/feeds/{feed}/events", EVERYONE, {}),
    ("OPTIONS /api/feeds/{rest}", EVERYONE, {}),
    ("GET /api/images/{key}", EVERYONE, {}),
    (f"POST {ROOM}/seats/{{seat}}/tokens", OWNER, {}),
    ("GET /api/schemas/{game}", EVERYONE, {}),
    # Someone who is knocking gets a view with nothing in it.
    (f"GET {ROOM}", {*READERS, "knocking"}, {}),
    (f"PUT {ROOM}/webhook", GM, {"data": "webhook"}),
    (f"DELETE {ROOM}/webhook", GM, {}),
    (f"POST {ROOM}/qr", {*SEATS, "tv"}, {"json": {"text": "x"}}),
    (f"POST {ROOM}/tvs", GM, {}),
    (f"GET {ROOM}/export?format=md", SEATS, {}),
    (f"GET {ROOM}/export?format=html", SEATS, {}),
    (f"GET {ROOM}/export?format=backup", GM, {}),
    (f"GET {ROOM}/export?format=adventure", GM, {}),
    (f"POST {ROOM}/prep?name=note.md", GM, {"data": "Words"}),
    (f"GET {ROOM}/sheets/{{character}}", SEATS, {}),
    (f"POST {ROOM}/sheets", SEATS, {"data": "sheet"}),
    (f"POST {ROOM}/pictures?target=portrait:{{seat}}", OWNER, {"data": PICTURE}),
    ("GET /api/sounds/{key}", EVERYONE, {}),
    (f"POST {ROOM}/sounds?target=scene:{{tavern}}", GM, {"data": silent_mp3()}),
    ("GET /api/watch/{key}", EVERYONE, {}),
    ("GET /api/watch/{key}/story", EVERYONE, {}),
    ("GET /api/watch/{key}/pages/{page}", EVERYONE, {}),
    ("GET /api/watch/{key}/qr?server=http://roundtale.lan/", EVERYONE, {}),
    ("POST /api/watch/{key}/votes", EVERYONE, {"data": "vote"}),
    ("POST /api/watch/{key}/cheers", EVERYONE, {"json": {"target": "opposition", "voter": "v"}}),
    ("POST /api/watch/{key}/suggestions", EVERYONE, {"data": "suggestion"}),
    ("GET /api/remote/{key}", EVERYONE, {}),
    ("POST /api/remote/{key}", EVERYONE, {}),
    (f"DELETE {ROOM}/knock", {"knocking"}, {}),
    (f"DELETE {ROOM}", GM, {}),
]
# These hold nothing of any room, and the socket is tried above.
PAGES = [
    "/",
    "/r/{invite}",
    "/t/{room}",
    "/tv",
    "/overlay/{feed}",
    "/builder",
    "/demo",
    "/assets/{name}",
    "/assets/emblems/{name}.svg",
    "/socket.io/",
    "/watch/{key}",
    # These two are tried in `tests/server/spectators`.
    "/w/{code}",
    "/api/watch/{key}/socket",
]


async def test_every_route_has_a_stated_audience(api):
    served = {f"{route.method.replace('HEAD', 'GET')} {route.resource.canonical}" for route in api.app.router.routes()}
    assert served == {route.partition("?")[0] for route, _, _ in ROUTES} | {f"GET {page}" for page in PAGES}


async def test_a_route_serves_those_who_may_use_it_and_nobody_else(serve, discord):
    api = await serve(webhook_hosts=(discord.host,))
    room, tokens = await seat_everyone(api, "storypath")
    owner, path = await api.connect(tokens["owner"]), ROOM.format(**room)
    character = (await owner("character.create", name="Ada"))["character"]
    await api.request("POST", f"{path}/pictures?target=portrait:{owner.seat}", token=owner.token, data=PICTURE)
    await owner.settle()
    key = owner.of_type("portrait")[0]["picture"]["key"]
    names = room | {"seat": owner.seat, "character": character, "key": key, "rest": "x", "game": "edge"}
    gm = await api.connect(room["token"])
    names["one_shot"] = "wednesday-is-late"
    names["tavern"] = (await gm("scene.prepare", title="The tavern"))["scene"]
    await api.request("POST", f"{path}/sounds?target=scene:{names['tavern']}", token=gm.token, data=silent_mp3())
    await gm.settle()
    sound = gm.of_type("scene")[0]["sound"]["key"]
    _, backup = await api.request("GET", f"{path}/export?format=backup", token=room["token"])
    async with api.session.get(f"{api.url}{path}/sheets/{character}", headers=bearer_header(owner.token)) as response:
        files = {"backup": backup, "sheet": await response.read(), "webhook": f'{{"url":"{discord.url}"}}'}

    names["page"] = (await gm("scene.prepare", title="The road"))["scene"]
    await gm("scene.show", scene=names["page"])
    await gm("cheers.start")
    poll = (await gm("poll.open", question="Which way?", options=["Left", "Right"]))["poll"]
    box = (await gm("suggestions.ask", prompt="A name"))["box"]
    files["vote"] = f'{{"poll":"{poll}","option":0,"voter":"v"}}'
    files["suggestion"] = f'{{"box":"{box}","text":"Mo","voter":"v"}}'

    async def succeeds(route, token, options, **instead):
        method, _, address = route.format_map(names | instead).partition(" ")
        options = {name: files.get(value, value) if name == "data" else value for name, value in options.items()}
        async with api.session.request(method, api.url + address, headers=bearer_header(token), **options) as response:
            # A ninth demo is refused for want of a slot, whoever asks.
            if response.status == 429 and address == "/api/demos":
                return True
            assert response.status < 300 or response.status in (401, 403, 404), (route, await response.text())
            return response.status < 300

    for route, allowed, options in ROUTES:
        holder = {who for who, path in (("spectator", "/api/watch/"), ("remote", "/api/remote/")) if path in route}
        names["key"] = tokens[min(holder)] if holder else sound if "/api/sounds/" in route else key
        # The GM comes last, or there would be no room left for the others to fail to delete.
        viewers = sorted(tokens, key=lambda who: who == "gm")
        assert {who for who in viewers if await succeeds(route, tokens[who], options)} == allowed, route
        for name, holders in {"invite": set(), "feed": {"feed"}, "key": holder}.items():
            if f"{{{name}}}" in route:
                opening = {who for who in viewers if await succeeds(route, None, options, **{name: tokens[who]})}
                assert opening == holders, route


def bearer_header(token):
    return {"Authorization": f"Bearer {token}"} if token else {}
