import pytest

from tests.combat.savage.powers.circle import Circle


@pytest.fixture
def table(db):
    return Circle(game="swade")
