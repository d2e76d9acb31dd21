"""Forecasts: words that mean the same in every game."""

import pytest

from tests.hazards.forecasts.helpers import forecast
from tests.runner.stage import CHARACTER_READERS, STEPS, word


@word(STEPS, "forecast")
def look_ahead(stage, hours):
    (column,) = forecast(stage, f"span={hours}h&choice=none").columns
    stage.forecast = {id: figures for id, _, figures in column.people}


@word(CHARACTER_READERS, "chance_down")
def chance_down(stage, character):
    return pytest.approx(1 - stage.forecast[character.id].up.value, abs=0.05)
