"""Writes a release's folder, and reads it back."""

import gzip
import json
import shutil
from base64 import b64encode
from contextlib import asynccontextmanager
from pathlib import Path
from uuid import uuid4

import redis
from aiohttp.test_utils import TestServer
from msgspec import Struct, inspect, structs

from release.campaign import play
from release.surface import route_name, surface
from roundtale_rules.games import GAMES
from roundtale_server import Settings, create_app
from roundtale_server.exports.backup.layout import FORMAT as BACKUP_FORMAT
from roundtale_server.rooms.stored import FORMAT as ROOM_FORMAT
from roundtale_server.rooms.stored import read_entries, read_room
from roundtale_server.store import open_store
from roundtale_server.store.protocol import LAST_ID
from roundtale_server.store.transfer import copy_room
from support.discord import MockDiscord
from support.playtable import plain
from support.wire import Api

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/surface.json"))


def load(path):
    data = path.read_bytes()
    return json.loads(gzip.decompress(data) if path.suffix == ".gz" else data)


def _write_gzipped(path, value):
    path.write_bytes(gzip.compress(json.dumps(value).encode(), mtime=0))


def _diffable_json(value, depth):
    """JSON with one name a line, so that two releases can be compared by eye."""
    if not depth:
        return json.dumps(value, separators=(",", ":"))
    members = (
        f"{json.dumps(name)}:{_diffable_json(value[name], depth - 1 + (name == 'schemas'))}" for name in sorted(value)
    )
    return "{\n" + ",\n".join(members) + "\n}"


class _RecordingApi(Api):
    """Records the status and the types of the fields with which each route and command is first answered."""

    def __init__(self, server):
        super().__init__(str(server.make_url("")))
        self.routes = {route_name(each.method, each.resource.canonical) for each in server.app.router.routes()}
        self.answers = {}

    def _record(self, name, answer):
        fields = answer.items() if isinstance(answer, dict) else ()
        self.answers.setdefault(name, {field: type(value).__name__ for field, value in fields})

    async def request(self, method, path, **options):
        status, answer = await super().request(method, path, **options)
        parts = f"{method} {path}".split("/")
        for route in self.routes:
            pattern = route.split("/")
            if len(pattern) == len(parts) and all(
                one in ("{}", other) for one, other in zip(pattern, parts, strict=True)
            ):
                self._record(f"{route} {status}", answer)
        return status, answer

    async def connect(self, token):
        connection = await super().connect(token)
        emit = connection.emit

        async def recorded(event, payload):
            answer = await emit(event, payload)
            self._record(f"{connection.views[0]['game']} {payload['type']}", answer)
            return answer

        connection.emit = recorded
        # The helper's own ids start again in each process, and the old rooms remember them.
        connection.attempt = lambda type, /, **fields: recorded("command", {"id": uuid4().hex, "type": type, **fields})
        return connection


@asynccontextmanager
async def serving(**settings):
    async with TestServer(create_app(Settings(rate_limits=False, **settings))) as server, _RecordingApi(server) as api:
        yield api


@asynccontextmanager
async def opened_store(**settings):
    store = await open_store(Settings(**settings))
    try:
        yield store
    finally:
        await store.close()


async def contents(store, name):
    """A room's documents, hidden ones too, and all its entries."""
    room, _ = read_room(name, await store.load(name))
    return {"documents": room.documents, "entries": read_entries(room, await store.entries(name, 0, LAST_ID, 1_000))}


async def views(api, keys):
    """What each old key shows."""
    seen = {who: await api.get(f"/api/rooms/{keys['room']}", token=token) for who, token in keys["tokens"].items()}
    seen["feed"] = await api.get(f"/api/feeds/{keys['feed']}")
    for view in seen.values():
        del view["build"]
        # A server that is not told to allow the fixture's loopback address stops the webhook as it loads the room.
        view["documents"].pop("webhook", None)
    seen["invite"] = await api.get(f"/api/invites/{keys['invite']}")
    seen["entries"] = await api.get(f"/api/feeds/{keys['feed']}/entries", params={"after": 0, "limit": 1_000})
    return seen


async def _record_table(api, table, name, folder):
    keys = {key: table.opened[key] for key in ("room", "invite", "feed")} | {"tokens": table.tokens}
    seen = await views(api, keys)
    pictures = {}
    for key, document in seen["gm"]["documents"].items():
        if link := document.get("picture"):
            pictures[key] = b64encode(await api.get(f"/api/images/{link['key']}")).decode()
    (folder / f"backups/{name}.zip").write_bytes(await table.send("GET", "/export", params={"format": "backup"}))
    if name == table.game:
        adventure = await table.send("GET", "/export", params={"format": "adventure"})
        (folder / f"adventures/{name}.zip").write_bytes(adventure)
    if name == table.game and table.character:
        async with api.session.get(
            f"{api.url}{table.path}/sheets/{table.character}", headers={"Authorization": f"Bearer {table.gm.token}"}
        ) as response:
            (folder / f"sheets/{name}.json").write_bytes(await response.read())
    return {"keys": keys, "views": seen, "pictures": pictures, "receipt": table.receipt, "character": table.character}


