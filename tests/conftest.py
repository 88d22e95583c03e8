import gc
from itertools import count

import pytest
import redis
from hypothesis import HealthCheck, settings

from support.processes import RedisProcess

_databases = count()

# Seeded, and with no check that reads the clock, so that a busy machine fails nothing.
settings.register_profile(
    "steady", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("steady")


def pytest_collection_finish():
    """As `roundtale serve` does. Otherwise a test that holds many views spends a third of its time collecting."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 50)


@pytest.fixture(scope="session")
def redis_process(tmp_path_factory):
    with RedisProcess(tmp_path_factory.mktemp("redis"), "--databases", "64") as process:
        yield process


@pytest.fixture
def redis_url(redis_process):
    """An empty database in a real Redis."""
    url = f"{redis_process.url}/{next(_databases) % 64}"
    with redis.Redis.from_url(url) as client:
        client.flushdb()
    return url


@pytest.fixture(params=["sqlite", "redis"])
def either_store(request):
    """The `redis_url` to use, which is None for SQLite: a test that asks for this runs on both."""
    return request.getfixturevalue("redis_url") if request.param == "redis" else None
