import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.engine.games import GAMES
from tests.crowd import campaign_with_a_party, swell, visits

MOST_QUERIES = 30
MOST_BYTES = 100_000


def costs(table):
    queries = {}
    for name, (viewer, address, headers) in visits(table).items():
        client = table.client(viewer)
        with CaptureQueriesContext(connection) as captured:
            response = client.get(address, headers=headers)
        assert (response.status_code, len(response.content) < MOST_BYTES) == (200, True), name
        queries[name] = len(captured)
    return queries


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_500_characters_and_200_encounters_take_no_more_queries_than_50_and_20(db, game):
    table = campaign_with_a_party(game)
    swell(table, 50, 20)
    few = costs(table)
    swell(table, 450, 180)
    assert costs(table) == few
    assert {name: count for name, count in few.items() if count > MOST_QUERIES} == {}
