from itertools import count

import pytest

from campaigns.engine.games import GAMES
from hazards.forecasts import pacing
from hazards.forecasts.rules import runs
from tests.hazards.helpers import irradiate
from tests.table import Table


@pytest.fixture(params=GAMES)
def table(request, db):
    return Table(request.param, real_dice=False)


@pytest.fixture
def ana(table):
    id = table.add("Ana")
    irradiate(table, id, 14)
    return id


@pytest.fixture
def few_runs(monkeypatch):
    monkeypatch.setattr(runs, "MOST_RUNS", 40)


@pytest.fixture(autouse=True)
def steady_clock(monkeypatch):
    """A slice is so many rolls long, however fast the machine."""
    ticks = count()
    monkeypatch.setattr(pacing, "monotonic", lambda: next(ticks) / 1024)
    monkeypatch.setattr(pacing, "QUEUE", pacing.Queue())
