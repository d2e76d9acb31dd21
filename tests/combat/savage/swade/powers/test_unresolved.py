"""The powers whose effect is left to the table."""

import pytest

from campaigns.engine.games import GAMES
from campaigns.engine.gametime import HOUR, MINUTE, ROUND
from campaigns.engine.starter_abilities import starter_table
from tests.combat.savage.powers.circle import WORKS

FIVE = 5 * ROUND


def test_there_are_fifty_four():
    assert len(starter_table(GAMES["swade"]).of_kind("power")) == 54


@pytest.mark.parametrize(
    ("power", "shaping", "cost", "lasts"),
    [
        ("Barrier", {"options": ["2d4 on touch", "Hardness 12", "Shaped", "Double size"]}, 7, FIVE),
        ("Beast Friend", {"times": 3, "options": ["Share senses"]}, 4, 10 * MINUTE),
        ("Burrow", {"options": ["Through stone"]}, 3, FIVE),
        ("Detect/Conceal Arcana", {}, 2, FIVE),
        ("Detect/Conceal Arcana", {"reverse": True, "options": ["Large area", "Strong"]}, 5, HOUR),
        ("Disguise", {"options": ["2 Sizes either way"]}, 3, 10 * MINUTE),
        ("Divination", {}, 5, 5 * MINUTE),
        ("Elemental Manipulation", {}, 1, FIVE),
        ("Fly", {}, 3, FIVE),
        ("Illusion", {"options": ["Sound", "Harder to doubt"]}, 6, FIVE),
        ("Light/Darkness", {"options": ["Movable"]}, 3, 10 * MINUTE),
        ("Object Reading", {}, 2, None),
        ("Shape Change", {"options": ["Size 5 to 10"]}, 15, FIVE),
        ("Sound/Silence", {}, 1, None),
        ("Sound/Silence", {"reverse": True, "options": ["Movable"]}, 2, FIVE),
        ("Speak Language", {}, 1, 10 * MINUTE),
        ("Summon Ally", {"options": ["Sentinel", "Claws", "Flight"]}, 8, FIVE),
        ("Telekinesis", {}, 5, FIVE),
        ("Teleport", {}, 2, None),
        ("Zombie", {"times": 3, "options": ["Armed"]}, 6, HOUR),
    ],
)
def test_a_power_that_is_left_to_the_table_is_paid_for_and_timed(table, power, shaping, cost, lasts):
    ana = table.caster(power, power_points=50)
    table.cast(ana, power, [], WORKS, **shaping)
    times = [casting.until - table.state.now for casting in table[ana].castings]
    assert (50 - table.points(ana), times) == (cost, [lasts] if lasts else [])
    assert "savage.power_left" in table.kinds()
