import pytest

from tests.table import Table


@pytest.fixture(params=["savage", "swade"])
def edition(request, db):
    return Table(request.param)


@pytest.fixture(params=["nomad", "savage", "swade"])
def any_game(request, db):
    return Table(request.param)
