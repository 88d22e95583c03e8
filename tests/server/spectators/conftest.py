import pytest

from roundtale_server.rooms import clock as server_clock
from roundtale_server.spectators import service


@pytest.fixture(autouse=True)
def quick_tallies(monkeypatch):
    monkeypatch.setattr(service, "TALLY_SECONDS", 0.02)


@pytest.fixture
async def key(gm):
    return (await gm("spectators.open"))["key"]


@pytest.fixture
async def poll(gm):
    return (await gm("poll.open", question="Which way?", options=["Left", "The right road", "Home"]))["poll"]


@pytest.fixture
def clock(monkeypatch):
    """`clock.ahead` is how many seconds the server's time is ahead of the real one."""

    class Time:
        ahead, real = 0, server_clock.time

        def time_ns(self):
            return self.real.time_ns() + self.ahead * 10**9

    monkeypatch.setattr(server_clock, "time", time := Time())
    return time
