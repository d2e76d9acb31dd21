"""A long move costs in proportion to its rolls, and equals the same time in short ones."""

import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.characters.rules.inventory import AddItem
from campaigns.characters.rules.sheets import build
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.gametime import DAY, HOUR
from campaigns.engine.gear import Gear
from campaigns.engine.play import Play
from campaigns.engine.records import World, encode
from campaigns.features.clock.rules import MoveClock
from hazards.environment.rules.exposure import Expose, Relieve
from hazards.environment.rules.refills import RefillAir
from hazards.environment.rules.suits import SetHoled
from hazards.environment.rules.table import HAZARD_ROWS
from hazards.radiation.rules.fields import GiveDose

SIX = [1, 2, 3, 4, 5, 6]
NAMES = [row.name for row in HAZARD_ROWS.default]


def crew(game, seed=0, logged=False, **values):
    play = Play(GAMES[game], SeededDice(seed), records=[World()], logged=logged)
    for n in SIX:
        play.add(build(play, {"name": f"Crew {n}", **values}))
    return play


def suit_up(play, who, hours):
    AddItem(who=who, gear=Gear(name="Suit", sealed=True, air=hours), place="worn").run(play)


def calls_to_pass(play, seconds):
    """The Python functions that a move enters."""
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += event == "call"

    earlier = sys.getprofile()
    sys.setprofile(count)
    try:
        MoveClock(seconds=seconds).run(play)
    finally:
        sys.setprofile(earlier)
    assert play.now == seconds
    return calls


@pytest.mark.parametrize("logged", [False, True])
def test_a_month_of_checks_costs_for_each_roll_what_a_day_does(logged):
    def cost(seconds):
        play = crew("nomad", logged=logged)
        Expose(hazard="Thin air", targets=SIX, severity=20).run(play)
        return calls_to_pass(play, seconds) / play.roll_count, play.roll_count

    (daily, _), (monthly, rolls) = cost(DAY), cost(30 * DAY)
    assert rolls == 6 * 24 * 30
    assert monthly <= daily * 1.1


@pytest.mark.parametrize("game", ["nomad", "savage", "swade"])
@pytest.mark.parametrize("mechanoid", [False, True])
def test_a_protected_month_in_vacuum_costs_what_an_hour_does(game, mechanoid):
    def cost(seconds):
        play = crew(game, mechanoid=mechanoid)
        for who in SIX:
            suit_up(play, who, 1000)
        for hazard in ("Vacuum", "No air", "Cold"):
            Expose(hazard=hazard, targets=SIX).run(play)
        return calls_to_pass(play, seconds), play.roll_count

    (hourly, _), (monthly, rolls) = cost(HOUR), cost(30 * DAY)
    assert rolls == 0
    assert monthly <= hourly * 1.1


def test_a_month_spent_costs_what_a_day_does():
    def cost(seconds):
        play = crew("savage")
        for who in SIX:
            character = play.records[who]
            character.fatigue, character.spent, character.state = 2, True, "down"
        Expose(hazard="Toxic air or smoke", targets=SIX).run(play)
        return calls_to_pass(play, seconds)

    assert cost(30 * DAY) <= cost(DAY) * 1.1


several = st.lists(st.sampled_from(SIX[:4]), min_size=1, max_size=4)
set_up = st.one_of(
    st.builds(Expose, hazard=st.sampled_from(NAMES), targets=several, severity=st.sampled_from([-2, 0, 2])),
    st.builds(Expose, hazard=st.sampled_from(NAMES[:3]), targets=st.just([1, 2])),
    st.builds(Relieve, targets=several),
    st.builds(RefillAir, targets=several),
    st.builds(SetHoled, who=st.sampled_from([1, 2]), holed=st.booleans()),
    st.builds(GiveDose, targets=several, points=st.integers(1, 30), scene=st.none()),
    st.builds(MoveClock, seconds=st.sampled_from([1, 6, 60, HOUR, 5 * HOUR])),
)


def played(game, seed, commands, marks):
    play = crew(game, seed, **{"wild_card": True} if game != "nomad" else {})
    suit_up(play, 1, 8)
    suit_up(play, 2, 1.5)
    for command in commands:
        with suppress(Refused):
            command.run(play)
    began = play.now
    for mark in marks:
        while play.now < began + mark:
            MoveClock(seconds=began + mark - play.now).run(play)
    return {id: encode(record) for id, record in play.records.items()}, play.roll_count


@settings(deadline=None, max_examples=60)
@given(
    game=st.sampled_from(["nomad", "savage", "swade"]),
    seed=st.integers(0, 2**32),
    commands=st.lists(set_up, min_size=1, max_size=8),
    span=st.sampled_from([60, 2 * HOUR, 9 * HOUR, 3 * DAY]),
    cuts=st.lists(
        st.integers(1, 3 * DAY) | st.integers(1, 60).map(lambda n: n * 1800), min_size=1, max_size=20
    ),
)
def test_one_long_move_equals_many_short_ones(game, seed, commands, span, cuts):
    marks = sorted({cut % span for cut in cuts} | {span})
    assert played(game, seed, commands, [span]) == played(game, seed, commands, marks)
