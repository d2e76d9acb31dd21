import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine import clock
from campaigns.engine.errors import NotAllowed, Refused, Stale, Unconfirmed
from campaigns.engine.gametime import DAY, HOUR, YEAR
from campaigns.features.clock.rules import MoveClock, MoveToNextDue, SetStart
from campaigns.features.reminders.rules import SetReminder
from campaigns.games.nomad.rules.harm import Rest
from campaigns.store import services
from campaigns.store.real_dice import wanted
from hazards.radiation.rules.remedies import TakePill
from tests.duel import duellists
from tests.hazards.helpers import events, field, flare, irradiate, move, points
from tests.registries import restored
from tests.table import Table


def test_a_jump_of_twenty_hours_runs_each_check_in_order_and_a_pill_lands_at_its_own_time(savage):
    ana = savage.add("Ana")
    irradiate(savage, ana, 9)
    move(savage, "4 h")
    savage.do(TakePill(who=ana), [4])
    before = len(events(savage))
    move(savage, "16 h", [4, 1, 4])
    assert [
        (event.clock // HOUR, event.kind, event.facts.get("after")) for event in events(savage)[before:]
    ] == [
        (6, "sickness.unharmed", 8),
        (7, "remedy.purged", 7),
        (12, "sickness.unharmed", 7),
        (18, "sickness.unharmed", 6),
        (20, "clock.moved", None),
    ]


def test_an_effect_that_ends_at_a_check_no_longer_counts_in_it(savage):
    ana = savage.add("Ana")
    irradiate(savage, ana, 5)
    savage.do(AddEffect(targets=[ana], name="Ill", modifiers={"all": -2}, ends="time", seconds=6 * HOUR))
    move(savage, "6 h", [4])
    assert points(savage, ana) == 4


def test_the_clock_moves_to_the_next_thing_due_and_only_once_from_two_tabs(savage):
    with pytest.raises(Refused, match="Nothing is due"):
        savage.do(MoveToNextDue())
    irradiate(savage, savage.add("Ana"), 5)
    savage.do(MoveToNextDue(seen=0), [1])
    with pytest.raises(Stale, match="moved meanwhile"):
        savage.do(MoveToNextDue(seen=0))
    assert savage.state.now == 6 * HOUR


def test_a_fall_stops_the_move_once_its_moment_is_over_and_says_why(savage):
    ana, bo = savage.add("Ana", fatigue=2), savage.add("Bo")
    irradiate(savage, ana, 10)
    irradiate(savage, bo, 1)
    outcome = move(savage, "1 d", [1, 6, 5, 4])
    assert outcome.warnings == ["The clock stopped at Day 1, 06:00, with 18 h to go: Ana is down."]
    assert points(savage, bo) == 0


def test_a_long_move_asks_first_while_someone_is_in_a_field_or_a_flares_way(savage):
    ana = savage.add("Ana")
    field(savage, 1, [ana], [4])
    flare(savage, ana)
    with pytest.raises(Unconfirmed, match=r"1,800 more doses: Ana\. In the open when the solar flare"):
        services.perform(savage.referee, MoveClock(seconds=3 * HOUR), confirmed=False)
    assert services.perform(savage.referee, MoveClock(seconds=60), confirmed=False).draft


def test_with_typed_dice_a_move_asks_for_each_roll_by_name_and_the_app_can_roll_the_rest(savage):
    ana = savage.add("Ana")
    field(savage, 8, [ana], [1])
    draft = services.perform(savage.referee, MoveClock(seconds=60)).draft
    draft = services.supply_roll(savage.referee, draft.key, wanted(draft)[0].name, "1").draft
    (request,) = wanted(draft)
    assert (request.purpose, request.note, savage.state.now) == (
        "Radiation dose",
        "Day 1, 00:00:12: 8 from Leak",
        0,
    )
    services.supply_roll(savage.referee, draft.key, request.name, None, rest=True)
    run = events(savage)[-2]
    assert (run.facts["doses"], run.facts["given"], run.facts["before"]) == (10, 80, 8)
    assert [roll.faces.typed for roll in run.rolls] == [True] + [False] * 9
    assert run.facts["after"] == points(savage, ana) == 88 - run.facts["resisted"]


def test_a_move_stops_before_it_would_pass_ten_thousand_rolls(db):
    table = Table("savage", real_dice=False)
    field(table, 1, [table.add(name) for name in ("Ana", "Bo", "Cy")])
    outcome = move(table, "1 year")
    assert "10,000 rolls at most" in outcome.warnings[0]
    assert table.state.now == 3333 * 6
    assert [event.roll_count for event in outcome.entry.events.order_by("number")] == [3333] * 3 + [0, 0]


def test_a_quiet_year_asks_the_timers_no_more_than_a_quiet_hour(savage):
    savage.do(SetReminder(name="Refit", seconds=5 * 365 * 24 * HOUR))  # With nothing timed, none is asked.
    asked = []
    with restored(clock.TIMERS):
        clock.Timer("spy", clock.Order.OTHER, lambda state: asked.append(state.now) or [], lambda *_: None)
        savage.do(MoveClock(seconds=HOUR))
        savage.do(MoveClock(seconds=YEAR))
    assert asked == [0, HOUR]


def test_the_start_changes_how_times_are_written_and_nothing_falls_due(savage):
    ana = savage.add("Ana")
    irradiate(savage, ana, 5)
    savage.do(SetStart(start=11 * DAY + 8 * HOUR))
    assert (savage.state.when(savage.state.now), savage.kinds()) == ("Day 12, 08:00", ["clock.start"])


def test_only_the_referee_moves_the_clock_and_only_forward(savage):
    with pytest.raises(NotAllowed):
        savage.do(MoveClock(seconds=6), by=savage.player())
    with pytest.raises(Refused, match="moves forward"):
        savage.do(MoveClock(seconds=-6))


def test_a_rest_in_a_fight_also_asks_about_whoever_is_inside_a_field(nomad):
    vega, _ = duellists(nomad)
    nomad.do(EditCharacter(who=vega, values={"stamina": 1}))
    field(nomad, targets=[vega], dice=[1, 1])
    with pytest.raises(Unconfirmed, match=r"A fight is running.*Still inside a radiation field"):
        services.perform(nomad.referee, Rest(targets=[vega]), confirmed=False)
