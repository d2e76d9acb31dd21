import pytest

from campaigns.engine.games import GAMES
from tests.campaigns.features.transfer.evening import evening


@pytest.fixture(params=GAMES)
def table(request, db):
    return evening(request.param)


@pytest.fixture
def duel(db):
    return evening("nomad")
