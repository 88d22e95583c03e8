"""Three ways of hosting, each with its faults. A deployment starts all of its own processes, on loopback."""

import asyncio
import random
import resource
import shutil
import signal
import sqlite3
from collections import Counter
from contextlib import AsyncExitStack, closing
from time import monotonic

import aiohttp
from redis.asyncio import Redis

from roundtale_server import Settings
from roundtale_server.store import open_store
from support.disks import Disk
from support.processes import RedisProcess, ServerProcess, roundtale
from support.wire import Api, until

from .checker import restored_whole
from .cluster import Cluster
from .proxy import RedisProxy


class Deployment(AsyncExitStack):
    """A fault is a method named in `faults`. It returns once it has repaired what it broke."""

    faults = ("kill_server", "stop_server", "freeze_server", "cut_clients", "freeze_client", "restore_snapshot")
    can_rewind = False

    def __init__(self, folder, seed, program, own_disk):
        super().__init__()
        self.own_disk = own_disk
        """Whether this process may mount a disk for the store, which `fill_disk` needs."""
        self.faults = tuple(name for name in self.faults if own_disk or name != "fill_disk")
        self.folder = folder
        self.program = program
        self.rng = random.Random(seed)
        self.counts = Counter()
        self.servers = []
        self.playing = []
        self.crashes = []
        self.ending = False

    async def _start(self, servers, settings):
        for server in servers:
            await asyncio.to_thread(server.start)
            self.callback(server.kill)
            self.servers.append(server)
        self.session = await self.enter_async_context(aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)))
        self.settings = settings
        self.store = await open_store(settings)
        self.push_async_callback(self.store.close)

    def _mount(self, folder):
        if self.own_disk:
            self.disk = self.enter_context(Disk(folder, megabytes=2048, here=True))

    async def _random_pause(self, most):
        await asyncio.sleep(self.rng.uniform(most / 4, most))

    def _bots(self):
        return [bot for table in self.playing for bot in table.bots]

    @property
    def busy(self):
        return any(not table.over for table in self.playing)

    async def _until_refused(self):
        before = self.counts["re-sent"]
        await until(lambda: self.counts["re-sent"] > before or not self.busy)

    async def restore_snapshot(self):
        """Takes one in mid-play and recovers it into an empty store of either kind, beside the one in use."""
        folder, tables = self.folder / "restored", list(self.playing)
        file, began = self.folder / "snapshot.sqlite3", monotonic()
        await _rooms("snapshot", file, settings=self.settings)
        async with AsyncExitStack() as stack:
            stack.callback(shutil.rmtree, folder)
            settings = Settings(data_dir=folder / "data")
            if self.rng.random() < 0.5:
                redis = await asyncio.to_thread(RedisProcess(folder, program=self.program).start)
                stack.callback(redis.kill)
                settings.redis_url = redis.url
            await _rooms("recover", file, *(table.name for table in tables), settings=settings)
            store = await open_store(settings)
            stack.push_async_callback(store.close)
            server = await asyncio.to_thread(ServerProcess(folder, redis_url=settings.redis_url).start)
            stack.callback(server.kill)
            api = await stack.enter_async_context(Api(server.url))
            for table in tables:
                self.counts["restored commands"] += await restored_whole(table, self.store, store, api, began)

    async def kill_server(self):
        server = self.rng.choice(self.servers)
        server.kill()
        await asyncio.to_thread(server.start)

    async def stop_server(self):
        server = self.rng.choice(self.servers)
        server.process.terminate()
        assert await asyncio.to_thread(server.process.wait, 30) == 0
        await asyncio.to_thread(server.start)

    async def freeze_server(self):
        await self._freeze(self.rng.choice(self.servers), 1.5)

    async def _freeze(self, victim, most):
        victim.process.send_signal(signal.SIGSTOP)
        await self._random_pause(most)
        victim.process.send_signal(signal.SIGCONT)

    async def cut_clients(self):
        for bot in self._bots():
            if self.rng.random() < 0.5:
                bot.cut()

    async def freeze_client(self):
        frozen = [bot for bot in self._bots() if self.rng.random() < 0.2]
        for bot in frozen:
            bot.reading.clear()
        await self._random_pause(1.5)
        for bot in frozen:
            bot.reading.set()


async def _rooms(*words, settings):
    where = ["--redis-url", settings.redis_url] if settings.redis_url else ["--data-dir", settings.data_dir]
    result = await asyncio.to_thread(roundtale, "rooms", *words, *where)
    assert result.returncode == 0, result.stderr


