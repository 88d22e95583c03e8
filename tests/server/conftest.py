from contextlib import AsyncExitStack

import pytest

from roundtale_server import Settings, create_app
from roundtale_server.delivery.messages import SpectatorTally
from roundtale_server.spectators import service
from support.discord import MockDiscord
from support.processes import RedisProcess
from support.wire import Api


@pytest.fixture
async def serve(aiohttp_server, tmp_path):
    """`await serve(**settings)` starts a server in this process, and returns its `Api`."""
    async with AsyncExitStack() as stack:

        async def start(**settings):
            app = create_app(Settings(**{"data_dir": tmp_path / "data", "rate_limits": False, **settings}))
            server = await aiohttp_server(app)
            api = await stack.enter_async_context(Api(str(server.make_url(""))))
            api.app, api.server = app, server
            return api

        yield start


@pytest.fixture
async def api(serve):
    """A server on SQLite."""
    return await serve()


@pytest.fixture
async def room(api):
    return await api.open()


@pytest.fixture
async def gm(api, room):
    return await api.connect(room["token"])


@pytest.fixture
def polls_wait(monkeypatch):
    """No poll closes by itself, for tests that put a room into earlier states and watch its head."""

    async def nothing(live):
        return SpectatorTally()

    monkeypatch.setattr(service, "read_tally", nothing)


@pytest.fixture
def own_redis(tmp_path):
    with RedisProcess(tmp_path / "redis") as process:
        yield process


@pytest.fixture
def discord():
    with MockDiscord() as mock:
        yield mock
