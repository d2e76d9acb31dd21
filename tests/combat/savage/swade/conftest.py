import pytest

from tests.combat.savage.brawl import Brawl


@pytest.fixture
def table(db):
    return Brawl(game="swade")