async def _call_the_other_routes(api, folder):
    """For their answers alone, in rooms that are deleted again."""
    for path in ("/healthz", "/api/server", "/api/rooms/none", "/api/one-shots", "/api/demos/free"):
        await api.request("GET", path)
    _, room = await api.request("POST", "/api/imports", data=(folder / "backups/edge.zip").read_bytes())
    path, token = f"/api/rooms/{room['room']}", room["token"]
    await api.request("POST", f"{path}/sheets", token=token, data=(folder / "sheets/edge.json").read_bytes())
    await api.post(f"{path}/seats/{room['seat']}/tokens", token)
    await api.post(f"{path}/qr", token, text="Roundtale")
    pairing = await api.post("/api/pairings")
    await api.post(f"{path}/tvs", token, code=pairing["code"])
    await api.post("/api/pairings/token", ticket=pairing["ticket"])
    old_seat = next(seat for seat in (await api.get(f"/api/invites/{room['invite']}"))["seats"] if not seat["gm"])
    knocked = await api.post(f"/api/invites/{room['invite']}/seats", claims=old_seat["id"])
    await api.request("DELETE", f"{path}/knock", token=knocked["token"])
    await api.request("DELETE", f"{path}/webhook", token=token)
    await api.request("DELETE", path, token=token)
    await _call_the_spectators_routes(api)


async def _call_the_spectators_routes(api):
    room = await api.post("/api/one-shots/wednesday-is-late/rooms", name="Gem")
    gm = await api.connect(room["token"])
    page = f"/api/watch/{(await gm('spectators.open'))['key']}"
    [scene] = [each["id"] for each in gm.of_type("scene") if each["live"]]
    for path in ("", "/story", f"/pages/{scene}"):
        await api.get(page + path)
    await api.get(f"{page}/qr", params={"server": "https://tale.example/"})
    await api.post(
        f"{page}/suggestions", box=(await gm("suggestions.ask", prompt="A name"))["box"], text="Mo", voter="a"
    )
    await gm("poll.open", question="Which way?", options=["Left", "Right"])
    await gm("remote.create", action="chat_votes")
    await api.post(f"/api/remote/{gm.of_type('remote_link')[0]['key']}", votes=[{"name": "Mo", "text": "1"}])
    await api.request("DELETE", f"/api/rooms/{room['room']}", token=room["token"])


async def write(folder, redis_url, scratch):
    """Plays on an empty Redis, and copies its rooms to SQLite, so that one record is true of both."""
    for part in ("backups", "sheets", "adventures"):
        (folder / part).mkdir(parents=True)
    with MockDiscord() as discord:
        async with serving(redis_url=redis_url, webhook_hosts=(discord.host,)) as api:
            tables = await play(api, discord.url)
            rooms = {name: await _record_table(api, table, name, folder) for name, table in tables.items()}
            await _call_the_other_routes(api, folder)
    stored = []
    async with opened_store(redis_url=redis_url) as source, opened_store(data_dir=scratch) as target:
        for room in rooms.values():
            await copy_room(room["keys"]["room"], source, target)
            stored.append(await contents(source, room["keys"]["room"]))
            room["stored"] = plain(stored[-1])
    if absent := missing(stored):
        raise LookupError(f"The fixtures hold no {', '.join(absent)}. Play them in tests/release/campaign.py.")
    shutil.make_archive(folder / "sqlite", "zip", scratch)
    _write_gzipped(folder / "redis.json.gz", _dump(redis_url))
    _write_gzipped(folder / "rooms.json.gz", rooms)
    recorded = surface() | {"answers": api.answers, "storage": storage()}
    (folder / "surface.json").write_bytes((_diffable_json(recorded, 2) + "\n").encode())


def storage():
    """The formats' versions, and the tag and fields of each struct that a room can store."""
    shapes = {
        f"{kind.__struct_config__.tag or ''}({' '.join(sorted(kind.__struct_encode_fields__))})"
        for kind in _storable_structs()
    }
    return {"room_format": ROOM_FORMAT, "backup_format": BACKUP_FORMAT, "structs": sorted(shapes)}


def unannounced(old, new):
    """The structs that a server of `old` would misread, since a format that holds them has not been raised."""
    raised = all(new[name] > old[name] for name in ("room_format", "backup_format"))
    return [] if raised else sorted(set(new["structs"]) - set(old["structs"]))


def _storable_structs():
    wanted = set()

    def want(node):
        if isinstance(node, inspect.StructType):
            wanted.add(node.cls)
        if isinstance(node, Struct | tuple):
            for member in structs.astuple(node) if isinstance(node, Struct) else node:
                want(member)

    want(
        inspect.multi_type_info([kind for game in GAMES.values() for kind in game.documents.types + game.entries.types])
    )
    return wanted


def missing(stored):
    """The structs that a room can store, at any depth, of which `stored` has none."""
    wanted = _storable_structs()

    def have(value):
        if isinstance(value, Struct):
            wanted.discard(type(value))
            value = structs.astuple(value)
        if isinstance(value, dict | list | tuple):
            for member in value.values() if isinstance(value, dict) else value:
                have(member)

    have(stored)
    return sorted(kind.__name__ for kind in wanted)


def _dump(redis_url):
    """The keys that never expire, as JSON, since DUMP's format differs between servers. Hash values are Latin-1."""
    dump = {"hashes": {}, "sorted_sets": {}}
    with redis.Redis.from_url(redis_url) as client:
        for key in sorted(client.scan_iter()):
            if client.ttl(key) >= 0:
                continue
            if client.type(key) == b"hash":
                fields = client.hgetall(key).items()
                dump["hashes"][key.decode()] = {name.decode(): value.decode("latin-1") for name, value in fields}
            else:
                members = client.zrange(key, 0, -1, withscores=True)
                dump["sorted_sets"][key.decode()] = {value.decode(): int(score) for value, score in members}
    return dump


def load_into_redis(path, redis_url):
    dump = load(path)
    with redis.Redis.from_url(redis_url) as client, client.pipeline() as pipeline:
        for key, fields in dump["hashes"].items():
            pipeline.hset(key, mapping={name: value.encode("latin-1") for name, value in fields.items()})
        for key, members in dump["sorted_sets"].items():
            pipeline.zadd(key, members)
        pipeline.execute()
