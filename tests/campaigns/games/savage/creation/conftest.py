import pytest

from tests.campaigns.games.savage.creation.heroes import DELUXE, SWADE


@pytest.fixture(params=[DELUXE, SWADE])
def game(request):
    return request.param