class SqliteDeployment(Deployment):
    faults = (*Deployment.faults, "fail_writes", "fill_disk")

    async def set_up(self):
        self._mount(self.folder / "data")
        await self._start([ServerProcess(self.folder)], Settings(data_dir=self.folder / "data"))

    async def fail_writes(self):
        """A limit on the size of the server's files, so low that a write is torn or refused."""
        pid, unlimited = self.servers[0].process.pid, resource.RLIM_INFINITY
        written = (self.folder / "data" / "rooms.sqlite3-wal").stat().st_size
        before = self.counts["re-sent"]
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (self.rng.randint(0, written // 2), unlimited))
        await self._random_pause(1)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, unlimited))
        await until(lambda: self.counts["re-sent"] > before or not self.busy)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))

    async def fill_disk(self):
        """Half of the time the server is also killed, and starts again on the full disk."""
        # A write-ahead log that has grown is reused, and play would take long to need more space.
        with closing(sqlite3.connect(self.folder / "data" / "rooms.sqlite3", check_same_thread=False)) as db:
            await asyncio.to_thread(db.execute, "PRAGMA wal_checkpoint(TRUNCATE)")
        self.disk.fill(leaving=self.rng.randint(0, 200_000))
        await self._until_refused()
        if self.rng.random() < 0.5:
            await self.kill_server()
        await self._random_pause(1)
        self.disk.free()


class RedisDeployment(Deployment):
    faults = (
        *Deployment.faults,
        "kill_redis",
        "freeze_redis",
        "drop_pubsub",
        "mute_pubsub",
        "lose_replies",
        "fill_disk",
    )

    async def set_up(self):
        data = self.folder / "redis" / "data"
        data.mkdir(parents=True, exist_ok=True)
        self._mount(data)
        self.redis = self.enter_context(RedisProcess(data.parent, "--dir", data, program=self.program))
        self.proxies = [await self.enter_async_context(RedisProxy(self.redis.port)) for _ in range(2)]
        servers = [ServerProcess(self.folder, redis_url=proxy.url) for proxy in self.proxies]
        await self._start(servers, Settings(redis_url=self.redis.url))

    async def kill_redis(self):
        self.redis.kill()
        await self._random_pause(1.5)
        await asyncio.to_thread(self.redis.start)

    async def fill_disk(self):
        """With `appendfsync always`, Redis exits when it cannot write."""
        self.disk.fill(leaving=self.rng.randint(0, 50_000))
        await until(lambda: self.redis.process.poll() is not None or not self.busy)
        await self._random_pause(1)
        self.redis.kill()
        self.disk.free()
        await asyncio.to_thread(self.redis.start)

    async def freeze_redis(self):
        """At times for longer than a server waits, so that a write lands after it was given up on."""
        await self._freeze(self.redis, 5)

    async def drop_pubsub(self):
        async with Redis.from_url(self.redis.url, protocol=2) as client:
            await client.client_kill_filter(_type="pubsub")

    async def mute_pubsub(self):
        """The connection stays open but delivers nothing, until the server notices."""
        self.rng.choice(self.proxies).drop_replies(subscribers=True)
        await self._random_pause(1.5)

    async def lose_replies(self):
        links = self.rng.choice(self.proxies).drop_replies(subscribers=False)
        await self._random_pause(0.6)
        for link in links:
            link.cut()


class ClusterDeployment(Deployment):
    faults = (*Deployment.faults, "drop_links", "hand_over", "crash_primary")
    can_rewind = True

    async def set_up(self):
        self.cluster = await self.enter_async_context(Cluster(self.folder, self.program))
        servers = [ServerProcess(self.folder, redis_url=self.cluster.url) for _ in range(2)]
        await self._start(servers, Settings(redis_url=self.cluster.url))

    def _a_busy_key(self):
        """Of the room with the most play ahead of it."""
        return min(self.playing, key=lambda table: len(table.commands)).name if self.playing else ""

    async def drop_links(self):
        for node in self.cluster.nodes:
            for kind in ("pubsub", "normal"):
                await node.ask("CLIENT", "KILL", "TYPE", kind)

    async def hand_over(self):
        await self.cluster.hand_over(self._a_busy_key())

    async def crash_primary(self):
        began = monotonic()
        killed = await self.cluster.crash(self._a_busy_key(), self.rng.uniform(0.3, 0.8))
        self.crashes.append((began, killed, monotonic()))


DEPLOYMENTS = {"sqlite": SqliteDeployment, "redis": RedisDeployment, "cluster": ClusterDeployment}
