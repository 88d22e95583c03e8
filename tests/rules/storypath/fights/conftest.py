import pytest

from support.fighting import Brawl


@pytest.fixture
def before(game):
    """Everyone is there, and no fight has begun."""
    return Brawl(game)


@pytest.fixture
def brawl(before):
    return before.start()
