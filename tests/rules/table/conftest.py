import pytest

from support.playtable import PlayTable


@pytest.fixture
def table():
    return PlayTable("free")


@pytest.fixture
def gm(table):
    return table.host


@pytest.fixture
def ann(table):
    return table.seat("Ann")


@pytest.fixture
def ben(table):
    return table.seat("Ben")


@pytest.fixture
def ferryman(gm):
    return gm("card.play", kind="extra", title="The ferryman")["card"]
