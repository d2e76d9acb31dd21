"""One long move equals the same time in many short ones, given the same dice."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.characters.rules.sheets import build
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.gametime import DAY, HOUR
from campaigns.engine.play import Play
from campaigns.engine.records import World, encode
from campaigns.features.clock.rules import MoveClock
from hazards.flares.rules.flares import ScheduleFlare
from hazards.radiation.rules.fields import CreateField, GiveDose
from hazards.radiation.rules.mutations import Mutate
from hazards.radiation.rules.remedies import TakePill

SAVAGE = [{"wild_card": True, "vigor": "d12"}, {"wild_card": True, "mechanoid": True}, {}]
CAST = {
    "savage": SAVAGE,
    "swade": SAVAGE,
    "nomad": [{"physical": 4}, {"mechanoid": True}, {"fatigue": 2}],
}
anyone = st.integers(1, 3)
several = st.lists(anyone, min_size=1, max_size=3)
set_up = st.one_of(
    st.builds(GiveDose, targets=several, points=st.integers(1, 45), scene=st.none()),
    st.builds(TakePill, who=anyone, item=st.none(), good=st.booleans()),
    st.builds(Mutate, who=anyone),
    st.builds(MoveClock, seconds=st.sampled_from([1, 6, HOUR, 3 * HOUR])),
    st.builds(
        ScheduleFlare,
        starts_in=st.sampled_from([2 * HOUR, 3 * HOUR, DAY]),
        hours=st.integers(1, 12),
        points=st.integers(1, 8),
        targets=several,
    ),
)


def played(game, seed, commands, marks):
    play = Play(GAMES[game], SeededDice(seed), records=[World()], logged=False)
    for n, values in enumerate(CAST[game]):
        play.add(build(play, {"name": f"Crew {n}", **values}))
    for command in commands:
        with suppress(Refused):
            command.run(play)
    began = play.now
    for mark in marks:
        while play.now < began + mark:
            MoveClock(seconds=began + mark - play.now).run(play)
    return {id: encode(record) for id, record in play.records.items()}, play.roll_count


@settings(deadline=None, max_examples=40)
@given(
    game=st.sampled_from(sorted(CAST)),
    seed=st.integers(0, 2**32),
    commands=st.lists(set_up, min_size=1, max_size=8),
    in_a_field=st.sampled_from([[], [], [1], [2, 3]]),
    span=st.sampled_from([60, 7 * HOUR, 2 * DAY, 30 * DAY]),
    cuts=st.lists(
        st.integers(1, 30 * DAY) | st.integers(1, 48).map(lambda n: n * HOUR), min_size=1, max_size=20
    ),
)
def test_one_long_move_equals_many_short_ones(game, seed, commands, in_a_field, span, cuts):
    if in_a_field:
        # A few minutes inside, arranged to run across the first sickness checks.
        leak = CreateField(name="Leak", points=2, targets=in_a_field)
        commands, span = [*commands, MoveClock(seconds=6 * HOUR - 60), leak], 300
    marks = sorted({cut % span for cut in cuts} | {span})
    assert played(game, seed, commands, [span]) == played(game, seed, commands, marks)
